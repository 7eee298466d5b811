//! spiral-seeker: a seeker walks a spiral out and back, and catches the runners in the three cells that it sees.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::SpiralSeeker;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<SpiralSeeker>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "spiral-seeker",
    number: 2022111,
    title: Text::new("A seeker on a spiral", "술래잡기"),
    known_as: &["hide-and-seek"],
    level: League::Gold.rank(2),
    topics: &[Topic::Spiral, Topic::Pieces],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: ["5 3 1 2\n2 3 1\n3 5 1\n1 4 2\n2 5\n", "5 2 2 5\n4 3 1\n2 4 2\n3 4\n4 4\n"],
    help: help!("spiral_seeker"),
    tests: shapes::TESTS,
};
