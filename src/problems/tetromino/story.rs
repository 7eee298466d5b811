//! The sentences and scenes of tetromino.

use super::pieces::OUTLINES;
use super::{Paper, Placement, Tetromino, mistakes};
use crate::kit::*;
use crate::scene::window;

/// Larger paper is shown through a window around the piece.
const LONGEST_SIDE: usize = 12;

pub static PLACE: Phase<Tetromino> = Phase {
    id: "place",
    name: Text::new("Place the piece", "테트로미노 놓기"),
    tell: |moment| {
        let placement = moment.action.expect("a step has a placement");
        let (letter, total, (cells, sum)) =
            (placement.letter, placement.sum(moment.input), written(moment.input, &placement));
        text!(
            "The {letter} piece goes on {cells}, and covers {sum} = {total}.",
            "{cells} 칸에 {letter} 모양을 놓습니다. 합은 {sum} = {total}입니다."
        )
    },
};

/// The cells, and their numbers as a sum.
pub fn written(paper: &Paper, placement: &Placement) -> (String, String) {
    (placement.cells.map(|at| at.to_string()).join(", "), placement.cells.map(|at| paper[at].to_string()).join(" + "))
}

fn sum(moment: &Moment<Tetromino>) -> i64 {
    moment.state.map_or(0, |placement| placement.sum(moment.input))
}

fn shown_around(paper: &Paper, focus: Pos) -> Area {
    let side = |number: i64, total| window(number as usize - 1, LONGEST_SIDE, total);
    let (rows, columns) = (side(focus.row, paper.rows), side(focus.column, paper.columns));
    Area { rows: rows.len(), columns: columns.len(), first: Pos::from_indices(rows.start + 1, columns.start + 1) }
}

impl Story for Tetromino {
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const FAMILIES: &[Family<Self>] = mistakes::FAMILIES;

    fn opening(moment: &Moment<Self>) -> Text {
        let Area { rows, columns, .. } = moment.input.area;
        text!(
            "The paper has {rows} rows and {columns} columns. One piece will go on it.",
            "{rows}행 {columns}열의 종이에 테트로미노 하나를 놓습니다."
        )
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let (paper, covered) = (moment.input, moment.state.as_ref().map_or(&[][..], |placement| &placement.cells));
        let area = shown_around(paper, covered.first().copied().unwrap_or(paper.first));
        let mut tiles = Tiles::new(Layout::Board, area, |at| {
            Cell::new(paper[at]).painted(covered.contains(&at).then_some(Paint::Blue))
        });
        tiles.mark(Role::Counted, covered.iter().copied().filter(|&at| area.contains(at)));
        let Area { rows, columns, .. } = paper.area;
        let title = if area == paper.area {
            text!("Paper", "종이")
        } else {
            text!("Paper (a window on {rows} x {columns})", "종이({rows} x {columns} 가운데 일부)")
        };
        let panel = Panel::new("board", title, tiles).key(Key::Cell(Paint::Blue), text!("the piece", "테트로미노"));
        Scene { variables: vec![Variable::new("sum", Text::new("sum", "합"), sum(moment))], panels: vec![panel] }
    }

    fn state(moment: &Moment<Self>) -> Value {
        let cells: Vec<_> = moment.state.iter().flat_map(|placement| placement.cells).collect();
        json!({"cells": cells, "sum": sum(moment)})
    }

    fn compact(moment: &Moment<Self>) -> String {
        sum(moment).to_string()
    }

    fn figures() -> Vec<Vec<Panel>> {
        let (mut tiles, mut corner) = (Tiles::gaps(Layout::Net, Area::from_zero(3, 18)), Pos::default());
        let pieces = OUTLINES.chunk_by(|one, other| one.letter == other.letter).map(|turns| turns[0]);
        for (piece, paint) in pieces.zip([Paint::Blue, Paint::Yellow, Paint::Orange, Paint::Green, Paint::Purple]) {
            piece.laid_at(corner).into_iter().for_each(|at| tiles[at] = Cell::new(piece.letter).painted(paint));
            corner.column += piece.size().1 as i64 + 1;
        }
        vec![vec![Panel::new("pieces", Text::new("The five pieces", "다섯 가지 테트로미노"), tiles)]]
    }
}
