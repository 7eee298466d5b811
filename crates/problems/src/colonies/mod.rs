//! colonies: a new colony covers older ones, and then all are packed again, the largest first, and scored by their contacts.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Colonies;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Colonies>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "colonies",
    number: 2025121,
    title: Text::new("Colonies that are packed again", "미생물 연구"),
    known_as: &["microbial-research"],
    level: League::Gold.rank(2),
    topics: &[Topic::Bfs, Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 384,
    statement: &[statement!()],
    examples: ["4 3\n1 1 3 4\n1 2 4 4\n3 0 4 1\n", "3 4\n0 0 3 2\n1 0 2 3\n0 0 2 2\n1 1 3 3\n"],
    help: help!("colonies"),
    tests: shapes::TESTS,
};
