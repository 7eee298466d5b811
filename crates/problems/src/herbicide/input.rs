//! The input of herbicide. The rules check that the answer fits 32 bits.

use super::rules::{Forest, Herbicide};
use crate::kit::*;

pub const N: Field = Field::size("N", 5..=20, "the side of the grid", "격자의 크기");
pub const M: Field = Field::steps("M", 1..=1000, "number of years", "진행하는 햇수");
pub const K: Field = Field::new("K", 1..=20, "the reach of a spray", "제초제의 확산 범위");
pub const C: Field = Field::new("C", 1..=10, "the years that herbicide lasts", "제초제가 남아 있는 햇수");
pub const CELL: Field = Field::new("cell", -1..=100, "-1 for a wall, or the trees", "벽은 -1, 그 밖에는 나무의 수")
    .plainest_at(0)
    .in_korean("칸");

pub const WALL: i64 = -1;

pub struct Input {
    pub years: usize,
    pub reach: i64,
    pub duration: i64,
    pub trees: Grid<i64>,
}

impl Format for Herbicide {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.int(N)?;
        let years = form.size(M)?;
        let reach = form.int(K)?;
        let duration = form.int(C)?;
        let input = Input { years, reach, duration, trees: form.grid([N, N], 1, |form, _| form.int(CELL))? };
        // An accepted program sprays past the end of its arrays if the largest grid has no tree.
        form.require_unambiguous(|| side < N.most || Self::RIGHT.holds_before_each_step(&input, has_a_tree))?;
        Ok(input)
    }
}

fn has_a_tree(forest: &Forest) -> bool {
    forest.trees.cells.iter().any(|&trees| trees > 0)
}
