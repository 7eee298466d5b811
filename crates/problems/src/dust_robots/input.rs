//! The input of dust-robots, with its guarantees.

use super::rules::{DustRobots, Room};
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=30, "the side of the room", "방의 크기");
pub const K: Field = Field::size("K", 1..=50, "number of robots", "청소기의 수");
pub const L: Field = Field::steps("L", 1..=50, "number of rounds", "반복하는 횟수");
pub const CELL: Field =
    Field::new("cell", -1..=100, "-1 for an obstacle, or the dust", "물건은 -1, 그 밖에는 먼지의 양")
        .plainest_at(0)
        .in_korean("칸");
pub const ROBOT: [Field; 2] = [
    Field::index("r", 1, N, "a robot's row", "청소기의 행"),
    Field::index("c", 1, N, "a robot's column", "청소기의 열"),
];

pub const OBSTACLE: i64 = -1;

pub struct Input {
    pub rounds: usize,
    pub dust: Grid<i64>,
    pub robots: Vec<Pos>,
}

impl Format for DustRobots {
    fn read(form: &mut Form) -> Result<Input> {
        let cells = form.size(N)?.pow(2);
        let count = form.size(K.at_most(cells, "min(50, N*N)"))?;
        let rounds = form.size(L)?;
        let mut clean = Quota::new(cells, count..=cells, |dust| dust == 0);
        let fault = || text!("there are too few clean cells for the robots", "청소기를 놓을 깨끗한 칸이 모자랍니다");
        let dust = form.grid([N, N], 1, |form, _| clean.read(form, CELL, fault))?;
        let mut taken = dust.map(|&dust| dust != 0);
        let robots = form.lines(K, |form, _| {
            let fault = |at| {
                text!("{at} is not clean, or has another robot", "{at} 칸은 깨끗하지 않거나 다른 청소기가 있습니다")
            };
            form.take_cell(ROBOT, &mut taken, fault)
        })?;
        let input = Input { rounds, dust, robots };
        // Once the room is clean, some public programs print one 0 and stop.
        let goes_on = |room: &Room| room.rounds_done == 0 || room.total() > 0;
        form.require_unambiguous(|| Self::RIGHT.holds_before_each_step(&input, goes_on))?;
        Ok(input)
    }
}
