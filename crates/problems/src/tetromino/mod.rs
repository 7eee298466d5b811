//! tetromino: one piece of four cells is laid on a grid of numbers, for the largest sum.

mod fast;
mod input;
mod mistakes;
mod pieces;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Tetromino;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Tetromino>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "tetromino",
    number: 14500,
    title: Text::new("The best tetromino", "테트로미노"),
    known_as: &[],
    level: League::Gold.rank(4),
    topics: &[Topic::BruteForce],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4 4\n3 1 2 9\n1 7 1 2\n8 6 8 1\n2 1 3 4\n", "4 5\n9 1 1 2 1\n1 2 1 7 6\n2 1 3 8 1\n9 1 1 5 2\n"],
    help: help!("tetromino"),
    tests: shapes::TESTS,
};
