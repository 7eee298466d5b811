//! Obeys commands with no branch that depends on them, except at a wall.
//!
//! The die is one `u64` with opposite faces four bytes apart, so a roll is two rotations:
//!
//! ```text
//! byte   0    1     2      3  4       5     6      7
//!        top  east  north  -  bottom  west  south  -
//! ```

use std::hint::select_unpredictable;

use super::rules::heading_of;
use crate::mechanics::board::Board;
use crate::mechanics::heading::{Heading, Position};

const TOP_AND_BOTTOM: u64 = 0xff | 0xff << 32;
const BOTTOM: u64 = 0xff << 32;

#[derive(Clone, Copy)]
struct Roll {
    rows: isize,
    columns: isize,
    /// The two side faces that move, and the two on the axle that stay.
    sides: u64,
    axle: u64,
    /// How far left the top face rotates, and how far the side faces do.
    top_bits: u32,
    side_bits: u32,
}

impl Roll {
    const fn of(command: u8) -> Self {
        let heading = heading_of(command);
        let (east_and_west, north_and_south) = (TOP_AND_BOTTOM << 8, TOP_AND_BOTTOM << 16);
        let (sides, axle, top_bits) = match heading {
            Heading::East => (east_and_west, north_and_south, 8),
            Heading::West => (east_and_west, north_and_south, 40),
            Heading::North => (north_and_south, east_and_west, 16),
            Heading::South => (north_and_south, east_and_west, 48),
        };
        let (rows, columns) = heading.offset();
        // The face that leads lies where the top face goes, and must reach the bottom.
        Self { rows: rows as isize, columns: columns as isize, sides, axle, top_bits, side_bits: (96 - top_bits) % 64 }
    }
}

/// By command, modulo 4.
const ROLLS: [Roll; 4] = [Roll::of(4), Roll::of(1), Roll::of(2), Roll::of(3)];

pub struct Stamper {
    board: Board,
    at: (usize, usize),
    die: u64,
    lines: Vec<[u8; 2]>,
}

impl Stamper {
    pub fn new(board: Board, start: Position) -> Self {
        Self { board, at: (start.row as usize, start.column as usize), die: 0, lines: Vec::new() }
    }

    /// Returns what the commands print.
    pub fn obey(&mut self, commands: &[u8]) -> &[u8] {
        self.lines.resize(commands.len(), *b"0\n");
        let (rows, columns) = (self.board.rows, self.board.columns);
        let (cells, lines) = (&mut self.board.cells[..], &mut self.lines[..]);
        let (mut at, mut die, mut printed) = (self.at, self.die, 0);
        for command in commands {
            let roll = &ROLLS[usize::from(command % 4)];
            let (row, column) = (at.0.wrapping_add_signed(roll.rows), at.1.wrapping_add_signed(roll.columns));
            if row >= rows || column >= columns {
                continue;
            }
            at = (row, column);
            die = (die & roll.axle)
                | (die & TOP_AND_BOTTOM).rotate_left(roll.top_bits)
                | (die & roll.sides).rotate_left(roll.side_bits);

            let cell = &mut cells[row * columns + column];
            let (number, bottom) = (*cell, (die >> 32) as u8);
            *cell = select_unpredictable(number == 0, bottom, 0);
            die = select_unpredictable(number == 0, die, die & !BOTTOM | u64::from(number) << 32);

            lines[printed][0] = b'0' + die as u8;
            printed += 1;
        }
        (self.at, self.die) = (at, die);
        self.lines[..printed].as_flattened()
    }
}
