//! The parts of parcels' state.

use super::rules::Parcels;
use crate::kit::*;

pub const STATE: &[Part<Parcels>] = &[HOLD];
pub const COMPACT: &[Part<Parcels>] = &[HOLD];

const HOLD: Part<Parcels> =
    Part::board(["hold", "hold", "적재 공간"], |moment: &Moment<Parcels>| (&moment.state.numbers).into())
        .meaning("Each cell has its parcel's number, or 0");
pub const LEFT: Part<Parcels> =
    Part::single(["left", "parcels in the hold", "실려 있는 택배"], |moment| moment.state.parcels.len().into());
