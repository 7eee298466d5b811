//! The input of operators.

use super::rules::Operators;
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=11, "number of numbers", "수의 개수");
pub const A: Field = Field::new("A", 1..=100, "a number", "수");
pub const COUNT: Field =
    Field::new("count", 0..=10, "how many there are of one sign", "연산자 한 종류의 개수").in_korean("개수");

pub const BILLION: i64 = 1_000_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Plus,
    Minus,
    Times,
    Over,
}

pub const SIGNS: [Sign; 4] = [Sign::Plus, Sign::Minus, Sign::Times, Sign::Over];

pub struct Input {
    pub numbers: Vec<i64>,
    pub counts: [i64; 4],
}

impl Format for Operators {
    fn read(form: &mut Form) -> Result<Input> {
        let gaps = form.size(N)? - 1;
        let numbers = form.row(N, |form, _| form.int(A))?;
        let mut left = gaps as i64;
        let counts = form.row(SIGNS.len(), |form, index| {
            let fits = |count| if index + 1 == SIGNS.len() { count == left } else { count <= left };
            let fault = |_| {
                text!(
                    "the four counts must add up to N - 1 = {gaps}",
                    "연산자 개수의 합은 N - 1, 즉 {gaps}개여야 합니다"
                )
            };
            let count = form.int_where(COUNT.at_most(gaps, "N-1"), fits, fault)?;
            left -= count;
            Ok(count)
        })?;
        Ok(Input { numbers, counts: counts.try_into().expect("there are four") })
    }
}
