//! Generators for mint-choco.

use super::input::{FAITH, FOOD, N};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[1, 2],
        &[2, 1],
        &[2, 3],
        &[3, 1],
        &[3, 2],
        &[3, 5],
        &[4, 1],
        &[4, 3],
        &[5, 6],
        &[6, 12],
        &[8, 4],
        &[10, 30],
    ],
    heavy: &[("random", &[50, 30]), ("patches", &[50, 10]), ("one-food", &[25, 3])],
    edges: &[],
};

const SHAPES: &[Shape] = &[
    Shape::new("random", Text::new("any foods and faiths", "음식과 신앙심이 모두 무작위"), |draft| draft),
    Shape::new("ties", Text::new("low faiths, which often tie", "신앙심이 낮아 자주 같음"), |mut draft| {
        let most = draft.random.within(2..=5);
        draft.narrow(FAITH, 1..=most)
    }),
    Shape::new(
        "strong-few",
        Text::new("a few strong cells, which convert many", "몇몇의 신앙심이 높아 여럿에게 전파함"),
        |draft| {
            draft.draw(FAITH, |random, _| if random.one_in(4) { random.within(5..=30) } else { random.within(1..=3) })
        },
    ),
    Shape::new("patches", Text::new("large groups", "큰 그룹"), |mut draft| {
        let width = draft.random.within(1..=draft.size(N) / 4 + 2);
        let food = move |random: &mut Random, at: Pos| {
            if random.one_in(6) { random.within(0..=2) } else { (at.row / 2 + at.column / width) % 3 }
        };
        draft.draw_cells(FOOD, food).narrow(FAITH, 1..=8)
    }),
    Shape::new(
        "one-food",
        Text::new("nearly all have one food", "거의 모두가 같은 음식을 신봉함"),
        |mut draft| {
            let usual = draft.random.within(0..=2);
            draft
                .draw(FOOD, move |random, _| if random.one_in(4) { random.within(0..=2) } else { usual })
                .pick(FAITH, &[1, 2, 99, 100, 100])
        },
    ),
];
