//! The parts of rudolph's state.

use super::rules::Rudolph;
use crate::kit::*;

pub const STATE: &[Part<Rudolph>] = &[RUDOLPH, BOARD, SCORES];
pub const COMPACT: &[Part<Rudolph>] = &[RUDOLPH, SCORES];

const RUDOLPH: Part<Rudolph> =
    Part::lead(["rudolph", "Rudolph's cell", "루돌프의 위치"], |moment| Some(moment.state.rudolph));
const BOARD: Part<Rudolph> = Part::board(["board", "Santas' cells", "산타의 위치"], |moment: &Moment<Rudolph>| {
    (&moment.state.numbers).into()
})
.meaning("Each cell has its Santa's number, or 0");
const SCORES: Part<Rudolph> =
    Part::list(["scores", "scores", "점수"], |moment| listed(moment.state.santas.iter().map(|santa| santa.score)));
