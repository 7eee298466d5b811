//! The input of discs.

use super::rules::Discs;
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=50, "number of discs", "원판의 개수");
pub const M: Field = Field::size("M", 2..=50, "numbers on a disc", "원판 하나에 적힌 수의 개수");
pub const T: Field = Field::steps("T", 1..=50, "number of commands", "회전 명령의 수");
pub const NUMBER: Field = Field::new("number", 1..=1000, "a number on a disc", "원판에 적힌 수").in_korean("수");
pub const DIVISOR: Field = Field::new("x", 2..=50, "its multiples turn", "번호가 이 수의 배수인 원판이 회전");
pub const SENSE: Field = Field::new("d", 0..=1, "a direction", "방향");
pub const PLACES: Field = Field::new("k", 1..=49, "places to turn", "회전하는 칸 수");

#[derive(Clone, Copy)]
pub struct Command {
    pub divisor: usize,
    pub is_clockwise: bool,
    pub places: usize,
}

/// A row is a disc, and a column a position.
pub struct Input {
    pub numbers: Grid<i64>,
    pub commands: Vec<Command>,
}

impl Format for Discs {
    fn read(form: &mut Form) -> Result<Input> {
        let discs = form.size(N)?;
        let positions = form.size(M)?;
        form.size(T)?;
        let numbers = form.grid([N, M], 1, |form, _| form.int(NUMBER))?;
        let commands = form.lines(T, |form, _| {
            Ok(Command {
                divisor: form.size(DIVISOR.at_most(discs, "N"))?,
                is_clockwise: form.code(SENSE, &[true, false])?,
                places: form.size(PLACES.at_most(positions - 1, "M - 1"))?,
            })
        })?;
        Ok(Input { numbers, commands })
    }
}
