//! Generators for herbicide.

use super::input::{C, CELL, K, M, N, WALL};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[&[5, 1], &[5, 2], &[5, 3], &[5, 5], &[6, 2], &[6, 4], &[5, 13], &[7, 8], &[6, 25], &[9, 14]],
    heavy: &[
        ("full", &[20, 3]),
        ("random", &[20, 30]),
        ("long", &[6, 1000]),
        ("long", &[19, 300]),
        ("long", &[9, 1000]),
    ],
    edges: &[
        ("no-tree", "5 2 1 1\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n"),
        ("only-walls", "5 2 1 1\n-1 -1 -1 -1 -1\n-1 -1 -1 -1 -1\n-1 -1 -1 -1 -1\n-1 -1 -1 -1 -1\n-1 -1 -1 -1 -1\n"),
    ],
};

const SHAPES: &[Shape] = &[
    Shape::new("random", Text::new("some trees and a few walls", "나무와 약간의 벽"), |draft| {
        planted(draft, 10, 35, 100)
    }),
    Shape::new("sparse", Text::new("few trees, which spread far", "나무가 드물어 멀리 번식함"), |draft| {
        planted(draft, 5, 12, 100)
    }),
    Shape::new(
        "ties",
        Text::new("one or two trees a cell, so that sprays tie", "나무가 한두 그루씩이어서 박멸 수가 자주 같음"),
        |draft| planted(draft, 5, 40, 2),
    ),
    Shape::new("walled", Text::new("many walls", "벽이 많음"), |draft| planted(draft, 35, 30, 30)),
    Shape::new(
        "full",
        Text::new("trees everywhere, and any reach", "모든 칸에 나무가 있고 확산 범위는 무작위"),
        |draft| planted(draft, 0, 100, 100).pick(K, &[1, 2, 3, 5, 8, 12, 19, 20]),
    ),
    Shape::new(
        "dying-out",
        Text::new("so few trees that none is soon left", "나무가 적어 곧 모두 사라짐"),
        |draft| planted(draft.narrow(N, 5..=19), 20, 8, 3),
    ),
    Shape::new("long", Text::new("up to 1000 years", "최대 1000년의 긴 입력"), |draft| {
        let years = draft.size(M);
        planted(draft.narrow(N, 5..=19), 15, 50, 100).set(M, years)
    })
    .apart(),
];

/// Most faults show within a few years, and a long run costs much.
fn planted(draft: Draft, percent_walls: usize, percent_wooded: usize, most_trees: i64) -> Draft {
    let cell = move |random: &mut Random, _: &[usize]| match random.below(100) {
        roll if roll < percent_walls => WALL,
        roll if roll < percent_walls + percent_wooded => random.within(1..=most_trees),
        _ => 0,
    };
    draft.narrow(M, 1..=60).draw(CELL, cell).pick(K, &[1, 1, 2, 2, 3, 20]).pick(C, &[1, 1, 2, 2, 3, 4, 10])
}
