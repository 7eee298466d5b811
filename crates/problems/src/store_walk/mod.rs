//! store-walk: people enter one a minute and walk to their stores, while cells close behind them.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::StoreWalk;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<StoreWalk>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "store-walk",
    number: 2022221,
    title: Text::new("From the camps to the stores", "편의점 가는 길"),
    known_as: &["codetree-mon-bread", "코드트리 빵"],
    level: League::Gold.rank(2),
    topics: &[Topic::Bfs, Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: ["3 2\n0 0 1\n0 0 0\n1 0 0\n2 2\n1 1\n", "4 3\n1 0 0 0\n1 0 0 0\n1 0 0 0\n0 0 0 0\n2 2\n1 2\n2 4\n"],
    help: help!("store_walk"),
    tests: shapes::TESTS,
};
