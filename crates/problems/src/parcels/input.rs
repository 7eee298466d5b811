//! The input of parcels. Reading it piles them up, to see that they fit.

use super::rules::{Parcel, Parcels};
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=50, "the side of the hold", "적재 공간의 크기");
pub const M: Field = Field::size("M", 1..=100, "number of parcels", "택배의 수");
pub const NUMBER: Field = Field::new("k", 1..=100, "a parcel's number", "택배의 번호");
pub const HEIGHT: Field = Field::new("h", 1..=50, "a parcel's height", "택배의 세로 길이");
pub const WIDTH: Field = Field::new("w", 1..=50, "a parcel's width", "택배의 가로 길이");
pub const COLUMN: Field = Field::index("c", 1, N, "a parcel's leftmost column", "택배의 맨 왼쪽 열");

pub struct Input {
    pub hold: Area,
    /// Each with its top in row 1.
    pub parcels: Vec<Parcel>,
}

/// How many rows are still free above the pile, in each column.
pub struct Skyline(Vec<usize>);

impl Skyline {
    pub fn new(side: usize) -> Self {
        Self(vec![side; side])
    }

    /// The rows that stay free above a parcel that is dropped here. Absent if it would stick out.
    pub fn room_above(&self, body: Area) -> Option<usize> {
        let first = body.first.column as usize - 1;
        self.0.get(first..first + body.columns)?.iter().min()?.checked_sub(body.rows)
    }

    pub fn add(&mut self, body: Area) -> Option<()> {
        let room = self.room_above(body)?;
        self.0[body.first.column as usize - 1..][..body.columns].fill(room);
        Some(())
    }
}

pub fn body(height: usize, width: usize, column: i64) -> Area {
    Area { rows: height, columns: width, first: Pos::new(1, column) }
}

impl Format for Parcels {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        form.size(M.at_most(side * side, "min(100, N*N)"))?;
        let mut numbers = Vec::new();
        let mut skyline = Skyline::new(side);
        let parcels = form.lines(M, |form, _| {
            let fault = |number| text!("two parcels have the number {number}", "번호가 {number}인 택배가 둘입니다");
            let number = form.int_where(NUMBER, |number| !numbers.contains(&number), fault)?;
            numbers.push(number);
            let height = form.size(HEIGHT.at_most(side, "N"))?;
            let width = form.size(WIDTH.at_most(side, "N"))?;
            let fault = |_| text!("parcel {number} sticks out of the hold", "{number}번 택배가 적재 공간을 벗어납니다");
            let column =
                form.int_where(COLUMN, |column| skyline.room_above(body(height, width, column)).is_some(), fault)?;
            let body = body(height, width, column);
            skyline.add(body);
            Ok(Parcel { number: number as usize, body })
        })?;
        Ok(Input { hold: Area::from_one(side, side), parcels })
    }

    fn cost(input: &Input) -> Option<u64> {
        Some(((input.hold.size() + 4 * input.parcels.len()) * input.parcels.len()) as u64)
    }
}
