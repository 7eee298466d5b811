//! operators: given signs go between given numbers, for the largest and for the smallest value.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Operators;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Operators>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "operators",
    number: 14888,
    title: Text::new("Signs between numbers", "연산자 끼워넣기"),
    known_as: &[],
    level: League::Silver.rank(1),
    topics: &[Topic::Backtracking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3\n2 9 4\n0 1 0 1\n", "4\n7 3 8 2\n1 1 1 0\n"],
    help: help!("operators"),
    tests: shapes::TESTS,
};
