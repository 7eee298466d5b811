//! The mistakes that people make in dragon-curves.

use super::input::{Curve, PLANE};
use super::rules::{self, Dragons, Drawing, Square};
use crate::kit::slips::{Directions, wrong_direction_entry};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Dragons>] = &[
    Mistake {
        id: "x-and-y-swapped",
        pitfall: Pitfall::Direction,
        title: Text::new("Swaps the start's x and y", "시작 점의 x와 y를 바꿈"),
        says: Text::new(
            "The start is read with x as its row, but the directions treat x as the column. x grows to the right, and y downward.",
            "시작 점을 읽을 때는 x를 행으로, 이동할 때는 x를 열로 다룹니다. x는 오른쪽으로, y는 아래쪽으로 커집니다.",
        ),
        rules: &[],
        forms: &[
            |rules| {
                rules.start_point = |curve| transposed(curve.start);
                rules.mark = skip_outside;
            },
            |rules| {
                rules.start_point = |curve| transposed(curve.start);
                rules.mark = crash_outside;
            },
        ],
    },
    Mistake {
        id: "copy-not-reversed",
        pitfall: Pitfall::Order,
        title: Text::new("Copies the steps from first to last", "방향 목록을 뒤집지 않음"),
        says: Text::new(
            "The copy repeats the steps in their order. In rule 2 it turns about the end point, so it is walked from its end to its start.",
            "지금까지의 방향을 같은 순서로 덧붙입니다. 규칙 2에서는 끝 점을 기준으로 회전하므로 복사본을 끝에서부터 거꾸로 따라갑니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| {
                rules.walk_of_copy = |steps| steps.to_vec();
                rules.mark = skip_outside;
            },
            |rules| {
                rules.walk_of_copy = |steps| steps.to_vec();
                rules.mark = crash_outside;
            },
        ],
    },
    Mistake {
        id: "turns-the-wrong-way",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns the copy counter-clockwise", "반시계 방향으로 회전함"),
        says: Text::new(
            "Each curve comes out as its mirror image. In rule 2 the copy turns clockwise, with y growing downward.",
            "커브가 거울에 비친 모양이 됩니다. 규칙 2에서는 y가 아래로 커지는 그림에서 시계 방향으로 회전합니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| {
                rules.quarters = 1;
                rules.mark = skip_outside;
            },
            |rules| {
                rules.quarters = 1;
                rules.mark = crash_outside;
            },
        ],
    },
    Mistake {
        id: "start-unmarked",
        pitfall: Pitfall::Condition,
        title: Text::new("Does not mark a curve's start", "시작 점을 표시하지 않음"),
        says: Text::new(
            "Only the points reached by a step are marked. The start is on the curve too (rule 1).",
            "이동해서 닿은 점만 표시합니다. 시작 점도 커브의 일부입니다(규칙 1).",
        ),
        rules: &[1],
        forms: &[|rules| rules.points_to_mark = |points| &points[1..]],
    },
    Mistake {
        id: "last-line-lost",
        pitfall: Pitfall::Bounds,
        title: Text::new("Misses the squares along x = 100 and y = 100", "마지막 행과 열의 정사각형을 빠뜨림"),
        says: Text::new(
            "Squares with a corner at 100 are not counted. Coordinates run from 0 to 100, both included.",
            "꼭짓점의 좌표가 100인 정사각형을 세지 않습니다. 좌표는 0 이상 100 이하입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.last_corner = 99],
    },
    Mistake {
        id: "scans-past-the-edge",
        pitfall: Pitfall::Bounds,
        title: Text::new("Looks for a corner at 101", "좌표 101을 읽음"),
        says: Text::new(
            "Points at 100 are tried as a square's top left corner, which reads past the grid. The last square lies between 99 and 100.",
            "좌표가 100인 점도 왼쪽 위 꼭짓점으로 보다가 격자 밖을 읽습니다. 마지막 정사각형은 99와 100 사이에 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.draw = draw_and_scan_down_first, |rules| rules.draw = draw_and_scan_right_first],
    },
    Mistake {
        id: "squares-of-any-size",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts larger squares too", "더 큰 정사각형도 셈"),
        says: Text::new(
            "Squares of every size are counted. Only those of size 1 x 1 count.",
            "모든 크기의 정사각형을 셉니다. 크기가 1 x 1인 것만 세어야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.largest_side = 100],
    },
    Mistake {
        id: "sides-demanded",
        pitfall: Pitfall::Condition,
        title: Text::new("Counts a square only if its sides are drawn", "네 변이 그려진 정사각형만 셈"),
        says: Text::new(
            "A square counts only if curves run along its four sides. Its four corners are enough.",
            "커브가 네 변을 모두 지나는 정사각형만 셉니다. 네 꼭짓점만 커브의 일부이면 됩니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.squares = squares_with_their_sides],
    },
];

const TYPOS: usize = Directions::typos_in(&Way8::STRAIGHT);

pub const FAMILIES: &[Family<Dragons>] = &[wrong_direction_entry(2 * TYPOS, |rules, form| {
    rules.directions = Directions::mistyped(&Way8::STRAIGHT, form % TYPOS);
    rules.mark = if form < TYPOS { skip_outside } else { crash_outside };
})];

fn transposed(at: Pos) -> Pos {
    Pos::new(at.column, at.row)
}

/// A mistake may take a curve off the grid. Some programs test for that, and others crash.
fn skip_outside(is_marked: &mut Grid<bool>, at: Pos) -> Ran {
    if PLANE.contains(at) { rules::mark(is_marked, at) } else { Ok(()) }
}

fn crash_outside(is_marked: &mut Grid<bool>, at: Pos) -> Ran {
    if PLANE.contains(at) { rules::mark(is_marked, at) } else { Err(crashes::BAD_INDEX) }
}

fn draw_and_scan_down_first(rules: &Dragons, drawing: &mut Drawing, curve: Curve, log: &mut Log<Dragons>) -> Ran {
    rules::draw(rules, drawing, curve, log)?;
    scan_the_edge(|at| drawing.is_marked[at])
}

fn draw_and_scan_right_first(rules: &Dragons, drawing: &mut Drawing, curve: Curve, log: &mut Log<Dragons>) -> Ran {
    rules::draw(rules, drawing, curve, log)?;
    scan_the_edge(|at| drawing.is_marked[transposed(at)])
}

/// The scan tests a point, the one below it and the one to its right, and stops at the first that is unmarked.
fn scan_the_edge(is_marked: impl Fn(Pos) -> bool) -> Ran {
    let last = PLANE.last().row;
    for index in 0..=last {
        let reads_below = is_marked(Pos::new(last, index));
        let reads_right = index < last && is_marked(Pos::new(index, last)) && is_marked(Pos::new(index + 1, last));
        if reads_below || reads_right {
            return Err(crashes::BAD_INDEX);
        }
    }
    Ok(())
}

fn squares_with_their_sides(rules: &Dragons, drawing: &Drawing) -> Vec<Square> {
    // For each point, whether a segment runs from it in each direction. Only east and south are used.
    let mut is_drawn = Grid::filled(PLANE, [false; 4]);
    for pair in drawing.curves.iter().flat_map(|points| points.windows(2)) {
        let from = pair[0].min(pair[1]);
        let to = pair[0].max(pair[1]);
        if let Some(way) = Way4::ALL.into_iter().find(|&way| from.next(way) == to)
            && PLANE.contains(from)
        {
            is_drawn[from][way as usize] = true;
        }
    }
    let mut squares = rules::squares(rules, drawing);
    squares.retain(|&Square { corner, .. }| {
        let sides = [
            (corner, Way4::East),
            (corner, Way4::South),
            (corner.next(Way4::South), Way4::East),
            (corner.next(Way4::East), Way4::South),
        ];
        sides.iter().all(|&(from, way)| is_drawn[from][way as usize])
    });
    squares
}
