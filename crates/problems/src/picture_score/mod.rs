//! picture-score: a picture scores by the borders between its groups of colour, and is scored again after each of three rotations.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::PictureScore;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<PictureScore>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "picture-score",
    number: 2022112,
    title: Text::new("The score of a picture", "예술성"),
    known_as: &["artistry"],
    level: League::Gold.rank(3),
    topics: &[Topic::Rotation, Topic::Bfs],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: ["3\n1 1 2\n1 3 2\n1 1 1\n", "5\n2 1 1 1 1\n1 1 1 1 1\n3 3 3 1 1\n1 1 1 1 1\n1 1 1 1 2\n"],
    help: help!("picture_score"),
    tests: shapes::TESTS,
};
