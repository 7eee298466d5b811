//! The mistakes that people make in ladder.

use super::fast::exchanges_needed;
use super::input::{Input, MOST_LEVELS, MOST_LINES};
use super::rules::{self, Ladder};
use super::rungs::Rungs;
use crate::kit::*;

pub const MISTAKES: &[Mistake<Ladder>] = &[
    Mistake {
        id: "scan-resumes-too-far",
        pitfall: Pitfall::Search,
        title: Text::new("Resumes the scan too far on", "다음 가로선을 너무 뒤에서부터 찾음"),
        says: Text::new(
            "After a new rung, the first free places that follow it are skipped. Two new rungs may share a level, or end one and begin the next.",
            "가로선을 놓은 뒤 바로 다음 빈자리를 건너뜁니다. 새 가로선 둘이 같은 높이에 놓이거나, 한 높이의 끝과 다음 높이의 처음에 놓일 수도 있습니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.is_tried_after = |latest, next, _| next.row > latest.row,
            |rules| rules.is_tried_after = |latest, next, _| next > latest.shifted((0, 2)),
            |rules| {
                rules.is_tried_after = |latest, next, input| {
                    let places = Area::from_one(MOST_LEVELS, input.lines - 1);
                    places.index_of(next) > places.index_of(latest) + 1
                }
            },
        ],
    },
    Mistake {
        id: "column-not-reset",
        pitfall: Pitfall::Search,
        title: Text::new("Resumes every level at the same line", "다음 높이에서도 같은 세로선부터 찾음"),
        says: Text::new(
            "A new rung is never tried lower down and to the left of the one before. On a later level the scan must begin at line 1.",
            "앞서 놓은 가로선의 왼쪽 아래에는 놓아 보지 않습니다. 높이가 바뀌면 1번 세로선부터 다시 찾아야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.is_tried_after = |latest, next, _| next > latest && next.column >= latest.column],
    },
    Mistake {
        id: "rungs-touch",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets a new rung touch another", "가로선이 연속하도록 놓음"),
        says: Text::new(
            "A new rung is put beside another on its level. In rule 2 the places on both sides must be free.",
            "같은 높이의 가로선 바로 옆에 새 가로선을 놓습니다. 규칙 2에서는 양옆이 모두 비어 있어야 합니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| let_rungs_touch(rules, |rungs, at| !rungs.has(at)),
            |rules| let_rungs_touch(rules, is_clear_on_the_left),
            |rules| let_rungs_touch(rules, is_clear_on_the_right),
        ],
    },
    Mistake {
        id: "first-success-kept",
        pitfall: Pitfall::Search,
        title: Text::new("Stops at the first success", "처음 찾은 답에서 멈춤"),
        says: Text::new(
            "A depth-first search ends as soon as some rungs work. Fewer rungs may work further on.",
            "깊이 우선 탐색이 성공하자마자 끝납니다. 그 뒤에 더 적은 가로선으로 되는 경우가 있을 수 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.is_better = |_, _| false],
    },
    Mistake {
        id: "zero-never-tried",
        pitfall: Pitfall::Search,
        title: Text::new("Never tries adding nothing", "하나도 추가하지 않는 경우를 빠뜨림"),
        says: Text::new(
            "The ladder is checked only after a rung is added. If it is right as it stands, the answer is 0.",
            "가로선을 추가한 뒤에만 사다리를 확인합니다. 처음부터 조건을 만족하면 답은 0입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.fewest_added = 1],
    },
    Mistake {
        id: "depth-off-by-one",
        pitfall: Pitfall::Bounds,
        title: Text::new("Allows two or four new rungs", "추가하는 가로선의 한도가 1개 어긋남"),
        says: Text::new(
            "The search goes one rung too deep, or not deep enough. An answer of 3 is printed, and 4 becomes -1.",
            "탐색이 한 단계 얕거나 깊습니다. 3개까지는 그대로 출력하고, 4개부터는 -1입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.most_added = 2, |rules| rules.most_added = 4],
    },
    Mistake {
        id: "last-place-missed",
        pitfall: Pitfall::Bounds,
        title: Text::new("Never adds a rung on the last level or line", "마지막 높이나 마지막 세로선을 빠뜨림"),
        says: Text::new(
            "A loop ends one short. In rule 2 a new rung may lie on level H, and may join lines N - 1 and N.",
            "반복문이 한 번 일찍 끝납니다. 규칙 2에서 새 가로선은 높이 H에도, N - 1번과 N번 세로선 사이에도 놓을 수 있습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.places = places_but_the_last_level, |rules| rules.places = places_but_the_last_line],
    },
    Mistake {
        id: "m-levels",
        pitfall: Pitfall::Reading,
        title: Text::new("Takes M for the number of levels", "높이의 수로 H 대신 M을 씀"),
        says: Text::new(
            "The ladder is given M levels. M counts the rungs, and H the levels.",
            "높이가 M개라고 봅니다. M은 가로선의 수이고, 높이의 수는 H입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.levels = |input| input.rung_count.min(MOST_LEVELS)],
    },
    Mistake {
        id: "even-counts-suffice",
        pitfall: Pitfall::Search,
        title: Text::new("Only makes the rungs in each gap even", "세로선 사이의 가로선 수만 짝수로 맞춤"),
        says: Text::new(
            "A ladder passes if every two neighbouring lines have an even number of rungs. Walkers can still end on other lines.",
            "이웃한 세로선 사이마다 가로선이 짝수 개이면 성공으로 봅니다. 그래도 다른 세로선에 도착할 수 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| {
            rules.is_rigged = has_even_gaps;
            rules.fewest_lacking = odd_gaps;
        }],
    },
    Mistake {
        id: "odd-counts-pruned",
        pitfall: Pitfall::Search,
        title: Text::new(
            "Assumes that each gap needs an even number of rungs",
            "가로선이 홀수 개이면 안 된다고 보고 가지치기함",
        ),
        says: Text::new(
            "Ladders with odd numbers of rungs between lines are ruled out. But six rungs that alternate between two gaps bring everyone back.",
            "세로선 사이의 가로선이 홀수 개인 사다리를 버립니다. 하지만 연속한 세 세로선 사이의 두 곳에 가로선을 번갈아 3개씩 놓아도 모두 제자리로 돌아옵니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.is_rigged = is_rigged_from_few_odd_gaps,
            |rules| {
                rules.is_rigged = is_rigged_with_even_gaps;
                rules.fewest_lacking = |rungs, levels| exchanges_needed(rungs, levels).max(odd_gaps(rungs, levels));
            },
        ],
    },
];

/// Where rungs touch, a walker crosses them all from the left, which is what exchanges count.
pub fn let_rungs_touch(rules: &mut Ladder, can_add: fn(&Rungs, Pos) -> bool) {
    rules.can_add = can_add;
    rules.is_rigged = |rules, input, rungs| exchanges_needed(rungs, (rules.levels)(input)) == 0;
}

pub fn is_clear_on_the_left(rungs: &Rungs, at: Pos) -> bool {
    !rungs.has(at.next(Way4::West)) && !rungs.has(at)
}

pub fn is_clear_on_the_right(rungs: &Rungs, at: Pos) -> bool {
    !rungs.has(at) && !rungs.has(at.next(Way4::East))
}

fn places_but_the_last_level(rules: &Ladder, input: &Input) -> Area {
    let places = rules::places(rules, input);
    Area { rows: places.rows.min(input.levels - 1), ..places }
}

fn places_but_the_last_line(rules: &Ladder, input: &Input) -> Area {
    let places = rules::places(rules, input);
    Area { columns: places.columns - 1, ..places }
}

fn has_even_gaps(rules: &Ladder, input: &Input, rungs: &Rungs) -> bool {
    odd_gaps(rungs, (rules.levels)(input)) == 0
}

fn is_rigged_with_even_gaps(rules: &Ladder, input: &Input, rungs: &Rungs) -> bool {
    has_even_gaps(rules, input, rungs) && rules::is_rigged(rules, input, rungs)
}

fn is_rigged_from_few_odd_gaps(rules: &Ladder, input: &Input, rungs: &Rungs) -> bool {
    rules::is_rigged(rules, input, rungs) && odd_gaps(&input.rungs, input.levels) <= 3
}

/// How many pairs of neighbouring lines have an odd number of rungs between them.
fn odd_gaps(rungs: &Rungs, levels: usize) -> usize {
    let mut is_odd = [false; MOST_LINES];
    for level in 1..=levels {
        for line in rungs.on_level(level) {
            is_odd[line] = !is_odd[line];
        }
    }
    is_odd.into_iter().filter(|&is_odd| is_odd).count()
}
