//! A guarantee on how many of a grid's cells are of some kind.

use std::ops::RangeInclusive;

use base::error::Result;
use base::text::Text;
use engine::input::{Field, Form};

/// Reads the cells one by one, so that a proposal is mended, and a person is told of the line that cannot be right.
pub struct Quota {
    is_counted: fn(i64) -> bool,
    wanted: RangeInclusive<usize>,
    found: usize,
    cells_left: usize,
}

impl Quota {
    pub fn new(cells: usize, wanted: RangeInclusive<usize>, is_counted: fn(i64) -> bool) -> Self {
        Self { is_counted, wanted, found: 0, cells_left: cells }
    }

    pub fn read(&mut self, form: &mut Form, cell: Field, fault: impl FnOnce() -> Text) -> Result<i64> {
        self.cells_left -= 1;
        let may_be_one = self.found < *self.wanted.end();
        let may_be_none = self.found + self.cells_left >= *self.wanted.start();
        let is_allowed = |value| if (self.is_counted)(value) { may_be_one } else { may_be_none };
        let value = form.int_where(cell, is_allowed, |_| fault())?;
        self.found += usize::from((self.is_counted)(value));
        Ok(value)
    }
}
