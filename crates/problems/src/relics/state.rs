//! The parts of relics' state.

use super::rules::Relics;
use crate::kit::*;

pub const STATE: &[Part<Relics>] = &[PIECES, SPARES_USED];
pub const COMPACT: &[Part<Relics>] = &[SPARES_USED, PIECES];

const PIECES: Part<Relics> =
    Part::board(["pieces", "pieces", "유물 조각"], |moment: &Moment<Relics>| (&moment.state.pieces).into())
        .meaning("An empty cell is 0");
pub const SPARES_USED: Part<Relics> =
    Part::single(["spares_used", "spare pieces used", "사용한 여분 조각"], |moment| {
        moment.state.spares_used.into()
    });
