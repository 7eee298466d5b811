//! The sentences and scenes of teen-shark.

use super::input::{Fish, SEA, Shoal};
use super::rules::{Meal, OFFSETS, Sea, Swim, TeenShark};
use super::state;
use crate::kit::*;

pub static EAT: Phase<TeenShark> = Phase {
    id: "eat",
    name: Text::new("The shark eats", "상어의 이동"),
    tell: |&Moment { rules, state: sea, .. }| {
        let (&Meal { at, fish: Fish { number, way } }, earlier) = sea.meals.split_last().expect("it has eaten");
        let arrival = match earlier.last() {
            None => text!("The shark enters on {at}", "상어가 {at} 칸에 들어가"),
            Some(&Meal { at: from, .. }) => {
                text!("The shark goes from {from} to {at}", "상어가 {from} 칸에서 {at} 칸으로 이동해")
            }
        };
        let total = (rules.total)(&sea.meals);
        text!(
            "{arrival} and eats fish {number}, for a total of {total}. It now points {way}.",
            "{arrival} {number}번 물고기를 먹습니다. 합은 {total}이고, 상어는 이제 {way}을 향합니다.",
            arrival = arrival,
            way = name(way)
        )
    },
};

pub static SWIM: Phase<TeenShark> = Phase {
    id: "swim",
    name: Text::new("A fish swims", "물고기의 이동"),
    tell: |&Moment { rules, state: sea, events, .. }| {
        let swim = tell_swim(sea, &events[0]);
        let is_the_last = sea.shoal.iter().flatten().all(|fish| fish.number <= events[0].fish.number);
        if !is_the_last || !(rules.next_cells)(rules, sea).is_empty() {
            return swim;
        }
        text!(
            "{swim} The shark has no fish to go to in its direction, so it stops.",
            "{swim} 상어가 향한 방향에 먹으러 갈 물고기가 없어 여기서 끝납니다.",
            swim = swim
        )
    },
};

fn tell_swim(sea: &Sea, &Swim { fish: Fish { number, way: first_way }, from, to, way }: &Swim) -> Text {
    if to == from {
        return text!("Fish {number} stays where it is.", "{number}번 물고기는 제자리에 있습니다.");
    }
    let turn = if way == first_way {
        Text::default()
    } else {
        text!(" is blocked, turns {way} and", " 앞이 막혀 {way}을 향하도록 회전한 뒤", way = name(way))
    };
    let swim = match sea.fish_on(from) {
        Some(Fish { number: other, .. }) => text!("swaps with {other}", "{other}번 물고기와 자리를 바꿉니다"),
        None => text!("moves to {to}", "{to} 칸으로 이동합니다"),
    };
    text!("Fish {number}{turn} {swim}.", "{number}번 물고기는{turn} {swim}.", turn = turn, swim = swim)
}

pub fn recount(shoal: &Shoal, bites: &[Pos]) -> Text {
    let mut sea = TeenShark::RIGHT.start(shoal);
    for &bite in bites {
        TeenShark::RIGHT.step(shoal, &mut sea, bite, &mut Log::unwatched()).expect("a step ends");
    }
    let numbers = sea.meals.iter().map(|meal| meal.fish.number.to_string()).collect::<Vec<_>>().join(", ");
    text!("the shark eats fish {numbers}.", "상어가 {numbers}번 물고기를 차례로 먹습니다.")
}

fn name(way: u8) -> Text {
    let en = ["up", "up-left", "left", "down-left", "down", "down-right", "right", "up-right"];
    let ko = [
        "위쪽",
        "왼쪽 위 대각선",
        "왼쪽",
        "왼쪽 아래 대각선",
        "아래쪽",
        "오른쪽 아래 대각선",
        "오른쪽",
        "오른쪽 위 대각선",
    ];
    Text::new(en[way as usize], ko[way as usize])
}

fn heading(way: u8) -> Way8 {
    Way8::North.turned(-(way as i8))
}

impl Story for TeenShark {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;
    const FAMILIES: &[Family<Self>] = super::mistakes::FAMILIES;

    fn opening(_: &Moment<Self>) -> Text {
        text!(
            "Every cell holds a fish. The shark is about to enter.",
            "모든 칸에 물고기가 있고, 상어는 아직 들어오지 않았습니다."
        )
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { state: sea, events, .. } = *moment;
        let mut tiles = Tiles::new(Layout::Board, SEA, |at| {
            let fish = sea.fish_on(at).map(|fish| Piece::new(Paint::Blue, fish.number).heading(heading(fish.way)));
            Cell { pieces: fish.into_iter().collect(), ..Cell::default() }
        });
        if let Some(shark) = sea.meals.last() {
            tiles[shark.at].pieces.push(Piece::new(Paint::Red, "S").heading(heading(shark.fish.way)));
        }
        tiles.mark(Role::Changed, events.iter().flat_map(|swim| [swim.from, swim.to]));
        let panel = Panel::new("board", Text::new("Sea", "공간"), tiles)
            .key(Key::Piece(Paint::Red), Text::new("the shark", "상어"))
            .key(Key::Piece(Paint::Blue), Text::new("a fish", "물고기"))
            .key(Key::Role(Role::Changed), Text::new("this fish's move", "이번 물고기의 이동"));
        let variables = moment.variables(&[state::TOTAL, state::EATEN]);
        Scene { variables, panels: vec![panel] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let mut rose = Tiles::gaps(Layout::Net, Area::from_zero(3, 3));
        for (way, offset) in (0..).zip(OFFSETS) {
            rose[Pos::new(1, 1).shifted(offset)].pieces.push(Piece::new(Paint::Blue, way + 1).heading(heading(way)));
        }
        vec![vec![Panel::new("directions", Text::new("Directions", "방향"), rose)]]
    }
}
