//! Generators for whale. Sea that the whale could not reach is turned to rock.

use super::input::{CELL, N, START, reached_from};
use super::rules::Whale;
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[&[1], &[2], &[3], &[3], &[4], &[4], &[4], &[5], &[5], &[6], &[6], &[7], &[8], &[10], &[13]],
    heavy: &[("open", &[50]), ("few-rocks", &[50]), ("random", &[28]), ("pillars", &[25])],
    edges: &[("one-sea-cell", "2 2 1 3\n1 1\n0 1\n")],
};

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("rocks on a fifth of the cells", "다섯 칸에 하나꼴로 암초가 있음"),
        |draft| charted(draft, |random, _| random.one_in(5)),
    ),
    Shape::new("open", Text::new("no rocks", "암초가 없음"), |draft| draft.set(CELL, 0)),
    Shape::new("few-rocks", Text::new("a rock or two in each row", "한 행에 암초가 한두 개"), |draft| {
        let side = draft.size(N) as usize;
        charted(draft, |random, _| random.one_in(side + 2))
    }),
    Shape::new(
        "narrow",
        Text::new("many rocks, and so many dead ends", "암초가 많아 막다른 곳이 많음"),
        |draft| charted(draft, |random, _| random.one_in(3)),
    ),
    Shape::new(
        "pillars",
        Text::new("rocks in a lattice, so that routes tie", "암초가 격자 모양이어서 최단 경로가 여럿임"),
        |draft| charted(draft, |random, at| at.row % 2 == 0 && at.column % 2 == 0 && !random.one_in(4)),
    ),
    Shape::new(
        "route-ties",
        Text::new("the route to a target decides how the whale faces", "목표로 가는 경로에 따라 고래의 방향이 달라짐"),
        |draft| draft.near::<Whale>(ROUTE_TIES),
    ),
];

/// The shortest routes enter the target from different sides, and the next choice shows it.
const ROUTE_TIES: &[&str] = &[
    "4 1 3 1\n0 0 0 0\n0 0 0 0\n0 1 0 0\n0 0 0 0\n",
    "5 2 2 2\n1 0 0 0 0\n0 0 0 1 0\n0 0 0 0 0\n0 0 0 0 0\n1 1 1 1 1\n",
    "5 4 1 1\n0 0 0 0 1\n0 1 1 0 1\n0 0 1 0 1\n0 0 0 0 1\n0 0 0 0 1\n",
    "5 3 2 1\n1 1 1 1 1\n1 1 0 1 1\n0 0 0 0 1\n0 0 0 0 0\n1 0 0 0 0\n",
];

fn charted(mut draft: Draft, is_rock: impl Fn(&mut Random, Pos) -> bool) -> Draft {
    let side = draft.size(N);
    let start = Pos::new(draft.random.within(1..=side), draft.random.within(1..=side));
    let is_sea = Grid::from_fn(Area::from_one(side as usize, side as usize), |at| !is_rock(&mut draft.random, at));
    let is_rock = reached_from(start, &is_sea).map(|&is_reached| !is_reached);
    draft.set(START[0], start.row).set(START[1], start.column).set_cells(CELL, is_rock)
}
