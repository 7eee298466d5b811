//! The parts of picture-score's state.

use super::rules::PictureScore;
use crate::kit::*;

pub const STATE: &[Part<PictureScore>] = &[COLOURS, TOTAL];
pub const COMPACT: &[Part<PictureScore>] = &[TOTAL, COLOURS];

const COLOURS: Part<PictureScore> =
    Part::board(["colours", "picture", "그림"], |moment| (&moment.state.colours).into());
pub const TOTAL: Part<PictureScore> = Part::single(["total", "sum of the scores", "예술 점수의 합"], |moment| {
    moment.state.scores.iter().sum::<i64>().into()
});
