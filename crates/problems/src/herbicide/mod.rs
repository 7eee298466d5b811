//! herbicide: trees grow and spread, and each year a spray along the diagonals kills as many as it can.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Herbicide;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Herbicide>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "herbicide",
    number: 2022122,
    title: Text::new("Trees and a herbicide", "나무박멸"),
    known_as: &["tree-kill-all"],
    level: League::Gold.rank(3),
    topics: &[Topic::Spreading, Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: [
        "5 1 1 1\n0 0 0 0 0\n0 6 0 0 0\n0 0 9 -1 0\n0 0 2 0 0\n0 0 0 0 0\n",
        "5 3 2 2\n12 -1 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 -1 0\n0 0 0 0 5\n",
    ],
    help: help!("herbicide"),
    tests: shapes::TESTS,
};
