//! dice-stamp: a die follows commands, and trades numbers with the cells it lands on.

mod fast;
mod format;
mod mistakes;
mod rules;
mod run;
mod shapes;

use std::io::{self, Write};
use std::ops::Range;

use super::commands::{count_limit, too_many_to_generate};
use super::model::boxed;
use super::{Case, Facts, Problem, Run, Sizes, Variant, Visitor};
use crate::error::Result;
use crate::input::{Limit, Scanner};
use crate::mechanics::board::{Board, MOST_CELLS, too_many_cells, write_digits};
use crate::mechanics::heading::Position;
use crate::mechanics::shrink;
use crate::text::Text;
use rules::{Right, Rules, Table};
use run::StampRun;

pub const PROBLEMS: &[&dyn Problem] = &[&DiceStamp];

const fn side(name: &'static str, meaning: Text) -> Limit {
    Limit { name, meaning, least: 1, official: 20, extended: MOST_CELLS }
}

static ROWS: Limit = side("N", Text::new("number of rows", "행의 수"));
static COLUMNS: Limit = side("M", Text::new("number of columns", "열의 수"));
static COMMANDS: Limit = count_limit(1000);
static CELL: Limit =
    Limit {
        name: "cell", meaning: Text::new("a number on the board", "칸의 수"), least: 0, official: 9, extended: 9
    };
static COMMAND: Limit =
    Limit { name: "command", meaning: Text::new("a direction", "이동 방향"), least: 1, official: 4, extended: 4 };

static FACTS: Facts = Facts {
    id: "dice-stamp",
    number: 14499,
    title: Text::new("A die that stamps the board", "주사위 굴리기"),
    sibling: Some("dice-walk"),
    seconds: 2,
    megabytes: 512,
    statement: &[Text::new(include_str!("statement.en.txt"), include_str!("statement.ko.txt"))],
    examples: ["1 4 0 0 4\n0 7 2 5\n1 1 3 1\n", "2 3 1 0 6\n8 3 0\n0 9 4\n3 1 1 2 4 1\n"],
    sizes: &[&ROWS, &COLUMNS, &COMMANDS],
    values: &[&CELL, &COMMAND],
    shapes: shapes::SHAPES,
    suite_sizes: shapes::SUITE_SIZES,
    compact: Text::new("row column top bottom cell", "행 열 윗면 아랫면 칸"),
};

struct DiceStamp;

impl Problem for DiceStamp {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn read(&self, scanner: &mut Scanner) -> Result<Box<dyn Case>> {
        let (board, start, count) = format::read_setup(scanner)?;
        Ok(boxed(Stamping { board, start, commands: format::read_commands(scanner, count)? }))
    }

    fn mistakes(&self) -> Vec<Variant> {
        mistakes::CATALOGUE.iter().flat_map(|entry| entry.variants()).collect()
    }

    fn refuse_sizes(&self, sizes: &Sizes) -> Option<Text> {
        too_many_cells(sizes.of(&ROWS), sizes.of(&COLUMNS)).or_else(|| too_many_to_generate(sizes.of(&COMMANDS)))
    }

    fn solve(&self, scanner: &mut Scanner, out: &mut dyn Write) -> Result<()> {
        let (board, start, count) = format::read_setup(scanner)?;
        let mut stamper = fast::Stamper::new(board, start);
        let mut batches = format::batches(scanner, count);
        while let Some(commands) = batches.next_batch()? {
            out.write_all(stamper.obey(&commands))?;
        }
        Ok(())
    }

    fn follow(&self, scanner: &mut Scanner, visit: &mut Visitor) -> Result<()> {
        let (board, start, count) = format::read_setup(scanner)?;
        format::batches(scanner, count).feed(|commands| visit(&mut StampRun::new(&Right, board, start, commands)))
    }
}

#[derive(Clone)]
struct Stamping {
    board: Board,
    start: Position,
    /// As the input writes them, 1 to 4.
    commands: Vec<u8>,
}

impl Stamping {
    /// The same commands on another board, whose start cell is cleared as the limits demand.
    fn on(&self, mut board: Board, start: Position) -> Box<dyn Case> {
        board[start] = 0;
        boxed(Stamping { board, start, commands: self.commands.clone() })
    }

    fn without_commands(&self, cut: &Range<usize>) -> Box<dyn Case> {
        boxed(Stamping { commands: shrink::without(&self.commands, cut), ..self.clone() })
    }

    /// Starts where the first commands led, so that the others still meet the same cells.
    fn starting_after(&self, count: usize) -> Box<dyn Case> {
        let mut table = Table::new(self.board.clone(), self.start);
        for &command in &self.commands[..count] {
            Right.obey(&mut table, rules::heading_of(command));
        }
        Stamping { commands: self.commands[count..].to_vec(), ..self.clone() }.on(table.board, table.at)
    }
}

impl Case for Stamping {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { board, start, commands } = self;
        writeln!(out, "{} {} {} {} {}", board.rows, board.columns, start.row, start.column, commands.len())?;
        board.write(out)?;
        write_digits(commands, out)
    }

    fn sizes(&self) -> Vec<u64> {
        [self.board.rows, self.board.columns, self.commands.len()].map(|size| size as u64).into()
    }

    fn run(&self, mistake: Option<Variant>) -> Box<dyn Run + '_> {
        let rules = mistake.map_or(&Right as _, |variant| variant.rules(mistakes::CATALOGUE));
        Box::new(StampRun::new(rules, self.board.clone(), self.start, Box::new(self.commands.iter().copied())))
    }

    fn answer(&self) -> String {
        String::from_utf8_lossy(fast::Stamper::new(self.board.clone(), self.start).obey(&self.commands)).into_owned()
    }

    fn steps(&self) -> Option<u64> {
        Some(self.commands.len() as u64)
    }

    fn stopped_after(&self, steps: u64) -> Option<Box<dyn Case>> {
        Some(self.without_commands(&(steps as usize..self.commands.len())))
    }

    fn simpler(&self) -> Vec<Box<dyn Case>> {
        let Self { board, start, commands } = self;
        let (row, column) = (start.row as usize, start.column as usize);
        let command_cuts = shrink::cuts(commands.len(), 1);
        let mut cases: Vec<_> = command_cuts.iter().map(|cut| self.without_commands(cut)).collect();
        cases.extend(command_cuts.iter().filter(|cut| cut.start == 0).map(|cut| self.starting_after(cut.end)));
        for cut in shrink::cuts(board.rows, 1) {
            let start = Position::new(shrink::moved(row, &cut, board.rows - cut.len()), column);
            cases.push(self.on(shrink::without_rows(board, &cut), start));
        }
        for cut in shrink::cuts(board.columns, 1) {
            let start = Position::new(row, shrink::moved(column, &cut, board.columns - cut.len()));
            cases.push(self.on(shrink::without_columns(board, &cut), start));
        }
        cases.extend(shrink::plainer_boards(board, 0).into_iter().map(|board| self.on(board, *start)));
        cases
    }
}
