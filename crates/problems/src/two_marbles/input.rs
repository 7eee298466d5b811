//! The input of two-marbles, with its guarantees.

use super::rules::TwoMarbles;
use crate::kit::*;

pub const N: Field = Field::size("N", 3..=10, "number of rows", "보드의 세로 크기");
pub const M: Field = Field::size("M", 3..=10, "number of columns", "보드의 가로 크기");
pub const CELL: Field = Field::letter(
    "cell",
    &[".", "#", "O", "R", "B"],
    "floor, wall, hole, red, blue",
    "빈칸, 벽, 구멍, 빨간 구슬, 파란 구슬",
)
.in_korean("칸");

pub const WALL: i64 = 1;
/// The codes of the hole, the red marble and the blue marble.
pub const THINGS: [i64; 3] = [2, 3, 4];

/// One that has dropped is on the hole's cell.
#[derive(Clone, Copy, PartialEq)]
pub struct Marbles {
    pub red: Pos,
    pub blue: Pos,
}

impl Marbles {
    /// By how many cells red is further that way than blue.
    pub fn red_lead(self, way: Way4) -> i64 {
        let (down, across) = way.offset();
        (self.red.row - self.blue.row) * down + (self.red.column - self.blue.column) * across
    }
}

#[derive(Clone)]
pub struct Board {
    pub is_wall: Grid<bool>,
    pub hole: Pos,
    pub start: Marbles,
}

impl Format for TwoMarbles {
    fn read(form: &mut Form) -> Result<Board> {
        let rows = form.int(N)?;
        let inside = |columns| (rows - 2) * (columns - 2);
        let cramped = |_| text!("the walls leave no room for O, R and B", "벽 안쪽에 O, R, B를 놓을 자리가 없습니다");
        let columns = form.int_where(M, |columns| inside(columns) >= 3, cramped)?;

        let area = Area::from_zero(rows as usize, columns as usize);
        let mut cells_left = inside(columns) as usize;
        let mut missing = THINGS.to_vec();
        let codes = form.grid([N, M], 0, |form, at| {
            if area.is_on_rim(at) {
                let fault = |_| text!("every cell of the rim must be #", "가장자리 칸은 모두 #이어야 합니다");
                return form.int_where(CELL, |code| code == WALL, fault);
            }
            let fits = |code| missing.contains(&code) || code <= WALL && cells_left > missing.len();
            let fault = |_| text!("there must be exactly one each of O, R and B", "O, R, B는 하나씩만 있어야 합니다");
            let code = form.int_where(CELL, fits, fault)?;
            missing.retain(|&thing| thing != code);
            cells_left -= 1;
            Ok(code)
        })?;
        let [hole, red, blue] =
            THINGS.map(|thing| area.positions().find(|&at| codes[at] == thing).expect("it is there"));
        Ok(Board { is_wall: Grid::from_fn(area, |at| codes[at] == WALL), hole, start: Marbles { red, blue } })
    }
}
