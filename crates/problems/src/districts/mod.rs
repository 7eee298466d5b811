//! districts: a tilted rectangle cuts a city into five districts, whose populations should be as even as they can.

mod input;
mod mistakes;
mod readings;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Districts;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Districts>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "districts",
    number: 17779,
    title: Text::new("Five voting districts", "게리맨더링 2"),
    known_as: &[],
    level: League::Gold.rank(2),
    topics: &[Topic::BruteForce],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "5\n3 1 4 1 5\n9 2 6 5 3\n5 8 9 7 9\n3 2 3 8 4\n6 2 6 4 3\n",
        "6\n7 8 2 3 4 3\n9 1 2 1 3 5\n8 2 1 2 2 4\n2 3 1 3 1 6\n3 2 4 2 5 7\n4 1 3 2 6 8\n",
    ],
    help: help!("districts"),
    tests: shapes::TESTS,
};
