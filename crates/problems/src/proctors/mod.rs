//! proctors: each exam room gets one chief, and as few assistants as will watch the rest.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Proctors;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Proctors>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "proctors",
    number: 13458,
    title: Text::new("Proctors for an exam", "시험 감독"),
    known_as: &[],
    level: League::Bronze.rank(2),
    topics: &[Topic::Counting],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3\n4 12 13\n6 3\n", "2\n8 21\n2 9\n"],
    help: help!("proctors"),
    tests: shapes::TESTS,
};
