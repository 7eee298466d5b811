//! merging-tiles: five moves of 2048, without new tiles, for the largest tile.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::MergingTiles;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<MergingTiles>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "merging-tiles",
    number: 12100,
    title: Text::new("Five moves of 2048", "2048 (Easy)"),
    known_as: &[],
    level: League::Gold.rank(1),
    topics: &[Topic::Gravity, Topic::Backtracking],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3\n4 0 4\n2 2 4\n0 16 0\n", "2\n2 2\n8 4\n"],
    help: help!("merging_tiles"),
    tests: shapes::TESTS,
};
