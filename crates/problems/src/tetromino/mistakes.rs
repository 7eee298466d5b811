//! The mistakes that people make in tetromino.

use super::input::Paper;
use super::pieces::{OUTLINES, Outline, drawn};
use super::rules::{self, Placement, Tetromino};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Tetromino>] = &[
    Mistake {
        id: "no-t-piece",
        pitfall: Pitfall::Search,
        title: Text::new("Never tries the T piece", "T 모양(ㅜ)을 빠뜨림"),
        says: Text::new(
            "Only pieces that can be walked from end to end are tried. The T branches, so no path of four cells forms it.",
            "한붓그리기가 되는 모양만 봅니다. T 모양(ㅜ)은 가운데에서 갈라지므로 네 칸짜리 경로로는 만들 수 없습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.outlines.to_mut().retain(|outline| outline.letter != 'T')],
    },
    Mistake {
        id: "never-flipped",
        pitfall: Pitfall::Search,
        title: Text::new("Turns the pieces but never flips them", "회전만 하고 대칭은 하지 않음"),
        says: Text::new(
            "The mirror images of the L and the S are missing. In rule 1 a piece may be flipped too.",
            "L 모양과 S 모양을 뒤집은 것이 빠졌습니다. 규칙 1에서는 대칭시킬 수도 있습니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| leave_out(rules, &[FLIPPED_L, FLIPPED_S].concat()),
            |rules| leave_out(rules, &[FLIPPED_L, PLAIN_S].concat()),
            |rules| leave_out(rules, &[PLAIN_L, FLIPPED_S].concat()),
            |rules| leave_out(rules, &[PLAIN_L, PLAIN_S].concat()),
        ],
    },
    Mistake {
        id: "start-stays-visited",
        pitfall: Pitfall::Leftover,
        title: Text::new("Leaves each starting cell marked as visited", "시작 칸의 방문 표시를 되돌리지 않음"),
        says: Text::new(
            "A cell from which the search has started is never entered again. So a piece is missed if both of its ends come after one of its other cells.",
            "탐색을 시작했던 칸에는 다시 들어가지 못합니다. 그래서 양 끝보다 가운데 칸이 먼저 나오는 모양을 놓칩니다.",
        ),
        rules: &[],
        forms: &[|rules| leave_out(rules, &[drawn('L', "###/#.."), drawn('L', "##/#./#."), drawn('S', ".##/##.")])],
    },
    Mistake {
        id: "cell-counted-twice",
        pitfall: Pitfall::Counting,
        title: Text::new("Steps back onto a cell", "지나온 칸을 다시 더함"),
        says: Text::new(
            "The path may return to a cell, whose number is then added twice. In rule 2 a piece covers four different cells.",
            "경로가 지나온 칸으로 되돌아가 같은 수를 두 번 더합니다. 규칙 2에서 테트로미노는 서로 다른 네 칸을 덮습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.outlines.to_mut().extend([to_and_fro((0, 1)), to_and_fro((1, 0))])],
    },
    Mistake {
        id: "edge-missed",
        pitfall: Pitfall::Bounds,
        title: Text::new("Never covers an outermost row or column", "가장자리의 행이나 열을 빠뜨림"),
        says: Text::new(
            "A bound is off by one, so no piece reaches the first or the last row or column. In rule 2 a piece may touch the edge.",
            "범위가 한 칸 어긋나서 첫 행과 열, 또는 마지막 행이나 열에는 놓지 않습니다. 규칙 2에서는 가장자리에 닿아도 됩니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.placements = |rules, paper| within(rules, paper, paper.rows - 1, paper.columns),
            |rules| rules.placements = |rules, paper| within(rules, paper, paper.rows, paper.columns - 1),
            |rules| rules.placements = |rules, paper| within(rules, paper, paper.rows - 1, paper.columns - 1),
            |rules| rules.placements = without_the_first_row_and_column,
        ],
    },
    Mistake {
        id: "n-and-m-confused",
        pitfall: Pitfall::Bounds,
        title: Text::new("Confuses N and M in a bound", "범위에서 N과 M을 혼동함"),
        says: Text::new(
            "On paper that is not square, the far rows or columns are never covered. N counts the rows, and M the columns.",
            "종이가 정사각형이 아니면 뒤쪽의 행이나 열을 보지 않습니다. N은 행의 수, M은 열의 수입니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.placements = |rules, paper| within(rules, paper, paper.rows, shorter_side(paper)),
            |rules| rules.placements = |rules, paper| within(rules, paper, shorter_side(paper), paper.columns),
            |rules| rules.placements = |rules, paper| within(rules, paper, shorter_side(paper), shorter_side(paper)),
        ],
    },
    Mistake {
        id: "wraps-round",
        pitfall: Pitfall::Bounds,
        title: Text::new("Lets a negative index wrap round", "음수 인덱스로 반대쪽 칸을 읽음"),
        says: Text::new(
            "A piece that sticks out at the top or the left goes on at the far side, as index -1 does in Python. In rule 2 it stays on the paper.",
            "파이썬의 음수 인덱스처럼, 위나 왼쪽으로 벗어난 부분이 반대쪽 칸을 덮습니다. 규칙 2에서는 종이를 벗어날 수 없습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.placements = |rules, paper| within(rules, paper, paper.rows + 3, paper.columns + 3)],
    },
];

const PLAIN_L: &[Outline] = &[OUTLINES[3], OUTLINES[4], OUTLINES[5], OUTLINES[6]];
const FLIPPED_L: &[Outline] = &[OUTLINES[7], OUTLINES[8], OUTLINES[9], OUTLINES[10]];
const PLAIN_S: &[Outline] = &[OUTLINES[11], OUTLINES[12]];
const FLIPPED_S: &[Outline] = &[OUTLINES[13], OUTLINES[14]];

/// One of four cells is a step away in one of four directions, or the whole entry is missing.
const SLIPS_OF_AN_ENTRY: usize = 4 * 4 + 1;

pub const FAMILIES: &[Family<Tetromino>] = &[Family {
    id: "wrong-table-entry",
    pitfall: Pitfall::Direction,
    title: Text::new("Has one shape missing or mistyped", "모양 하나가 빠졌거나 좌표가 틀림"),
    says: Text::new(
        "One of the 19 shapes that turning and flipping give is missing, or has a cell in the wrong place. The replay shows where it matters.",
        "회전과 대칭으로 생기는 19가지 모양 가운데 하나가 없거나, 칸 하나의 좌표가 틀렸습니다. 어디에서 달라지는지는 다시 보기에 나옵니다.",
    ),
    rules: &[],
    count: OUTLINES.len() * SLIPS_OF_AN_ENTRY,
    form: |rules, form| {
        let outline = OUTLINES[form % OUTLINES.len()];
        let slip = form / OUTLINES.len();
        leave_out(rules, &[outline]);
        if let Some(typo) = slip.checked_sub(1) {
            rules.outlines.to_mut().push(mistyped(outline, typo / 4, Way4::ALL[typo % 4]));
        }
    },
}];

fn leave_out(rules: &mut Tetromino, missing: &[Outline]) {
    rules.outlines.to_mut().retain(|outline| !missing.contains(outline));
}

/// The best path that may step back goes to and fro between two cells.
fn to_and_fro(other: (usize, usize)) -> Outline {
    Outline { letter: 'I', cells: [(0, 0), other, (0, 0), other] }
}

fn mistyped(outline: Outline, cell: usize, way: Way4) -> Outline {
    let mut cells = outline.laid_at(Pos::default());
    cells[cell] = cells[cell].next(way);
    let top = cells.iter().fold(i64::MAX, |top, at| top.min(at.row));
    let left = cells.iter().fold(i64::MAX, |left, at| left.min(at.column));
    Outline { cells: cells.map(|at| ((at.row - top) as usize, (at.column - left) as usize)), ..outline }
}

/// For a program that takes the paper to have this size.
fn within(rules: &Tetromino, paper: &Paper, rows: usize, columns: usize) -> Vec<Placement> {
    placements_on(rules, paper, Area::from_one(rows, columns))
}

fn without_the_first_row_and_column(rules: &Tetromino, paper: &Paper) -> Vec<Placement> {
    placements_on(rules, paper, Area { rows: paper.rows - 1, columns: paper.columns - 1, first: Pos::new(2, 2) })
}

/// Cells beyond the paper stand for those on its far side.
fn placements_on(rules: &Tetromino, paper: &Paper, area: Area) -> Vec<Placement> {
    let mut placements = rules::placements(rules, &Grid::from_fn(area, |at| paper[paper.wrapped(at)]));
    for placement in &mut placements {
        placement.cells = placement.cells.map(|at| paper.wrapped(at));
    }
    placements
}

fn shorter_side(paper: &Paper) -> usize {
    paper.rows.min(paper.columns)
}
