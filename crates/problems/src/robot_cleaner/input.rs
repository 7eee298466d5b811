//! The input of robot-cleaner.

use super::rules::RobotCleaner;
use crate::kit::*;

pub const N: Field = Field::size("N", 3..=50, "number of rows", "행의 수");
pub const M: Field = Field::size("M", 3..=50, "number of columns", "열의 수");
pub const ROW: Field = Field::index("r", 0, N, "the robot's row", "로봇 청소기의 행");
pub const COLUMN: Field = Field::index("c", 0, M, "the robot's column", "로봇 청소기의 열");
pub const HEADING: Field = Field::new("d", 0..=3, "the way the robot faces", "로봇 청소기의 방향");
pub const CELL: Field = Field::new("cell", 0..=1, "0 for floor, 1 for a wall", "빈 칸은 0, 벽은 1").in_korean("칸");

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Dirty,
    Wall,
    Clean,
}

pub struct Input {
    pub start: Pos,
    pub heading: usize,
    pub room: Grid<Ground>,
}

impl Format for RobotCleaner {
    fn read(form: &mut Form) -> Result<Input> {
        let area = Area::from_zero(form.size(N)?, form.size(M)?);
        form.next_line()?;
        let on_rim = |at| text!("the outermost cell {at} must be a wall", "가장자리인 {at} 칸은 벽이어야 합니다");
        let on_wall = |at| text!("the robot's cell {at} is a wall", "로봇 청소기가 있는 {at} 칸이 벽입니다");
        let start = form.cell_where([ROW, COLUMN], |at| !area.is_on_rim(at), on_wall)?;
        let heading = form.size(HEADING)?;
        let codes = form.grid([N, M], 0, |form, at| match at {
            _ if area.is_on_rim(at) => form.int_where(CELL, |code| code == 1, |_| on_rim(at)),
            _ if at == start => form.int_where(CELL, |code| code == 0, |_| on_wall(at)),
            _ => form.int(CELL),
        })?;
        let room = Grid::from_fn(area, |at| if codes[at] == 1 { Ground::Wall } else { Ground::Dirty });
        Ok(Input { start, heading, room })
    }
}
