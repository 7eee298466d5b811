//! teams: people are split into two teams of one size, whose strengths should differ as little as they can.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;
mod team;

use crate::kit::*;
use rules::Teams;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Teams>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "teams",
    number: 14889,
    title: Text::new("Two even teams", "스타트와 링크"),
    known_as: &[],
    level: League::Silver.rank(1),
    topics: &[Topic::BruteForce],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "4\n0 9 2 6\n8 0 1 3\n5 2 0 4\n7 6 1 0\n",
        "6\n0 30 25 40 35 20\n20 0 3 1 4 2\n45 5 0 2 6 1\n30 2 7 0 1 3\n25 1 2 8 0 5\n50 4 1 2 3 0\n",
    ],
    help: help!("teams"),
    tests: shapes::TESTS,
};
