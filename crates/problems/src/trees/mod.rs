//! trees: trees eat, die and seed on a square of land, season by season.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Trees;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Trees>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "trees",
    number: 16235,
    title: Text::new("Trees through the seasons", "나무 재테크"),
    known_as: &[],
    level: League::Gold.rank(3),
    topics: &[Topic::Pieces, Topic::Ordering],
    sibling: None,
    milliseconds: 300,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 2 1\n1 1\n1 1\n1 2 4\n2 1 7\n", "2 2 3\n3 9\n1 2\n1 2 4\n2 2 2\n"],
    help: help!("trees"),
    tests: shapes::TESTS,
};
