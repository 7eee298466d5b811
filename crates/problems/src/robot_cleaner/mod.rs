//! robot-cleaner: a robot turns left towards dirty cells, and backs up when it finds none.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::RobotCleaner;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<RobotCleaner>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "robot-cleaner",
    number: 14503,
    title: Text::new("A robot cleans a room", "로봇 청소기"),
    known_as: &[],
    level: League::Gold.rank(5),
    topics: &[Topic::Walking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "4 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 1 1\n1 1 1 1 1\n",
        "5 5\n2 2 1\n1 1 1 1 1\n1 1 0 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 1 1 1 1\n",
    ],
    help: help!("robot_cleaner"),
    tests: shapes::TESTS,
};
