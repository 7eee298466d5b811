//! teen-shark: a shark eats its way through 16 fish that swim between its moves, for the largest sum of their numbers.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::TeenShark;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<TeenShark>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "teen-shark",
    number: 19236,
    title: Text::new("A young shark among swimming fish", "청소년 상어"),
    known_as: &[],
    level: League::Gold.rank(1),
    topics: &[Topic::Pieces, Topic::Backtracking],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "5 7 12 3 1 5 9 8\n14 2 3 6 16 1 7 4\n2 7 10 5 6 3 13 1\n8 4 15 8 4 2 11 6\n",
        "9 2 1 7 2 7 3 5\n4 1 5 3 6 4 7 5\n8 6 10 8 11 2 12 3\n13 7 14 1 15 1 16 3\n",
    ],
    help: help!("teen_shark"),
    tests: shapes::TESTS,
};
