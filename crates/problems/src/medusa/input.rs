//! The input of medusa, with its guarantees.

use super::rules::Medusa;
use crate::kit::*;

pub const N: Field = Field::size("N", 4..=50, "the side of the town", "마을의 크기");
/// Programs disagree on whether the line of no warriors is empty or missing, so no test has none.
pub const M: Field = Field::size("M", 0..=300, "number of warriors", "전사의 수").plainest_at(1);
pub const START: [Field; 2] = [
    Field::index("sr", 0, N, "the row of her start", "집의 행"),
    Field::index("sc", 0, N, "the column of her start", "집의 열"),
];
pub const GOAL: [Field; 2] = [
    Field::index("er", 0, N, "the row of her goal", "공원의 행"),
    Field::index("ec", 0, N, "the column of her goal", "공원의 열"),
];
pub const WARRIOR: [Field; 2] = [
    Field::index("r", 0, N, "a warrior's row", "전사의 행"),
    Field::index("c", 0, N, "a warrior's column", "전사의 열"),
];
pub const CELL: Field =
    Field::new("cell", 0..=1, "0 for a road, or else 1", "도로는 0, 그 밖의 칸은 1").in_korean("칸");

pub struct Input {
    pub start: Pos,
    pub goal: Pos,
    pub warriors: Vec<Pos>,
    pub is_road: Grid<bool>,
}

impl Format for Medusa {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        form.size(M)?;
        form.next_line()?;
        let start = Pos::new(form.int(START[0])?, form.int(START[1])?);
        let on_the_start = |at| text!("{at} is Medusa's start", "{at} 칸은 메두사의 집입니다");
        let goal = form.cell_where(GOAL, |at| at != start, on_the_start)?;
        let warriors = form.list(M, |form| form.cell_where(WARRIOR, |at| at != start, on_the_start))?;
        let codes = form.grid([N, N], 0, |form, at| {
            let fault = |_| {
                text!(
                    "her start and her goal must be roads, but {at} is not",
                    "집과 공원은 도로여야 하는데 {at} 칸은 도로가 아닙니다"
                )
            };
            form.int_where(CELL, |code| code == 0 || at != start && at != goal, fault)
        })?;
        Ok(Input { start, goal, warriors, is_road: codes.map(|&code| code == 0) })
    }
}
