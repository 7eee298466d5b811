//! Simpler inputs of cube-escape. The floor and the cube must shrink together, which no cut of one size does.

use super::input::{Anomaly, Input, code_of};
use crate::kit::*;

const SMALLEST: &str = "5 2 1\n1 1 1 1 0\n1 3 3 0 4\n1 3 3 1 0\n1 1 1 1 0\n0 0 0 0 0\n\
                        0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 0\n0 2\n4 0 0 1\n";

/// Some of them break a guarantee, and the form refuses those.
pub fn simpler_texts(input: &Input) -> Vec<String> {
    let mut texts = vec![SMALLEST.to_owned()];
    for cut in input.floor.positions() {
        let crosses_rows = input.block.contains(Pos::new(cut.row, input.block.first.column));
        let crosses_columns = input.block.contains(Pos::new(input.block.first.row, cut.column));
        if crosses_rows == crosses_columns {
            texts.push(written(&without(input, cut)));
        }
    }
    texts
}

/// Takes out a row and a column of the floor. If they go through the cube, it loses those slices and its second layer.
fn without(input: &Input, cut: Pos) -> Input {
    let mut smaller = input.clone();
    smaller.floor = input.floor.without(cut.row, cut.column);
    smaller.anomalies.retain(|anomaly| anomaly.at.row != cut.row && anomaly.at.column != cut.column);
    for Anomaly { at, .. } in &mut smaller.anomalies {
        *at = at.shifted((-i64::from(at.row > cut.row), -i64::from(at.column > cut.column)));
    }
    if input.block.contains(cut) {
        let [row, column] = [cut.row - input.block.first.row, cut.column - input.block.first.column];
        let last = input.block.rows as i64 - 1;
        smaller.top = input.top.without(row, column);
        for (side, slice) in smaller.sides.iter_mut().zip([last - row, row, column, last - column]) {
            *side = side.without(1, slice);
        }
    }
    smaller
}

fn written(Input { floor, sides, top, anomalies, .. }: &Input) -> String {
    let mut text = format!("{} {} {}\n", floor.rows, top.rows, anomalies.len());
    for grid in [floor].into_iter().chain(sides).chain([top]) {
        text += &rows_of(grid);
    }
    for Anomaly { at, way, period } in anomalies {
        text += &format!("{} {} {} {period}\n", at.row, at.column, code_of(*way));
    }
    text
}
