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
    #[inline]
    pub const fn new(row: i64, column: i64) -> Self {
        Self { row, column }
    }

    #[inline]
    pub fn from_indices(row: usize, column: usize) -> Self {
        Self::new(row as i64, column as i64)
    }

    #[inline]
    pub fn shifted(self, (rows, columns): (i64, i64)) -> Self {
        Self::new(self.row + rows, self.column + columns)
    }

    #[inline]
    pub fn moved(self, way: impl Into<Way8>, cells: i64) -> Self {
        let (rows, columns) = way.into().offset();
        self.shifted((rows * cells, columns * cells))
    }

    #[inline]
    pub fn next(self, way: impl Into<Way8>) -> Self {
        self.moved(way, 1)
    }

    /// The four cells that share a side, whether or not they are on a board.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        [self.next(Way4::East), self.next(Way4::South), self.next(Way4::West), self.next(Way4::North)]
    }

    /// The direction of a neighbour.
    #[inline]
    pub fn way_to(self, neighbour: Self) -> Option<Way4> {
        Way4::ALL.into_iter().find(|&way| self.next(way) == neighbour)
    }

    #[inline]
    pub fn distance(self, other: Self) -> u64 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.row, self.column)
    }
}
