//! discs: concentric discs turn, and equal neighbours on them are erased.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Discs;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Discs>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "discs",
    number: 17822,
    title: Text::new("Turning discs", "원판 돌리기"),
    known_as: &[],
    level: League::Gold.rank(2),
    topics: &[Topic::Rotation],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3 4 1\n7 2 9 7\n5 9 3 8\n1 6 9 4\n2 0 1\n", "4 3 2\n4 9 1\n6 2 8\n3 7 5\n9 2 4\n2 1 2\n3 0 1\n"],
    help: help!("discs"),
    tests: shapes::TESTS,
};
