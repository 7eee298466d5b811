//! The input of golems.

use super::rules::{Golem, Golems};
use crate::kit::*;

pub const R: Field = Field::size("R", 5..=70, "number of rows", "행의 수");
pub const C: Field = Field::size("C", 5..=70, "number of columns", "열의 수");
pub const K: Field = Field::steps("K", 1..=1000, "number of golems", "골렘의 수");
pub const COLUMN: Field = Field::index("c", 2, C, "the column of a golem's centre", "골렘 중심의 열");
pub const EXIT: Field = Field::new("d", 0..=3, "a golem's exit", "골렘 출구의 방향");

/// The rows -2 to 0 hold a golem that has not yet entered.
const ROWS_ABOVE: usize = 3;

pub struct Input {
    /// With the rows above the forest.
    pub area: Area,
    pub golems: Vec<Golem>,
}

impl Format for Golems {
    fn read(form: &mut Form) -> Result<Input> {
        let rows = form.size(R)? + ROWS_ABOVE;
        let columns = form.size(C)?;
        form.size(K)?;
        let golems = form.lines(K, |form, _| {
            let centre = Pos::new(-1, form.int(COLUMN.at_most(columns - 1, "C-1"))?);
            Ok(Golem { centre, exit: form.code(EXIT, &[Way4::North, Way4::East, Way4::South, Way4::West])? })
        })?;
        Ok(Input { area: Area { rows, columns, first: Pos::new(1 - ROWS_ABOVE as i64, 1) }, golems })
    }

    fn cost(input: &Input) -> Option<u64> {
        Some((input.area.size() * input.golems.len()) as u64)
    }
}
