//! turtles: turtles swim to one corner, while volcanoes erupt in chains and turn those nearby into fossils.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Turtles;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Turtles>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "turtles",
    number: 2026111,
    title: Text::new("Turtles among volcanoes", "아기 바다거북의 대모험: 해저 화산 지대"),
    known_as: &["a-little-sea-turtles-big-adventure", "아기 바다거북의 대모험"],
    level: League::Gold.rank(2),
    topics: &[Topic::Bfs, Topic::Spreading],
    sibling: None,
    milliseconds: 1000,
    megabytes: 384,
    statement: &[statement!()],
    examples: [
        "4 2 1\n0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 1 0\n0 0\n2 1\n1 3 40\n",
        "4 3 2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n3 0\n0 1\n2 3\n1 2 20\n1 3 30\n",
    ],
    help: help!("turtles"),
    tests: shapes::TESTS,
};
