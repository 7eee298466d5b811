//! The input of rudolph, with its guarantees.

use super::rules::Rudolph;
use crate::kit::*;

pub const N: Field = Field::size("N", 3..=50, "the side of the grid", "격자의 크기");
pub const M: Field = Field::steps("M", 1..=1000, "number of turns", "턴의 수");
pub const P: Field = Field::size("P", 1..=30, "number of Santas", "산타의 수");
pub const C: Field = Field::new("C", 1..=50, "Rudolph's power", "루돌프의 힘");
pub const D: Field = Field::new("D", 1..=50, "the Santas' power", "산타의 힘");
pub const START: [Field; 2] = [
    Field::index("Rr", 1, N, "Rudolph's row", "루돌프의 행"),
    Field::index("Rc", 1, N, "Rudolph's column", "루돌프의 열"),
];
pub const NUMBER: Field = Field::index("i", 1, P, "a Santa's number", "산타의 번호");
pub const SANTA: [Field; 2] =
    [Field::index("r", 1, N, "a Santa's row", "산타의 행"), Field::index("c", 1, N, "a Santa's column", "산타의 열")];

pub struct Input {
    pub area: Area,
    pub turns: u64,
    pub rudolphs_power: i64,
    pub santas_power: i64,
    pub rudolph: Pos,
    /// Each Santa's index and cell, in the order of the input.
    pub santas: Vec<(usize, Pos)>,
}

impl Format for Rudolph {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        let turns = form.int(M)? as u64;
        let count = form.size(P.at_most(side * side - 1, "min(30, N*N-1)"))?;
        let rudolphs_power = form.int(C.at_most(side, "N"))?;
        let santas_power = form.int(D.at_most(side, "N"))?;
        form.next_line()?;
        let mut taken = Grid::filled(Area::from_one(side, side), false);
        let rudolph = form.free_cell(START, &mut taken)?;
        let mut has_come = vec![false; count + 1];
        let santas = form.lines(P, |form, _| {
            let fault = |number| text!("Santa {number} comes twice", "{number}번 산타가 두 번 나옵니다");
            let number = form.int_where(NUMBER, |number| !has_come[number as usize], fault)? as usize;
            has_come[number] = true;
            Ok((number - 1, form.free_cell(SANTA, &mut taken)?))
        })?;
        Ok(Input { area: taken.area, turns, rudolphs_power, santas_power, rudolph, santas })
    }
}
