//! yut: ten known throws are shared among four pieces on a track with shortcuts, for the highest score.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;
mod track;

use crate::kit::*;
use rules::Yut;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Yut>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "yut",
    number: 17825,
    title: Text::new("Yut with a die", "주사위 윷놀이"),
    known_as: &[],
    level: League::Gold.rank(2),
    topics: &[Topic::Backtracking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 2 2 2 2 2 2 2 2 2\n", "5 3 1 5 2 4 5 1 3 2\n"],
    help: help!("yut"),
    tests: shapes::TESTS,
};
