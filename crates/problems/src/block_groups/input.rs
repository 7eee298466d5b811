//! The input of block-groups.

use super::rules::BlockGroups;
use crate::kit::*;

pub const N: Field = Field::size("N", 1..=20, "the side of the grid", "격자의 크기");
pub const M: Field = Field::size("M", 1..=5, "number of colours", "색상의 수");
pub const BLOCK: Field = Field::new("block", BLACK..=5, "a cell's block", "칸의 블록").in_korean("블록");

pub const BLACK: i64 = -1;
pub const RAINBOW: i64 = 0;

/// The input's codes, with nothing on an empty cell.
pub type Blocks = Grid<Option<i64>>;

pub struct Input {
    pub blocks: Blocks,
    pub colours: usize,
}

impl Format for BlockGroups {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        let colours = form.size(M)?;
        let codes = form.grid([N, N], 1, |form, _| form.int(BLOCK.at_most(colours, "M")))?;
        Ok(Input { blocks: Grid::from_fn(codes.area, |at| Some(codes[at])), colours })
    }
}
