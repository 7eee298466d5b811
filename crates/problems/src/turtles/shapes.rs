//! Generators for turtles. A volcano with threshold P first erupts in turn P / 10, so most shapes keep P low.

use super::input::{CELL, K, M, N, THRESHOLD, TURTLE, VOLCANO};
use super::rules::Turtles;
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[4, 1, 1],
        &[4, 2, 1],
        &[4, 2, 2],
        &[4, 3, 3],
        &[5, 2, 4],
        &[5, 4, 2],
        &[6, 3, 5],
        &[6, 6, 3],
        &[8, 5, 8],
        &[10, 10, 10],
    ],
    heavy: &[
        ("random", &[20, 10, 10]),
        ("last-moment", &[20, 3, 2]),
        ("last-moment", &[15, 1, 1]),
        ("last-moment", &[16, 2, 2]),
        ("last-moment", &[15, 2, 1]),
    ],
    edges: &[],
};

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("a little coral, and any thresholds", "산호초가 조금 있고 임계치는 무작위"),
        |draft| {
            let highest = 20 * draft.size(N);
            with_coral(draft, 12).draw(THRESHOLD, move |random, _| {
                if random.one_in(8) { random.within(1..=1000) } else { random.within(1..=highest) }
            })
        },
    ),
    Shape::new(
        "round",
        Text::new("thresholds that give exactly 20 somewhere", "열기가 정확히 20이 되기 쉬운 임계치"),
        |draft| with_coral(far_from_the_goal(draft), 10).pick(THRESHOLD, &[10, 19, 20, 21, 30, 39, 40, 41, 80]),
    ),
    Shape::new(
        "chains",
        Text::new("volcanoes close together, which set each other off", "화산이 모여 있어 연쇄 분출함"),
        |mut draft| {
            let span = draft.size(K).max(3).isqrt();
            for axis in VOLCANO {
                let least = draft.random.within(1..=(draft.size(N) - span - 1).max(1));
                draft = draft.narrow(axis, least..=least + span);
            }
            with_coral(far_from_the_goal(draft.narrow(K, 3..=K.most)), 5).narrow(THRESHOLD, 11..=75)
        },
    ),
    Shape::new(
        "reef",
        Text::new("much coral, which shields and blocks", "산호초가 많아 열기와 길을 막음"),
        |draft| with_coral(draft, 25).narrow(THRESHOLD, 20..=90),
    ),
    Shape::new(
        "traffic",
        Text::new("many turtles, which block each other", "거북이 많아 서로 길을 막음"),
        |draft| with_coral(draft.narrow(M, 4..=M.most).narrow(K, 1..=2), 15).narrow(THRESHOLD, 15..=60),
    ),
    Shape::new(
        "last-moment",
        Text::new("a winding way that takes about 100 turns", "100턴쯤 걸리는 구불구불한 길"),
        last_moment,
    ),
    Shape::new(
        "narrow-escapes",
        Text::new(
            "a long chain, or coral in its way, decides a turtle's fate",
            "긴 연쇄 분출이나 산호초가 거북의 생사를 가름",
        ),
        |draft| draft.near::<Turtles>(NARROW_ESCAPES),
    ),
];

/// In the first two coral stops the heat. In the others a third wave of eruptions matters.
const NARROW_ESCAPES: &[&str] = &[
    "4 1 2\n0 0 0 0\n0 0 0 0\n0 0 0 1\n0 1 0 0\n0 1\n3 2 41\n3 0 4\n",
    "4 2 2\n0 0 0 0\n0 0 0 0\n0 0 1 0\n0 0 0 0\n0 1\n1 0\n0 2 8\n3 2 41\n",
    "4 1 3\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0\n0 1 31\n1 1 21\n0 3 31\n",
    "4 1 3\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 0\n0 2 24\n0 1 21\n1 1 16\n",
];

fn with_coral(draft: Draft, percent: usize) -> Draft {
    draft.draw(CELL, move |random, _| i64::from(random.below(100) < percent))
}

fn far_from_the_goal(draft: Draft) -> Draft {
    let middle = draft.size(N) / 2;
    draft.narrow(TURTLE[0], 0..=middle).narrow(TURTLE[1], 0..=middle)
}

/// The turtles stand in a row, the first in front. The volcanoes are behind them, and too weak to matter.
fn last_moment(draft: Draft) -> Draft {
    let mut draft = draft.narrow(N, 15..=N.most).narrow(M, 1..=2).narrow(K, 1..=3);
    let last = draft.size(N) - 1;
    let area = Area::from_zero(last as usize + 1, last as usize + 1);
    let gap = |up: i64| if up % 4 == 1 { 0 } else { last };
    let is_coral = Grid::from_fn(area, |at| (last - at.row) % 2 == 1 && at.column != gap(last - at.row));
    let way: Vec<_> = flood(&mut Grid::filled(area, false), area.last(), |_, to| !is_coral[to])
        .into_iter()
        .map(|(at, _)| at)
        .collect();
    let first = draft.random.within(99..=101) as usize;
    draft
        .set_cells(CELL, is_coral)
        .set_places(TURTLE, &way[first..])
        .set_places(VOLCANO, &way[first + 5..])
        .narrow(THRESHOLD, 1..=19)
}
