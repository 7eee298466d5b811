//! The parts of tail-catch's state.

use super::rules::{TailCatch, codes};
use crate::kit::*;

pub const STATE: &[Part<TailCatch>] = &[BOARD, SCORE];
pub const COMPACT: &[Part<TailCatch>] = &[SCORE, BOARD];

const BOARD: Part<TailCatch> = Part::board(["board", "grid", "격자"], |moment: &Moment<TailCatch>| {
    codes(moment.input.area, &moment.state.teams).into()
})
.meaning("In the codes of the input");
pub const SCORE: Part<TailCatch> = Part::single(["score", "score", "점수"], |moment| moment.state.score.into());
