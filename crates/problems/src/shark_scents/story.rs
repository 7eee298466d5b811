//! The sentences and scenes of shark-scents.

use super::input::Shark;
use super::rules::{Event, SharkScents};
use super::state;
use crate::kit::*;

const PAINTS: [Paint; 6] = [Paint::Red, Paint::Blue, Paint::Green, Paint::Yellow, Paint::Purple, Paint::Orange];

pub static MOVE: Phase<SharkScents> = Phase {
    id: "move",
    name: Text::new("Move", "이동"),
    tell: |moment| told(moment).unwrap_or(text!("No shark can move.", "이동할 수 있는 상어가 없습니다.")),
};

pub static EXPEL: Phase<SharkScents> = Phase {
    id: "expel",
    name: Text::new("Drive out", "쫓아내기"),
    tell: |moment| told(moment).unwrap_or(text!("No sharks meet.", "같은 칸에서 만난 상어는 없습니다.")),
};

pub static SCENT: Phase<SharkScents> = Phase {
    id: "scent",
    name: Text::new("Scent", "냄새"),
    tell: |moment| {
        let ending = match (moment.state.sharks.len(), moment.rules.is_over(moment.input, moment.state)) {
            (1, _) => Some(text!("Only shark 1 is left.", "1번 상어만 남았습니다.")),
            (_, true) => Some(text!("No second is left.", "시간이 다 되었습니다.")),
            _ => None,
        };
        Text::join(&told(moment).into_iter().chain(ending).collect::<Vec<_>>(), " ")
    },
};

fn told(moment: &Moment<SharkScents>) -> Option<Text> {
    the_first_few(moment.events.iter().map(|event| match *event {
        Event::Moved { shark: Shark { number, at, way }, onto_own_scent } => text!(
            "Shark {number} moves {way} to {at}, which has {scent}.",
            "{number}번 상어가 {way}으로 움직여 {scent} {at} 칸에 도착합니다.",
            way = moment.rules.directions.noted(way, way.name_on_screen()),
            scent = if onto_own_scent {
                text!("its own scent", "자기 냄새가 있는")
            } else {
                text!("no scent", "냄새가 없는")
            }
        ),
        Event::Expelled { shark: Shark { number, at, .. }, by } => {
            text!(
                "On {at} shark {by} drives out shark {number}.",
                "{at}에서 {by}번 상어가 {number}번 상어를 쫓아냅니다."
            )
        }
        Event::Faded(0) => text!("Each shark marks its cell.", "상어가 자기 칸에 냄새를 뿌립니다."),
        Event::Faded(cells) => text!(
            "The scent runs out on {cells}, and each shark marks its cell.",
            "{cells}에서 냄새가 사라지고, 상어가 자기 칸에 냄새를 뿌립니다.",
            cells = counted(cells, ["cell", "cells"], ["칸", "개"])
        ),
    }))
}

fn paint(number: usize) -> Paint {
    PAINTS[(number - 1) % PAINTS.len()]
}

impl Story for SharkScents {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;
    const FAMILIES: &[Family<Self>] = super::mistakes::FAMILIES;

    fn opening(moment: &Moment<Self>) -> Text {
        let sharks = moment.state.sharks.len();
        text!("The grid holds {sharks} sharks.", "격자에 상어 {sharks}마리가 있습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { input, state: sea, events, .. } = *moment;
        let mut tiles = Tiles::new(Layout::Board, input.area, |_| Cell::default());
        for at in input.area.positions() {
            let Some(owner) = sea.owner(at) else { continue };
            let timer = state::timer(sea, at).map_or("∞".to_owned(), |timer| timer.to_string());
            tiles[at] = Cell::new(timer).named(Text::neutral(format!("#{owner}"))).painted(paint(owner));
        }
        for &Shark { number, at, way } in &sea.sharks {
            // The shark would cover the owner's number, which is its own.
            tiles[at].name = None;
            tiles[at].pieces.push(Piece::new(Paint::Black, number).heading(way));
        }
        for event in events {
            if let Event::Expelled { shark, .. } = event {
                tiles.mark(Role::Changed, [shark.at]);
            }
        }
        let grid = Panel::new("board", Text::new("Grid", "격자"), tiles)
            .key(Key::Piece(Paint::Black), Text::new("a shark", "상어"))
            .key(
                Key::Cell(paint(1)),
                Text::new(
                    "a scent: # and its shark, then the seconds that it has left",
                    "냄새(# 뒤는 상어의 번호, 그다음은 남은 시간)",
                ),
            )
            .key(Key::Role(Role::Changed), Text::new("where they met", "만난 칸"));
        Scene { variables: moment.variables(&[state::SECONDS, state::COUNT]), panels: vec![grid] }
    }
}
