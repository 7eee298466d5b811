//! fishing: an angler walks along a tank in which sharks bounce off the walls and eat one another.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Fishing;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Fishing>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "fishing",
    number: 17143,
    title: Text::new("Fishing for sharks", "낚시왕"),
    known_as: &[],
    level: League::Gold.rank(1),
    topics: &[Topic::Pieces],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3 2 3\n2 1 1 3 4\n3 1 3 3 7\n1 2 0 1 2\n", "3 4 4\n1 2 2 2 5\n3 4 4 4 9\n3 1 1 3 6\n2 3 5 1 3\n"],
    help: help!("fishing"),
    tests: shapes::TESTS,
};
