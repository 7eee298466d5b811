//! Generators for turning-maze.

use super::input::{CELL, EXIT, N, RUNNER};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[4, 1, 1],
        &[4, 2, 1],
        &[4, 2, 2],
        &[4, 3, 4],
        &[4, 5, 9],
        &[5, 2, 3],
        &[5, 4, 7],
        &[6, 6, 15],
        &[7, 10, 30],
        &[10, 7, 50],
    ],
    heavy: &[("strong-walls", &[10, 10, 100]), ("corners", &[10, 1, 100]), ("corners", &[10, 10, 100])],
    edges: &[],
};

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("some walls of any strength", "내구도가 무작위인 벽이 조금 있음"),
        |draft| walled(draft, 35, 1, 9),
    ),
    Shape::new("open", Text::new("no walls, so that all get out", "벽이 없어 모두 빠져나감"), |draft| {
        draft.set(CELL, 0)
    }),
    Shape::new("weak-walls", Text::new("walls that soon wear away", "금방 사라지는 벽"), |draft| {
        walled(draft, 50, 1, 2)
    }),
    Shape::new("strong-walls", Text::new("many strong walls", "내구도가 높은 벽이 많음"), |draft| {
        walled(draft, 65, 7, 9)
    }),
    Shape::new(
        "together",
        Text::new("runners who share cells", "여러 참가자가 한 칸에 있음"),
        |mut draft| {
            for axis in RUNNER {
                let least = draft.random.within(1..=draft.size(N));
                draft = draft.narrow(axis, least..=least + 1);
            }
            walled(draft, 30, 1, 4)
        },
    ),
    Shape::new(
        "corners",
        Text::new("all start in corners, so squares are large", "모두 구석에서 시작해 정사각형이 큼"),
        |mut draft| {
            let ends = [1, draft.size(N)];
            for axis in RUNNER.into_iter().chain(EXIT) {
                draft = draft.pick(axis, &ends);
            }
            draft.draw_cells(CELL, move |random, at| {
                let is_corner = ends.contains(&(at.row + 1)) && ends.contains(&(at.column + 1));
                if is_corner || random.one_in(3) { 0 } else { random.within(1..=9) }
            })
        },
    ),
];

fn walled(draft: Draft, percent: usize, weakest: i64, strongest: i64) -> Draft {
    draft.draw(CELL, move |random, _| if random.below(100) < percent { random.within(weakest..=strongest) } else { 0 })
}
