//! The input of tetromino.

use super::rules::Tetromino;
use crate::kit::*;

pub const N: Field = Field::size("N", 4..=500, "number of rows", "세로 크기");
pub const M: Field = Field::size("M", 4..=500, "number of columns", "가로 크기");
pub const NUMBER: Field = Field::new("number", 1..=1000, "the number on a cell", "칸에 쓰인 수").in_korean("수");

/// Narrow numbers let the processor add many at once.
pub type Paper = Grid<i16>;

impl Format for Tetromino {
    fn read(form: &mut Form) -> Result<Paper> {
        form.size(N)?;
        form.size(M)?;
        let Grid { area, cells } = form.grid([N, M], 1, |form, _| form.int(NUMBER))?;
        Ok(Grid { area, cells: cells.into_iter().map(|number| number as i16).collect() })
    }
}
