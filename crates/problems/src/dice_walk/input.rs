//! The input of dice-walk.

use super::rules::DiceWalk;
use crate::kit::board::Board;
use crate::kit::*;

// A board one cell wide has no defined bounce.
pub const ROWS: Field = Field::size("N", 2..=20, "number of rows", "행의 수");
pub const COLUMNS: Field = Field::size("M", 2..=20, "number of columns", "열의 수");
pub const MOVES: Field = Field::steps("K", 1..=1000, "number of moves", "이동 횟수");
pub const CELL: Field = Field::new("cell", 1..=9, "a number on the board", "칸에 적힌 수").in_korean("칸");

pub struct Walk {
    pub board: Board,
    pub moves: u64,
}

impl Format for DiceWalk {
    fn read(form: &mut Form) -> Result<Walk> {
        form.size(ROWS)?;
        form.size(COLUMNS)?;
        let moves = form.size(MOVES)? as u64;
        let cells = form.grid([ROWS, COLUMNS], 0, |form, _| form.int(CELL))?;
        Ok(Walk { board: board::of_digits(cells), moves })
    }
}
