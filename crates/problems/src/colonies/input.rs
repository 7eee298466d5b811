//! The input of colonies.

use super::rules::Colonies;
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=15, "the side of the dish", "배양 용기의 크기");
pub const Q: Field = Field::steps("Q", 1..=50, "number of rounds", "실험의 수");
pub const FIRST: [Field; 2] = [
    Field::index("r1", 0, N, "a rectangle's first row", "영역의 첫 행"),
    Field::index("c1", 0, N, "a rectangle's first column", "영역의 첫 열"),
];
pub const END: [Field; 2] = [
    Field::index("r2", 1, N, "the row after its last", "영역의 마지막 행의 다음 행"),
    Field::index("c2", 1, N, "the column after its last", "영역의 마지막 열의 다음 열"),
];

pub struct Input {
    pub dish: Area,
    pub rectangles: Vec<Area>,
}

impl Format for Colonies {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        form.size(Q)?;
        let rectangles = form.lines(Q, |form, _| {
            let first = Pos::new(form.int(FIRST[0])?, form.int(FIRST[1])?);
            let rows = form.int_where(
                END[0],
                |end| end > first.row,
                |_| text!("r2 must be greater than r1", "r2는 r1보다 커야 합니다"),
            )?;
            let columns = form.int_where(
                END[1],
                |end| end > first.column,
                |_| text!("c2 must be greater than c1", "c2는 c1보다 커야 합니다"),
            )?;
            Ok(Area { rows: (rows - first.row) as usize, columns: (columns - first.column) as usize, first })
        })?;
        Ok(Input { dish: Area::from_zero(side, side), rectangles })
    }

    fn cost(input: &Input) -> Option<u64> {
        Some((input.dish.size() * input.rectangles.len().pow(2)) as u64)
    }
}
