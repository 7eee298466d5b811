//! The mistakes that people make in ice-storm.

use super::rules::{self, Ice, IceStorm, Sheet, clockwise};
use super::story;
use crate::kit::*;

pub const MISTAKES: &[Mistake<IceStorm>] = &[
    Mistake {
        id: "quarters-not-turned",
        pitfall: Pitfall::Direction,
        title: Text::new("Moves the quarters of a square without turning them", "부분 격자의 네 조각을 옮기기만 함"),
        says: Text::new(
            "The four quarters of a square change places, but each keeps its contents as they were. In rule 1 the square turns as a whole.",
            "부분 격자의 네 조각이 자리만 바꾸고 조각 안은 그대로입니다. 규칙 1에서는 부분 격자가 통째로 회전합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.turn_square = move_quarters],
    },
    Mistake {
        id: "turns-counter-clockwise",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns counter-clockwise", "반시계 방향으로 회전함"),
        says: Text::new(
            "A square's top row becomes its left column. In rule 1 it becomes the right column.",
            "부분 격자의 맨 위 행이 맨 왼쪽 열이 됩니다. 규칙 1에서는 맨 오른쪽 열이 됩니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.turn_square = turn_counter_clockwise],
    },
    Mistake {
        id: "turns-in-place",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Overwrites cells while it turns them", "회전하면서 아직 필요한 값을 덮어씀"),
        says: Text::new(
            "A square is turned within the grid itself, so some ice is copied twice and some is lost. In rule 1 all its cells move at once.",
            "임시 배열 없이 회전해서 어떤 값은 두 번 복사되고 어떤 값은 사라집니다. 규칙 1에서는 모든 칸이 동시에 옮겨집니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.turn_square = pull_in_place, |rules| rules.turn_square = push_in_place],
    },
    Mistake {
        id: "melts-one-by-one",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Melts each cell before it looks at the next", "얼음을 한 칸씩 바로 녹임"),
        says: Text::new(
            "A cell that has just reached 0 no longer counts for its later neighbours. In rule 2 all are counted before any melts.",
            "다음 칸을 검사할 때 방금 0이 된 칸을 얼음 없는 칸으로 셉니다. 규칙 2에서는 모든 칸을 검사한 다음에 한꺼번에 녹입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.melt = melt_one_by_one],
    },
    Mistake {
        id: "melts-below-zero",
        pitfall: Pitfall::Condition,
        title: Text::new("Melts cells that have no ice", "얼음이 없는 칸도 녹임"),
        says: Text::new(
            "A cell at 0 goes on losing ice, and becomes negative. In rule 2 it stays at 0.",
            "얼음의 양이 0인 칸도 줄어서 음수가 됩니다. 규칙 2에서 그 칸은 0 그대로입니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.melt = melt_below_zero,
            |rules| {
                rules.melt = melt_below_zero;
                rules.is_ice = |amount| amount != 0;
            },
        ],
    },
    Mistake {
        id: "level-zero-skipped",
        pitfall: Pitfall::Ending,
        title: Text::new("Skips a storm of level 0", "단계가 0이면 통째로 건너뜀"),
        says: Text::new(
            "Nothing melts when L is 0. Nothing moves then, but rule 2 still applies.",
            "L이 0이면 얼음이 녹지 않습니다. 회전은 없지만 규칙 2는 그대로 적용됩니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.storm = storm_unless_level_zero],
    },
    Mistake {
        id: "outside-is-ice",
        pitfall: Pitfall::Bounds,
        title: Text::new("Counts the outside of the grid as ice", "격자 밖을 얼음이 있는 칸으로 셈"),
        says: Text::new(
            "Only empty neighbours within the grid count against a cell. In rule 2 the outside has no ice, so a corner always melts.",
            "격자 안의 빈 칸만 얼음 없는 칸으로 셉니다. 규칙 2에서 격자 밖에는 얼음이 없으므로 모서리 칸은 항상 녹습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.icy_neighbours = icy_or_outside],
    },
    Mistake {
        id: "first-cell-not-counted",
        pitfall: Pitfall::Counting,
        title: Text::new("Does not count a chunk's first cell", "덩어리의 첫 칸을 세지 않음"),
        says: Text::new(
            "Every chunk is one cell too small. The cell from which its search starts belongs to it too.",
            "덩어리의 크기가 모두 1씩 작습니다. 탐색을 시작한 칸도 그 덩어리에 들어갑니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.size_of_chunk = |chunk| Ok(chunk.len().saturating_sub(1) as i64)],
    },
    Mistake {
        id: "lone-cell-is-no-chunk",
        pitfall: Pitfall::Condition,
        title: Text::new("Takes a lone cell for no chunk", "한 칸짜리 덩어리를 세지 않음"),
        says: Text::new(
            "When no two cells with ice touch, 0 is printed. A lone cell is a chunk of size 1. Baekjoon seems not to have tested this.",
            "얼음이 있는 칸이 모두 떨어져 있으면 0을 출력합니다. 한 칸도 크기가 1인 덩어리입니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.size_of_chunk = |chunk| Ok(if chunk.len() == 1 { 0 } else { chunk.len() as i64 })],
    },
    Mistake {
        id: "no-ice-left",
        pitfall: Pitfall::Ending,
        title: Text::new("Expects some ice to be left", "얼음이 남지 않는 경우를 빠뜨림"),
        says: Text::new(
            "With no chunk, the program prints its starting value, or asks for the largest of an empty list. The second line is then 0.",
            "덩어리가 없으면 초깃값을 그대로 출력하거나 빈 목록의 최댓값을 구합니다. 그때 둘째 줄은 0입니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.size_of_chunk = |chunk| Ok(if chunk.is_empty() { -1 } else { chunk.len() as i64 }),
            |rules| {
                rules.size_of_chunk =
                    |chunk| if chunk.is_empty() { Err(crashes::NOTHING_TO_TAKE) } else { Ok(chunk.len() as i64) }
            },
        ],
    },
];

fn storm_unless_level_zero(rules: &IceStorm, level: usize, sheet: &mut Sheet, log: &mut Log<IceStorm>) {
    if level == 0 {
        log.phase(&story::TURN, sheet);
        log.phase(&story::MELT, sheet);
    } else {
        rules::storm(rules, level, sheet, log);
    }
}

fn move_quarters(ice: &mut Ice, square: Area) {
    let half = square.rows as i64 / 2;
    let before = Grid::from_fn(square, |at| ice[at]);
    let corners = [(0, 0), (0, half), (half, half), (half, 0)].map(|offset| square.first.shifted(offset));
    for quarter in 0..corners.len() {
        for within in Area::from_zero(half as usize, half as usize).positions() {
            let offset = (within.row, within.column);
            ice[corners[(quarter + 1) % corners.len()].shifted(offset)] = before[corners[quarter].shifted(offset)];
        }
    }
}

fn turn_counter_clockwise(ice: &mut Ice, square: Area) {
    let before = Grid::from_fn(square, |at| ice[at]);
    for at in square.positions() {
        ice[at] = before[clockwise(square, at)];
    }
}

fn pull_in_place(ice: &mut Ice, square: Area) {
    for at in square.positions() {
        let source = clockwise(square, clockwise(square, clockwise(square, at)));
        ice[at] = ice[source];
    }
}

fn push_in_place(ice: &mut Ice, square: Area) {
    for at in square.positions() {
        ice[clockwise(square, at)] = ice[at];
    }
}

fn melt_one_by_one(rules: &IceStorm, ice: &mut Ice, log: &mut Log<IceStorm>) {
    for at in ice.area.positions() {
        if (rules.is_ice)(ice[at]) && (rules.icy_neighbours)(rules, ice, at) < 3 {
            ice[at] -= 1;
            log.event(|| at);
        }
    }
}

fn melt_below_zero(rules: &IceStorm, ice: &mut Ice, log: &mut Log<IceStorm>) {
    let before = ice.clone();
    for at in before.positions() {
        if (rules.icy_neighbours)(rules, &before, at) < 3 {
            ice[at] -= 1;
            log.event(|| at);
        }
    }
}

fn icy_or_outside(rules: &IceStorm, ice: &Ice, at: Pos) -> usize {
    let outside = at.neighbours().into_iter().filter(|&neighbour| !ice.contains(neighbour)).count();
    outside + rules::icy_neighbours(rules, ice, at)
}
