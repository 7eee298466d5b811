//! The sentences and scenes of knight-pushes.

use super::input::{TRAP, WALL};
use super::rules::{Event, KnightPushes, Order};
use super::state;
use crate::kit::*;

pub static PUSH: Phase<KnightPushes> = Phase {
    id: "push",
    name: Text::new("Push", "이동"),
    tell: |&Moment { events, action, .. }| {
        let Order { knight, way } = action.expect("a step has an order");
        let number = knight + 1;
        let way = way.name_on_screen();
        match events.first() {
            Some(Event::Moved(movers)) if movers.len() == 1 => {
                text!("Knight {number} moves {way}.", "{number}번 기사가 {way}으로 이동합니다.", way = way)
            }
            Some(Event::Moved(movers)) => {
                let pushed = spaced(movers[1..].iter().map(|index| index + 1)).replace(' ', ", ");
                text!(
                    "Knight {number} moves {way}, and pushes {pushed}.",
                    "{number}번 기사가 {way}으로 이동하면서 {pushed}번 기사를 밉니다.",
                    way = way
                )
            }
            Some(Event::Blocked(stopped)) => {
                let stopped = stopped + 1;
                text!(
                    "Knight {number} is to move {way}, but a wall stops knight {stopped}.",
                    "{number}번 기사가 {way}으로 가려 하지만 {stopped}번 기사가 벽에 막힙니다.",
                    way = way
                )
            }
            _ => text!("The order to knight {number} is ignored.", "{number}번 기사에게 내린 명령은 무시됩니다."),
        }
    },
};

pub static HURT: Phase<KnightPushes> = Phase {
    id: "hurt",
    name: Text::new("Damage", "피해"),
    tell: |&Moment { rules, state: duel, events, .. }| {
        let losses = events.iter().filter_map(|event| {
            let &Event::Hurt { knight, damage: damage @ 1.. } = event else { return None };
            let number = knight + 1;
            let health = duel.knights[knight].health;
            Some(if (rules.is_alive)(&duel.knights[knight]) {
                text!(
                    "Knight {number} loses {damage} and has {health}.",
                    "{number}번 기사는 {damage}의 피해를 입어 체력이 {health}입니다."
                )
            } else {
                text!(
                    "Knight {number} loses {damage} and is removed.",
                    "{number}번 기사는 {damage}의 피해를 입고 사라집니다."
                )
            })
        });
        the_first_few(losses).unwrap_or(text!("Nobody is hurt.", "피해를 입은 기사는 없습니다."))
    },
};

impl Story for KnightPushes {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(moment: &Moment<Self>) -> Text {
        let knights = counted(moment.state.knights.len(), ["knight", "knights"], ["기사", "명"]);
        text!("The board has {knights}.", "체스판에 {knights}이 있습니다.", knights = knights)
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { rules, input, state: duel, events, action, .. } = *moment;
        let numbers = state::numbers(moment);
        let paint = |at| (numbers[at] > 0).then(|| Paint::of_number(numbers[at]));
        let cell = |at| match input.ground[at] {
            WALL => Cell::wall(),
            TRAP => Cell::new("x").painted(paint(at)),
            _ if numbers[at] > 0 => Cell::new(numbers[at]).painted(paint(at)),
            _ => Cell::default(),
        };
        let mut tiles = Tiles::new(Layout::Board, numbers.area, cell);
        tiles.fence(|at| numbers[at]);
        for (number, knight) in (1..).zip(&duel.knights) {
            if (rules.is_alive)(knight) {
                tiles.put(knight.body.first, Piece::new(Paint::Grey, number).detail(knight.health));
            }
        }
        for event in events {
            let way = action.expect("a step has an order").way;
            match event {
                Event::Moved(movers) => {
                    for &mover in movers {
                        let body = duel.knights[mover].body;
                        for left_behind in body.moved(way, -1).positions().filter(|&at| !body.contains(at)) {
                            tiles.arrow(Paint::Red, left_behind, way, 1);
                        }
                    }
                }
                Event::Blocked(stopped) => tiles.mark(Role::Blocked, duel.knights[*stopped].body.positions()),
                Event::Hurt { knight, .. } => {
                    let cells = duel.knights[*knight].body.positions();
                    tiles.mark(Role::Counted, cells.filter(|&at| input.ground[at] == TRAP));
                }
            }
        }
        let board = Panel::new("board", text!("Board (x is a trap)", "체스판(x는 함정)"), tiles)
            .key(Key::Piece(Paint::Grey), text!("a knight's number and health", "기사의 번호와 체력"))
            .key(Key::Cell(Paint::Black), text!("a wall", "벽"))
            .key(Key::Arrow(Paint::Red), text!("just moved", "방금 이동함"))
            .key(Key::Role(Role::Blocked), text!("stopped by a wall", "벽에 막힌 기사"))
            .key(Key::Role(Role::Counted), text!("a trap that hurt", "피해를 준 함정"));
        Scene { variables: moment.variables(&[state::DAMAGE]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of(
            "5 3 1\n0 1 0 0 0\n0 0 1 0 0\n0 0 1 0 1\n0 0 0 0 0\n0 0 0 0 0\n1 1 2 1 9\n2 2 2 1 9\n3 3 1 2 9\n1 1\n",
        );
        vec![vec![
            run.start(text!("Before (x is a trap)", "명령 전(x는 함정)")),
            run.after(1, &HURT, text!("Knight 1 has moved right", "1번 기사가 오른쪽으로 이동한 뒤")),
        ]]
    }
}
