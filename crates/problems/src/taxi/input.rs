//! The input of taxi, with its guarantees.

use super::rules::Taxi;
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=20, "the side of the town", "지도의 크기");
pub const M: Field = Field::size("M", 1..=400, "number of passengers", "승객의 수");
pub const FUEL: Field = Field::new("F", 1..=500_000, "the fuel at the start", "처음 연료의 양");
pub const CELL: Field = Field::new("cell", 0..=1, "0 for a road, 1 for a wall", "빈칸은 0, 벽은 1").in_korean("칸");
pub const TAXI: [Field; 2] =
    [Field::index("r", 1, N, "the taxi's row", "택시의 행"), Field::index("c", 1, N, "the taxi's column", "택시의 열")];
pub const FROM: [Field; 2] = [
    Field::index("r1", 1, N, "the row where a passenger waits", "출발지의 행"),
    Field::index("c1", 1, N, "the column where a passenger waits", "출발지의 열"),
];
pub const TO: [Field; 2] = [
    Field::index("r2", 1, N, "a destination's row", "목적지의 행"),
    Field::index("c2", 1, N, "a destination's column", "목적지의 열"),
];

#[derive(Clone, Copy)]
pub struct Passenger {
    /// From 1, in the order of the input.
    pub number: usize,
    pub from: Pos,
    pub to: Pos,
}

pub struct Input {
    pub fuel: i64,
    pub is_wall: Grid<bool>,
    pub start: Pos,
    pub passengers: Vec<Passenger>,
}

impl Format for Taxi {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        let count = form.size(M.at_most(side * side, "N*N"))?;
        let fuel = form.int(FUEL)?;
        let is_wall = read_walls(form, side * side - count.max(2))?;
        let on_wall = |at| text!("the cell {at} is a wall", "{at} 칸은 벽입니다");
        let start = form.cell_where(TAXI, |at| !is_wall[at], on_wall)?;

        let mut taken = is_wall.clone();
        let passengers = form.lines(M, |form, index| {
            let fault = |at| {
                text!("{at} is a wall, or another passenger waits there", "{at} 칸은 벽이거나 다른 승객의 출발지입니다")
            };
            let from = form.cell_where(FROM, |at| !taken[at], fault)?;
            taken[from] = true;
            let fault = |at| {
                text!(
                    "the destination {at} is a wall, or the passenger's own cell",
                    "목적지인 {at} 칸이 벽이거나 출발지와 같습니다"
                )
            };
            let to = form.cell_where(TO, |at| !is_wall[at] && at != from, fault)?;
            Ok(Passenger { number: index + 1, from, to })
        })?;
        Ok(Input { fuel, is_wall, start, passengers })
    }
}

fn read_walls(form: &mut Form, mut walls_left: usize) -> Result<Grid<bool>> {
    let fault = |_| {
        text!(
            "the walls leave too few cells for the passengers",
            "벽이 너무 많아 승객의 출발지와 목적지를 놓을 수 없습니다"
        )
    };
    let codes = form.grid([N, N], 1, |form, _| {
        let code = form.int_where(CELL, |code| code == 0 || walls_left > 0, fault)?;
        walls_left -= code as usize;
        Ok(code)
    })?;
    Ok(Grid::from_fn(codes.area, |at| codes[at] == 1))
}
