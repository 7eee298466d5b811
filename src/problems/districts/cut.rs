//! The tilted rectangle, in the statement's letters.

use crate::kit::*;

#[derive(Clone, Copy)]
pub struct Cut {
    pub x: i64,
    pub y: i64,
    pub d1: i64,
    pub d2: i64,
}

/// All that rule 1 allows.
pub fn cuts(side: i64) -> impl Iterator<Item = Cut> {
    cuts_that_may_stick_out(side).filter(|cut| cut.y - cut.d1 >= 1)
}

/// With those whose left corner lies beyond the first column.
pub fn cuts_that_may_stick_out(side: i64) -> impl Iterator<Item = Cut> {
    let tops = Area::from_one(side as usize, side as usize).positions();
    tops.flat_map(move |Pos { row: x, column: y }| {
        (1..side - x).flat_map(move |d1| (1..=(side - x - d1).min(side - y)).map(move |d2| Cut { x, y, d1, d2 }))
    })
}

impl Cut {
    /// The one that points this way.
    pub fn corner(&self, way: Way4) -> Pos {
        let Self { x, y, d1, d2 } = *self;
        match way {
            Way4::North => Pos::new(x, y),
            Way4::West => Pos::new(x + d1, y - d1),
            Way4::East => Pos::new(x + d2, y + d2),
            Way4::South => Pos::new(x + d1 + d2, y - d1 + d2),
        }
    }

    /// Whether the cell lies straight beyond that corner.
    pub fn points_at(&self, way: Way4, at: Pos) -> bool {
        let corner = self.corner(way);
        corner.moved(way, corner.distance(at) as i64) == at
    }

    /// The first and the last column of the border in a row. They are in the wrong order if it misses the row.
    #[inline]
    pub fn span(&self, row: i64) -> (i64, i64) {
        let down = row - self.x;
        (self.y - self.d1 + (down - self.d1).abs(), self.y + self.d2 - (down - self.d2).abs())
    }

    /// Whether the cell is on the border or within it.
    #[inline]
    pub fn encloses(&self, at: Pos) -> bool {
        let (first, last) = self.span(at.row);
        first <= at.column && at.column <= last
    }

    pub fn is_on_border(&self, at: Pos) -> bool {
        let (first, last) = self.span(at.row);
        self.encloses(at) && (at.column == first || at.column == last)
    }

    /// The tests of rule 4 for rows and columns, without those for the side of the border.
    pub fn boxes_holding(&self, Pos { row, column }: Pos) -> [bool; 4] {
        let Self { x, y, d1, d2 } = *self;
        [
            row < x + d1 && column <= y,
            row <= x + d2 && column > y,
            row >= x + d1 && column < y - d1 + d2,
            row > x + d2 && column >= y - d1 + d2,
        ]
    }
}
