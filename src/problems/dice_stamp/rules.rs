//! The rules, as the statement gives them. A mistake overrides one method.

use std::collections::BTreeMap;

use crate::mechanics::board::Board;
use crate::mechanics::die::{Die, Face};
use crate::mechanics::heading::{Heading, Position};

pub const fn heading_of(command: u8) -> Heading {
    [Heading::East, Heading::West, Heading::North, Heading::South][command as usize - 1]
}

pub struct Table {
    pub board: Board,
    pub at: Position,
    pub die: Die,
    /// Only a mistaken die leaves the board. It finds zeros there, as in an oversized array.
    outside: BTreeMap<Position, u8>,
}

impl Table {
    pub fn new(board: Board, at: Position) -> Self {
        Self { board, at, die: Die::default(), outside: BTreeMap::new() }
    }

    pub fn cell(&self) -> u8 {
        self.board.get(self.at).or(self.outside.get(&self.at).copied()).unwrap_or(0)
    }

    fn set_cell(&mut self, value: u8) {
        if self.board.contains(self.at) {
            self.board[self.at] = value;
        } else {
            self.outside.insert(self.at, value);
        }
    }
}

/// What happened on one command.
#[derive(Default)]
pub struct Event {
    pub moved: bool,
    pub rolled: bool,
    pub exchange: Option<Exchange>,
    pub printed: Option<u8>,
}

#[derive(Clone, Copy)]
pub enum Exchange {
    FaceToCell(Face),
    CellToBottom,
}

pub trait Rules: Sync {
    fn obey(&self, table: &mut Table, heading: Heading) -> Event {
        let next = table.at.next(heading);
        if !self.is_on_board(&table.board, next) {
            return self.blocked(table, heading);
        }
        table.at = next;
        table.die = table.die.rolled(heading);
        let exchange = self.exchange(table);
        Event { moved: true, rolled: true, exchange: Some(exchange), printed: Some(table.die.top) }
    }

    fn exchange(&self, table: &mut Table) -> Exchange {
        match table.cell() {
            0 => {
                table.set_cell(table.die.face(self.copied_face()));
                Exchange::FaceToCell(self.copied_face())
            }
            number => {
                table.die.bottom = number;
                table.set_cell(self.left_in_cell(number));
                Exchange::CellToBottom
            }
        }
    }

    /// x is the row and y the column.
    fn start(&self, given: Position) -> Position {
        given
    }

    fn is_on_board(&self, board: &Board, at: Position) -> bool {
        board.contains(at)
    }

    /// A command that leads off the board does nothing and prints nothing.
    fn blocked(&self, _table: &mut Table, _heading: Heading) -> Event {
        Event::default()
    }

    fn copied_face(&self) -> Face {
        Face::Bottom
    }

    fn left_in_cell(&self, _number: u8) -> u8 {
        0
    }
}

pub struct Right;

impl Rules for Right {}
