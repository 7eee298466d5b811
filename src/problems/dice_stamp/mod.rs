//! dice-stamp: a die follows commands, and trades numbers with the cells it lands on.

mod fast;
mod format;
mod mistakes;
mod rules;
mod shapes;
mod story;

use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use crate::engine::{ByHand, Case, Playing, Sizes, Slip, Visitor, slips};
use crate::input::{Scanner, cuts};
use crate::kit::board::{Board, MOST_CELLS, too_many_cells, write_digits};
use crate::kit::commands::{count_field, too_many_to_generate};
use crate::kit::*;
use rules::DiceStamp;

pub const PROBLEMS: &[&dyn Problem] = &[&Reader];

const ROWS: Field = Field::size("N", 1..=20, "number of rows", "행의 수").extended_to(MOST_CELLS as i64);
const COLUMNS: Field = Field::size("M", 1..=20, "number of columns", "열의 수").extended_to(MOST_CELLS as i64);
const COMMANDS: Field = count_field(1000);
const CELL: Field = Field::new("cell", 0..=9, "a number on the board", "칸에 적힌 수");
const COMMAND: Field = Field::new("command", 1..=4, "a direction", "이동 방향");

static FACTS: Facts = Facts {
    id: "dice-stamp",
    number: 14499,
    title: Text::new("A die that stamps the board", "주사위 굴리기"),
    level: League::Gold.rank(4),
    topics: &[Topic::Walking, Topic::Rotation],
    sibling: Some(&super::dice_walk::Reader),
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["1 4 0 0 4\n0 7 2 5\n1 1 3 1\n", "2 3 1 0 6\n8 3 0\n0 9 4\n3 1 1 2 4 1\n"],
    tests: shapes::TESTS,
    compact: Text::new("row column top bottom cell", "행 열 윗면 아랫면 칸"),
    state: &[
        ("row, column", "Where the die is, from 0"),
        ("die", "Its faces: `top`, `bottom`, `north`, `south`, `east` and `west`"),
        ("cell", "The number under it"),
        ("command, ignored", "1 to 4, or null at step 0; whether it led off the board"),
        ("printed", "The number printed, or null"),
        ("board, board_origin", "Up to 20 rows of 20 cells around the die; the row and column of the first"),
    ],
};

pub struct Reader;

impl Problem for Reader {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn fields(&self) -> Vec<Field> {
        vec![ROWS, COLUMNS, COMMANDS, CELL, COMMAND]
    }

    fn mistakes(&self) -> Vec<Slip> {
        slips::<DiceStamp>()
    }

    fn figures(&self) -> Vec<Vec<Panel>> {
        DiceStamp::figures()
    }

    fn read(&self, scanner: &mut Scanner) -> Result<Arc<dyn Case>> {
        let (board, start, count) = format::read_setup(scanner)?;
        Ok(Stamping { board, start, commands: format::read_commands(scanner, count)? }.into_case())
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
        let setup = Stamping { board, start, commands: Vec::new() };
        format::batches(scanner, count).feed(|commands| visit(&mut Playing::<DiceStamp>::right(&setup, commands)))
    }
}

#[derive(Clone)]
pub struct Stamping {
    board: Board,
    start: Pos,
    /// As the input writes them, 1 to 4.
    commands: Vec<u8>,
}

impl Stamping {
    /// The same commands on another board, whose start cell is cleared as the limits demand.
    fn on(&self, mut board: Board, start: Pos) -> Self {
        board[start] = 0;
        Stamping { board, start, commands: self.commands.clone() }
    }

    fn without_commands(&self, cut: &Range<usize>) -> Self {
        Stamping { commands: cuts::without(&self.commands, cut), ..self.clone() }
    }

    /// Starts where the first commands led, so that the others still meet the same cells.
    fn starting_after(&self, count: usize) -> Self {
        let mut table = DiceStamp::RIGHT.start(self);
        for &command in &self.commands[..count] {
            DiceStamp::RIGHT.obey(&mut table, rules::heading_of(command));
        }
        Stamping { commands: self.commands[count..].to_vec(), ..self.clone() }.on(table.board, table.at)
    }
}

impl ByHand for Stamping {
    type Rules = DiceStamp;

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { board, start, commands } = self;
        writeln!(out, "{} {} {} {} {}", board.rows, board.columns, start.row, start.column, commands.len())?;
        board::write(board, out)?;
        write_digits(commands, out)
    }

    fn sizes(&self) -> Vec<(&'static str, u64)> {
        let Area { rows, columns, .. } = self.board.area;
        vec![(ROWS.name, rows as u64), (COLUMNS.name, columns as u64), (COMMANDS.name, self.steps())]
    }

    fn steps(&self) -> u64 {
        self.commands.len() as u64
    }

    fn stopped_after(&self, steps: u64) -> Self {
        self.without_commands(&(steps as usize..self.commands.len()))
    }

    fn simpler(&self) -> Vec<Self> {
        let Self { board, start, commands } = self;
        let (row, column) = (start.row as usize, start.column as usize);
        let command_cuts = cuts::cuts(commands.len(), 1);
        let mut cases: Vec<_> = command_cuts.iter().map(|cut| self.without_commands(cut)).collect();
        cases.extend(command_cuts.iter().filter(|cut| cut.start == 0).map(|cut| self.starting_after(cut.end)));
        for cut in cuts::cuts(board.rows, 1) {
            let start = Pos::from_indices(cuts::moved(row, &cut, board.rows - cut.len()), column);
            cases.push(self.on(board::without_rows(board, &cut), start));
        }
        for cut in cuts::cuts(board.columns, 1) {
            let start = Pos::from_indices(row, cuts::moved(column, &cut, board.columns - cut.len()));
            cases.push(self.on(board::without_columns(board, &cut), start));
        }
        cases.extend(board::plainer_boards(board, 0).into_iter().map(|board| self.on(board, *start)));
        cases
    }
}
