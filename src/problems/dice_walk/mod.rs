//! dice-walk: a die steers itself over a board, and scores the regions it lands on.

mod fast;
mod mistakes;
mod region;
mod rules;
mod shapes;
mod story;
mod tally;

use std::io::{self, Write};
use std::sync::Arc;

use crate::engine::{ByHand, Case, Sizes, Slip, slips};
use crate::input::{Place, Scanner, cuts};
use crate::kit::board::{Board, MOST_CELLS, too_many_cells};
use crate::kit::*;
use rules::DiceWalk;

pub const PROBLEMS: &[&dyn Problem] = &[&Reader];

// A board one cell wide has no defined bounce.
const ROWS: Field = Field::size("N", 2..=20, "number of rows", "행의 수").extended_to(MOST_CELLS as i64 / 2);
const COLUMNS: Field = Field::size("M", 2..=20, "number of columns", "열의 수").extended_to(MOST_CELLS as i64 / 2);
const MOVES: Field = Field::steps("K", 1..=1000, "number of moves", "이동 횟수").extended_to(10i64.pow(18));
const CELL: Field = Field::new("cell", 1..=9, "a number on the board", "칸에 적힌 수");

static FACTS: Facts = Facts {
    id: "dice-walk",
    number: 23288,
    title: Text::new("A die that steers itself", "주사위 굴리기 2"),
    level: League::Gold.rank(3),
    topics: &[Topic::Walking, Topic::Bfs],
    sibling: Some(&super::dice_stamp::Reader),
    milliseconds: 2000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["2 3 3\n4 3 8\n4 4 8\n", "3 3 5\n7 2 2\n7 6 2\n1 6 6\n"],
    tests: shapes::TESTS,
    compact: Text::new("row column heading(E/S/W/N) bottom score", "행 열 방향(E/S/W/N) 아랫면 점수"),
    state: &[
        ("row, column", "Where the die is, from 0"),
        ("die", "Its faces: `top`, `bottom`, `north`, `south`, `east` and `west`"),
        ("cell", "The number under it"),
        ("heading", "`north`, `east`, `south` or `west`, after the turn"),
        ("bounced", "Whether a wall reversed the die"),
        ("region_size, points", "What this move scored; 0 at step 0"),
        ("score", "The answer so far, as a string"),
    ],
};

pub struct Reader;

impl Problem for Reader {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn fields(&self) -> Vec<Field> {
        vec![ROWS, COLUMNS, MOVES, CELL]
    }

    fn mistakes(&self) -> Vec<Slip> {
        slips::<DiceWalk>()
    }

    fn figures(&self) -> Vec<Vec<Panel>> {
        DiceWalk::figures()
    }

    fn read(&self, scanner: &mut Scanner) -> Result<Arc<dyn Case>> {
        let area = board::read_size(scanner, &ROWS, &COLUMNS)?;
        let moves = scanner.limited(Place::SameLine, &MOVES)?;
        Ok(Walk { board: board::read(scanner, area, &CELL, |_| None)?, moves }.into_case())
    }

    fn refuse_sizes(&self, sizes: &Sizes) -> Option<Text> {
        too_many_cells(sizes.of(&ROWS), sizes.of(&COLUMNS))
    }
}

pub struct Walk {
    board: Board,
    moves: u64,
}

impl ByHand for Walk {
    type Rules = DiceWalk;

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} {} {}", self.board.rows, self.board.columns, self.moves)?;
        board::write(&self.board, out)
    }

    fn sizes(&self) -> Vec<(&'static str, u64)> {
        vec![(ROWS.name, self.board.rows as u64), (COLUMNS.name, self.board.columns as u64), (MOVES.name, self.moves)]
    }

    fn steps(&self) -> u64 {
        self.moves
    }

    fn stopped_after(&self, moves: u64) -> Self {
        Self { board: self.board.clone(), moves }
    }

    /// The board goes first: cutting it changes the die's path, and a long walk finds the fault again.
    fn simpler(&self) -> Vec<Self> {
        let Self { board, moves } = self;
        let on = |board| Self { board, moves: *moves };
        let least = ROWS.least as usize;
        let mut walks = Vec::new();
        walks.extend(cuts::cuts(board.rows, least).iter().map(|cut| on(board::without_rows(board, cut))));
        walks.extend(cuts::cuts(board.columns, least).iter().map(|cut| on(board::without_columns(board, cut))));
        walks.extend(cuts::end_cuts(*moves as usize, 1).iter().map(|cut| self.stopped_after(cut.start as u64)));
        walks.extend(board::plainer_boards(board, CELL.least as u8).into_iter().map(on));
        walks
    }
}
