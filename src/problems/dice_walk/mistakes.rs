//! The mistakes that people make in dice-walk.

use super::region::{Region, SIDES};
use super::rules::Rules;
use crate::mechanics::board::Board;
use crate::mechanics::die::{Die, Face};
use crate::mechanics::heading::Heading::{self, East, North, South, West};
use crate::mechanics::heading::Position;
use crate::problems::catalogue::Entry;
use crate::text::Text;

pub static CATALOGUE: &[Entry<dyn Rules>] = &[
    Entry::new(
        "north-south-mirrored",
        &[&Mirrored { vertically: true }],
        Text::new(
            "The faces roll north when the die moves south, and the reverse. The face that looks the way the die goes must become the bottom.",
            "남쪽으로 갈 때 면을 북쪽으로 굴리고, 그 반대도 마찬가지입니다. 가는 쪽을 보던 면이 아랫면이 되어야 합니다.",
        ),
    ),
    Entry::new(
        "east-west-mirrored",
        &[&Mirrored { vertically: false }],
        Text::new(
            "The faces roll west when the die moves east, and the reverse. The face that looks the way the die goes must become the bottom.",
            "동쪽으로 갈 때 면을 서쪽으로 굴리고, 그 반대도 마찬가지입니다. 가는 쪽을 보던 면이 아랫면이 되어야 합니다.",
        ),
    ),
    Entry::new(
        "never-counter-clockwise",
        &[&NeverCounterClockwise],
        Text::new(
            "The die goes straight when its bottom face is less than the cell. Rule 4 turns it counter-clockwise then.",
            "아랫면이 칸의 수보다 작을 때 방향을 바꾸지 않습니다. 규칙 4에 따르면 이때는 반시계 방향으로 돕니다.",
        ),
    ),
    Entry::new(
        "turns-swapped",
        &[&TurnsSwapped],
        Text::new(
            "The two turns are swapped. In rule 4 a greater bottom face turns the heading clockwise: east, south, west, north.",
            "두 회전이 서로 바뀌었습니다. 규칙 4에서 아랫면이 더 크면 시계 방향(동, 남, 서, 북 순서)으로 돕니다.",
        ),
    ),
    Entry::new(
        "compares-top",
        &[&ComparesTop],
        Text::new(
            "The top face is compared with the cell. Rule 4 compares the bottom face.",
            "칸의 수를 윗면과 비교합니다. 규칙 4에서 비교하는 것은 아랫면입니다.",
        ),
    ),
    Entry::new(
        "bounce-forgotten",
        &[&BounceForgotten],
        Text::new(
            "At a wall the die moves back, but then turns from its old heading. In rule 1 the heading stays reversed.",
            "벽에서 반대로 움직이지만, 그다음 회전은 원래 방향을 기준으로 합니다. 규칙 1에서 바뀐 방향은 그대로 유지됩니다.",
        ),
    ),
    Entry::new(
        "region-straight-lines",
        &[&StraightLines],
        Text::new(
            "Only cells in a straight line from the die are counted. In rule 3 a region also goes round corners.",
            "주사위에서 일직선에 놓인 칸만 셉니다. 규칙 3의 영역은 꺾여서도 이어집니다.",
        ),
    ),
    Entry::new(
        "region-misses-a-side",
        &[
            &Without(East),
            &Without(South),
            &Without(West),
            &Without(North),
            &LabelledWithout(East),
            &LabelledWithout(South),
            &LabelledWithout(West),
            &LabelledWithout(North),
        ],
        Text::new(
            "The search for a region never goes in one of the four directions. In rule 3 all four sides connect cells.",
            "영역을 찾을 때 네 방향 가운데 하나로는 가지 않습니다. 규칙 3에서는 상하좌우가 모두 이어집니다.",
        ),
    ),
    Entry::new(
        "region-with-diagonals",
        &[&WithDiagonals],
        Text::new(
            "Cells that meet only at a corner are counted as connected. In rule 3 they must share a side.",
            "대각선으로만 닿은 칸도 이어진 것으로 셉니다. 규칙 3에서는 변을 맞댄 칸만 이어집니다.",
        ),
    ),
];

struct Mirrored {
    vertically: bool,
}

impl Rules for Mirrored {
    fn roll(&self, die: Die, heading: Heading) -> Die {
        die.rolled(if heading.is_vertical() == self.vertically { heading.reversed() } else { heading })
    }
}

struct NeverCounterClockwise;

impl Rules for NeverCounterClockwise {
    fn turn(&self, face: u8, cell: u8) -> i8 {
        i8::from(face > cell)
    }
}

struct TurnsSwapped;

impl Rules for TurnsSwapped {
    fn turn(&self, face: u8, cell: u8) -> i8 {
        cell.cmp(&face) as i8
    }
}

struct ComparesTop;

impl Rules for ComparesTop {
    fn compared_face(&self) -> Face {
        Face::Top
    }
}

struct BounceForgotten;

impl Rules for BounceForgotten {
    fn heading_kept(&self, before_bounce: Heading, _rolled: Heading) -> Heading {
        before_bounce
    }
}

struct StraightLines;

impl Rules for StraightLines {
    fn region(&self, board: &Board, start: Position) -> Region {
        Region::flood(board, start, &SIDES, |at| at.row == start.row || at.column == start.column)
    }
}

fn sides_without(missing: Heading) -> Vec<(i64, i64)> {
    SIDES.into_iter().filter(|&side| side != missing.offset()).collect()
}

/// Fills from the die's cell at every move.
struct Without(Heading);

impl Rules for Without {
    fn region(&self, board: &Board, start: Position) -> Region {
        Region::flood(board, start, &sides_without(self.0), |_| true)
    }
}

/// Labels the whole board once, in reading order.
struct LabelledWithout(Heading);

impl Rules for LabelledWithout {
    fn region(&self, board: &Board, wanted: Position) -> Region {
        let sides = sides_without(self.0);
        let (mut labelled, mut last) = (Region::empty(board), Region::empty(board));
        for start in board.positions() {
            if !labelled.contains(board, start) && !labelled.contains(board, wanted) {
                last = Region::flood(board, start, &sides, |at| !labelled.contains(board, at));
                labelled.absorb(&last);
            }
        }
        last
    }
}

struct WithDiagonals;

impl Rules for WithDiagonals {
    fn region(&self, board: &Board, start: Position) -> Region {
        Region::flood(board, start, &[SIDES, [(1, 1), (1, -1), (-1, 1), (-1, -1)]].concat(), |_| true)
    }
}

#[cfg(test)]
mod tests {
    use crate::problems::catalogue::assert_wrong_answers;

    #[test]
    fn mistakes_give_the_wrong_answers_that_learners_get() {
        assert_wrong_answers(
            "dice-walk",
            &[
                ("north-south-mirrored", "2 2 3/3 8/9 5", "22"),
                ("never-counter-clockwise", "2 2 2/5 7/5 6", "17"),
                ("region-straight-lines", "2 2 1/6 6/6 3", "12"),
                ("region-misses-a-side", "2 3 2/1 2 1/1 1 1", "6"),
            ],
        );
    }
}
