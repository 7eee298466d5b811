//! falling-blocks: each block slides onto a green board and a blue one, where full lines score.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::FallingBlocks;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<FallingBlocks>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "falling-blocks",
    number: 20061,
    title: Text::new("Blocks that fall two ways", "모노미노도미노 2"),
    known_as: &[],
    level: League::Gold.rank(2),
    topics: &[Topic::Gravity],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4\n2 1 0\n3 0 2\n1 3 3\n3 2 1\n", "5\n3 0 1\n2 2 1\n3 1 2\n1 0 0\n2 3 2\n"],
    help: help!("falling_blocks"),
    tests: shapes::TESTS,
};
