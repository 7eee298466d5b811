//! Generators for medusa.

use super::input::{CELL, GOAL, N, START, WARRIOR};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[&[4, 1], &[4, 2], &[4, 5], &[5, 3], &[5, 8], &[6, 4], &[6, 14], &[7, 9], &[9, 30], &[12, 20]],
    heavy: &[("random", &[50, 300]), ("across", &[50, 100]), ("winding", &[20, 300]), ("clustered", &[25, 300])],
    edges: &[
        ("up-or-down", "4 1\n2 2 2 0\n1 0\n0 0 0 0\n0 0 0 0\n0 1 0 0\n0 0 0 0\n"),
        ("no-road", "4 1\n0 0 3 3\n1 1\n0 1 0 0\n1 0 0 0\n0 0 0 0\n0 0 0 0\n"),
    ],
};

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("anywhere, and most cells are roads", "위치는 무작위이고 대부분이 도로"),
        |draft| blocked(draft, 15),
    ),
    Shape::new(
        "across",
        Text::new("from one side to the other, on open roads", "막힌 곳 없이 한쪽 끝에서 반대쪽 끝까지"),
        |draft| blocked(across(draft), 0),
    ),
    Shape::new(
        "detours",
        Text::new("from one side to the other, round obstacles", "막힌 곳을 돌아서 반대쪽 끝까지"),
        |draft| blocked(across(draft), 22),
    ),
    Shape::new(
        "clustered",
        Text::new("warriors who share cells and shade each other", "전사가 모여 있어 칸을 함께 쓰고 서로 가림"),
        |mut draft| {
            let side = draft.size(N);
            for axis in WARRIOR {
                let least = draft.random.within(0..=side / 2);
                draft = draft.narrow(axis, least..=least + side / 2);
            }
            blocked(across(draft), 8)
        },
    ),
    Shape::new(
        "cut-off",
        Text::new("so few roads that often none leads to the goal", "도로가 적어 공원까지 못 갈 때가 많음"),
        |draft| blocked(draft, 42),
    ),
    Shape::new("winding", Text::new("one long winding road", "구불구불한 긴 도로 하나"), |draft| {
        let draft = draft.narrow(N, 4..=20);
        let last = draft.size(N) - 1;
        let gap = move |row| if row % 4 == 1 { last } else { 0 };
        let draft = draft.set(START[0], 0).set(GOAL[0], last / 2 * 2);
        draft.draw_cells(CELL, move |_, at| i64::from(at.row % 2 == 1 && at.column != gap(at.row)))
    }),
];

fn blocked(draft: Draft, percent: usize) -> Draft {
    draft.draw(CELL, move |random, _| i64::from(random.below(100) < percent))
}

fn across(mut draft: Draft) -> Draft {
    let mut ends = [0, draft.size(N) - 1];
    draft.random.shuffle(&mut ends);
    let axis = draft.random.below(2);
    draft.set(START[axis], ends[0]).set(GOAL[axis], ends[1])
}
