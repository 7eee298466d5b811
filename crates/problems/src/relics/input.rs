//! The input of relics. The rules check that the first turn scores, and that the spare pieces last.

use super::rules::{EMPTY, LEAST_GROUP, Relics};
use crate::kit::*;

pub const K: Field = Field::steps("K", 1..=10, "the most turns", "최대 턴의 수");
pub const M: Field = Field::size("M", 10..=300, "number of spare pieces", "여분 조각의 수");
pub const PIECE: Field =
    Field::new("piece", 1..=7, "the kind of a piece on the grid", "격자에 있는 조각의 종류").in_korean("조각");
pub const SPARE: Field = Field::new("spare", 1..=7, "the kind of a spare piece", "여분 조각의 종류").in_korean("여분");

pub const GRID: Area = Area::from_one(5, 5);

/// A shorter list of spare pieces may run out, and a plainer one sets off more waves, so cuts alone seldom get this far.
const SMALLEST: &str = "1 10\n1 1 2 3 4\n2 3 4 5 6\n1 5 6 7 2\n3 4 2 3 4\n5 6 7 5 6\n7 6 7 1 1 1 1 1 1 1\n";

pub struct Input {
    pub turns: usize,
    pub pieces: Grid<i64>,
    pub spares: Vec<i64>,
}

impl Format for Relics {
    fn read(form: &mut Form) -> Result<Input> {
        let turns = form.size(K)?;
        form.size(M)?;
        let mut so_far = Grid::filled(GRID, EMPTY);
        let pieces = form.grid([GRID.rows, GRID.columns], 1, |form, at| {
            let joined = |kind| flood(&mut Grid::filled(GRID, false), at, |_, to| so_far[to] == kind).len();
            let fault = |_| text!("{at} makes a group of 3 or more", "{at} 칸의 조각이 3개 이상인 묶음을 만듭니다");
            so_far[at] = form.int_where(PIECE, |kind| joined(kind) < LEAST_GROUP, fault)?;
            Ok(so_far[at])
        })?;
        Ok(Input { turns, pieces, spares: form.list(M, |form| form.int(SPARE))? })
    }

    fn shortcuts(_: &Input) -> Vec<String> {
        vec![SMALLEST.to_owned()]
    }
}
