//! dice-stamp: a die follows commands, and trades numbers with the cells it lands on.

mod fast;
mod input;
mod mistakes;
mod oversized;
mod rules;
mod shapes;
mod state;
mod story;
mod table;

use crate::kit::*;
use rules::DiceStamp;

pub const PROBLEMS: &[&dyn Problem] = &[&PROBLEM];
pub static PROBLEM: Declared<DiceStamp> = Declared::simulation(&FACTS).with_oversized(&oversized::Reader);

static FACTS: Facts = Facts {
    id: "dice-stamp",
    number: 14499,
    title: Text::new("A die that stamps the board", "주사위 굴리기"),
    known_as: &[],
    level: League::Gold.rank(4),
    topics: &[Topic::Walking, Topic::Rotation],
    sibling: Some(&super::dice_walk::PROBLEM),
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["1 4 0 0 4\n0 7 2 5\n1 1 3 1\n", "2 3 1 0 6\n8 3 0\n0 9 4\n3 1 1 2 4 1\n"],
    help: help!("dice_stamp"),
    tests: shapes::TESTS,
};
