//! snake: a snake follows a list of turns, and grows on apples, until it crashes.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Snake;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Snake>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "snake",
    number: 3190,
    title: Text::new("A snake that eats apples", "뱀"),
    known_as: &[],
    level: League::Gold.rank(4),
    topics: &[Topic::Walking],
    sibling: None,
    milliseconds: 1000,
    megabytes: 128,
    statement: &[statement!()],
    examples: ["4\n2\n1 3\n3 3\n2\n2 D\n4 L\n", "3\n3\n2 3\n1 2\n1 3\n4\n2 D\n3 D\n4 D\n9 L\n"],
    help: help!("snake"),
    tests: shapes::TESTS,
};
