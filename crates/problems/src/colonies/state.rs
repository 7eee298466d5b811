//! The parts of colonies' state.

use super::rules::Colonies;
use crate::kit::*;

pub const STATE: &[Part<Colonies>] = &[DISH];
pub const COMPACT: &[Part<Colonies>] = &[SCORE, DISH];

const DISH: Part<Colonies> =
    Part::board(["dish", "dish", "배양 용기"], |moment: &Moment<Colonies>| (&moment.state.numbers).into())
        .meaning("Each cell has its colony's number, or 0");
pub const SCORE: Part<Colonies> =
    Part::single(["score", "latest score", "최근 실험 결과"], |moment| moment.state.score.into());
