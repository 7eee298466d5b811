//! The input of merging-tiles.

use super::rules::MergingTiles;
use crate::kit::*;

pub const N: Field = Field::size("N", 1..=20, "the side of the board", "보드의 크기");
pub const TILE: Field = Field::word(
    "tile",
    &["0", "2", "4", "8", "16", "32", "64", "128", "256", "512", "1024"],
    "0 for an empty cell",
    "빈칸은 0",
)
.in_korean("블록");

/// A tile is held as its power of two, and an empty cell as 0.
pub type Board = Grid<u8>;

pub fn value(power: u8) -> i64 {
    if power == 0 { 0 } else { 1 << power }
}

impl Format for MergingTiles {
    fn read(form: &mut Form) -> Result<Board> {
        let side = form.size(N)?;
        let last = Pos::from_indices(side - 1, side - 1);
        let mut has_tile = false;
        let powers = form.grid([N, N], 0, |form, at| {
            let fault = |_| text!("there must be at least one tile", "블록이 적어도 하나 있어야 합니다");
            let power = form.int_where(TILE, |power| power > 0 || has_tile || at != last, fault)?;
            has_tile |= power > 0;
            Ok(power)
        })?;
        Ok(Grid::from_fn(powers.area, |at| powers[at] as u8))
    }
}
