//! virus-start: M of a lab's dormant viruses are activated, so that they fill its empty cells soonest.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::VirusStart;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<VirusStart>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "virus-start",
    number: 17142,
    title: Text::new("Which viruses to wake", "연구소 3"),
    known_as: &[],
    level: League::Gold.rank(3),
    topics: &[Topic::BruteForce, Topic::Bfs],
    sibling: None,
    milliseconds: 250,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "5 2\n2 0 0 1 2\n0 1 0 1 1\n0 0 2 0 0\n1 1 0 1 0\n2 0 0 1 2\n",
        "4 1\n0 2 2 0\n1 1 1 0\n1 2 1 1\n1 1 1 1\n",
    ],
    help: help!("virus_start"),
    tests: shapes::TESTS,
};
