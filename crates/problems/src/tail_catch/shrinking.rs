//! Simpler inputs of tail-catch. A change to single cells would only break a track.

use super::input::Input;
use super::rules::{Team, codes};
use crate::kit::*;

const SMALLEST: &str = "3 1 1\n1 2 0\n4 3 0\n0 0 0\n";

/// Some of them break a guarantee, and the form refuses those.
pub fn simpler_texts(input: &Input) -> Vec<String> {
    let Input { area, rounds, teams } = input;
    let written =
        |teams: &[Team], grid: &Grid<i64>| format!("{} {} {rounds}\n{}", grid.rows, teams.len(), rows_of(grid));
    let mut texts = vec![SMALLEST.to_owned()];
    for index in 0..teams.len() {
        let mut fewer = teams.clone();
        fewer.remove(index);
        texts.push(written(&fewer, &codes(*area, &fewer)));
    }
    let grid = codes(*area, teams);
    for row in straight_lines(&grid, Pos::new) {
        for column in straight_lines(&grid, |column, row| Pos::new(row, column)) {
            texts.push(written(teams, &grid.without(row, column)));
        }
    }
    texts
}

/// The rows or columns that tracks only cross. Any other would take a bend with it.
fn straight_lines(grid: &Grid<i64>, cell: fn(i64, i64) -> Pos) -> Vec<i64> {
    let side = grid.rows as i64;
    let runs_along = |line, along| grid[cell(line, along)] != 0 && grid[cell(line, along + 1)] != 0;
    (1..=side).filter(|&line| !(1..side).any(|along| runs_along(line, along))).collect()
}
