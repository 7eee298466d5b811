//! The rules, as the statement gives them.

use std::collections::BTreeMap;

use super::fast::Stamper;
use super::{Stamping, story};
use crate::kit::board::Board;
use crate::kit::die::{Die, Face, Typo};
use crate::kit::*;

/// How many of the printed numbers a scene shows.
const RECENT: usize = 10;

pub const fn heading_of(command: u8) -> Way4 {
    [Way4::East, Way4::West, Way4::North, Way4::South][command as usize - 1]
}

#[derive(Clone)]
pub struct Table {
    pub board: Board,
    pub at: Pos,
    pub die: Die,
    /// Only a mistaken die leaves the board. It finds zeros there, as in an oversized array.
    outside: BTreeMap<Pos, u8>,
    pub lines: u64,
    pub recent: Vec<u8>,
}

impl Table {
    pub fn cell(&self) -> u8 {
        self.board.get(self.at).or(self.outside.get(&self.at)).copied().unwrap_or(0)
    }

    fn set_cell(&mut self, value: u8) {
        if self.board.contains(self.at) {
            self.board[self.at] = value;
        } else {
            self.outside.insert(self.at, value);
        }
    }
}

/// What one command does.
#[derive(Clone, Copy)]
pub struct Effects {
    pub moves: bool,
    pub rolls: bool,
    pub trades: bool,
    pub prints: bool,
}

#[derive(Clone, Copy)]
pub enum Exchange {
    FaceToCell,
    CellToBottom,
}

pub struct DiceStamp {
    pub start: fn(Pos) -> Pos,
    /// Rows and columns past the board's last, onto which the die may roll.
    pub overhang: (usize, usize),
    /// Of a command that leads off the board.
    pub blocked: Effects,
    pub typo: Option<Typo>,
    pub copied: Face,
    pub clears_cell: bool,
}

impl DiceStamp {
    pub fn obey(&self, table: &mut Table, heading: Way4) -> (Effects, Option<Exchange>) {
        let next = table.at.next(heading);
        let area = Area::from_zero(table.board.rows + self.overhang.0, table.board.columns + self.overhang.1);
        let all = Effects { moves: true, rolls: true, trades: true, prints: true };
        let effects = if area.contains(next) { all } else { self.blocked };
        if effects.moves {
            table.at = next;
        }
        if effects.rolls {
            table.die = table.die.rolled_with(heading, self.typo);
        }
        (effects, effects.trades.then(|| self.exchange(table)))
    }

    fn exchange(&self, table: &mut Table) -> Exchange {
        if table.cell() == 0 {
            table.set_cell(table.die.face(self.copied));
            return Exchange::FaceToCell;
        }
        table.die.bottom = table.cell();
        if self.clears_cell {
            table.set_cell(0);
        }
        Exchange::CellToBottom
    }
}

impl Rules for DiceStamp {
    type Input = Stamping;
    type State = Table;
    type Action = u8;
    type Event = (Effects, Option<Exchange>);

    const RIGHT: Self = Self {
        start: |given| given,
        overhang: (0, 0),
        blocked: Effects { moves: false, rolls: false, trades: false, prints: false },
        typo: None,
        copied: Face::Bottom,
        clears_cell: true,
    };

    fn start(&self, input: &Stamping) -> Table {
        let (board, at) = (input.board.clone(), (self.start)(input.start));
        Table { board, at, die: Die::default(), outside: BTreeMap::new(), lines: 0, recent: Vec::new() }
    }

    fn step(&self, _: &Stamping, table: &mut Table, command: u8, log: &mut Log<Self>) -> Ran {
        log.phase(&story::COMMAND, table);
        let (effects, exchange) = self.obey(table, heading_of(command));
        if effects.prints {
            log.print(table.die.top);
            table.lines += 1;
            table.recent.push(table.die.top);
            table.recent.drain(..table.recent.len().saturating_sub(RECENT));
        }
        log.event(|| (effects, exchange));
        Ok(())
    }
}

impl Simulation for DiceStamp {
    const FAST: Option<Solver<Self>> = Some(|Stamping { board, start, commands }| {
        Ok(String::from_utf8_lossy(Stamper::new(board.clone(), *start).obey(commands)).into_owned())
    });

    fn actions(input: &Stamping) -> impl Iterator<Item = u8> {
        input.commands.iter().copied()
    }

    fn answer(&self, _: &Stamping, _: &Table) -> String {
        String::new()
    }
}
