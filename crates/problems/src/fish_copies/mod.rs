//! fish-copies: fish swim, a shark eats the most that it can, and copies of the fish appear.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::FishCopies;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<FishCopies>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "fish-copies",
    number: 23290,
    title: Text::new("A shark and copied fish", "마법사 상어와 복제"),
    known_as: &[],
    level: League::Gold.rank(1),
    topics: &[Topic::Pieces, Topic::Backtracking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["2 1\n1 1 3\n4 4 1\n2 2\n", "3 3\n1 2 7\n3 4 5\n3 4 2\n4 1\n"],
    help: help!("fish_copies"),
    tests: shapes::TESTS,
};
