//! The input of virus-start, with its guarantees.

use super::rules::VirusStart;
use crate::kit::*;

pub const N: Field = Field::size("N", 4..=50, "the side of the lab", "연구소의 크기");
pub const M: Field = Field::size("M", 1..=10, "how many viruses are activated", "활성화할 바이러스의 수");
pub const CELL: Field = Field::new("cell", 0..=2, "0 empty, 1 wall, 2 virus", "빈칸은 0, 벽은 1, 바이러스는 2")
    .plainest_at(1)
    .in_korean("칸");

pub const EMPTY: u8 = 0;
pub const WALL: u8 = 1;
pub const VIRUS: u8 = 2;
pub const MOST_VIRUSES: usize = 10;

/// A cell's index in [`Lab::codes`].
pub type Spot = usize;

pub struct Lab {
    pub area: Area,
    /// With a ring of walls around `area`, so that every cell of the lab has four neighbours.
    pub codes: Grid<u8>,
    /// In reading order.
    pub viruses: Vec<Pos>,
    pub empty: Vec<Spot>,
    pub to_activate: usize,
}

impl Lab {
    pub fn spot(&self, at: Pos) -> Spot {
        self.codes.index_of(at)
    }

    /// Up, down, left and right.
    #[inline]
    pub fn neighbours(&self, spot: Spot) -> [Spot; 4] {
        let width = self.codes.area.columns;
        [spot - width, spot + width, spot - 1, spot + 1]
    }
}

impl Format for VirusStart {
    fn read(form: &mut Form) -> Result<Lab> {
        let side = form.size(N)?;
        let to_activate = form.size(M)?;
        let mut cells_left = side * side;
        let mut viruses = Vec::new();
        let given = form.grid([N, N], 0, |form, at| {
            let fits = |code| match code as u8 {
                VIRUS => viruses.len() < MOST_VIRUSES,
                _ => viruses.len() + cells_left > to_activate,
            };
            let code = form.int_where(CELL, fits, |_| {
                text!(
                    "there must be M = {to_activate} to 10 viruses",
                    "바이러스는 M = {to_activate}개 이상 10개 이하여야 합니다"
                )
            })?;
            if code as u8 == VIRUS {
                viruses.push(at);
            }
            cells_left -= 1;
            Ok(code)
        })?;
        let walled = Area { rows: side + 2, columns: side + 2, first: Pos::new(-1, -1) };
        let codes = Grid::from_fn(walled, |at| given.get(at).map_or(WALL, |&code| code as u8));
        let empty = (0..codes.size()).filter(|&spot| codes.cells[spot] == EMPTY).collect();
        Ok(Lab { area: given.area, codes, viruses, empty, to_activate })
    }
}
