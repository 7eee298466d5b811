//! The input of fish-bowls.

use super::rules::Bowls;
use crate::kit::*;

pub const N: Field = Field::size("N", 4..=100, "number of bowls", "어항의 수");
pub const K: Field = Field::new("K", 0..=10, "the difference to reach", "목표로 하는 물고기 수 차이");
pub const FISH: Field =
    Field::new("fish", 1..=10_000, "the fish in a bowl", "어항에 든 물고기의 수").in_korean("물고기");

pub struct Input {
    pub fish: Vec<i64>,
    pub tolerance: i64,
}

impl Format for Bowls {
    fn read(form: &mut Form) -> Result<Input> {
        let fault =
            |count| text!("N must be a multiple of 4, but it is {count}", "N은 4의 배수여야 하는데 {count}입니다");
        form.int_where(N, |count| count % 4 == 0, fault)?;
        let tolerance = form.int(K)?;
        Ok(Input { fish: form.row(N, |form, _| form.int(FISH))?, tolerance })
    }
}
