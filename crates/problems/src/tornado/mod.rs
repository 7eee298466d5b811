//! tornado: a tornado spirals out over sand and scatters it, some of it off the grid.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Tornado;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Tornado>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "tornado",
    number: 20057,
    title: Text::new("A tornado over sand", "마법사 상어와 토네이도"),
    known_as: &[],
    level: League::Gold.rank(3),
    topics: &[Topic::Spiral, Topic::Spreading],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3\n0 0 0\n0 0 0\n0 200 0\n", "3\n8 0 31\n57 0 0\n0 14 120\n"],
    help: help!("tornado"),
    tests: shapes::TESTS,
};
