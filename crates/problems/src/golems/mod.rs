//! golems: plus-shaped golems fall and roll into a forest, and each one's rider climbs down through their exits.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Golems;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Golems>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "golems",
    number: 2024121,
    title: Text::new("Golems that fall and roll", "마법의 숲 탐색"),
    known_as: &["magical-forest-exploration"],
    level: League::Gold.rank(2),
    topics: &[Topic::Gravity, Topic::Bfs],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: ["6 6 3\n3 0\n3 2\n2 1\n", "5 5 4\n2 1\n4 3\n3 0\n4 2\n"],
    help: help!("golems"),
    tests: shapes::TESTS,
};
