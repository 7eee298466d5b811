//! turning-maze: runners step towards the exit, and then the smallest square around it and a runner turns.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::TurningMaze;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<TurningMaze>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "turning-maze",
    number: 2023121,
    title: Text::new("A maze that turns", "메이즈 러너"),
    known_as: &["maze-runner"],
    level: League::Gold.rank(2),
    topics: &[Topic::Rotation, Topic::Pieces],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: [
        "4 2 2\n0 0 0 0\n0 3 0 0\n0 1 0 0\n0 0 0 0\n1 2\n4 4\n3 3\n",
        "4 1 6\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 2 0 0\n4 1\n4 3\n",
    ],
    help: help!("turning_maze"),
    tests: shapes::TESTS,
};
