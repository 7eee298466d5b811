//! The input of stacking-game.

use super::rules::StackingGame;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const N: Field = Field::size("N", 4..=12, "the side of the board", "체스판의 크기");
pub const K: Field = Field::size("K", 4..=10, "number of pieces", "말의 수");
pub const COLOUR: Field = Field::new("colour", 0..=2, "a cell's colour", "칸의 색").in_korean("색");
pub const ROW: Field = Field::index("r", 1, N, "a row", "행");
pub const COLUMN: Field = Field::index("c", 1, N, "a column", "열");
pub const WAY: Field = Field::new("d", 1..=4, "a direction", "이동 방향");

pub const WAYS: [Way4; 4] = [East, West, North, South];
pub const RED: i64 = 1;
pub const BLUE: i64 = 2;

/// One of the K pieces.
#[derive(Clone, Copy)]
pub struct Pawn {
    pub at: Pos,
    pub way: Way4,
}

pub struct Input {
    pub colours: Grid<i64>,
    pub pieces: Vec<Pawn>,
}

impl Format for StackingGame {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        form.size(K)?;
        let colours = form.grid([N, N], 1, |form, _| form.int(COLOUR))?;
        let mut taken = Grid::filled(colours.area, false);
        let pieces = form.lines(K, |form, _| {
            Ok(Pawn { at: form.free_cell([ROW, COLUMN], &mut taken)?, way: form.code(WAY, &WAYS)? })
        })?;
        Ok(Input { colours, pieces })
    }
}
