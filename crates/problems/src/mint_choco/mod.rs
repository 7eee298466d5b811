//! mint-choco: each group of like-minded cells gathers its faith in a leader, who then converts or sways the cells in one direction.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::MintChoco;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<MintChoco>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "mint-choco",
    number: 2025111,
    title: Text::new("Mint, chocolate and milk", "민트 초코 우유"),
    known_as: &["mint-choco-milk"],
    level: League::Gold.rank(2),
    topics: &[Topic::Bfs, Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 384,
    statement: &[statement!()],
    examples: ["2 2\nTC\nTM\n5 2\n1 7\n", "3 1\nCCM\nTCM\nTTT\n2 9 1\n3 4 6\n8 1 8\n"],
    help: help!("mint_choco"),
    tests: shapes::TESTS,
};
