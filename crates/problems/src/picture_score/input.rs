//! The input of picture-score.

use super::rules::PictureScore;
use crate::kit::*;

pub const N: Field = Field::size("N", 3..=29, "the side of the picture, which is odd", "그림의 크기(홀수)");
pub const COLOUR: Field = Field::new("colour", 1..=10, "a cell's colour", "칸의 색").in_korean("색");

impl Format for PictureScore {
    fn read(form: &mut Form) -> Result<Grid<i64>> {
        spiral::odd_side(form, N)?;
        form.grid([N, N], 1, |form, _| form.int(COLOUR))
    }
}
