//! knight-pushes: rectangular knights push each other in chains, and those who are pushed are hurt by traps.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::KnightPushes;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<KnightPushes>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "knight-pushes",
    number: 2023211,
    title: Text::new("Knights that push in a chain", "왕실의 기사 대결"),
    known_as: &["royal-knight-duel"],
    level: League::Gold.rank(3),
    topics: &[Topic::Pieces, Topic::Bfs],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: [
        "4 3 2\n0 0 0 0\n0 0 1 1\n0 0 1 0\n0 0 0 0\n2 1 2 1 4\n2 2 1 2 5\n3 2 1 1 1\n1 1\n1 1\n",
        "3 2 4\n0 0 2\n1 0 0\n1 1 0\n1 1 1 2 3\n2 1 1 1 2\n1 1\n1 2\n2 1\n2 0\n",
    ],
    help: help!("knight_pushes"),
    tests: shapes::TESTS,
};
