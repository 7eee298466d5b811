//! The input of whale, with its guarantees.

use super::rules::Whale;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const N: Field = Field::size("N", 1..=50, "the side of the map", "지도의 크기");
pub const START: [Field; 2] = [
    Field::index("r", 1, N, "the whale's row", "고래의 행"),
    Field::index("c", 1, N, "the whale's column", "고래의 열"),
];
pub const WAY: Field = Field::new("d", 1..=4, "the whale's direction", "고래의 방향");
pub const CELL: Field =
    Field::new("cell", 0..=1, "0 for sea, 1 for rock", "바다는 0, 암초는 1").plainest_at(1).in_korean("칸");

pub const WAYS: [Way4; 4] = [North, South, West, East];

pub struct Input {
    pub start: Pos,
    pub way: Way4,
    pub is_sea: Grid<bool>,
    pub seas: usize,
}

impl Format for Whale {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        let start = Pos::new(form.int(START[0])?, form.int(START[1])?);
        let way = form.code(WAY, &WAYS)?;
        let fault = |_| text!("the whale's cell {start} must be sea", "고래가 출발하는 {start} 칸은 바다여야 합니다");
        let codes = form.grid([N, N], 1, |form, at| form.int_where(CELL, |code| code == 0 || at != start, fault))?;
        let is_sea = codes.map(|&code| code == 0);
        let reached = reached_from(start, &is_sea);
        if let Some(at) = is_sea.positions().find(|&at| is_sea[at] && !reached[at]) {
            form.require(false, || {
                text!("the whale cannot reach the sea cell {at}", "고래가 {at} 칸의 바다에 갈 수 없습니다")
            })?;
        }
        Ok(Input { start, way, seas: is_sea.cells_where(|&is_sea| is_sea).len(), is_sea })
    }
}

pub fn reached_from(start: Pos, is_sea: &Grid<bool>) -> Grid<bool> {
    let mut reached = Grid::filled(is_sea.area, false);
    flood(&mut reached, start, |_, to| is_sea[to]);
    reached
}
