//! The four headings, and positions on a board. Rows grow southward and columns eastward, both from 0.

use std::fmt;

use crate::scene::Compass;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    East,
    South,
    West,
    North,
}

impl Heading {
    /// In clockwise order.
    pub const ALL: [Heading; 4] = [Heading::East, Heading::South, Heading::West, Heading::North];

    /// After `quarters` right angles; positive is clockwise.
    pub fn turned(self, quarters: i8) -> Self {
        Self::ALL[(self as i8 + quarters) as usize & 3]
    }

    pub fn reversed(self) -> Self {
        self.turned(2)
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// The change in row and in column.
    pub const fn offset(self) -> (i64, i64) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    pub fn letter(self) -> char {
        ['E', 'S', 'W', 'N'][self as usize]
    }

    pub fn compass(self) -> Compass {
        [Compass::East, Compass::South, Compass::West, Compass::North][self as usize]
    }

    pub fn name(self) -> Text {
        match self {
            Self::East => Text::new("east", "동쪽"),
            Self::South => Text::new("south", "남쪽"),
            Self::West => Text::new("west", "서쪽"),
            Self::North => Text::new("north", "북쪽"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub row: i64,
    pub column: i64,
}

impl Position {
    pub fn new(row: usize, column: usize) -> Self {
        Self { row: row as i64, column: column as i64 }
    }

    pub fn shifted(self, (rows, columns): (i64, i64)) -> Self {
        Self { row: self.row + rows, column: self.column + columns }
    }

    pub fn next(self, heading: Heading) -> Self {
        self.shifted(heading.offset())
    }

    pub fn distance(self, other: Self) -> u64 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.row, self.column)
    }
}
