//! The input of store-walk, with its guarantees. The rules check that nobody is cut off.

use super::rules::StoreWalk;
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=15, "the side of the grid", "격자의 크기");
pub const M: Field = Field::size("M", 1..=30, "number of people", "사람의 수");
pub const CELL: Field =
    Field::new("cell", 0..=1, "1 for a camp, or else 0", "베이스캠프는 1, 그 밖의 칸은 0").in_korean("칸");
pub const STORE: [Field; 2] = [
    Field::index("r", 1, N, "a store's row", "편의점의 행"),
    Field::index("c", 1, N, "a store's column", "편의점의 열"),
];

pub struct Input {
    pub is_camp: Grid<bool>,
    pub stores: Vec<Pos>,
}

impl Format for StoreWalk {
    fn read(form: &mut Form) -> Result<Input> {
        let cells = form.size(N)?.pow(2);
        let people = form.size(M.at_most(cells / 2, "min(30, N*N/2)"))?;
        let mut camps = Quota::new(cells, people..=cells - people, |code| code == 1);
        let most = cells - people;
        let fault = || {
            text!(
                "there must be from {people} to {most} camps",
                "베이스캠프는 {people}개 이상 {most}개 이하여야 합니다"
            )
        };
        let is_camp = form.grid([N, N], 1, |form, _| camps.read(form, CELL, fault))?.map(|&code| code == 1);
        let mut taken = is_camp.clone();
        let fault = |at| text!("{at} has a camp or another store", "{at} 칸에는 베이스캠프나 다른 편의점이 있습니다");
        let stores = form.lines(M, |form, _| form.take_cell(STORE, &mut taken, fault))?;
        Ok(Input { is_camp, stores })
    }
}
