//! Generators for picture-score.

use super::input::{COLOUR, N};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[&[3], &[3], &[3], &[5], &[5], &[5], &[5], &[7], &[7], &[9], &[11], &[15]],
    heavy: &[("patches", &[29]), ("two-colours", &[29]), ("specks", &[29]), ("random", &[21]), ("random", &[29])],
    edges: &[("one-colour", "3\n7 7 7\n7 7 7\n7 7 7\n")],
};

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("any colours, so that groups are small and many", "색이 무작위여서 작은 그룹이 많음"),
        |draft| draft,
    ),
    Shape::new(
        "two-colours",
        Text::new("two colours, which form winding groups", "두 가지 색이 이루는 구불구불한 그룹"),
        |mut draft| {
            let colours = [draft.random.within(1..=5), draft.random.within(6..=10)];
            draft.pick(COLOUR, &colours)
        },
    ),
    Shape::new(
        "specks",
        Text::new("one large group with specks in it", "큰 그룹 하나와 그 안의 작은 점들"),
        |mut draft| {
            let ground = draft.random.within(1..=10);
            draft.draw(COLOUR, move |random, _| if random.one_in(5) { random.within(1..=10) } else { ground })
        },
    ),
    Shape::new(
        "patches",
        Text::new("a few rectangles painted over each other", "겹쳐 칠한 직사각형 몇 개"),
        |mut draft| {
            let side = draft.size(N) as usize;
            let random = &mut draft.random;
            let mut colours = Grid::filled(Area::from_zero(side, side), 10);
            for _ in 0..side {
                let first = Pos::from_indices(random.below(side), random.below(side));
                let patch = Area { rows: 1 + random.below(side), columns: 1 + random.below(side), first };
                let colour = random.within(1..=10);
                colours = Grid::from_fn(colours.area, |at| if patch.contains(at) { colour } else { colours[at] });
            }
            draft.set_cells(COLOUR, colours)
        },
    ),
];
