//! ramps: each row and column of a map is a road, which is passable if ramps can be laid at all its steps.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Ramps;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Ramps>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "ramps",
    number: 14890,
    title: Text::new("Roads and ramps", "경사로"),
    known_as: &[],
    level: League::Gold.rank(3),
    topics: &[Topic::Counting],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3 1\n5 4 5\n4 4 3\n5 6 4\n", "4 2\n7 7 8 8\n8 7 7 8\n8 7 7 7\n8 8 7 9\n"],
    help: help!("ramps"),
    tests: shapes::TESTS,
};
