//! parcels: parcels fall into a pile, and are pulled out to the left and to the right in turn.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Parcels;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Parcels>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "parcels",
    number: 2025211,
    title: Text::new("Unloading parcels", "택배 하차"),
    known_as: &["delivery-service"],
    level: League::Gold.rank(3),
    topics: &[Topic::Gravity, Topic::Ordering],
    sibling: None,
    milliseconds: 500,
    megabytes: 256,
    statement: &[statement!()],
    examples: ["4 4\n7 2 1 1\n2 1 2 2\n5 1 3 1\n3 3 1 4\n", "3 3\n9 1 1 1\n1 1 1 2\n4 2 2 2\n"],
    help: help!("parcels"),
    tests: shapes::TESTS,
};
