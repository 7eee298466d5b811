//! The input of blizzard. Its guarantees run along the spiral, but each cell is checked as it is read, row by row.

use super::rules::{Blizzard, GAP};
use crate::kit::*;

pub const N: Field = Field::size("N", 3..=49, "the side of the grid", "격자의 크기");
pub const M: Field = Field::steps("M", 1..=100, "number of spells", "블리자드를 시전하는 횟수");
pub const MARBLE: Field =
    Field::new("marble", 0..=3, "a marble's number, or 0", "구슬의 번호 또는 0").in_korean("구슬");
pub const WAY: Field = Field::new("d", 1..=4, "a direction", "방향");
pub const DISTANCE: Field = Field::new("s", 1..=24, "a distance", "거리");

pub const WAYS: [Way4; 4] = [Way4::North, Way4::South, Way4::West, Way4::East];

#[derive(Clone, Copy)]
pub struct Spell {
    pub way: Way4,
    pub distance: i64,
}

pub struct Input {
    pub board: Area,
    /// From cell 1.
    pub marbles: Vec<i64>,
    pub spells: Vec<Spell>,
}

/// The cells that have been read, by their numbers on the spiral.
struct Known {
    cells: Vec<Option<i64>>,
    last_marble: usize,
    first_gap: usize,
}

impl Known {
    fn fault(&self, cell: usize, value: i64) -> Option<Text> {
        let is_same = |other: &&Option<i64>| **other == Some(value);
        let before = self.cells[..cell].iter().rev().take_while(is_same);
        let after = self.cells[cell + 1..].iter().take_while(is_same);
        if cell == 0 {
            (value != GAP).then_some(Text::new("the shark's cell must be 0", "상어가 있는 칸은 0이어야 합니다"))
        } else if (value == GAP && cell < self.last_marble) || (value != GAP && cell > self.first_gap) {
            Some(Text::new(
                "the marbles must fill the spiral from cell 1, with no gap",
                "구슬은 1번 칸부터 빈칸 없이 놓여 있어야 합니다",
            ))
        } else {
            (value != GAP && before.chain(after).count() >= 3).then_some(Text::new(
                "4 equal marbles follow one another on the spiral",
                "번호가 같은 구슬이 4개 연속합니다",
            ))
        }
    }

    fn read(&mut self, form: &mut Form, cell: usize) -> Result<i64> {
        let fault = |value| self.fault(cell, value);
        let value = form.int_where(MARBLE, |value| fault(value).is_none(), |value| fault(value).unwrap_or_default())?;
        self.cells[cell] = Some(value);
        if value != GAP {
            self.last_marble = self.last_marble.max(cell);
        } else if cell > 0 {
            self.first_gap = self.first_gap.min(cell);
        }
        Ok(value)
    }
}

impl Format for Blizzard {
    fn read(form: &mut Form) -> Result<Input> {
        let side = spiral::odd_side(form, N)?;
        form.size(M)?;
        let board = Area::from_one(side, side);
        let mut known = Known { cells: vec![None; board.size()], last_marble: 0, first_gap: board.size() };
        form.grid([N, N], 1, |form, at| known.read(form, spiral::number(board, at)))?;
        let spells = form.lines(M, |form, _| {
            let way = form.code(WAY, &WAYS)?;
            Ok(Spell { way, distance: form.int(DISTANCE.at_most(side / 2, "(N - 1)/2"))? })
        })?;
        Ok(Input { board, marbles: known.cells[1..known.first_gap].iter().flatten().copied().collect(), spells })
    }
}
