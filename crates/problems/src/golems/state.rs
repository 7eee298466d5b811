//! The parts of golems' state.

use super::rules::Golems;
use crate::kit::*;

pub const STATE: &[Part<Golems>] = &[FOREST, EXITS, SCORE];
pub const COMPACT: &[Part<Golems>] = &[SCORE, EXITS];

const FOREST: Part<Golems> =
    Part::board(["forest", "forest", "숲"], |moment: &Moment<Golems>| (&moment.state.numbers).into())
        .meaning("It begins with the rows -2 to 0. Each cell has its golem's number, or 0");
const EXITS: Part<Golems> =
    Part::cells(["exits", "exits", "출구"], |moment| moment.state.is_exit.cells_where(|&is_exit| is_exit));
pub const SCORE: Part<Golems> = Part::single(["score", "score", "점수"], |moment| moment.state.score.into());
