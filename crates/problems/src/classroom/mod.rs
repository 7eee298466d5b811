//! classroom: students choose seats one by one, each beside as many of those whom they like as can be.

mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Classroom;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Classroom>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "classroom",
    number: 21608,
    title: Text::new("Seats in a classroom", "상어 초등학교"),
    known_as: &[],
    level: League::Gold.rank(5),
    topics: &[Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: [
        "3\n7 2 4 6 9\n2 7 1 3 5\n9 2 7 8 4\n4 7 9 1 6\n1 3 5 6 8\n6 7 4 2 3\n3 1 2 9 5\n8 9 4 6 7\n5 1 2 3 4\n",
        "3\n1 2 3 4 5\n2 1 7 8 9\n3 1 6 8 9\n4 1 6 7 9\n5 1 6 7 8\n6 2 3 8 9\n7 4 5 1 9\n8 1 6 7 9\n9 2 3 4 5\n",
    ],
    help: help!("classroom"),
    tests: shapes::TESTS,
};
