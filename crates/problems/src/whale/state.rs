//! The parts of whale's state.

use super::rules::Whale;
use crate::kit::*;

pub const STATE: &[Part<Whale>] = &[WHALE, WAY, VISITED];
pub const COMPACT: &[Part<Whale>] = &[WHALE, WAY];

const WHALE: Part<Whale> = Part::lead(["whale", "whale's cell", "고래의 위치"], |moment| Some(moment.state.at));
pub const WAY: Part<Whale> =
    Part::direction(["direction", "whale's direction", "고래의 방향"], |moment| moment.state.way.into());
const VISITED: Part<Whale> = Part::board(["visited", "visited cells", "방문한 칸"], |moment| {
    moment.state.visit.map(|&visit| u8::from(visit > 0)).into()
});
pub const LEFT: Part<Whale> = Part::single(["left", "sea still to visit", "남은 바다"], |moment| {
    (moment.input.seas - usize::from(moment.state.visits)).into()
});
