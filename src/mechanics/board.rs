//! A board of single digits, with its text form.

use std::io::{self, Write};
use std::ops::{Index, IndexMut};

use super::heading::Position;
use crate::error::{Error, Result};
use crate::input::{Gap, Limit, Place, Scanner};
use crate::text::{Text, printable, text};

pub const MOST_CELLS: u64 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub rows: usize,
    pub columns: usize,
    /// In reading order.
    pub cells: Vec<u8>,
}

/// Why a board of this size is refused, if it is.
pub fn too_many_cells(rows: u64, columns: u64) -> Option<Text> {
    (rows.saturating_mul(columns) > MOST_CELLS).then(|| {
        text!(
            "a board of {rows} x {columns} is too large; expected at most {MOST_CELLS} cells",
            "{rows} x {columns} 지도는 너무 큽니다. 칸은 {MOST_CELLS}개 이하여야 합니다"
        )
    })
}

impl Board {
    pub fn from_fn(rows: usize, columns: usize, mut cell: impl FnMut(usize, usize) -> u8) -> Self {
        Self { rows, columns, cells: (0..rows * columns).map(|at| cell(at / columns, at % columns)).collect() }
    }

    pub fn contains(&self, at: Position) -> bool {
        (at.row as u64) < self.rows as u64 && (at.column as u64) < self.columns as u64
    }

    pub fn get(&self, at: Position) -> Option<u8> {
        self.contains(at).then(|| self[at])
    }

    pub fn index_of(&self, at: Position) -> usize {
        at.row as usize * self.columns + at.column as usize
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.cells.len()).map(|at| Position::new(at / self.columns, at % self.columns))
    }

    /// Clockwise from the north-west.
    pub fn corners(&self) -> [Position; 4] {
        let (bottom, right) = (self.rows - 1, self.columns - 1);
        [(0, 0), (0, right), (bottom, right), (bottom, 0)].map(|(row, column)| Position::new(row, column))
    }

    /// Reads the numbers of rows and of columns.
    pub fn read_size(scanner: &mut Scanner, rows: &Limit, columns: &Limit) -> Result<(usize, usize)> {
        let rows = scanner.limited(Place::Anywhere, rows)?;
        let columns = scanner.limited(Place::SameLine, columns)?;
        match too_many_cells(rows, columns) {
            Some(fault) => Err(scanner.error(fault)),
            None => Ok((rows as usize, columns as usize)),
        }
    }

    /// A row never spans lines, and rows share a line only if the header does too. Memory grows with the data.
    pub fn read(scanner: &mut Scanner, (rows, columns): (usize, usize), cell: &Limit) -> Result<Self> {
        let rows_share_a_line = scanner.gap()? == Gap::SameLine;
        let mut cells = Vec::new();
        for row in 1..=rows {
            if scanner.gap()? == Gap::End {
                return Err(scanner.cut_off(text!("board row {row} of {rows}", "지도 {rows}행 가운데 {row}번째 행")));
            }
            let (start, end) = (cells.len(), cells.len() + columns);
            loop {
                scanner.spaced_digits(end - 1 - cells.len(), cell, &mut cells);
                if cells.len() > start && scanner.gap()? != Gap::SameLine {
                    return Err(short_row(scanner, &cells[start..], columns));
                }
                cells.push(scanner.limited(Place::Anywhere, cell)? as u8);
                if cells.len() == end {
                    break;
                }
                if scanner.gap()? != Gap::SameLine {
                    return Err(short_row(scanner, &cells[start..], columns));
                }
            }
            if !rows_share_a_line && scanner.gap()? == Gap::SameLine {
                let extra = printable(scanner.token()?);
                return Err(scanner.error(text!(
                    "the board row is too long: expected {columns} cells, but \"{extra}\" follows them",
                    "지도의 행이 너무 깁니다. {columns}칸이어야 하는데 그 뒤에 값이 더 있습니다: \"{extra}\""
                )));
            }
        }
        Ok(Self { rows, columns, cells })
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.cells.chunks(self.columns).try_for_each(|row| write_digits(row, out))
    }
}

fn short_row(scanner: &Scanner, row: &[u8], columns: usize) -> Error {
    const SHOWN: usize = 20;
    let count = row.len();
    let digits: Vec<_> = row.iter().take(SHOWN).map(u8::to_string).collect();
    let shown = digits.join(" ") + if count > SHOWN { " ..." } else { "" };
    scanner.error(text!(
        "the board row \"{shown}\" is too short: expected {columns} cells, but found {count}",
        "지도의 행이 너무 짧습니다. {columns}칸이어야 하는데 {count}칸입니다: \"{shown}\""
    ))
}

/// Writes one line of digits with a space between them.
pub fn write_digits(digits: &[u8], out: &mut dyn Write) -> io::Result<()> {
    let mut line: Vec<u8> = digits.iter().flat_map(|digit| [b'0' + digit, b' ']).collect();
    line.pop();
    line.push(b'\n');
    out.write_all(&line)
}

impl Index<Position> for Board {
    type Output = u8;

    fn index(&self, at: Position) -> &u8 {
        &self.cells[self.index_of(at)]
    }
}

impl IndexMut<Position> for Board {
    fn index_mut(&mut self, at: Position) -> &mut u8 {
        let index = self.index_of(at);
        &mut self.cells[index]
    }
}
