//! block-groups: the largest group of blocks is removed, and the grid falls, turns and falls again.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::BlockGroups;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<BlockGroups>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "block-groups",
    number: 21609,
    title: Text::new("Groups of blocks in a turning grid", "상어 중학교"),
    known_as: &[],
    level: League::Gold.rank(1),
    topics: &[Topic::Bfs, Topic::Gravity],
    sibling: None,
    milliseconds: 1000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["2 2\n1 0\n-1 2\n", "3 3\n1 2 2\n1 -1 2\n0 3 1\n"],
    help: help!("block_groups"),
    tests: shapes::TESTS,
};
