//! Generators for rudolph. A strong throw puts a Santa out at once, so most shapes keep the powers low.

use super::input::{C, D, N, NUMBER, P, SANTA, START};
use super::rules::Rudolph;
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[3, 1, 1],
        &[3, 2, 2],
        &[4, 2, 3],
        &[3, 4, 5],
        &[4, 5, 2],
        &[5, 3, 4],
        &[5, 8, 7],
        &[6, 12, 3],
        &[7, 20, 12],
        &[10, 40, 20],
    ],
    heavy: &[("weak", &[50, 1000, 30]), ("random", &[50, 1000, 30]), ("weak", &[6, 100, 30])],
    edges: &[],
};

const SHAPES: &[Shape] = &[
    Shape::new("random", Text::new("any cells and powers", "위치와 힘이 모두 무작위"), |draft| {
        let side = draft.size(N);
        scattered(draft, side)
    }),
    Shape::new("weak", Text::new("low powers, so that Santas last", "힘이 약해 산타가 오래 남음"), |draft| {
        let side = draft.size(N);
        scattered(draft, side).pick(C, &[1, 1, 2, 3]).pick(D, &[1, 1, 2, 3])
    }),
    Shape::new("one-cell", Text::new("both powers are 1", "두 힘이 모두 1"), |draft| {
        let side = draft.size(N);
        scattered(draft, side).set(C, 1).set(D, 1)
    }),
    Shape::new(
        "huddled",
        Text::new("all start close together, so that shifts form chains", "모두 모여 있어 상호작용이 이어짐"),
        |draft| {
            let span = draft.size(P).isqrt() + 2;
            scattered(draft, span).pick(C, &[1, 2]).pick(D, &[1, 2, 2])
        },
    ),
    Shape::new(
        "crowded",
        Text::new("more Santas than rows, on a small grid", "작은 격자에 행의 수보다 많은 산타"),
        |draft| {
            let draft = draft.narrow(N, 3..=6);
            let side = draft.size(N);
            scattered(draft.narrow(P, side + 1..=P.most), side).pick(C, &[1, 2]).pick(D, &[1, 2, 2])
        },
    ),
    Shape::new(
        "dropping-out",
        Text::new("a Santa drops out while others play on", "한 산타가 탈락한 뒤에도 게임이 이어짐"),
        |draft| draft.near::<Rudolph>(DROPPING_OUT),
    ),
];

/// In the first two it stays near Rudolph. In the others it is shifted out before its own go.
const DROPPING_OUT: &[&str] = &[
    "3 2 2 1 1\n1 2\n1 1 1\n2 1 3\n",
    "4 2 2 1 1\n2 1\n2 1 4\n1 1 1\n",
    "5 2 3 1 2\n3 4\n1 3 2\n2 3 1\n3 5 5\n",
    "4 2 2 1 2\n2 4\n1 2 2\n2 2 1\n",
    "5 3 2 2 2\n4 3\n1 2 3\n2 1 3\n",
];

/// Within a square of side `span`, with their numbers in any order.
fn scattered(draft: Draft, span: i64) -> Draft {
    let side = draft.size(N);
    let mut draft = draft.narrow(P, 1..=side * side - 1);
    for axis in 0..2 {
        let least = draft.random.within(1..=(side - span + 1).max(1));
        draft = draft.narrow(START[axis], least..=least + span - 1).narrow(SANTA[axis], least..=least + span - 1);
    }
    let mut numbers: Vec<_> = (1..=draft.size(P)).collect();
    draft.random.shuffle(&mut numbers);
    draft.set_items(NUMBER, numbers)
}
