//! fish-bowls: a row of bowls is rolled up and folded, and neighbours share their fish, until the row is nearly even.

mod column;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Bowls;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Bowls>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "fish-bowls",
    number: 23291,
    title: Text::new("Tidying the fish bowls", "어항 정리"),
    known_as: &[],
    level: League::Platinum.rank(5),
    topics: &[Topic::Rotation, Topic::Spreading],
    sibling: None,
    milliseconds: 2000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["4 3\n2 19 6 2\n", "8 9\n30 4 12 4 21 7 16 9\n"],
    help: help!("fish_bowls"),
    tests: shapes::TESTS,
};
