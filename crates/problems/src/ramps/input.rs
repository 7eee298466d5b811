//! The input of ramps.

use super::rules::Ramps;
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=100, "the side of the map", "지도의 크기");
pub const L: Field = Field::new("L", 1..=100, "the length of a ramp", "경사로의 길이");
pub const HEIGHT: Field = Field::new("height", 1..=10, "a cell's height", "칸의 높이").in_korean("높이");

pub struct Input {
    pub heights: Grid<i64>,
    pub ramp_length: i64,
}

impl Format for Ramps {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        let ramp_length = form.int(L.at_most(side, "N"))?;
        Ok(Input { heights: form.grid([N, N], 1, |form, _| form.int(HEIGHT))?, ramp_length })
    }
}
