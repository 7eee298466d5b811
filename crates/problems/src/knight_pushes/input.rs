//! The input of knight-pushes, with its guarantees.

use super::rules::{Knight, KnightPushes, Order};
use crate::kit::*;

pub const L: Field = Field::size("L", 3..=40, "the side of the board", "체스판의 크기");
pub const N: Field = Field::size("N", 1..=30, "number of knights", "기사의 수");
pub const Q: Field = Field::steps("Q", 1..=100, "number of orders", "명령의 수");
pub const CELL: Field =
    Field::new("cell", 0..=2, "0 empty, 1 a trap, 2 a wall", "빈칸은 0, 함정은 1, 벽은 2").in_korean("칸");
pub const CORNER: [Field; 2] = [
    Field::index("r", 1, L, "a knight's top row", "기사의 맨 위 행"),
    Field::index("c", 1, L, "a knight's left column", "기사의 맨 왼쪽 열"),
];
pub const HEIGHT: Field = Field::new("h", 1..=40, "a knight's height", "기사의 세로 길이");
pub const WIDTH: Field = Field::new("w", 1..=40, "a knight's width", "기사의 가로 길이");
pub const HEALTH: Field = Field::new("k", 1..=100, "a knight's health", "기사의 체력");
pub const NUMBER: Field = Field::index("i", 1, N, "the knight that is ordered", "명령을 받는 기사");
pub const WAY: Field = Field::new("d", 0..=3, "the direction of an order", "명령의 방향");

pub const TRAP: i64 = 1;
pub const WALL: i64 = 2;
pub const WAYS: [Way4; 4] = [Way4::North, Way4::East, Way4::South, Way4::West];

pub struct Input {
    pub ground: Grid<i64>,
    pub knights: Vec<Knight>,
    pub orders: Vec<Order>,
}

impl Format for KnightPushes {
    fn read(form: &mut Form) -> Result<Input> {
        let cells = form.size(L)?.pow(2);
        let count = form.size(N.at_most(cells, "min(30, L*L)"))?;
        form.size(Q)?;
        let mut walls = Quota::new(cells, 0..=cells - count, |code| code == WALL);
        let fault = || text!("the walls leave too few cells for the knights", "벽이 너무 많아 기사를 놓을 수 없습니다");
        let ground = form.grid([L, L], 1, |form, _| walls.read(form, CELL, fault))?;
        let mut taken = ground.map(|&code| code == WALL);
        let knights = form.lines(N, |form, index| read_knight(form, &mut taken, count - index - 1))?;
        let orders =
            form.lines(Q, |form, _| Ok(Order { knight: form.size(NUMBER)? - 1, way: form.code(WAY, &WAYS)? }))?;
        Ok(Input { ground, knights, orders })
    }

    fn cost(input: &Input) -> Option<u64> {
        Some(((input.ground.size() + 5 * input.knights.len()) * (1 + input.orders.len())) as u64)
    }
}

fn read_knight(form: &mut Form, taken: &mut Grid<bool>, knights_to_come: usize) -> Result<Knight> {
    let room = taken.cells.iter().filter(|&&is_taken| !is_taken).count() - knights_to_come;
    let fault = || {
        text!(
            "the knight leaves the board, overlaps a wall or another knight, or leaves no room for the rest",
            "기사가 체스판을 벗어나거나, 벽이나 다른 기사와 겹치거나, 남은 기사를 놓을 칸이 없습니다"
        )
    };
    let first = form.cell_where(CORNER, |at| !taken[at], |_| fault())?;
    let body = |rows: i64, columns: i64| Area { rows: rows as usize, columns: columns as usize, first };
    let fits = |body: Area| body.size() <= room && body.positions().all(|at| taken.get(at) == Some(&false));
    let height = form.int_where(HEIGHT.at_most(taken.rows, "L"), |height| fits(body(height, 1)), |_| fault())?;
    let width = form.int_where(WIDTH.at_most(taken.rows, "L"), |width| fits(body(height, width)), |_| fault())?;
    let body = body(height, width);
    for at in body.positions() {
        taken[at] = true;
    }
    Ok(Knight { body, health: form.int(HEALTH)? })
}
