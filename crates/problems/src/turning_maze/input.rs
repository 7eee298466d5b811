//! The input of turning-maze, with its guarantees.

use super::rules::TurningMaze;
use crate::kit::*;

pub const N: Field = Field::size("N", 4..=10, "the side of the maze", "미로의 크기");
pub const M: Field = Field::size("M", 1..=10, "number of runners", "참가자의 수");
pub const K: Field = Field::steps("K", 1..=100, "number of rounds", "게임 시간(초)");
pub const CELL: Field = Field::new("cell", 0..=9, "0, or a wall's strength", "빈칸은 0, 벽은 내구도").in_korean("칸");
pub const RUNNER: [Field; 2] = [
    Field::index("r", 1, N, "a runner's row", "참가자의 행"),
    Field::index("c", 1, N, "a runner's column", "참가자의 열"),
];
pub const EXIT: [Field; 2] = [
    Field::index("er", 1, N, "the exit's row", "출구의 행"),
    Field::index("ec", 1, N, "the exit's column", "출구의 열"),
];

pub struct Input {
    pub rounds: usize,
    pub walls: Grid<i64>,
    pub runners: Vec<Pos>,
    pub exit: Pos,
}

impl Format for TurningMaze {
    fn read(form: &mut Form) -> Result<Input> {
        let cells = form.size(N)?.pow(2);
        form.size(M)?;
        let rounds = form.size(K)?;
        let mut free = Quota::new(cells, 2..=cells, |strength| strength == 0);
        let fault =
            || text!("a runner and the exit need two free cells", "참가자와 출구를 놓을 빈칸이 2개 이상 있어야 합니다");
        let walls = form.grid([N, N], 1, |form, _| free.read(form, CELL, fault))?;
        let on_wall = |at| text!("the cell {at} is a wall", "{at} 칸은 벽입니다");
        let runners = form.lines(M, |form, _| form.cell_where(RUNNER, |at| walls[at] == 0, on_wall))?;
        let fault = |at| text!("the exit {at} is on a wall or a runner", "출구인 {at} 칸에 벽이나 참가자가 있습니다");
        let exit = form.cell_where(EXIT, |at| walls[at] == 0 && !runners.contains(&at), fault)?;
        Ok(Input { rounds, walls, runners, exit })
    }
}
