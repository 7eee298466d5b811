//! dice-walk: a die steers itself over a board, and scores the regions it lands on.

mod fast;
mod mistakes;
mod region;
mod rules;
mod run;
mod shapes;
mod tally;

use std::io::{self, Write};

use super::model::boxed;
use super::{Case, Facts, Problem, Run, Sizes, Variant};
use crate::error::Result;
use crate::input::{Limit, Place, Scanner};
use crate::mechanics::board::{Board, MOST_CELLS, too_many_cells};
use crate::mechanics::shrink;
use crate::text::Text;

pub const PROBLEMS: &[&dyn Problem] = &[&DiceWalk];

/// A board one cell wide has no defined bounce.
const fn side(name: &'static str, meaning: Text) -> Limit {
    Limit { name, meaning, least: 2, official: 20, extended: MOST_CELLS / 2 }
}

static ROWS: Limit = side("N", Text::new("number of rows", "행의 수"));
static COLUMNS: Limit = side("M", Text::new("number of columns", "열의 수"));
static MOVES: Limit = Limit {
    name: "K",
    meaning: Text::new("number of moves", "이동 횟수"),
    least: 1,
    official: 1000,
    extended: 10u64.pow(18),
};
static CELL: Limit =
    Limit {
        name: "cell", meaning: Text::new("a number on the board", "칸의 수"), least: 1, official: 9, extended: 9
    };

static FACTS: Facts = Facts {
    id: "dice-walk",
    number: 23288,
    title: Text::new("A die that steers itself", "주사위 굴리기 2"),
    sibling: Some("dice-stamp"),
    seconds: 2,
    megabytes: 1024,
    statement: &[Text::new(include_str!("statement.en.txt"), include_str!("statement.ko.txt"))],
    examples: ["2 3 3\n4 3 8\n4 4 8\n", "3 3 5\n7 2 2\n7 6 2\n1 6 6\n"],
    sizes: &[&ROWS, &COLUMNS, &MOVES],
    values: &[&CELL],
    shapes: shapes::SHAPES,
    suite_sizes: shapes::SUITE_SIZES,
    compact: Text::new("row column heading(E/S/W/N) bottom score", "행 열 방향(E/S/W/N) 아랫면 점수"),
};

struct DiceWalk;

impl Problem for DiceWalk {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn read(&self, scanner: &mut Scanner) -> Result<Box<dyn Case>> {
        let size = Board::read_size(scanner, &ROWS, &COLUMNS)?;
        let moves = scanner.limited(Place::SameLine, &MOVES)?;
        Ok(boxed(Walk { board: Board::read(scanner, size, &CELL)?, moves }))
    }

    fn mistakes(&self) -> Vec<Variant> {
        mistakes::CATALOGUE.iter().flat_map(|entry| entry.variants()).collect()
    }

    fn refuse_sizes(&self, sizes: &Sizes) -> Option<Text> {
        too_many_cells(sizes.of(&ROWS), sizes.of(&COLUMNS))
    }
}

struct Walk {
    board: Board,
    moves: u64,
}

impl Case for Walk {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} {} {}", self.board.rows, self.board.columns, self.moves)?;
        self.board.write(out)
    }

    fn sizes(&self) -> Vec<u64> {
        vec![self.board.rows as u64, self.board.columns as u64, self.moves]
    }

    fn run(&self, mistake: Option<Variant>) -> Box<dyn Run + '_> {
        Box::new(run::WalkRun::new(self, mistake.map(|variant| variant.rules(mistakes::CATALOGUE))))
    }

    fn answer(&self) -> String {
        format!("{}\n", fast::walk(&self.board, self.moves).score)
    }

    fn steps(&self) -> Option<u64> {
        Some(self.moves)
    }

    fn stopped_after(&self, moves: u64) -> Option<Box<dyn Case>> {
        Some(boxed(Walk { board: self.board.clone(), moves }))
    }

    /// The board goes first: cutting it changes the die's path, and a long walk finds the fault again.
    fn simpler(&self) -> Vec<Box<dyn Case>> {
        let Self { board, moves } = self;
        let on = |board| boxed(Walk { board, moves: *moves });
        let least = ROWS.least as usize;
        let mut cases = Vec::new();
        cases.extend(shrink::cuts(board.rows, least).iter().map(|cut| on(shrink::without_rows(board, cut))));
        cases.extend(shrink::cuts(board.columns, least).iter().map(|cut| on(shrink::without_columns(board, cut))));
        cases.extend(shrink::end_cuts(*moves as usize, 1).iter().flat_map(|cut| self.stopped_after(cut.start as u64)));
        cases.extend(shrink::plainer_boards(board, CELL.least as u8).into_iter().map(on));
        cases
    }
}
