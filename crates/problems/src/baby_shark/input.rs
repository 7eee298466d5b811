//! The input of baby-shark.

use super::rules::BabyShark;
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=20, "the side of the sea", "공간의 크기");
pub const CELL: Field =
    Field::new("cell", 0..=SHARK, "0, a fish's size up to 6, or 9", "0은 빈 칸, 1~6은 물고기의 크기, 9는 아기 상어")
        .in_korean("칸");

pub const LARGEST_FISH: i64 = 6;
pub const SHARK: i64 = 9;

pub struct Input {
    pub cells: Grid<i64>,
    pub start: Pos,
}

impl Format for BabyShark {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        let last = Area::from_one(side, side).last();
        let mut start = None;
        let cells = form.grid([N, N], 1, |form, at| {
            let is_last_chance = at == last && start.is_none();
            let fits = |code| if code == SHARK { start.is_none() } else { code <= LARGEST_FISH && !is_last_chance };
            let code = form.int_where(CELL, fits, |code| match code {
                SHARK => text!("there is a second shark on {at}", "{at} 칸에 아기 상어가 또 있습니다"),
                ..=LARGEST_FISH => text!("there is no shark (9)", "아기 상어(9)가 없습니다"),
                _ => text!("the fish on {at} is larger than 6", "{at} 칸에 있는 물고기의 크기가 6보다 큽니다"),
            })?;
            if code == SHARK {
                start = Some(at);
            }
            Ok(code)
        })?;
        Ok(Input { cells, start: start.expect("the last cell is the shark if no other is") })
    }
}
