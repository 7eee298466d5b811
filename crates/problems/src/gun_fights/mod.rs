//! gun-fights: players walk one after another, pick up the strongest gun, and fight when they meet.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::GunFights;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<GunFights>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "gun-fights",
    number: 2022211,
    title: Text::new("Players who fight for guns", "싸움땅"),
    known_as: &["battle-ground"],
    level: League::Gold.rank(2),
    topics: &[Topic::Pieces, Topic::Walking],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: ["3 2 2\n0 4 0\n0 0 7\n2 0 0\n1 1 1 3\n1 3 3 5\n", "2 3 1\n0 0\n0 6\n1 1 0 2\n1 2 2 8\n2 1 1 4\n"],
    help: help!("gun_fights"),
    tests: shapes::TESTS,
};
