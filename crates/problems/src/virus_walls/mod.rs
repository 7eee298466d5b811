//! virus-walls: three new walls keep a spreading virus from as many cells as they can.

mod cells;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::VirusWalls;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<VirusWalls>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "virus-walls",
    number: 14502,
    title: Text::new("Three walls against a virus", "연구소"),
    known_as: &[],
    level: League::Gold.rank(4),
    topics: &[Topic::BruteForce, Topic::Bfs],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4 5\n0 2 0 0 0\n0 0 1 0 0\n0 2 0 0 1\n0 1 0 0 0\n", "3 3\n2 1 0\n1 1 0\n0 0 2\n"],
    help: help!("virus_walls"),
    tests: shapes::TESTS,
};
