//! cube-escape: a machine climbs down a cube and crosses the floor to the exit, before spreading anomalies close its way.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod shrinking;
mod state;
mod story;

use crate::kit::*;
use rules::CubeEscape;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<CubeEscape>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "cube-escape",
    number: 2024211,
    title: Text::new("Down a cube and out", "미지의 공간 탈출"),
    known_as: &["escape-unknown-space"],
    level: League::Platinum.rank(5),
    topics: &[Topic::Bfs, Topic::Spreading],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: [
        "5 2 1\n1 1 1 1 0\n1 3 3 0 0\n1 3 3 1 0\n1 1 1 1 4\n0 0 0 0 0\n0 1\n0 0\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n0 1\n1 2\n4 0 0 3\n",
        "5 2 2\n0 0 0 4 0\n1 0 1 1 0\n1 3 3 1 0\n1 3 3 1 0\n1 1 1 1 0\n1 1\n1 1\n0 0\n1 1\n1 1\n1 1\n1 0\n1 0\n2 1\n0 0\n0 0 0 2\n4 4 3 1\n",
    ],
    help: help!("cube_escape"),
    tests: shapes::TESTS,
};
