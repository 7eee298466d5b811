//! consultations: each day offers one job, and the jobs that are taken must not overlap or run past the last day.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Consultations;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Consultations>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "consultations",
    number: 14501,
    title: Text::new("Consultations before leaving", "퇴사"),
    known_as: &[],
    level: League::Silver.rank(3),
    topics: &[Topic::Backtracking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["6\n3 50\n1 30\n2 35\n4 90\n2 25\n1 20\n", "3\n4 70\n2 15\n2 60\n"],
    help: help!("consultations"),
    tests: shapes::TESTS,
};
