//! A cell's row and column, numbered as the problem's statement numbers them.

use std::fmt;

use serde::Serialize;

use super::{Way4, Way8};

/// Positions compare in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Pos {
    pub row: i64,
    pub column: i64,
}

impl Pos {
    pub const fn new(row: i64, column: i64) -> Self {
        Self { row, column }
    }

    pub fn from_indices(row: usize, column: usize) -> Self {
        Self::new(row as i64, column as i64)
    }

    pub fn shifted(self, (rows, columns): (i64, i64)) -> Self {
        Self::new(self.row + rows, self.column + columns)
    }

    pub fn moved(self, way: impl Into<Way8>, cells: i64) -> Self {
        let (rows, columns) = way.into().offset();
        self.shifted((rows * cells, columns * cells))
    }

    pub fn next(self, way: impl Into<Way8>) -> Self {
        self.moved(way, 1)
    }

    /// The four cells that share a side, whether or not they are on a board.
    pub fn neighbours(self) -> [Self; 4] {
        Way4::ALL.map(|way| self.next(way))
    }

    pub fn distance(self, other: Self) -> u64 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.row, self.column)
    }
}
