//! migration: neighbouring countries open their borders and share out their people, day after day.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Migration;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Migration>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "migration",
    number: 16234,
    title: Text::new("People move across open borders", "인구 이동"),
    known_as: &[],
    level: League::Gold.rank(4),
    topics: &[Topic::Bfs],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 10 25\n12 37\n60 46\n", "3 5 12\n8 20 70\n41 27 64\n35 90 52\n"],
    help: help!("migration"),
    tests: shapes::TESTS,
};
