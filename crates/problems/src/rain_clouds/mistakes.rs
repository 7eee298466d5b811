//! The mistakes that people make in rain-clouds.

use super::input::{Command, WAYS};
use super::rules::{self, Event, RainClouds, Weather};
use super::story;
use crate::kit::slips::{Directions, wrong_direction_entry};
use crate::kit::*;

pub const MISTAKES: &[Mistake<RainClouds>] = &[
    Mistake {
        id: "diagonals-wrap",
        pitfall: Pitfall::Bounds,
        title: Text::new("Looks for diagonal neighbours across the edge", "경계 너머의 대각선 칸도 셈"),
        says: Text::new(
            "Baskets on the far side of the grid are counted, perhaps through a negative index. In rule 3 the edges are not joined.",
            "격자 반대편의 바구니까지 셉니다. 음수 인덱스 때문일 수도 있습니다. 규칙 3에서는 경계를 넘지 않습니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.holds_water = |water, at| water[water.wrapped(at)] > 0,
            |rules| rules.holds_water = holds_water_by_negative_index,
        ],
    },
    Mistake {
        id: "copies-while-raining",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Rains and counts diagonals in one pass", "비 내리기와 물복사를 한꺼번에 함"),
        says: Text::new(
            "A neighbour that is still waiting for its rain counts as dry. Rule 3 begins after all the rain has fallen.",
            "아직 비를 맞지 않은 대각선 칸을 물이 없는 칸으로 셉니다. 규칙 3은 비가 모두 내린 뒤에 시작합니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.rain_and_copy = copy_while_raining,
            |rules| {
                rules.rain_and_copy = copy_while_raining;
                rules.first_clouds.sort_unstable();
            },
        ],
    },
    Mistake {
        id: "bars-old-cells",
        pitfall: Pitfall::Order,
        title: Text::new("Keeps new clouds off the cells from before the move", "이동하기 전의 구름 칸을 제외함"),
        says: Text::new(
            "No cloud forms where the clouds set out from. Rule 4 leaves out the cells on which they rained.",
            "구름이 출발한 칸에 새 구름을 만들지 않습니다. 규칙 4에서 제외하는 칸은 비가 내린 칸입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.move_and_mark = mark_and_then_move],
    },
    Mistake {
        id: "marks-not-cleared",
        pitfall: Pitfall::Leftover,
        title: Text::new("Never clears the marks of earlier rain", "비가 내린 칸의 표시를 지우지 않음"),
        says: Text::new(
            "A cell that once had rain never gets a cloud again. Rule 4 leaves out only the cells of this command's rain.",
            "한 번 비가 내린 칸에는 다시 구름이 생기지 않습니다. 규칙 4에서는 이번 명령에서 비가 내린 칸만 제외합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.mark_rain = mark_without_clearing],
    },
    Mistake {
        id: "needs-more-than-two",
        pitfall: Pitfall::Bounds,
        title: Text::new("Forms no cloud over exactly 2", "물이 정확히 2인 칸에 구름을 만들지 않음"),
        says: Text::new(
            "A cloud needs more than 2 of water. In rule 4 exactly 2 is enough.",
            "물이 2보다 많아야 구름을 만듭니다. 규칙 4에서는 2 이상이면 됩니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.least_for_a_cloud = 3],
    },
    Mistake {
        id: "directions-shifted",
        pitfall: Pitfall::Direction,
        title: Text::new("Looks up d in the wrong place of its table", "방향 번호가 어긋남"),
        says: Text::new(
            "The table of directions starts at north, or d is used as if it counted from 0. Direction 1 is west.",
            "방향 배열이 북쪽부터 시작하거나, d를 0부터 세는 번호로 씁니다. 1번 방향은 서쪽입니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.way_of = |command| Ok(command.way.turned(2)),
            |rules| rules.way_of = way_counted_from_zero,
        ],
    },
    Mistake {
        id: "negative-remainder",
        pitfall: Pitfall::Bounds,
        title: Text::new("Gets a negative index from `%`", "나머지 연산으로 음수 인덱스가 나옴"),
        says: Text::new(
            "N is added once before taking the remainder, which leaves a negative index. A distance can be many times N (rule 1).",
            "나머지를 구하기 전에 N을 한 번만 더해서 인덱스가 음수가 됩니다. 거리는 N의 몇 배일 수도 있습니다(규칙 1).",
        ),
        rules: &[1],
        forms: &[|rules| rules.cross_edges = add_the_side_once],
    },
];

const MOVE_TYPOS: usize = Directions::typos_in(&WAYS);
const DIAGONAL_TYPOS: usize = Directions::typos_in(&Way8::DIAGONAL);

/// The typo is in the table of moves, in that of the diagonal neighbours, or in one table that serves for both.
pub const FAMILIES: &[Family<RainClouds>] = &[wrong_direction_entry(MOVE_TYPOS + 2 * DIAGONAL_TYPOS, |rules, form| {
    if form < MOVE_TYPOS {
        rules.directions = Directions::mistyped(&WAYS, form);
        return;
    }
    rules.diagonals = Directions::mistyped(&Way8::DIAGONAL, (form - MOVE_TYPOS) % DIAGONAL_TYPOS);
    if form >= MOVE_TYPOS + DIAGONAL_TYPOS {
        rules.directions = rules.diagonals;
    }
})];

fn mark_and_then_move(rules: &RainClouds, weather: &mut Weather, command: Command, log: &mut Log<RainClouds>) -> Ran {
    (rules.mark_rain)(weather);
    rules::move_clouds(rules, weather, command, log)
}

fn way_counted_from_zero(command: Command) -> Ran<Way8> {
    if command.way == WAYS[7] { Err(crashes::BAD_INDEX) } else { Ok(command.way.turned(1)) }
}

/// The remainder is that of C and Java, which has its dividend's sign.
fn add_the_side_once(grid: Area, target: Pos) -> Ran<Pos> {
    let side = grid.rows as i64;
    let wrapped = |index: i64| (index - 1 + side) % side + 1;
    let at = Pos::new(wrapped(target.row), wrapped(target.column));
    if grid.contains(at) { Ok(at) } else { Err(crashes::BAD_INDEX) }
}

fn copy_while_raining(rules: &RainClouds, weather: &mut Weather, log: &mut Log<RainClouds>) {
    log.phase(&story::RAIN_AND_COPY, weather);
    for at in weather.clouds.drain(..) {
        let gain = 1 + rules::wet_diagonals(rules, &weather.water, at);
        weather.water[at] += gain;
        log.event(|| Event::Copied { at, gain });
    }
}

/// In Python the index -1 is the last row or column, while N is past the end.
fn holds_water_by_negative_index(water: &Grid<i64>, at: Pos) -> bool {
    let last = water.last();
    at.row <= last.row && at.column <= last.column && water[water.wrapped(at)] > 0
}

fn mark_without_clearing(weather: &mut Weather) {
    for &cloud in &weather.clouds {
        weather.marked[cloud] = true;
    }
}
