//! stacking-game: pieces walk over a coloured board and carry one another, until four stand on one cell.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::StackingGame;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<StackingGame>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "stacking-game",
    number: 17837,
    title: Text::new("Pieces that stack up", "새로운 게임 2"),
    known_as: &[],
    level: League::Gold.rank(2),
    topics: &[Topic::Pieces],
    sibling: None,
    milliseconds: 500,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "4 4\n0 0 0 0\n0 0 1 0\n0 0 0 0\n0 0 0 0\n2 1 1\n2 2 1\n1 3 4\n2 4 1\n",
        "4 4\n2 1 0 0\n0 1 1 1\n0 1 2 0\n0 0 0 1\n4 1 1\n3 2 2\n4 2 3\n2 2 2\n",
    ],
    help: help!("stacking_game"),
    tests: shapes::TESTS,
};
