//! ice-storm: squares of a sheet of ice are turned, and ice with few icy neighbours melts.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::IceStorm;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<IceStorm>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "ice-storm",
    number: 20058,
    title: Text::new("Firestorms on the ice", "마법사 상어와 파이어스톰"),
    known_as: &[],
    level: League::Gold.rank(3),
    topics: &[Topic::Rotation, Topic::Bfs],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 1\n5 1 0 2\n3 4 0 0\n2 6 1 7\n1 2 0 3\n1\n", "2 3\n1 2 3 1\n4 0 5 2\n2 3 1 0\n6 1 0 4\n2 0 1\n"],
    help: help!("ice_storm"),
    tests: shapes::TESTS,
};
