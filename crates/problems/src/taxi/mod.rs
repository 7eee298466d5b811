//! taxi: a taxi carries the nearest passenger each time, and earns back twice the fuel of the ride.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Taxi;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Taxi>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "taxi",
    number: 19238,
    title: Text::new("A taxi that earns its fuel", "스타트 택시"),
    known_as: &[],
    level: League::Gold.rank(2),
    topics: &[Topic::Bfs, Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "4 3 7\n0 0 0 0\n0 1 1 0\n0 0 0 0\n0 1 0 0\n3 3\n3 1 1 2\n2 4 1 1\n1 1 4 1\n",
        "3 2 4\n0 1 0\n0 1 0\n0 0 0\n1 1\n2 1 3 1\n1 3 3 3\n",
    ],
    help: help!("taxi"),
    tests: shapes::TESTS,
};
