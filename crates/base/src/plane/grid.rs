//! A rectangle of positions, and a value on each.

use std::ops::{Deref, Index, IndexMut};

use serde::{Serialize, Serializer};

use super::{Pos, Way4};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub rows: usize,
    pub columns: usize,
    /// The north-west cell.
    pub first: Pos,
}

impl Area {
    #[inline]
    pub const fn from_zero(rows: usize, columns: usize) -> Self {
        Self { rows, columns, first: Pos::new(0, 0) }
    }

    #[inline]
    pub const fn from_one(rows: usize, columns: usize) -> Self {
        Self { rows, columns, first: Pos::new(1, 1) }
    }

    #[inline]
    pub const fn square(first: Pos, side: usize) -> Self {
        Self { rows: side, columns: side, first }
    }

    /// The south-east cell.
    #[inline]
    pub fn last(self) -> Pos {
        self.first.shifted((self.rows as i64 - 1, self.columns as i64 - 1))
    }

    #[inline]
    pub fn size(self) -> usize {
        self.rows * self.columns
    }

    #[inline]
    pub fn contains(self, at: Pos) -> bool {
        ((at.row - self.first.row) as u64) < self.rows as u64
            && ((at.column - self.first.column) as u64) < self.columns as u64
    }

    #[inline]
    pub fn is_on_rim(self, at: Pos) -> bool {
        [self.first, self.last()].iter().any(|corner| at.row == corner.row || at.column == corner.column)
    }

    /// Where `at` lies if opposite edges are joined.
    #[inline]
    pub fn wrapped(self, at: Pos) -> Pos {
        // Division is slow, and most cells need none.
        if self.contains(at) {
            return at;
        }
        let (down, across) = (at.row - self.first.row, at.column - self.first.column);
        self.first.shifted((down.rem_euclid(self.rows as i64), across.rem_euclid(self.columns as i64)))
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let (last, other_last) = (self.last(), other.last());
        let shares_a_row = self.first.row <= other_last.row && other.first.row <= last.row;
        shares_a_row && self.first.column <= other_last.column && other.first.column <= last.column
    }

    #[inline]
    pub fn moved(self, way: Way4, cells: i64) -> Self {
        Self { first: self.first.moved(way, cells), ..self }
    }

    /// Where `at` comes to lie if this square turns by `quarters` right angles; positive is clockwise.
    #[inline]
    pub fn turned(self, at: Pos, quarters: i8) -> Pos {
        let (mut down, mut across) = (at.row - self.first.row, at.column - self.first.column);
        for _ in 0..quarters.rem_euclid(4) {
            (down, across) = (across, self.rows as i64 - 1 - down);
        }
        self.first.shifted((down, across))
    }

    /// The place of `at` in reading order.
    #[inline]
    pub fn index_of(self, at: Pos) -> usize {
        debug_assert!(self.contains(at), "{at} is outside");
        (at.row - self.first.row) as usize * self.columns + (at.column - self.first.column) as usize
    }

    /// In reading order.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let Pos { row: top, column: left } = self.first;
        let (bottom, right) = (top + self.rows as i64, left + self.columns as i64);
        (top..bottom).flat_map(move |row| (left..right).map(move |column| Pos::new(row, column)))
    }

    /// Clockwise from the north-west.
    pub fn corners(self) -> [Pos; 4] {
        let (first, last) = (self.first, self.last());
        [first, Pos::new(first.row, last.column), last, Pos::new(last.row, first.column)]
    }
}

/// It has its area's methods too. In JSON it is a list of rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    pub area: Area,
    /// In reading order.
    pub cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(area: Area, mut cell: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(area.size());
        area.positions().for_each(|at| cells.push(cell(at)));
        Self { area, cells }
    }

    pub fn filled(area: Area, value: T) -> Self
    where
        T: Clone,
    {
        Self { area, cells: vec![value; area.size()] }
    }

    #[inline]
    pub fn get(&self, at: Pos) -> Option<&T> {
        self.contains(at).then(|| &self[at])
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { area: self.area, cells: self.cells.iter().map(change).collect() }
    }

    /// In reading order.
    pub fn cells_where(&self, is_wanted: impl Fn(&T) -> bool) -> Vec<Pos> {
        self.iter().filter(|(_, value)| is_wanted(value)).map(|(at, _)| at).collect()
    }

    /// The later rows and columns close up.
    pub fn without(&self, row: i64, column: i64) -> Self
    where
        T: Clone,
    {
        let kept = self.iter().filter(|(at, _)| at.row != row && at.column != column);
        let area = Area { rows: self.rows - 1, columns: self.columns - 1, ..self.area };
        Self { area, cells: kept.map(|(_, value)| value.clone()).collect() }
    }

    pub fn lines(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.columns)
    }
}

impl<T> Deref for Grid<T> {
    type Target = Area;

    fn deref(&self) -> &Area {
        &self.area
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Pos) -> &T {
        &self.cells[self.index_of(at)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Pos) -> &mut T {
        &mut self.cells[self.area.index_of(at)]
    }
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lines())
    }
}
