//! Generators for dust-robots. Only the last round may leave the room clean, so most shapes have more dust than the robots can remove.

use super::input::{CELL, K, L, N, OBSTACLE, ROBOT};
use super::rules::DustRobots;
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[2, 1, 1],
        &[3, 1, 2],
        &[3, 2, 1],
        &[3, 2, 3],
        &[4, 1, 4],
        &[4, 3, 2],
        &[5, 2, 6],
        &[5, 5, 3],
        &[6, 3, 12],
        &[9, 8, 10],
    ],
    heavy: &[("random", &[30, 50, 50]), ("one-corner", &[30, 20, 4]), ("walled", &[12, 5, 50])],
    edges: &[
        ("no-dust", "2 4 1\n0 0\n0 0\n1 1\n1 2\n2 1\n2 2\n"),
        ("all-cleaned", "3 1 2\n0 0 0\n0 30 0\n0 0 0\n1 1\n"),
    ],
};

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("any dust, and a few obstacles", "먼지는 무작위이고 물건이 조금 있음"),
        |draft| furnished(draft, 12, |random, _| if random.one_in(4) { 0 } else { random.within(1..=100) }),
    ),
    Shape::new(
        "sparse",
        Text::new("few dirty cells, so that robots go far", "오염된 칸이 드물어 멀리 이동함"),
        |draft| {
            furnished(draft.narrow(L, 1..=4), 15, |random, _| if random.one_in(4) { random.within(1..=100) } else { 0 })
        },
    ),
    Shape::new("light", Text::new("little dust on many cells", "많은 칸에 먼지가 조금씩 있음"), |draft| {
        furnished(draft.narrow(L, 1..=5), 10, |random, _| random.pick(&[0, 0, 1, 4, 5, 15, 19, 20, 21]))
    }),
    Shape::new(
        "heavy",
        Text::new("so much dust that directions tie", "먼지가 많아 청소 방향이 자주 같음"),
        |draft| furnished(draft, 3, |random, _| random.within(20..=100)),
    ),
    Shape::new(
        "walled",
        Text::new("many obstacles, which may cut a robot off", "물건이 많아 청소기가 갇히기 쉬움"),
        |draft| furnished(draft, 40, |random, _| random.pick(&[0, 0, 9, 35, 100])),
    ),
    Shape::new(
        "one-corner",
        Text::new("all dust lies near the last corner", "먼지가 오른쪽 아래 구석에만 있음"),
        |draft| {
            let far = draft.size(N) * 4 / 3 - 1;
            furnished(
                draft.narrow(L, 1..=6),
                12,
                move |random, at| if at.row + at.column >= far { random.within(30..=100) } else { 0 },
            )
        },
    ),
    Shape::new(
        "target-ties",
        Text::new("the nearest dirty cells tie round an obstacle", "장애물을 돌아가는 가장 가까운 칸이 여럿임"),
        |draft| draft.near::<DustRobots>(TARGET_TIES),
    ),
];

/// No order of the four directions meets the right cell first.
const TARGET_TIES: &[&str] = &[
    "3 1 1\n-1 0 0\n1 0 2\n0 0 0\n1 2\n",
    "4 2 1\n-1 0 0 1\n2 0 1 0\n0 0 0 0\n0 0 0 0\n1 3\n1 2\n",
    "4 2 2\n0 0 0 40\n0 0 35 0\n0 50 0 45\n60 0 0 0\n3 1\n2 1\n",
];

fn furnished(draft: Draft, percent_obstacles: usize, dust: impl Fn(&mut Random, Pos) -> i64 + 'static) -> Draft {
    let side = draft.size(N);
    // Many robots would soon clean a small room.
    let most_robots = if draft.size(L) == 1 { side * side / 2 } else { (side * side / 5).max(2) };
    let mut draft = draft.narrow(K, 1..=most_robots).narrow(L, 1..=side * side / 2);
    let mut places: Vec<_> = Area::from_one(side as usize, side as usize).positions().collect();
    draft.random.shuffle(&mut places);
    places.truncate(draft.size(K) as usize);
    draft.set_places(ROBOT, &places).draw_cells(CELL, move |random, at| match places.contains(&at.shifted((1, 1))) {
        true => 0,
        false if random.below(100) < percent_obstacles => OBSTACLE,
        false => dust(random, at),
    })
}
