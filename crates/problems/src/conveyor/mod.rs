//! conveyor: robots ride and walk along a belt, and wear its cells out.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Conveyor;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Conveyor>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "conveyor",
    number: 20055,
    title: Text::new("Robots on a conveyor belt", "컨베이어 벨트 위의 로봇"),
    known_as: &[],
    level: League::Gold.rank(5),
    topics: &[Topic::Rotation],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 2\n2 1 3 1\n", "4 3\n2 3 1 4 2 3 2 1\n"],
    help: help!("conveyor"),
    tests: shapes::TESTS,
};
