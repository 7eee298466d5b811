//! The input of tornado.

use super::rules::Tornado;
use crate::kit::*;

pub const N: Field = Field::size("N", 3..=499, "the side of the grid", "격자의 크기");
pub const SAND: Field = Field::new("sand", 0..=1000, "the sand on a cell", "칸에 있는 모래의 양").in_korean("모래");

impl Format for Tornado {
    fn read(form: &mut Form) -> Result<Grid<i64>> {
        let side = spiral::odd_side(form, N)?;
        let centre = spiral::centre(Area::from_one(side, side));
        let fault = |_| text!("the centre must hold no sand", "가운데 칸의 모래는 0이어야 합니다");
        form.grid([N, N], 1, |form, at| form.int_where(SAND, |sand| sand == 0 || at != centre, fault))
    }
}
