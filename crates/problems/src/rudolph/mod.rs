//! rudolph: Rudolph charges the nearest Santa, the Santas close in on him, and each collision throws a Santa away.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Rudolph;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Rudolph>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "rudolph",
    number: 2023221,
    title: Text::new("Rudolph and the Santas", "루돌프의 반란"),
    known_as: &["rudolph-rebellion"],
    level: League::Gold.rank(1),
    topics: &[Topic::Pieces, Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 288,
    statement: &[statement!()],
    examples: ["5 2 3 2 1\n3 2\n2 3 5\n1 3 3\n3 1 1\n", "4 5 2 1 2\n1 1\n1 2 2\n2 3 3\n"],
    help: help!("rudolph"),
    tests: shapes::TESTS,
};
