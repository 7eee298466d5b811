//! fireballs: fireballs fly over a grid whose edges are joined, and those that meet split into four.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Fireballs;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Fireballs>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "fireballs",
    number: 20056,
    title: Text::new("Fireballs that merge and split", "마법사 상어와 파이어볼"),
    known_as: &[],
    level: League::Gold.rank(4),
    topics: &[Topic::Pieces],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4 3 1\n1 2 9 1 4\n2 4 8 2 2\n4 1 3 5 7\n", "5 2 2\n3 1 14 2 2\n5 5 12 7 7\n"],
    help: help!("fireballs"),
    tests: shapes::TESTS,
};
