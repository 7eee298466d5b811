//! rain-clouds: clouds drift over a grid of baskets, rain into them, and rise again from the fuller ones.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::RainClouds;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<RainClouds>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "rain-clouds",
    number: 21610,
    title: Text::new("Rain clouds over baskets", "마법사 상어와 비바라기"),
    known_as: &[],
    level: League::Gold.rank(5),
    topics: &[Topic::Pieces, Topic::Spreading],
    sibling: None,
    milliseconds: 1000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["3 1\n0 1 0\n4 0 0\n2 0 1\n4 1\n", "4 2\n3 0 0 1\n0 2 0 0\n1 0 5 0\n0 0 1 2\n1 5\n6 2\n"],
    help: help!("rain_clouds"),
    tests: shapes::TESTS,
};
