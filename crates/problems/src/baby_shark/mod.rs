//! baby-shark: a shark eats the nearest smaller fish, and grows, until it can reach no more.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::BabyShark;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<BabyShark>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "baby-shark",
    number: 16236,
    title: Text::new("A baby shark eats and grows", "아기 상어"),
    known_as: &[],
    level: League::Gold.rank(3),
    topics: &[Topic::Bfs, Topic::Ordering],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3\n0 2 1\n1 4 0\n0 0 9\n", "4\n1 5 0 0\n6 0 3 1\n0 9 2 0\n1 0 0 1\n"],
    help: help!("baby_shark"),
    tests: shapes::TESTS,
};
