//! The input of mint-choco.

use super::rules::{CHOCOLATE, Food, MILK, MINT, MintChoco};
use crate::kit::*;

pub const N: Field = Field::size("N", 1..=50, "the side of the classroom", "교실의 크기");
pub const D: Field = Field::steps("D", 1..=30, "number of days", "날의 수");
pub const FOOD: Field =
    Field::letter("food", &["T", "C", "M"], "a cell's food", "학생이 신봉하는 음식").in_korean("음식");
pub const FAITH: Field = Field::new("B", 1..=100, "a cell's faith", "학생의 신앙심");

pub struct Input {
    pub days: usize,
    pub food: Grid<Food>,
    pub faith: Grid<i64>,
}

impl Format for MintChoco {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        let days = form.size(D)?;
        let food = form.grid([N, N], 1, |form, _| form.int(FOOD))?.map(|&code| [MINT, CHOCOLATE, MILK][code as usize]);
        Ok(Input { days, food, faith: form.grid([N, N], 1, |form, _| form.int(FAITH))? })
    }
}
