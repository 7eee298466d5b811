//! dust-robots: robots go to the nearest dust and clean a T of cells, and then the dust grows and spreads.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::DustRobots;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<DustRobots>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "dust-robots",
    number: 2025221,
    title: Text::new("Robots against the dust", "AI 로봇청소기"),
    known_as: &["ai-robot"],
    level: League::Gold.rank(3),
    topics: &[Topic::Bfs, Topic::Spreading],
    sibling: None,
    milliseconds: 500,
    megabytes: 256,
    statement: &[statement!()],
    examples: ["3 1 2\n0 0 30\n0 -1 8\n50 0 0\n1 1\n", "3 2 1\n0 0 12\n-1 0 45\n7 -1 20\n1 1\n2 2\n"],
    help: help!("dust_robots"),
    tests: shapes::TESTS,
};
