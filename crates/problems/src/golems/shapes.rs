//! Generators for golems. They meet only in a forest that is narrow, or if they come down close together.

use super::input::{C, COLUMN, EXIT, R};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[5, 5, 1],
        &[5, 5, 3],
        &[5, 6, 4],
        &[6, 5, 6],
        &[6, 7, 5],
        &[7, 7, 9],
        &[5, 9, 14],
        &[8, 8, 20],
        &[10, 6, 30],
        &[12, 13, 70],
    ],
    heavy: &[
        ("random", &[70, 70, 1000]),
        ("one-column", &[70, 20, 400]),
        ("random", &[5, 70, 1000]),
        ("exits-down", &[70, 5, 300]),
    ],
    edges: &[],
};

const SHAPES: &[Shape] = &[
    Shape::new("random", Text::new("any columns and exits", "열과 출구가 모두 무작위"), |draft| draft),
    Shape::new(
        "one-column",
        Text::new("all come down near one column, and roll", "한 열 근처로만 내려와 많이 회전함"),
        |mut draft| {
            let column = draft.random.within(2..=draft.size(C) - 1);
            draft.narrow(COLUMN, column..=column + 1)
        },
    ),
    Shape::new(
        "along-the-walls",
        Text::new("all come down near the side walls", "양옆의 벽 근처로만 내려옴"),
        |draft| {
            let last = draft.size(C) - 1;
            draft.pick(COLUMN, &[2, 2, 3, last - 1, last, last])
        },
    ),
    Shape::new(
        "exits-down",
        Text::new("few exits face north, so riders go far", "북쪽 출구가 드물어 정령이 멀리 감"),
        |draft| draft.pick(EXIT, &[1, 2, 2, 3]),
    ),
    Shape::new("low", Text::new("a low forest, which is often cleared", "숲이 낮아 자주 비워짐"), |draft| {
        draft.narrow(R, 5..=7).narrow(C, 5..=10)
    }),
];
