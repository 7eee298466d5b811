//! fine-dust: dust spreads over a room, and a purifier's two loops of wind carry it off.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::FineDust;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<FineDust>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "fine-dust",
    number: 17144,
    title: Text::new("Dust and an air purifier", "미세먼지 안녕!"),
    known_as: &[],
    level: League::Gold.rank(4),
    topics: &[Topic::Spreading, Topic::Rotation],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "6 6 1\n0 0 0 0 0 0\n17 0 0 0 0 0\n-1 0 0 0 0 4\n-1 0 0 0 0 0\n0 0 0 30 0 0\n0 0 0 0 0 0\n",
        "7 6 3\n0 0 9 0 0 0\n0 0 0 0 0 0\n0 0 0 0 26 0\n-1 12 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 55 0 0 0 3\n",
    ],
    help: help!("fine_dust"),
    tests: shapes::TESTS,
};
