//! cubing: the layers of a 3 x 3 x 3 cube are turned, and its top face is printed.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Cubing;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Cubing>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "cubing",
    number: 5373,
    title: Text::new("Turning a puzzle cube", "큐빙"),
    known_as: &[],
    level: League::Platinum.rank(5),
    topics: &[Topic::Rotation],
    sibling: None,
    milliseconds: 1000,
    megabytes: 128,
    statement: &[statement!()],
    examples: ["1\n2\nR+ U-\n", "2\n1\nB-\n3\nF- D+ L-\n"],
    help: help!("cubing"),
    tests: shapes::TESTS,
};
