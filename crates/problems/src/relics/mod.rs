//! relics: the best of 27 rotations joins equal pieces into groups, which are taken and replaced in waves.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Relics;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Relics>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "relics",
    number: 2024111,
    title: Text::new("Relics in a turning grid", "고대 문명 유적 탐사"),
    known_as: &["ancient-ruin-exploration"],
    level: League::Gold.rank(3),
    topics: &[Topic::Rotation, Topic::Bfs],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: [
        "1 10\n1 2 3 4 5\n6 7 1 2 3\n4 5 6 7 1\n2 3 4 5 1\n1 6 7 2 3\n5 5 2 3 4 6 7 1 2 3\n",
        "2 20\n2 2 3 4 5\n3 4 5 6 7\n2 6 7 1 3\n1 3 4 5 6\n4 5 6 7 1\n7 7 7 1 6 1 2 3 5 4 2 6 3 1 4 5 7 2 6 3\n",
    ],
    help: help!("relics"),
    tests: shapes::TESTS,
};
