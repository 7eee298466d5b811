//! medusa: Medusa walks to her goal and turns warriors to stone with a cone of sight, while the others close in on her.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Medusa;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Medusa>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "medusa",
    number: 2024221,
    title: Text::new("Medusa and the warriors", "메두사와 전사들"),
    known_as: &["medusa-and-warriors"],
    level: League::Platinum.rank(5),
    topics: &[Topic::Bfs, Topic::Pieces],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: [
        "5 4\n0 2 3 2\n3 1 4 0 0 0 4 2\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n",
        "4 3\n0 0 0 2\n1 0 3 3 3 3\n0 1 0 0\n0 0 0 1\n1 1 1 1\n0 0 0 0\n",
    ],
    help: help!("medusa"),
    tests: shapes::TESTS,
};
