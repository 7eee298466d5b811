//! Generators for relics. Each plays its input once, to learn how many spare pieces it needs.

use super::input::{K, M, PIECE, SPARE};
use super::rules::Relics;
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[1, 10],
        &[1, 12],
        &[1, 20],
        &[2, 10],
        &[2, 15],
        &[2, 30],
        &[3, 10],
        &[3, 25],
        &[4, 10],
        &[5, 40],
        &[7, 10],
        &[10, 10],
    ],
    heavy: &[("random", &[10, 300]), ("few-kinds", &[10, 300])],
    edges: &[],
};

const SHAPES: &[Shape] = &[
    Shape::new("random", Text::new("all seven kinds", "일곱 종류가 고르게 나옴"), enough_spares),
    Shape::new(
        "few-kinds",
        Text::new("four kinds, so that waves follow each other", "네 종류뿐이어서 연쇄 획득이 잦음"),
        |mut draft| {
            let least = draft.random.within(1..=4);
            enough_spares(draft.narrow(PIECE, least..=least + 3).narrow(SPARE, least..=least + 3))
        },
    ),
    Shape::new(
        "few-spare-kinds",
        Text::new("spare pieces that join each other", "여분의 조각끼리 잘 이어짐"),
        |draft| enough_spares(draft.pick(SPARE, &[1, 1, 1, 7, 7, 7, 3, 4])),
    ),
    Shape::new(
        "drying-up",
        Text::new("equal pieces lie far apart, so that the game ends early", "같은 조각이 멀리 떨어져 있어 일찍 끝남"),
        |mut draft| {
            let shift = draft.random.within(0..=6);
            let stride = draft.random.pick(&[2, 3, 4, 5]);
            let draft = draft.narrow(K, 2..=K.most).draw_items(SPARE, move |_, index| 1 + (index as i64 + shift) % 7);
            enough_spares(draft.draw_cells(PIECE, move |random, at| {
                1 + if random.one_in(6) { random.within(0..=6) } else { (at.row * stride + at.column + shift) % 7 }
            }))
        },
    ),
];

/// M is raised to what the game needs, so the list is often used up exactly.
fn enough_spares(draft: Draft) -> Draft {
    let wanted = draft.size(M);
    let needed = |input: &_| Relics::RIGHT.last_state(input).map(|site| site.spares_used as i64);
    let (draft, needed) = draft.set(M, M.most).best_of::<Relics, _>(1, needed);
    draft.set(M, needed.flatten().unwrap_or(0).max(wanted))
}
