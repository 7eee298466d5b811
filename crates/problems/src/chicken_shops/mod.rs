//! chicken-shops: only M of a city's shops stay open, and the houses should be as near to them as they can.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::ChickenShops;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<ChickenShops>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "chicken-shops",
    number: 15686,
    title: Text::new("Chicken shops to keep", "치킨 배달"),
    known_as: &[],
    level: League::Gold.rank(5),
    topics: &[Topic::BruteForce],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3 1\n2 0 1\n0 1 0\n1 0 2\n", "5 2\n1 0 0 0 0\n2 1 0 0 0\n0 0 2 1 0\n0 0 0 0 2\n0 0 0 1 1\n"],
    help: help!("chicken_shops"),
    tests: shapes::TESTS,
};
