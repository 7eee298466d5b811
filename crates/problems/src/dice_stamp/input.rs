//! The input of dice-stamp.

use engine::Playable;
use engine::input::cuts;

use super::rules::DiceStamp;
use crate::kit::board::Board;
use crate::kit::commands::count_field;
use crate::kit::*;

pub const ROWS: Field = Field::size("N", 1..=20, "number of rows", "행의 수");
pub const COLUMNS: Field = Field::size("M", 1..=20, "number of columns", "열의 수");
pub const START_ROW: Field = Field::index("x", 0, ROWS, "the start row", "출발하는 행");
pub const START_COLUMN: Field = Field::index("y", 0, COLUMNS, "the start column", "출발하는 열");
pub const COMMANDS: Field = count_field(1000);
pub const CELL: Field = Field::new("cell", 0..=9, "a number on the board", "칸에 적힌 수").in_korean("칸");
pub const COMMAND: Field = Field::new("command", 1..=4, "a direction", "이동 방향").in_korean("명령");

#[derive(Clone)]
pub struct Stamping {
    pub board: Board,
    pub start: Pos,
    /// As the input writes them, 1 to 4.
    pub commands: Vec<u8>,
}

impl Format for DiceStamp {
    fn read(form: &mut Form) -> Result<Stamping> {
        form.size(ROWS)?;
        form.size(COLUMNS)?;
        let start = Pos::new(form.int(START_ROW)?, form.int(START_COLUMN)?);
        form.size(COMMANDS)?;
        let fault = |found| {
            text!(
                "expected 0 on the start cell {start}, but found \"{found}\"",
                "출발하는 칸 {start}에는 0이 적혀 있어야 하는데 {found}입니다"
            )
        };
        let cells =
            form.grid([ROWS, COLUMNS], 0, |form, at| form.int_where(CELL, |cell| at != start || cell == 0, fault))?;
        let commands = form.list(COMMANDS, |form| Ok(form.int(COMMAND)? as u8))?;
        Ok(Stamping { board: board::of_digits(cells), start, commands })
    }

    fn cost(input: &Stamping) -> Option<u64> {
        Some((input.board.size() * input.commands.len()) as u64)
    }

    /// Each starts where the first commands led, so that the others still meet the same cells.
    fn shortcuts(input: &Stamping) -> Vec<String> {
        let mut texts = Vec::new();
        for obeyed in cuts::starts(input.commands.len()) {
            let (first, rest) = input.commands.split_at(obeyed);
            let mut table = DiceStamp::RIGHT
                .last_state(&Stamping { commands: first.to_vec(), ..input.clone() })
                .expect("nothing is promised");
            table.set_cell(0);
            texts.push(Stamping { board: table.board, start: table.at, commands: rest.to_vec() }.text());
        }
        texts
    }
}
