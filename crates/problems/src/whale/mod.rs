//! whale: a whale visits every cell of a sea, and from a dead end swims to the nearest cell that it has not seen.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Whale;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Whale>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "whale",
    number: 2026121,
    title: Text::new("A whale that visits every cell", "아기 고래의 첫 항해"),
    known_as: &["baby-whale-first-voyage"],
    level: League::Gold.rank(3),
    topics: &[Topic::Walking, Topic::Bfs],
    sibling: None,
    milliseconds: 500,
    megabytes: 256,
    statement: &[statement!()],
    examples: ["3 2 2 4\n0 0 1\n0 0 0\n1 0 1\n", "3 1 2 2\n0 0 0\n1 0 0\n0 0 1\n"],
    help: help!("whale"),
    tests: shapes::TESTS,
};
