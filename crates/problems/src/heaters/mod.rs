//! heaters: heaters warm a room with walls in it, until every watched cell is warm enough.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Heaters;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Heaters>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "heaters",
    number: 23289,
    title: Text::new("Heaters in a room with walls", "온풍기 안녕!"),
    known_as: &[],
    level: League::Platinum.rank(5),
    topics: &[Topic::Spreading],
    sibling: None,
    milliseconds: 2000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["2 3 4\n1 0 0\n0 0 5\n0\n", "3 4 2\n0 0 5 0\n1 0 0 5\n0 0 0 0\n2\n2 2 0\n2 3 1\n"],
    help: help!("heaters"),
    tests: shapes::TESTS,
};
