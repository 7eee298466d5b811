//! blizzard: marbles on a spiral are destroyed, close up, explode in runs, and are rewritten.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Blizzard;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Blizzard>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "blizzard",
    number: 21611,
    title: Text::new("A blizzard on a spiral of marbles", "마법사 상어와 블리자드"),
    known_as: &[],
    level: League::Gold.rank(1),
    topics: &[Topic::Spiral, Topic::Gravity],
    sibling: None,
    milliseconds: 1000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: [
        "3 2\n3 3 3\n1 0 2\n1 2 3\n4 1\n2 1\n",
        "5 1\n0 0 0 0 0\n2 3 3 3 0\n2 1 0 1 0\n1 2 2 3 0\n3 0 0 0 0\n4 2\n",
    ],
    help: help!("blizzard"),
    tests: shapes::TESTS,
};
