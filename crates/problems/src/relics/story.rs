//! The sentences and scenes of relics.

use super::input::GRID;
use super::rules::{EMPTY, Event, Relics, Rotation};
use super::state;
use crate::kit::*;

/// So many of the next spare pieces are shown.
const SHOWN_SPARES: usize = 10;

pub static ROTATE: Phase<Relics> = Phase {
    id: "rotate",
    name: Text::new("Rotate", "회전"),
    tell: |&Moment { events, .. }| {
        let &[Event::Chosen(Rotation { centre, quarters }, value)] = events else {
            return text!("No rotation gives any value.", "어떻게 회전해도 가치가 0입니다.");
        };
        let angle = 90 * i64::from(quarters);
        text!(
            "The best option is {angle} degrees around {centre}, with the value {value}.",
            "{centre} 칸을 중심으로 {angle}도 회전하는 것이 가장 좋고, 가치는 {value}입니다."
        )
    },
};

pub static TAKE: Phase<Relics> = Phase {
    id: "take",
    name: Text::new("Take", "유물 획득"),
    tell: |&Moment { state: site, events, .. }| {
        let count = events.len();
        let result = site.results.last().expect("the turn has begun");
        text!(
            "{count} pieces are taken, which makes {result} in this turn.",
            "조각 {count}개를 꺼내 이번 턴에 모두 {result}개입니다."
        )
    },
};

pub static REFILL: Phase<Relics> = Phase {
    id: "refill",
    name: Text::new("Refill", "채우기"),
    tell: |&Moment { input, state: site, events, .. }| {
        let kinds = spaced(&input.spares[site.spares_used - events.len()..site.spares_used]);
        text!("The spare pieces {kinds} fill the gaps.", "빈칸을 채우는 조각은 차례로 {kinds}입니다.")
    },
};

fn piece(kind: i64) -> Cell {
    let paint = (kind != EMPTY).then(|| if kind == 7 { Paint::Grey } else { Paint::of_number(kind as usize) });
    Cell::amount(kind).painted(paint)
}

impl Story for Relics {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(_: &Moment<Self>) -> Text {
        text!("The grid has no group of 3 yet.", "아직 3개 이상인 묶음이 없습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { input, state: site, events, .. } = *moment;
        let mut tiles = Tiles::new(Layout::Board, GRID, |at| piece(site.pieces[at]));
        for event in events {
            match *event {
                Event::Chosen(rotation, _) => tiles.mark(Role::Active, rotation.block().positions()),
                Event::Changed(at) => tiles.mark(Role::Counted, [at]),
            }
        }
        let board = Panel::new("board", text!("Pieces", "유물 조각"), tiles)
            .key(Key::Role(Role::Active), text!("the block that turned", "회전한 구역"))
            .key(Key::Role(Role::Counted), text!("just taken or filled", "방금 꺼내거나 채운 칸"));
        let next = spaced(input.spares[site.spares_used..].iter().take(SHOWN_SPARES));
        let variables = vec![
            Variable::new("results", text!("results", "턴별 결과"), spaced(&site.results)),
            Variable::new("spares", text!("next spare pieces", "다음 여분 조각"), next),
        ];
        Scene { variables, panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("1 10\n7 7 5 6 4\n4 5 6 4 5\n7 6 4 5 6\n5 4 5 6 4\n6 5 6 4 5\n1 2 3 1 2 3 1 2 3 1\n");
        vec![vec![
            run.after(1, &ROTATE, text!("After a rotation", "회전한 뒤")),
            run.after(1, &REFILL, text!("Refilled with 1, 2, 3, 1, ...", "1, 2, 3, 1, ...의 순서로 채운 뒤")),
        ]]
    }
}
