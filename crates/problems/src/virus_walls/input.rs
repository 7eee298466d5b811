//! The input of virus-walls.

use super::cells::Cells;
use super::rules::VirusWalls;
use crate::kit::*;

pub const N: Field = Field::size("N", 3..=8, "number of rows", "연구소의 세로 크기");
pub const M: Field = Field::size("M", 3..=8, "number of columns", "연구소의 가로 크기");
pub const CELL: Field =
    Field::new("cell", 0..=2, "0 empty, 1 wall, 2 virus", "빈칸은 0, 벽은 1, 바이러스는 2").in_korean("칸");

pub const EMPTY: i64 = 0;
pub const WALL: i64 = 1;
pub const VIRUS: i64 = 2;
pub const NEW_WALLS: usize = 3;
pub const FEWEST_VIRUSES: usize = 2;
pub const MOST_VIRUSES: usize = 10;

pub struct Lab {
    pub area: Area,
    pub empty: Cells,
    pub walls: Cells,
    pub viruses: Cells,
}

impl Format for VirusWalls {
    fn read(form: &mut Form) -> Result<Lab> {
        let mut cells_left = form.size(N)? * form.size(M)?;
        let mut empty = 0;
        let mut viruses = 0;
        let codes = form.grid([N, M], 0, |form, _| {
            let fits = |code| {
                let empty = empty + usize::from(code == EMPTY);
                let viruses = viruses + usize::from(code == VIRUS);
                let missing = NEW_WALLS.saturating_sub(empty) + FEWEST_VIRUSES.saturating_sub(viruses);
                missing < cells_left && viruses <= MOST_VIRUSES
            };
            let code = form.int_where(CELL, fits, |_| {
                text!(
                    "there must be 2 to 10 viruses, and at least 3 empty cells",
                    "바이러스는 2개 이상 10개 이하이고, 빈칸은 3개 이상이어야 합니다"
                )
            })?;
            empty += usize::from(code == EMPTY);
            viruses += usize::from(code == VIRUS);
            cells_left -= 1;
            Ok(code)
        })?;
        let all = |code| codes.positions().filter(|&at| codes[at] == code).collect();
        Ok(Lab { area: codes.area, empty: all(EMPTY), walls: all(WALL), viruses: all(VIRUS) })
    }
}
