//! ladder: up to three rungs are added to a ladder game, so that every line leads back to itself.

mod fast;
mod input;
mod mistakes;
mod rules;
mod rungs;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Ladder;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Ladder>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "ladder",
    number: 15684,
    title: Text::new("Rigging a ladder game", "사다리 조작"),
    known_as: &[],
    level: League::Gold.rank(3),
    topics: &[Topic::Backtracking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4 3 4\n2 2\n1 1\n1 3\n", "3 2 2\n1 1\n2 2\n"],
    help: help!("ladder"),
    tests: shapes::TESTS,
};
