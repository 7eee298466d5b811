//! tetromino: one piece of four cells is laid on a grid of numbers, for the largest sum.

mod mistakes;
mod pieces;
mod shapes;
mod story;

use std::borrow::Cow;

use crate::kit::*;
use pieces::{OUTLINES, Outline};

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Tetromino>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "tetromino",
    number: 14500,
    title: Text::new("The best tetromino", "테트로미노"),
    level: League::Gold.rank(4),
    topics: &[Topic::BruteForce],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4 4\n3 1 2 9\n1 7 1 2\n8 6 8 1\n2 1 3 4\n", "4 5\n9 1 1 2 1\n1 2 1 7 6\n2 1 3 8 1\n9 1 1 5 2\n"],
    tests: shapes::TESTS,
    compact: Text::new("sum", "합"),
    state: &[("cells", "The `row` and `column` of each covered cell, from 1"), ("sum", "The sum of their numbers")],
};

const N: Field = Field::size("N", 4..=500, "number of rows", "세로 크기");
const M: Field = Field::size("M", 4..=500, "number of columns", "가로 크기");
const NUMBER: Field = Field::new("number", 1..=1000, "the number on a cell", "칸에 쓰인 수");

/// Narrow numbers let the processor add many at once.
type Paper = Grid<i16>;

impl Format for Tetromino {
    fn read(form: &mut Form) -> Result<Paper> {
        form.size(N)?;
        form.size(M)?;
        let Grid { area, cells } = form.grid([N, M], 1, |form, _| form.int(NUMBER))?;
        Ok(Grid { area, cells: cells.into_iter().map(|number| number as i16).collect() })
    }
}

#[derive(Clone, Copy)]
struct Placement {
    letter: char,
    cells: [Pos; 4],
}

impl Placement {
    fn sum(&self, paper: &Paper) -> i64 {
        self.cells.iter().map(|&at| i64::from(paper[at])).sum()
    }
}

struct Tetromino {
    outlines: Cow<'static, [Outline]>,
    /// The cells that a piece may cover. Any beyond the paper stand for those on its far side.
    reach: fn(Area) -> Area,
}

/// The top left corner of the first place where the outline covers the most. Absent if it fits nowhere.
fn best_corner(paper: &Paper, outline: &Outline) -> Option<Pos> {
    let (height, width) = outline.size();
    let (last_row, last_column) = (paper.rows.checked_sub(height)?, paper.columns.checked_sub(width)?);
    let sums = |row: usize| {
        let [a, b, c, d] =
            outline.cells.map(|(down, across)| &paper.cells[(row + down) * paper.columns + across..][..=last_column]);
        (0..last_column + 1).map(move |column| a[column] + b[column] + c[column] + d[column])
    };
    let (row, most) =
        (0..=last_row).rev().map(|row| (row, sums(row).fold(0, i16::max))).max_by_key(|&(_, most)| most)?;
    let column = sums(row).position(|sum| sum == most)?;
    Some(paper.first.shifted((row as i64, column as i64)))
}

impl Rules for Tetromino {
    type Input = Paper;
    type State = Option<Placement>;
    type Action = Placement;
    type Event = ();

    const RIGHT: Self = Self { outlines: Cow::Borrowed(&OUTLINES), reach: |paper| paper };

    fn start(&self, _: &Paper) -> Option<Placement> {
        None
    }

    fn step(&self, _: &Paper, placed: &mut Option<Placement>, placement: Placement, log: &mut Log<Self>) -> Ran {
        log.phase(&story::PLACE, placed);
        *placed = Some(placement);
        Ok(())
    }

    fn is_over(&self, _: &Paper, placed: &Option<Placement>) -> bool {
        placed.is_some()
    }
}

impl Search for Tetromino {
    const GOALS: &[Goal] = &[Goal::Most];

    /// Only the best place for each outline can matter.
    fn choices(&self, paper: &Paper, _: &Option<Placement>) -> impl Iterator<Item = Placement> {
        let reached = match (self.reach)(paper.area) {
            reach if reach == paper.area => Cow::Borrowed(paper),
            reach => Cow::Owned(Grid::from_fn(reach, |at| paper[paper.wrapped(at)])),
        };
        self.outlines.iter().filter_map(move |outline| {
            let cells = outline.laid_at(best_corner(&reached, outline)?).map(|at| paper.wrapped(at));
            Some(Placement { letter: outline.letter, cells })
        })
    }

    fn score(&self, paper: &Paper, placed: &Option<Placement>) -> Option<i64> {
        placed.map(|placement| placement.sum(paper))
    }

    fn recount(paper: &Paper, placements: &[Placement]) -> Text {
        let (letter, (cells, sum)) = (placements[0].letter, story::written(paper, &placements[0]));
        text!("the {letter} piece on {cells} covers {sum}.", "{cells} 칸에 {letter} 모양을 놓으면 합은 {sum}입니다.")
    }
}
