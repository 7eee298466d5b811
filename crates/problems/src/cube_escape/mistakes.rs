//! The mistakes that people make in cube-escape.

use super::input::{CUBE, EXIT, FREE, Input, code_of};
use super::rules::{self, CubeEscape, Face, Flight, Place};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MISTAKES: &[Mistake<CubeEscape>] = &[
    Mistake {
        id: "ignores-obstacles-on-the-cube",
        pitfall: Pitfall::Search,
        title: Text::new("Walks over the obstacles on the cube", "정육면체 위의 장애물을 무시함"),
        says: Text::new(
            "Obstacles block only on the floor. In rule 1 they block on the top and the sides too.",
            "바닥의 장애물만 길을 막습니다. 규칙 1에서는 윗면과 옆면의 장애물도 길을 막습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.code_on = code_on_a_bare_cube],
    },
    Mistake {
        id: "wrong-seam-at-the-top",
        pitfall: Pitfall::Direction,
        title: Text::new("Joins a side to the top the wrong way round", "윗면과 옆면을 좌우가 뒤집힌 채로 이음"),
        says: Text::new(
            "The columns of the north or the east side meet the top in the wrong order. In rule 2 column j of those two meets m - j.",
            "북쪽 면이나 동쪽 면의 열이 윗면과 거꾸로 이어집니다. 규칙 2에서 이 두 면의 j열은 윗면의 m - j와 이어집니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| {
                rules.top_above = |top, side, column| rules::top_above(top, side, mirrored(top, side == North, column))
            },
            |rules| {
                rules.top_above = |top, side, column| rules::top_above(top, side, mirrored(top, side == East, column))
            },
            |rules| {
                rules.top_above = |top, side, column| rules::top_above(top, side, mirrored(top, is_far(side), column))
            },
        ],
    },
    Mistake {
        id: "sides-not-joined",
        pitfall: Pitfall::Search,
        title: Text::new("Never steps from one side to the next", "옆면에서 옆면으로 넘어가지 못함"),
        says: Text::new(
            "A side is left only upwards or downwards. In rule 3 the machine can also go round the cube's corners.",
            "옆면에서는 위나 아래로만 나갈 수 있습니다. 규칙 3에서는 모서리를 돌아 이웃한 옆면으로도 갈 수 있습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.round_the_corner = |_, _, _| None],
    },
    Mistake {
        id: "wrong-cell-above-the-gap",
        pitfall: Pitfall::Direction,
        title: Text::new("Leaves the cube by the wrong cell", "바닥으로 내려가는 옆면의 칸이 틀림"),
        says: Text::new(
            "On the north or the east side, the cell above the gap is counted from the wrong end. In rule 4 column j of those two meets m - j.",
            "북쪽 면이나 동쪽 면에서 출구 위의 칸을 반대쪽 끝부터 셉니다. 규칙 4에서 이 두 면의 j열은 m - j와 이어집니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| {
                rules.floor_below =
                    |block, side, column| rules::floor_below(block, side, mirrored(block, side == North, column))
            },
            |rules| {
                rules.floor_below =
                    |block, side, column| rules::floor_below(block, side, mirrored(block, side == East, column))
            },
            |rules| {
                rules.floor_below =
                    |block, side, column| rules::floor_below(block, side, mirrored(block, is_far(side), column))
            },
        ],
    },
    Mistake {
        id: "directions-clockwise",
        pitfall: Pitfall::Direction,
        title: Text::new(
            "Reads the anomalies' directions in clockwise order",
            "이상 현상의 방향 번호를 시계 방향으로 읽음",
        ),
        says: Text::new(
            "The codes 0 to 3 are taken for east, south, west, north. They stand for east, west, south, north.",
            "0부터 3까지를 동, 남, 서, 북으로 읽습니다. 이 문제에서는 동, 서, 남, 북입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.heading = |way| [East, South, West, North][code_of(way)]],
    },
    Mistake {
        id: "anomaly-takes-the-exit",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets an anomaly take the exit, or jump it", "이상 현상이 탈출구를 덮거나 건너뜀"),
        says: Text::new(
            "An anomaly spreads on at the exit. In rule 5 it stops for good before it.",
            "이상 현상이 탈출구에서도 멈추지 않습니다. 규칙 5에서는 탈출구 앞에서 영원히 멈춥니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| {
                rules.stops_an_anomaly = |code| code != FREE && code != EXIT;
                rules.can_be_taken = |_| true;
            },
            |rules| rules.stops_an_anomaly = |code| code != FREE && code != EXIT,
        ],
    },
    Mistake {
        id: "anomaly-passes-obstacles",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets an anomaly pass through obstacles", "이상 현상이 장애물을 통과함"),
        says: Text::new(
            "An anomaly goes on behind an obstacle. In rule 5 it stops for good before the first one.",
            "이상 현상이 장애물 너머로도 확산합니다. 규칙 5에서는 첫 장애물 앞에서 영원히 멈춥니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| rules.stops_an_anomaly = |code| code == EXIT || code == CUBE,
            |rules| rules.stops_an_anomaly = |_| false,
        ],
    },
    Mistake {
        id: "later-anomaly-overwrites",
        pitfall: Pitfall::Search,
        title: Text::new(
            "Does not keep the earliest turn where anomalies cross",
            "이상 현상이 겹치는 칸에서 가장 이른 턴을 쓰지 않음",
        ),
        says: Text::new(
            "A cell gets the turn of whichever anomaly is handled last. In rule 6 the earliest turn counts.",
            "나중에 처리한 이상 현상의 턴으로 덮어씁니다. 규칙 6에서는 가장 이른 턴부터 막힙니다.",
        ),
        rules: &[6],
        forms: &[|rules| rules.closing_turn = |_, new| new],
    },
    Mistake {
        id: "enters-as-it-closes",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Enters a cell in the very turn in which it is taken",
            "이상 현상이 확산하는 바로 그 턴에 칸에 들어감",
        ),
        says: Text::new(
            "The machine steps before the anomalies spread. In rule 7 they spread first.",
            "이상 현상보다 타임머신이 먼저 움직입니다. 규칙 7에서는 확산이 먼저입니다.",
        ),
        rules: &[7],
        forms: &[|rules| rules.is_in_time = |turn, closes| turn <= closes],
    },
    Mistake {
        id: "enters-a-closed-gap",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Steps down from the cube onto a cell that is taken",
            "이상 현상이 막은 칸으로 정육면체에서 내려옴",
        ),
        says: Text::new(
            "The first floor cell is not tested for anomalies. Rule 7 holds for it too.",
            "바닥의 첫 칸에 이상 현상이 있는지 검사하지 않습니다. 규칙 7은 그 칸에도 적용됩니다.",
        ),
        rules: &[7],
        forms: &[|rules| rules.may_enter_the_floor = enter_the_gap_anyway],
    },
];

fn code_on_a_bare_cube(input: &Input, place: Place) -> i64 {
    if place.face == Face::Floor { rules::code_on(input, place) } else { FREE }
}

/// The two sides whose columns run against the floor's.
fn is_far(side: Way4) -> bool {
    side == North || side == East
}

fn mirrored(square: Area, is_mirrored: bool, column: i64) -> i64 {
    if is_mirrored { square.columns as i64 - 1 - column } else { column }
}

fn enter_the_gap_anyway(rules: &CubeEscape, flight: &Flight, from: Place, to: Pos) -> bool {
    from.face != Face::Floor || rules::may_enter_the_floor(rules, flight, from, to)
}
