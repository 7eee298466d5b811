//! Generators for colonies.

use super::input::{END, FIRST, N, Q};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[2, 1],
        &[2, 4],
        &[3, 2],
        &[3, 4],
        &[4, 3],
        &[4, 6],
        &[5, 4],
        &[5, 9],
        &[6, 6],
        &[7, 14],
        &[9, 20],
        &[11, 12],
    ],
    heavy: &[("random", &[15, 50]), ("small", &[15, 50]), ("notches", &[15, 50]), ("small", &[5, 50])],
    edges: &[],
};

const SHAPES: &[Shape] = &[
    Shape::new("random", Text::new("any rectangles", "무작위 직사각형"), |draft| {
        rectangles(draft, |random, side, _| [(); 2].map(|()| random.within(1..=side)))
    }),
    Shape::new(
        "small",
        Text::new("small rectangles, whose sizes tie", "크기가 자주 같은 작은 직사각형"),
        |draft| rectangles(draft, |random, side, _| [(); 2].map(|()| random.within(1..=side.min(2 + side / 7)))),
    ),
    Shape::new(
        "bars",
        Text::new("long thin rectangles, which split others", "다른 무리를 가르는 가늘고 긴 직사각형"),
        |draft| {
            rectangles(draft, |random, side, _| {
                let mut lengths = [1, random.within(side / 2..=side)];
                random.shuffle(&mut lengths);
                lengths
            })
        },
    ),
    Shape::new(
        "notches",
        Text::new("large rectangles, and small ones that notch them", "큰 직사각형과 거기에 홈을 내는 작은 직사각형"),
        |draft| {
            rectangles(draft, |random, side, round| {
                let lengths = if round % 3 == 0 { side / 2..=(2 * side + 2) / 3 } else { 1..=(side + 1) / 3 };
                [(); 2].map(|()| random.within(lengths.clone()))
            })
        },
    ),
];

/// `lengths` is told the side of the dish and the round, and gives a height and a width.
fn rectangles(mut draft: Draft, lengths: fn(&mut Random, i64, i64) -> [i64; 2]) -> Draft {
    let side = draft.size(N);
    let (mut firsts, mut ends) = (Vec::new(), Vec::new());
    for round in 0..draft.size(Q) {
        let [rows, columns] = lengths(&mut draft.random, side, round);
        let first = Pos::new(draft.random.within(0..=side - rows), draft.random.within(0..=side - columns));
        firsts.push(first);
        ends.push(first.shifted((rows, columns)));
    }
    draft.set_places(FIRST, &firsts).set_places(END, &ends)
}
