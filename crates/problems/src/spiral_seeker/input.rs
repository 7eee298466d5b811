//! The input of spiral-seeker, with its guarantees.

use super::rules::{Runner, SpiralSeeker};
use crate::kit::*;

pub const N: Field = Field::size("N", 5..=99, "the side of the grid, which is odd", "격자의 크기(홀수)");
pub const M: Field = Field::size("M", 1..=9800, "number of runners", "도망자의 수");
pub const H: Field = Field::size("H", 1..=9801, "number of trees", "나무의 수");
pub const K: Field = Field::steps("K", 1..=100, "number of turns", "턴의 수");
pub const RUNNER: [Field; 2] = [
    Field::index("r", 1, N, "a runner's row", "도망자의 행"),
    Field::index("c", 1, N, "a runner's column", "도망자의 열"),
];
pub const KIND: Field =
    Field::new("d", 1..=2, "1 along a row, 2 along a column", "좌우로 움직이면 1, 상하로 움직이면 2");
pub const TREE: [Field; 2] =
    [Field::index("tr", 1, N, "a tree's row", "나무의 행"), Field::index("tc", 1, N, "a tree's column", "나무의 열")];

pub struct Input {
    pub turns: usize,
    pub runners: Vec<Runner>,
    pub has_a_tree: Grid<bool>,
}

impl Format for SpiralSeeker {
    fn read(form: &mut Form) -> Result<Input> {
        let side = spiral::odd_side(form, N)?;
        form.size(M.at_most(side * side - 1, "N*N-1"))?;
        form.size(H.at_most(side * side, "N*N"))?;
        let turns = form.size(K)?;
        let area = Area::from_one(side, side);
        let mut taken = Grid::filled(area, false);
        taken[spiral::centre(area)] = true;
        let runners = form.lines(M, |form, _| {
            let fault = |at| {
                text!(
                    "{at} is the centre, or another runner starts there",
                    "{at} 칸은 정중앙이거나 다른 도망자가 있습니다"
                )
            };
            let at = form.take_cell(RUNNER, &mut taken, fault)?;
            Ok(Runner { at, way: form.code(KIND, &[Way4::East, Way4::South])? })
        })?;
        let mut has_a_tree = Grid::filled(area, false);
        form.lines(H, |form, _| form.free_cell(TREE, &mut has_a_tree))?;
        Ok(Input { turns, runners, has_a_tree })
    }

    fn cost(input: &Input) -> Option<u64> {
        Some(((input.has_a_tree.size() + 3 * input.runners.len()) * (1 + input.turns)) as u64)
    }
}
