//! shark-scents: sharks avoid one another's scent, and the lowest number drives out those that it meets.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::SharkScents;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<SharkScents>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "shark-scents",
    number: 19237,
    title: Text::new("Sharks and their scents", "어른 상어"),
    known_as: &[],
    level: League::Gold.rank(1),
    topics: &[Topic::Pieces, Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "2 2 1\n1 0\n0 2\n4 3\n1 2 3 4\n2 1 4 3\n3 4 1 2\n4 2 1 3\n3 1 2 4\n2 3 4 1\n2 1 3 4\n4 3 2 1\n",
        "3 2 3\n0 0 0\n2 0 0\n0 1 0\n1 3\n3 1 2 4\n3 2 1 4\n3 1 2 4\n4 3 1 2\n2 4 3 1\n1 3 2 4\n1 3 4 2\n3 1 2 4\n",
    ],
    help: help!("shark_scents"),
    tests: shapes::TESTS,
};
