//! The parts of cube-escape's state.

use super::rules::{CubeEscape, Face};
use crate::kit::*;

pub const STATE: &[Part<CubeEscape>] = &[TAKEN, REACHED];
pub const COMPACT: &[Part<CubeEscape>] = &[FRONTIER, TAKEN];

const TAKEN: Part<CubeEscape> =
    Part::cells(["taken", "cells that anomalies hold", "이상 현상이 있는 칸"], |moment| {
        moment.state.closes.cells_where(|&closes| closes <= moment.state.turn)
    });
const REACHED: Part<CubeEscape> =
    Part::board(["reached", "turns of arrival on the floor", "바닥에 도착하는 턴"], reached)
        .meaning("The first turn in which the machine can be on each cell, or 0 if that has not come yet");
pub const TURN: Part<CubeEscape> = Part::single(["turn", "turn", "턴"], |moment| moment.state.turn.into());
pub const FRONTIER: Part<CubeEscape> =
    Part::single(["frontier", "cells just reached", "새로 도착한 칸"], |moment| {
        moment.state.frontier.len().into()
    });

fn reached(moment: &Moment<CubeEscape>) -> Rows {
    moment.state.arrivals(Face::Floor).map(|arrival| arrival.map_or(0, |arrival| arrival.turn)).into()
}
