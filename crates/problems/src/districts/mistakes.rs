//! The mistakes that people make in districts.

use super::readings::boxes_holding;
use super::rules::{self, Cut, Districts, corner, is_on_border, outer_district};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Districts>] = &[
    Mistake {
        id: "inside-not-filled",
        pitfall: Pitfall::Condition,
        title: Text::new("Takes only the border for district 5", "경계선만 5번 선거구로 봄"),
        says: Text::new(
            "Cells within the border go to the other districts. In rule 3 they belong to district 5.",
            "경계선 안쪽의 구역이 다른 선거구에 들어갑니다. 규칙 3에서 그 구역은 5번 선거구입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.inner_district = |cut, at| if is_on_border(cut, at) { 5 } else { first_box(cut, at) }],
    },
    Mistake {
        id: "fill-stops-at-corners",
        pitfall: Pitfall::Search,
        title: Text::new("Floods the inside from one cell", "안쪽을 한 칸에서 시작하는 탐색으로 채움"),
        says: Text::new(
            "When d1 or d2 is 1, the cells within the border touch only at their corners, and just the first is reached. In rule 3 all are in district 5.",
            "d1이나 d2가 1이면 안쪽 구역들이 대각선으로만 닿아 있어 첫 칸만 채워집니다. 규칙 3에서는 모두 5번 선거구입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.inner_district = flood_from_below_the_top],
    },
    Mistake {
        id: "fill-runs-to-the-edge",
        pitfall: Pitfall::Bounds,
        title: Text::new("Fills the top and bottom rows out to the edge", "맨 위와 맨 아래 행을 끝까지 채움"),
        says: Text::new(
            "In the rows of the top and bottom corners, district 5 runs on to the last column. Those rows have only one border cell.",
            "위쪽과 아래쪽 꼭짓점이 있는 행에서 5번 선거구가 마지막 열까지 이어집니다. 그 두 행에는 경계선이 한 칸뿐입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.outer_district = fill_the_end_rows_to_the_edge],
    },
    Mistake {
        id: "right-side-cut-off",
        pitfall: Pitfall::Condition,
        title: Text::new("Scans districts 2 and 4 from the left", "2번과 4번 선거구를 왼쪽부터 훑음"),
        says: Text::new(
            "Each row stops at district 5, so the cells to its right are left for district 5. In rule 4 they belong to districts 2 and 4.",
            "행마다 5번 선거구를 만나면 멈춰서, 그 오른쪽의 구역이 5번 선거구로 남습니다. 규칙 4에서 그 구역은 2번이나 4번 선거구입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.outer_district = stop_each_row_at_the_border],
    },
    Mistake {
        id: "edge-never-touched",
        pitfall: Pitfall::Bounds,
        title: Text::new("Never lets the border touch an edge", "경계선이 가장자리에 닿는 경우를 빠뜨림"),
        says: Text::new(
            "A bound is off by one, as when rows or columns are counted from 0. In rule 1 a corner may lie in the first or last row or column.",
            "행이나 열을 0부터 셀 때처럼 범위가 하나 어긋났습니다. 규칙 1에서 꼭짓점은 첫 행과 열, 마지막 행과 열에도 놓일 수 있습니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.cuts = |side| cuts_where(side, |cut| cut.x > 1),
            |rules| rules.cuts = |side| cuts_where(side, |cut| cut.y - cut.d1 > 1),
            |rules| rules.cuts = |side| cuts_where(side, |cut| cut.y + cut.d2 < side),
            |rules| rules.cuts = |side| cuts_where(side, |cut| cut.x + cut.d1 + cut.d2 < side),
            |rules| rules.cuts = |side| cuts_where(side, |cut| cut.x > 1 && cut.y - cut.d1 > 1),
            |rules| rules.cuts = |side| cuts_where(side, |cut| cut.y + cut.d2 < side && cut.x + cut.d1 + cut.d2 < side),
        ],
    },
    Mistake {
        id: "only-squares",
        pitfall: Pitfall::Search,
        title: Text::new("Tries only d1 = d2", "d1 = d2인 경우만 봄"),
        says: Text::new(
            "The border is always a tilted square. In rule 1 the two lengths may differ.",
            "경계선이 항상 기울어진 정사각형입니다. 규칙 1에서 두 길이는 서로 달라도 됩니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.cuts = |side| cuts_where(side, |cut| cut.d1 == cut.d2)],
    },
];

type District = fn(&Districts, &Cut, Pos) -> usize;

/// The cells in line with a corner go to the district beside them, or fit no test and are left for district 5.
const STRAY_LINES: [District; 8] = [
    |rules, cut, at| if is_beyond(cut, Way4::North, at) { 2 } else { rules::district(rules, cut, at) },
    |rules, cut, at| if is_beyond(cut, Way4::North, at) { 5 } else { rules::district(rules, cut, at) },
    |rules, cut, at| if is_beyond(cut, Way4::East, at) { 4 } else { rules::district(rules, cut, at) },
    |rules, cut, at| if is_beyond(cut, Way4::East, at) { 5 } else { rules::district(rules, cut, at) },
    |rules, cut, at| if is_beyond(cut, Way4::South, at) { 3 } else { rules::district(rules, cut, at) },
    |rules, cut, at| if is_beyond(cut, Way4::South, at) { 5 } else { rules::district(rules, cut, at) },
    |rules, cut, at| if is_beyond(cut, Way4::West, at) { 1 } else { rules::district(rules, cut, at) },
    |rules, cut, at| if is_beyond(cut, Way4::West, at) { 5 } else { rules::district(rules, cut, at) },
];

pub const FAMILIES: &[Family<Districts>] = &[Family {
    id: "line-in-wrong-district",
    pitfall: Pitfall::Bounds,
    title: Text::new("Mixes up < and <= for one district", "선거구의 조건에서 <와 <=를 혼동함"),
    says: Text::new(
        "The cells in line with one corner go to the wrong district. In rule 4 those above go to 1, right to 2, left to 3 and below to 4.",
        "한 꼭짓점에서 곧게 뻗은 구역들이 다른 선거구에 들어갑니다. 규칙 4에서 위쪽은 1번, 오른쪽은 2번, 왼쪽은 3번, 아래쪽은 4번 선거구입니다.",
    ),
    rules: &[4],
    count: STRAY_LINES.len(),
    form: |rules, form| rules.district = STRAY_LINES[form],
}];

fn cuts_where(side: i64, is_tried: impl Fn(&Cut) -> bool) -> Vec<Cut> {
    rules::cuts(side).into_iter().filter(is_tried).collect()
}

fn flood_from_below_the_top(cut: &Cut, at: Pos) -> usize {
    let is_reached = cut.d1.min(cut.d2) > 1 || at == Pos::new(cut.x + 1, cut.y);
    if is_reached || is_on_border(cut, at) { 5 } else { first_box(cut, at) }
}

/// Where a cell within the border goes if it was not marked: by the tests of rows and columns alone.
fn first_box(cut: &Cut, at: Pos) -> usize {
    boxes_holding(cut, at).iter().position(|&holds| holds).map_or(5, |index| index + 1)
}

fn fill_the_end_rows_to_the_edge(cut: &Cut, at: Pos) -> usize {
    let is_right_of = |corner: Pos| at.row == corner.row && at.column > corner.column;
    if is_right_of(corner(cut, Way4::North)) || is_right_of(corner(cut, Way4::South)) {
        5
    } else {
        outer_district(cut, at)
    }
}

fn stop_each_row_at_the_border(cut: &Cut, at: Pos) -> usize {
    match outer_district(cut, at) {
        2 | 4 if at.row > cut.x && at.row <= corner(cut, Way4::South).row => 5,
        district => district,
    }
}

/// Whether the cell lies straight beyond the corner that points this way.
fn is_beyond(cut: &Cut, way: Way4, at: Pos) -> bool {
    let corner = corner(cut, way);
    at != corner && corner.moved(way, corner.distance(at) as i64) == at
}
