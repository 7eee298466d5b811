//! The mistakes that people make in dice-walk.

use std::rc::Rc;

use super::region::{Region, Regions, SIDES};
use super::rules::{self, DiceWalk};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::board::Board;
use crate::kit::die::{Face, wrong_roll_entry};
use crate::kit::*;

pub const FAMILIES: &[Family<DiceWalk>] = &[wrong_roll_entry(|rules, typo| rules.rolls.mistype(typo))];

pub const MISTAKES: &[Mistake<DiceWalk>] = &[
    Mistake {
        id: "north-south-mirrored",
        pitfall: Pitfall::Direction,
        title: Text::new("Tips the faces the wrong way on moves north and south", "남북으로 갈 때 면을 반대로 굴림"),
        says: Text::new(
            "The faces roll north when the die moves south, and the reverse. The face that looks the way the die goes must become the bottom.",
            "남쪽으로 갈 때 면을 북쪽으로 굴리고, 그 반대도 마찬가지입니다. 이동하는 방향을 향하던 면이 아랫면이 되어야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.rolls.mirror(North)],
    },
    Mistake {
        id: "east-west-mirrored",
        pitfall: Pitfall::Direction,
        title: Text::new("Tips the faces the wrong way on moves east and west", "동서로 갈 때 면을 반대로 굴림"),
        says: Text::new(
            "The faces roll west when the die moves east, and the reverse. The face that looks the way the die goes must become the bottom.",
            "동쪽으로 갈 때 면을 서쪽으로 굴리고, 그 반대도 마찬가지입니다. 이동하는 방향을 향하던 면이 아랫면이 되어야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.rolls.mirror(East)],
    },
    Mistake {
        id: "never-counter-clockwise",
        pitfall: Pitfall::Direction,
        title: Text::new("Keeps its heading when the bottom face is less than the cell", "반시계 방향 회전을 빠뜨림"),
        says: Text::new(
            "The die goes straight when its bottom face is less than the cell. Rule 4 turns it counter-clockwise then.",
            "아랫면에 적힌 수가 칸에 적힌 수보다 작을 때 방향을 바꾸지 않습니다. 규칙 4에 따르면 이때는 반시계 방향으로 회전합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.turn = |face, cell| i8::from(face > cell)],
    },
    Mistake {
        id: "turns-swapped",
        pitfall: Pitfall::Direction,
        title: Text::new("Exchanges the clockwise and the counter-clockwise turn", "시계 방향과 반시계 방향이 뒤바뀜"),
        says: Text::new(
            "The two turns are swapped. In rule 4 a greater bottom face turns the heading clockwise: east, south, west, north.",
            "두 회전이 서로 바뀌었습니다. 규칙 4에서 아랫면에 적힌 수가 더 크면 시계 방향(동, 남, 서, 북 순서)으로 회전합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.turn = |face, cell| cell.cmp(&face) as i8],
    },
    Mistake {
        id: "compares-top",
        pitfall: Pitfall::Direction,
        title: Text::new("Steers by the top face", "윗면과 비교함"),
        says: Text::new(
            "The top face is compared with the cell. Rule 4 compares the bottom face.",
            "칸에 적힌 수를 윗면과 비교합니다. 규칙 4에서 비교하는 것은 아랫면입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.compared = Face::Top],
    },
    Mistake {
        id: "bounce-forgotten",
        pitfall: Pitfall::Leftover,
        title: Text::new(
            "Rolls back from a wall, but keeps the heading that it had before",
            "벽에서 바뀐 방향을 저장하지 않음",
        ),
        says: Text::new(
            "At a wall the die moves back, but then turns from its old heading. In rule 1 the heading stays reversed.",
            "벽에서 반대로 움직이지만, 그다음 회전은 원래 방향을 기준으로 합니다. 규칙 1에서 바뀐 방향은 그대로 유지됩니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.bounce = |board, walker| rules::way_out(board, walker.at, walker.heading)],
    },
    Mistake {
        id: "region-straight-lines",
        pitfall: Pitfall::Search,
        title: Text::new("Counts only the cells in line with the die", "일직선의 칸만 셈"),
        says: Text::new(
            "Only cells in a straight line from the die are counted. In rule 3 a region also goes round corners.",
            "주사위에서 일직선에 놓인 칸만 셉니다. 규칙 3의 영역은 꺾여서도 이어집니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.region = in_straight_lines],
    },
    Mistake {
        id: "region-misses-a-side",
        pitfall: Pitfall::Search,
        title: Text::new("Searches a region in three directions", "세 방향만 탐색함"),
        says: Text::new(
            "The search for a region never goes in one of the four directions. In rule 3 all four sides connect cells.",
            "영역을 찾을 때 네 방향 가운데 하나로는 가지 않습니다. 규칙 3에서는 상하좌우가 모두 이어집니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.region = |board, at, _| flooded(board, at, &sides_without(East)),
            |rules| rules.region = |board, at, _| flooded(board, at, &sides_without(South)),
            |rules| rules.region = |board, at, _| flooded(board, at, &sides_without(West)),
            |rules| rules.region = |board, at, _| flooded(board, at, &sides_without(North)),
            |rules| rules.region = |board, at, _| labelled(board, at, &sides_without(East)),
            |rules| rules.region = |board, at, _| labelled(board, at, &sides_without(South)),
            |rules| rules.region = |board, at, _| labelled(board, at, &sides_without(West)),
            |rules| rules.region = |board, at, _| labelled(board, at, &sides_without(North)),
        ],
    },
    Mistake {
        id: "region-with-diagonals",
        pitfall: Pitfall::Search,
        title: Text::new("Joins cells that meet at a corner", "대각선도 탐색함"),
        says: Text::new(
            "Cells that meet only at a corner are counted as connected. In rule 3 they must share a side.",
            "대각선으로만 닿은 칸도 이어진 것으로 셉니다. 규칙 3에서는 변을 맞댄 칸만 이어집니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.region = |board, at, _| flooded(board, at, &Way8::ALL.map(Way8::offset))],
    },
    Mistake {
        id: "visited-never-reset",
        pitfall: Pitfall::Leftover,
        title: Text::new("Keeps its visited marks from move to move", "방문 배열을 초기화하지 않음"),
        says: Text::new(
            "A region that was scored before is not counted again. In rule 3 the whole region scores on every visit.",
            "한 번 점수를 얻은 영역을 다시 세지 않습니다. 규칙 3에서는 도착할 때마다 영역 전체를 셉니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.region = with_old_marks::<1>, |rules| rules.region = with_old_marks::<0>],
    },
];

/// A region that was scored before counts as `CELLS` cells.
fn with_old_marks<const CELLS: u64>(board: &Board, at: Pos, known: &mut Regions) -> Rc<Region> {
    if known.find(board, at).is_none() {
        return rules::region(board, at, known);
    }
    Rc::new(Region::flood(board, at, &[], |_| false).counted_as(CELLS))
}

fn in_straight_lines(board: &Board, start: Pos, _: &mut Regions) -> Rc<Region> {
    Rc::new(Region::flood(board, start, &SIDES, |at| at.row == start.row || at.column == start.column))
}

fn flooded(board: &Board, start: Pos, steps: &[(i64, i64)]) -> Rc<Region> {
    Rc::new(Region::flood(board, start, steps, |_| true))
}

fn sides_without(missing: Way4) -> Vec<(i64, i64)> {
    SIDES.into_iter().filter(|&side| side != missing.offset()).collect()
}

/// Labels the whole board once, in reading order.
fn labelled(board: &Board, wanted: Pos, sides: &[(i64, i64)]) -> Rc<Region> {
    let mut labelled = Region::empty(board);
    let mut last = Region::empty(board);
    for start in board.positions() {
        if !labelled.contains(board, start) && !labelled.contains(board, wanted) {
            last = Region::flood(board, start, sides, |at| !labelled.contains(board, at));
            labelled.absorb(&last);
        }
    }
    Rc::new(last)
}
