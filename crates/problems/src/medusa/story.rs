//! The sentences and scenes of medusa.

use super::rules::{Event, Medusa, Sight};
use super::state;
use crate::kit::*;

pub static WALK: Phase<Medusa> = Phase {
    id: "walk",
    name: Text::new("Walk", "메두사 이동"),
    tell: |&Moment { state: town, events, .. }| {
        let at = town.medusa;
        match count_in(events) {
            _ if town.route.is_none() => text!("No road leads to her goal.", "공원까지 가는 도로가 없습니다."),
            _ if town.has_ended => text!("Medusa arrives on {at}.", "메두사가 공원 {at}에 도착합니다."),
            0 => text!("Medusa steps to {at}.", "메두사가 {at} 칸으로 갑니다."),
            count => text!(
                "Medusa steps to {at}, which removes {warriors}.",
                "메두사가 {at} 칸으로 가고, 그 칸의 {warriors}이 사라집니다.",
                warriors = warriors(count)
            ),
        }
    },
};

pub static GAZE: Phase<Medusa> = Phase {
    id: "gaze",
    name: Text::new("Gaze", "메두사의 시선"),
    tell: |&Moment { state: town, events, .. }| {
        text!(
            "She faces {way}, and turns {warriors} to stone.",
            "{way}을 바라보아 {warriors}이 돌이 됩니다.",
            way = town.facing.expect("she has chosen").name_on_screen(),
            warriors = warriors(count_in(events))
        )
    },
};

pub static ADVANCE: Phase<Medusa> = Phase {
    id: "advance",
    name: Text::new("Advance", "전사 이동"),
    tell: |&Moment { events, .. }| match events.len() {
        0 => text!("No warrior moves.", "움직이는 전사가 없습니다."),
        steps => text!(
            "The warriors move {cells} in all.",
            "전사들이 모두 {cells}을 이동합니다.",
            cells = cells_counted(steps)
        ),
    },
};

pub static ATTACK: Phase<Medusa> = Phase {
    id: "attack",
    name: Text::new("Attack", "전사 공격"),
    tell: |&Moment { events, .. }| match count_in(events) {
        0 => text!("Nobody attacks.", "공격하는 전사는 없습니다."),
        count => text!(
            "She is attacked by {warriors}.",
            "{warriors}이 메두사를 공격하고 사라집니다.",
            warriors = warriors(count)
        ),
    },
};

fn count_in(events: &[Event]) -> usize {
    if let [Event::Counted(count)] = events { *count } else { 0 }
}

fn warriors(count: usize) -> Text {
    counted(count, ["warrior", "warriors"], ["전사", "명"])
}

impl Story for Medusa {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(&Moment { input, .. }: &Moment<Self>) -> Text {
        let [start, goal] = [input.start, input.goal];
        text!("Medusa is on {start}, and her goal is {goal}.", "메두사는 {start}에 있고, 공원은 {goal}에 있습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { input, state: town, events, .. } = *moment;
        // While she walks, the view is still the last turn's.
        let sight = |at| if moment.is_in(&WALK) { Sight::Outside } else { town.sight[at] };
        let cell = |at| {
            let paint = match sight(at) {
                Sight::Seen => Some(Paint::Yellow),
                Sight::Shaded => Some(Paint::Purple),
                Sight::Outside => None,
            };
            Cell::default().painted(paint)
        };
        let mut tiles = Tiles::new(Layout::Board, input.is_road.area, cell);
        if town.facing.is_none() || moment.is_in(&WALK) {
            input.is_road.cells_where(|&is_road| !is_road).into_iter().for_each(|at| tiles[at] = Cell::wall());
            tiles.trace(
                Paint::Grey,
                town.route.iter().flatten().copied().chain(town.route.is_some().then_some(town.medusa)),
            );
            tiles[input.goal].paint = Some(Paint::Green);
        }
        let heading = town.facing.filter(|_| !moment.is_in(&WALK)).map(Way8::from);
        tiles.put(town.medusa, Piece { heading, ..Piece::new(Paint::Red, "M") });
        tiles.mark(Role::Active, [town.medusa]);
        for &at in &town.warriors {
            let (paint, label) = if sight(at) == Sight::Seen { (Paint::Grey, "S") } else { (Paint::Blue, "W") };
            tiles.put(at, Piece::new(paint, label));
        }
        for event in events {
            if let Event::Walked(step) = event {
                tiles.route(Paint::Blue, step);
            }
        }
        let board = Panel::new("board", text!("Town", "마을"), tiles)
            .key(Key::Piece(Paint::Red), text!("Medusa", "메두사"))
            .key(Key::Piece(Paint::Blue), text!("a warrior", "전사"))
            .key(Key::Piece(Paint::Grey), text!("turned to stone", "돌이 된 전사"))
            .key(Key::Cell(Paint::Yellow), text!("her view", "시야"))
            .key(Key::Cell(Paint::Purple), text!("shaded", "가려진 칸"))
            .key(Key::Cell(Paint::Green), text!("her goal", "공원"))
            .key(
                Key::Cell(Paint::Black),
                text!("no road, shown while she walks", "도로가 아닌 칸(메두사가 이동할 때만 표시)"),
            );
        Scene { variables: moment.variables(&[state::LEFT]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let town = |warriors| Stills::of(&format!("9 2\n0 4 2 4\n{warriors}\n{}", "0 0 0 0 0 0 0 0 0\n".repeat(9)));
        vec![vec![
            town("4 4 6 4").after(1, &GAZE, text!("A warrior on the centre line", "정면에 있는 전사")),
            town("3 2 5 5").after(1, &GAZE, text!("Warriors off the centre line", "정면에서 벗어난 전사")),
        ]]
    }
}
