//! The parts of medusa's state.

use super::rules::{Medusa, Sight};
use crate::kit::*;

pub const STATE: &[Part<Medusa>] = &[MEDUSA, VIEW, WARRIORS];
pub const COMPACT: &[Part<Medusa>] = &[MEDUSA, WARRIORS];

const MEDUSA: Part<Medusa> =
    Part::lead(["medusa", "Medusa's cell", "메두사의 위치"], |moment| Some(moment.state.medusa));
const VIEW: Part<Medusa> =
    Part::board(["view", "view", "메두사의 시야"], view).meaning("1 for a cell that she last saw");
const WARRIORS: Part<Medusa> =
    Part::cells(["warriors", "warriors", "전사"], |moment: &Moment<Medusa>| moment.state.warriors.clone())
        .meaning("Those not yet removed, in the order of the input");
pub const LEFT: Part<Medusa> =
    Part::single(["left", "warriors left", "남은 전사"], |moment| moment.state.warriors.len().into());

fn view(moment: &Moment<Medusa>) -> Rows {
    moment.state.sight.map(|&sight| u8::from(sight == Sight::Seen)).into()
}
