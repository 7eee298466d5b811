//! Generators for spiral-seeker. The seeker gets back from (1, 1) only on a small grid, and few runners live that long without trees.

use super::input::{H, K, M, N, RUNNER, TREE};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[5, 1, 1, 1],
        &[5, 3, 1, 2],
        &[5, 5, 3, 4],
        &[5, 8, 6, 9],
        &[7, 6, 4, 6],
        &[5, 12, 12, 30],
        &[7, 20, 10, 16],
        &[5, 20, 20, 100],
        &[9, 30, 30, 40],
        &[11, 50, 20, 100],
    ],
    heavy: &[
        ("random", &[99, 9800, 1, 2]),
        ("near", &[99, 40, 9801, 1]),
        ("near", &[99, 300, 100, 100]),
        ("way-back", &[9, 70, 60, 100]),
        ("way-back", &[7, 40, 36, 100]),
    ],
    // One step before it is back, the seeker catches a runner on the centre.
    edges: &[("nearly-home", "5 1 2 47\n1 3 2\n2 3\n4 3\n")],
};

const SHAPES: &[Shape] = &[
    Shape::new("random", Text::new("runners and trees anywhere", "도망자와 나무가 무작위"), |draft| {
        placed(draft, |_| 0)
    }),
    Shape::new(
        "near",
        Text::new("the runners and trees lie near the centre", "도망자와 나무가 중앙 근처에 있음"),
        |draft| placed(draft, |from_the_centre| from_the_centre / 3),
    ),
    Shape::new("crowded", Text::new("many runners on a small grid", "작은 격자에 많은 도망자"), |draft| {
        placed(draft.narrow(N, 5..=7).narrow(M, 10..=M.most), |_| 0)
    }),
    Shape::new(
        "rim",
        Text::new("the runners and trees lie near the edge", "도망자와 나무가 가장자리 근처에 있음"),
        |draft| placed(draft.narrow(N, 5..=7), |from_the_centre| -from_the_centre / 2),
    ),
    Shape::new(
        "way-back",
        Text::new("many trees, and turns enough to come back", "나무가 많고 술래가 돌아올 만큼 턴이 많음"),
        |mut draft| {
            let side = if draft.size(N) > 9 { draft.random.pick(&[5, 7]) } else { odd_side(&draft) };
            let cells = side * side;
            let turns = draft.random.within(cells..=(cells + 30).min(K.most));
            let draft = draft.narrow(N, side..=side).narrow(K, turns..=K.most);
            placed(draft.narrow(M, cells / 3..=cells).narrow(H, cells / 2..=cells * 3 / 4), |_| 0)
        },
    ),
];

fn odd_side(draft: &Draft) -> i64 {
    (draft.size(N) - 1) | 1
}

/// Runners and trees take the cells with the least `rank`, which is told their distance from the centre.
fn placed(mut draft: Draft, rank: fn(i64) -> i64) -> Draft {
    let side = odd_side(&draft) as usize;
    let area = Area::from_one(side, side);
    let centre = spiral::centre(area);
    let mut ranked = || {
        let mut cells: Vec<_> = area.positions().collect();
        draft.random.shuffle(&mut cells);
        cells.sort_by_key(|at| rank(at.distance(centre) as i64));
        cells
    };
    let trees = ranked();
    let mut runners = ranked();
    runners.retain(|&at| at != centre);
    draft.set_places(RUNNER, &runners).set_places(TREE, &trees)
}
