//! Generators for store-walk. Only the last arrival is printed, so a fault shows only if it delays that one.

use super::input::{CELL, M, N, STORE};
use super::rules::StoreWalk;
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[&[2, 1], &[3, 2], &[3, 3], &[4, 2], &[4, 3], &[4, 4], &[5, 3], &[5, 5], &[6, 6], &[7, 8], &[10, 12]],
    heavy: &[("random", &[15, 30]), ("far-apart", &[15, 1]), ("far-apart", &[15, 14]), ("few-camps", &[15, 30])],
    edges: &[
        ("camp-behind-a-store", "4 2\n0 0 0 0\n0 0 0 0\n0 1 0 0\n1 1 0 0\n3 1\n1 2\n"),
        ("camp-tie", "4 2\n0 0 0 1\n1 0 0 0\n0 0 0 0\n0 0 0 0\n1 2\n2 2\n"),
        ("route-tie", ROUTE_TIES[0]),
        ("route-end", "5 4\n0 0 0 0 0\n0 0 0 0 0\n1 0 0 1 0\n0 1 0 0 0\n0 0 0 1 0\n1 1\n1 3\n2 3\n1 4\n"),
    ],
};

const TRIES: usize = 3;

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("camps and stores anywhere", "베이스캠프와 편의점이 무작위"),
        |mut draft| {
            let spare = draft.random.within(0..=draft.size(N));
            scattered(draft, spare as usize, |_| 0)
        },
    ),
    Shape::new(
        "few-camps",
        Text::new("just one camp for each person", "베이스캠프의 수가 사람의 수와 같음"),
        |draft| scattered(draft, 0, |_| 0),
    ),
    Shape::new("far-apart", Text::new("the camps lie towards one side", "베이스캠프가 한쪽에 몰려 있음"), far_apart),
    Shape::new(
        "detours",
        Text::new("closed cells make the last person late", "막힌 칸 때문에 마지막 사람이 늦어짐"),
        |draft| {
            let through_everything = StoreWalk { is_open: |_, _, _| true, ..StoreWalk::RIGHT };
            far_apart(draft).until_answers_differ(TRIES, &through_everything)
        },
    ),
    Shape::new(
        "closing-time",
        Text::new(
            "someone passes a store in the minute in which it closes",
            "편의점이 막히는 바로 그 분에 그 칸을 지나감",
        ),
        |draft| draft.near::<StoreWalk>(CLOSING_TIME),
    ),
    Shape::new(
        "route-ties",
        Text::new("one of two shortest routes is closed later", "최단 경로 가운데 하나가 나중에 막힘"),
        |draft| draft.near::<StoreWalk>(ROUTE_TIES),
    ),
    Shape::new(
        "route-ends",
        Text::new("a search from the store would find another route", "편의점에서 거꾸로 탐색하면 경로가 달라짐"),
        |draft| draft.near::<StoreWalk>(&[ROUTE_ENDS]),
    ),
    Shape::new(
        "camp-ties",
        Text::new("two camps are equally near, around a closed cell", "막힌 칸을 돌아가는 거리가 같은 베이스캠프가 둘"),
        |draft| draft.near::<StoreWalk>(CAMP_TIES),
    ),
    Shape::new(
        "second-thoughts",
        Text::new("a cell closes on the route that someone has chosen", "이미 고른 경로 위의 칸이 막힘"),
        |draft| draft.near::<StoreWalk>(SECOND_THOUGHTS),
    ),
];

/// It matters whether a store closes before the other steps, or after the choice of a camp.
const CLOSING_TIME: &[&str] = &[
    "4 2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 1 1\n1 2\n1 1\n",
    "4 2\n1 0 0 0\n0 0 0 0\n0 0 0 1\n0 0 0 0\n2 2\n2 1\n",
    "5 2\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 1 0 0\n0 0 0 1 0\n3 2\n3 1\n",
    "3 2\n0 0 0\n1 1 0\n0 0 1\n2 3\n1 3\n",
    "5 2\n0 1 1 0 0\n1 1 0 0 0\n0 0 1 0 0\n0 0 0 1 0\n0 1 0 0 0\n2 3\n1 4\n",
    "5 2\n0 0 0 0 0\n0 1 0 0 0\n0 0 1 0 0\n0 0 1 1 0\n0 0 0 1 0\n3 2\n3 1\n",
    "4 2\n0 1 1 0\n0 0 0 0\n0 1 0 0\n0 0 0 0\n2 3\n2 4\n",
];

/// The order of the directions decides.
const ROUTE_TIES: &[&str] = &[
    "3 2\n0 1 0\n0 0 1\n0 0 0\n3 2\n3 1\n",
    "4 2\n1 0 0 0\n1 0 1 1\n0 0 0 0\n0 0 0 0\n3 2\n3 1\n",
    "6 4\n0 0 0 0 0 1\n0 0 0 0 0 0\n0 0 0 0 0 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 1 0 1\n4 2\n5 3\n3 2\n3 1\n",
];

/// It matters whether that order is applied to the first step or to the last.
const ROUTE_ENDS: &str =
    "6 6\n1 1 1 0 0 1\n1 0 0 0 0 1\n0 0 0 0 0 0\n0 0 1 0 0 0\n0 0 0 0 0 1\n0 0 0 0 0 0\n4 5\n5 1\n6 2\n5 2\n6 3\n5 3\n";

/// Of two camps that are equally near, a search meets the wrong one first.
const CAMP_TIES: &[&str] = &[
    "3 3\n0 0 0\n1 0 0\n1 0 1\n1 1\n1 2\n1 3\n",
    "4 2\n0 0 0 1\n1 0 0 1\n0 0 0 0\n0 0 0 0\n1 2\n2 2\n",
    "5 2\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 1 0\n1 0 1 0 0\n0 0 0 1 1\n3 2\n3 1\n",
    "6 3\n0 0 0 0 0 0\n0 0 1 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n0 0 1 0 0 0\n0 0 0 0 0 0\n4 4\n6 6\n2 5\n",
];

/// A route closes some cells ahead.
const SECOND_THOUGHTS: &[&str] = &[
    "3 2\n0 0 0\n0 0 0\n0 1 1\n1 2\n1 1\n",
    "4 2\n0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 1\n2 4\n3 4\n",
    "4 3\n0 0 0 0\n1 0 0 0\n1 0 0 0\n0 0 0 1\n4 3\n1 3\n1 4\n",
];

fn far_apart(mut draft: Draft) -> Draft {
    let (down, across) = draft.random.pick(&Way8::ALL).offset();
    scattered(draft, 0, move |at| at.row * down + at.column * across)
}

/// Cells that are less `remote` tend to be camps. A crowd would cut someone off, so it is thinned.
fn scattered(draft: Draft, spare_camps: usize, remote: impl Fn(Pos) -> i64) -> Draft {
    let side = draft.size(N);
    let mut draft = draft.narrow(M, 1..=(side * side / 4).max(side));
    let area = Area::from_one(side as usize, side as usize);
    let mut cells: Vec<_> = area.positions().collect();
    draft.random.shuffle(&mut cells);
    cells.sort_by_cached_key(|&at| remote(at) + draft.random.within(0..=side));
    let camps = (draft.size(M) as usize + spare_camps).min(cells.len() / 2);
    let (camps, others) = cells.split_at(camps);
    let others = others.to_vec();
    let places: Vec<_> = (0..draft.size(M)).map(|_| draft.random.pick(&others)).collect();
    draft.set_cells(CELL, Grid::from_fn(area, |at| camps.contains(&at))).set_places(STORE, &places)
}
