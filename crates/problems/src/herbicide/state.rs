//! The parts of herbicide's state.

use super::rules::Herbicide;
use crate::kit::*;

pub const STATE: &[Part<Herbicide>] = &[TREES, KILLED];
pub const COMPACT: &[Part<Herbicide>] = &[KILLED, TREES];

const TREES: Part<Herbicide> =
    Part::board(["trees", "trees", "나무"], |moment: &Moment<Herbicide>| (&moment.state.trees).into())
        .meaning("A wall is -1");
pub const KILLED: Part<Herbicide> =
    Part::single(["killed", "trees killed", "박멸한 나무"], |moment| moment.state.killed.into());
