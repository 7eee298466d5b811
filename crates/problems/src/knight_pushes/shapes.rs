//! Generators for knight-pushes. An order by chance seldom pushes anyone, so most shapes aim their orders.

use super::input::{CELL, CORNER, HEALTH, HEIGHT, Input, L, N, NUMBER, Q, TRAP, WALL, WAY, WAYS, WIDTH};
use super::rules::{KnightPushes, Order};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[3, 1, 1],
        &[3, 2, 1],
        &[3, 2, 3],
        &[4, 3, 2],
        &[4, 3, 6],
        &[4, 4, 4],
        &[5, 4, 8],
        &[5, 6, 3],
        &[6, 8, 16],
        &[9, 14, 30],
    ],
    heavy: &[
        ("crowded", &[12, 30, 100]),
        ("random", &[40, 30, 100]),
        ("large", &[40, 30, 100]),
        ("fragile", &[8, 30, 100]),
    ],
    edges: &[
        ("top-edge", "3 2 3\n0 0 0\n0 0 0\n0 1 0\n2 2 1 1 2\n1 1 1 1 1\n2 0\n2 1\n2 2\n"),
        (
            "two-push-one",
            "4 4 1\n0 0 0 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 2 1 5\n1 2 1 1 5\n2 2 1 1 5\n1 3 2 1 5\n1 1\n",
        ),
        ("one-branch-blocked", "3 3 1\n0 0 1\n0 0 2\n0 0 0\n1 1 2 1 5\n1 2 1 1 5\n2 2 1 1 5\n1 1\n"),
    ],
};

/// How many orders are tried for each that is given.
const TRIES: usize = 6;

const SHAPES: &[Shape] = &[
    Shape::new("random", Text::new("small knights, and any orders", "작은 기사와 무작위 명령"), |draft| {
        ground(draft, 10).pick(HEIGHT, &[1, 1, 2, 3]).pick(WIDTH, &[1, 1, 2, 3])
    }),
    Shape::new(
        "crowded",
        Text::new("knights that touch, and orders that push", "맞닿은 기사와 서로 미는 명령"),
        |draft| aimed(huddled(ground(draft, 25), 2)),
    ),
    Shape::new(
        "fragile",
        Text::new("little health, so that knights are removed", "체력이 적어 기사가 자주 사라짐"),
        |draft| aimed(huddled(ground(draft, 25), 2).pick(HEALTH, &[1, 1, 2, 3, 30, 30])),
    ),
    Shape::new("walled", Text::new("many walls", "벽이 많음"), |draft| aimed(huddled(ground(draft, 6), 2))),
    Shape::new("large", Text::new("large knights", "큰 기사"), |draft| {
        let longest = draft.size(L) / 3 + 2;
        aimed(huddled(ground(draft, 400), longest))
    }),
    Shape::new("all-traps", Text::new("a trap on every cell", "모든 칸이 함정"), |draft| {
        aimed(huddled(draft.set(CELL, TRAP), 2).narrow(HEALTH, 1..=12))
    }),
];

fn ground(draft: Draft, one_wall_in: usize) -> Draft {
    draft.draw(CELL, move |random, _| if random.one_in(one_wall_in) { WALL } else { random.within(0..=TRAP) })
}

/// Their corners lie in a square that is just large enough, and leaves them room to move.
fn huddled(draft: Draft, longest: i64) -> Draft {
    let side = draft.size(L);
    let mut draft = draft.narrow(N, 1..=side * side / 2).narrow(HEIGHT, 1..=longest).narrow(WIDTH, 1..=longest);
    let span = (draft.size(N).isqrt() * (longest + 2) / 3).min(side - 1);
    for axis in CORNER {
        let least = draft.random.within(1..=side - span);
        draft = draft.narrow(axis, least..=least + span);
    }
    draft
}

fn aimed(mut draft: Draft) -> Draft {
    let seed = draft.random.below(1 << 30) as u64;
    let count = draft.size(Q) as usize;
    let (draft, orders) = draft.best_of::<KnightPushes, _>(1, |input| telling_orders(input, count, seed));
    let (numbers, ways) = orders.unwrap_or_default();
    draft.set_items(NUMBER, numbers).set_items(WAY, ways)
}

/// Each order is the one of a few that would push the most, if removed knights took part too.
fn telling_orders(input: &Input, count: usize, seed: u64) -> (Vec<i64>, Vec<i64>) {
    let with_ghosts = KnightPushes { is_alive: |_| true, ..KnightPushes::RIGHT };
    let mut random = Random::new(seed);
    let mut duel = with_ghosts.start(input);
    let (mut numbers, mut codes) = (Vec::new(), Vec::new());
    for _ in 0..count {
        let tried = (0..TRIES).map(|_| (random.below(duel.knights.len()), random.below(WAYS.len())));
        let pushed = |&(knight, code): &(usize, usize)| {
            let order = Order { knight, way: WAYS[code] };
            let movers = (with_ghosts.movers)(&with_ghosts, &duel, order);
            let stays_inside = |&mover: &usize| {
                let body = duel.knights[mover].body.moved(order.way, 1);
                input.ground.contains(body.first) && input.ground.contains(body.last())
            };
            if movers.iter().all(stays_inside) { movers.len() } else { 0 }
        };
        let (knight, code) = tried.max_by_key(pushed).expect("some were tried");
        let order = Order { knight, way: WAYS[code] };
        KnightPushes::RIGHT.step(input, &mut duel, order, &mut Log::unwatched()).expect("any order can be given");
        numbers.push(knight as i64 + 1);
        codes.push(code as i64);
    }
    (numbers, codes)
}
