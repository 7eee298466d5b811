//! The parts of store-walk's state.

use super::rules::StoreWalk;
use crate::kit::*;

pub const STATE: &[Part<StoreWalk>] = &[PEOPLE, CLOSED];
pub const COMPACT: &[Part<StoreWalk>] = &[PEOPLE];

const PEOPLE: Part<StoreWalk> = Part::cells(["people", "people", "사람"], people)
    .meaning("Those who have entered, by number. One who has arrived stays on their store");
const CLOSED: Part<StoreWalk> = Part::board(["closed", "closed cells", "막힌 칸"], |moment| {
    moment.state.is_closed.map(|&is| u8::from(is)).into()
});
pub const MINUTE: Part<StoreWalk> =
    Part::single(["minute", "minute", "시각(분)"], |moment| moment.state.minute.into());

fn people(moment: &Moment<StoreWalk>) -> Vec<Pos> {
    moment.state.people.iter().map(|person| person.at).collect()
}
