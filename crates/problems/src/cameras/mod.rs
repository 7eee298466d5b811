//! cameras: each camera in an office is turned so that the fewest cells stay unwatched.

mod cells;
mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Cameras;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Cameras>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "cameras",
    number: 15683,
    title: Text::new("Cameras and blind spots", "감시"),
    known_as: &[],
    level: League::Gold.rank(3),
    topics: &[Topic::Backtracking],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4 5\n0 0 0 6 0\n0 3 0 1 0\n0 0 0 0 0\n0 6 2 0 0\n", "3 4\n0 0 6 0\n4 0 5 0\n0 0 0 0\n"],
    help: help!("cameras"),
    tests: shapes::TESTS,
};
