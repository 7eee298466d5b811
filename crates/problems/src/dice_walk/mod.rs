//! dice-walk: a die steers itself over a board, and scores the regions it lands on.

mod fast;
mod input;
mod mistakes;
mod oversized;
mod region;
mod rules;
mod shapes;
mod state;
mod story;
mod tally;

use crate::kit::*;
use rules::DiceWalk;

pub const PROBLEMS: &[&dyn Problem] = &[&PROBLEM];
pub static PROBLEM: Declared<DiceWalk> = Declared::simulation(&FACTS).with_oversized(&oversized::Reader);

static FACTS: Facts = Facts {
    id: "dice-walk",
    number: 23288,
    title: Text::new("A die that steers itself", "주사위 굴리기 2"),
    known_as: &[],
    level: League::Gold.rank(3),
    topics: &[Topic::Walking, Topic::Bfs],
    sibling: Some(&super::dice_stamp::PROBLEM),
    milliseconds: 2000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["2 3 3\n4 3 8\n4 4 8\n", "3 3 5\n7 2 2\n7 6 2\n1 6 6\n"],
    help: help!("dice_walk"),
    tests: shapes::TESTS,
};
