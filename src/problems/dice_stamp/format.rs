//! Reads dice-stamp's input.

use super::{CELL, COLUMNS, COMMAND, COMMANDS, ROWS};
use crate::error::Result;
use crate::input::{Gap, Place, Scanner, Tier};
use crate::kit::board::{self, Board};
use crate::kit::commands::Batches;
use crate::plane::Pos;
use crate::text::text;

/// Reads all that comes before the commands, and returns their number last.
pub fn read_setup(scanner: &mut Scanner) -> Result<(Board, Pos, u64)> {
    let area = board::read_size(scanner, &ROWS, &COLUMNS)?;
    let (last_row, last_column) = (area.rows as u64 - 1, area.columns as u64 - 1);
    let row = scanner.number(Place::SameLine, 0..=last_row, || {
        text!("x (the start row) from 0 to {last_row}", "0 이상 {last_row} 이하의 x(출발하는 행)")
    })?;
    let column = scanner.number(Place::SameLine, 0..=last_column, || {
        text!("y (the start column) from 0 to {last_column}", "0 이상 {last_column} 이하의 y(출발하는 열)")
    })?;
    let count = scanner.limited(Place::SameLine, &COMMANDS)?;
    let (start, is_strict) = (Pos::new(row as i64, column as i64), scanner.tier == Tier::Official);
    let board = board::read(scanner, area, &CELL, |cells| {
        let found = cells.get(area.index_of(start)).filter(|&&found| is_strict && found != 0)?;
        Some(text!(
            "expected 0 on the start cell {start}, but found \"{found}\"",
            "출발하는 칸 {start}에는 0이 적혀 있어야 하는데 {found}입니다"
        ))
    })?;
    Ok((board, start, count))
}

pub fn read_commands(scanner: &mut Scanner, count: u64) -> Result<Vec<u8>> {
    let mut commands = Vec::new();
    while (commands.len() as u64) < count {
        if scanner.gap()? != Gap::End {
            let left = usize::try_from(count - commands.len() as u64).unwrap_or(usize::MAX);
            scanner.spaced_digits(left - 1, &COMMAND, &mut commands);
        }
        commands.push(scanner.limited(Place::Anywhere, &COMMAND)? as u8);
    }
    Ok(commands)
}

pub fn batches<'s, 'a>(
    scanner: &'s mut Scanner<'a>,
    count: u64,
) -> Batches<'s, 'a, impl FnMut(&mut Scanner, u64) -> Result<Vec<u8>>> {
    Batches { scanner, left: count, read: read_commands }
}
