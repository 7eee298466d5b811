//! tail-catch: teams run round closed tracks, and a team that a ball hits scores and turns round.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod shrinking;
mod state;
mod story;

use crate::kit::*;
use rules::TailCatch;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<TailCatch>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "tail-catch",
    number: 2022121,
    title: Text::new("Teams on closed tracks", "꼬리잡기놀이"),
    known_as: &["tail-catch-play"],
    level: League::Gold.rank(1),
    topics: &[Topic::Walking, Topic::Pieces],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: [
        "4 1 3\n0 4 4 1\n0 4 0 2\n0 4 4 3\n0 0 0 0\n",
        "5 2 6\n1 2 0 0 0\n3 2 0 0 0\n0 0 3 2 2\n0 0 4 0 1\n0 0 4 4 4\n",
    ],
    help: help!("tail_catch"),
    tests: shapes::TESTS,
};
