//! two-marbles: a board is tilted until the red marble drops into the hole, and the blue one does not.

mod input;
mod mistakes;
mod plan;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::TwoMarbles;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<TwoMarbles>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "two-marbles",
    number: 13460,
    title: Text::new("Two marbles and a hole", "구슬 탈출 2"),
    known_as: &[],
    level: League::Gold.rank(1),
    topics: &[Topic::Gravity, Topic::Bfs],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["5 7\n#######\n#.R.B.#\n####.##\n#O....#\n#######\n", "3 6\n######\n#B.RO#\n######\n"],
    help: help!("two_marbles"),
    tests: shapes::TESTS,
};
