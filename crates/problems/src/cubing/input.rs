//! The input of cubing.

use super::rules::Cubing;
use crate::kit::*;
use Face::{Back, Down, Front, Left, Right, Up};

pub const T: Field = Field::size("T", 1..=100, "number of cases", "테스트 케이스의 수");
pub const N: Field = Field::steps("n", 1..=1000, "number of moves in a case", "큐브를 돌린 횟수");
pub const MOVES: [&str; 12] = ["U+", "U-", "D+", "D-", "F+", "F-", "B+", "B-", "L+", "L-", "R+", "R-"];
pub const MOVE: Field = Field::word("move", &MOVES, "a face and a direction", "돌린 면과 방향").in_korean("회전");

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Up,
    Down,
    Front,
    Back,
    Left,
    Right,
}

pub const FACES: [Face; 6] = [Up, Down, Front, Back, Left, Right];

#[derive(Clone, Copy)]
pub struct Move {
    pub face: Face,
    pub is_plus: bool,
    /// From 1.
    pub case: usize,
    pub ends_case: bool,
}

impl Format for Cubing {
    fn read(form: &mut Form) -> Result<Vec<Move>> {
        form.size(T)?;
        let mut moves = Vec::new();
        form.lines(T, |form, index| {
            let count = form.size(N)?;
            let codes = form.list(N, |form| form.size(MOVE))?;
            for (number, code) in (1..).zip(codes) {
                moves.push(Move {
                    face: FACES[code / 2],
                    is_plus: code % 2 == 0,
                    case: index + 1,
                    ends_case: number == count,
                });
            }
            Ok(())
        })?;
        Ok(moves)
    }
}
