//! The input of yut.

use super::rules::Yut;
use crate::kit::*;

pub const THROWS: usize = 10;
pub const THROW: Field = Field::new("throw", 1..=5, "a throw of the die", "주사위에서 나온 수").in_korean("눈");

impl Format for Yut {
    fn read(form: &mut Form) -> Result<Vec<i64>> {
        form.list(THROWS, |form| form.int(THROW))
    }
}
