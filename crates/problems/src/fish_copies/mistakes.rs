//! The mistakes that people make in fish-copies.

use super::input::Shoals;
use super::rules::{self, FishCopies, Path, Sea};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::{Directions, wrong_direction_entry};
use crate::kit::*;

pub const MISTAKES: &[Mistake<FishCopies>] = &[
    Mistake {
        id: "eats-first-cell",
        pitfall: Pitfall::Condition,
        title: Text::new("Eats the fish on the shark's starting cell", "상어가 출발하는 칸의 물고기도 제외함"),
        says: Text::new(
            "The fish on the cell where the shark starts are eaten. In rule 3 that cell counts only if the shark steps back onto it.",
            "상어가 출발하는 칸의 물고기가 제외됩니다. 규칙 3에서 그 칸은 상어가 되돌아올 때만 셉니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.grazed = |path| path],
    },
    Mistake {
        id: "cell-counted-twice",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts the fish of a revisited cell twice", "다시 지나는 칸의 물고기를 두 번 셈"),
        says: Text::new(
            "A path such as up, down, up counts one cell twice. In rule 3 each fish counts once.",
            "상, 하, 상 같은 경로에서 한 칸의 물고기를 두 번 셉니다. 규칙 3에서 물고기는 한 번만 셉니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.catch = |fish, cells| cells.iter().map(|&at| fish[at]).sum()],
    },
    Mistake {
        id: "no-revisits",
        pitfall: Pitfall::Condition,
        title: Text::new("Never lets the shark step on a cell again", "상어가 지나온 칸으로 돌아가지 못함"),
        says: Text::new(
            "Paths such as up, down, up are left out. Rule 3 allows them.",
            "상, 하, 상 같은 경로를 빠뜨립니다. 규칙 3에서는 지나온 칸으로 돌아갈 수 있습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.paths = paths_without_repeats, |rules| rules.paths = paths_without_repeats_or_return],
    },
    Mistake {
        id: "no-path-without-catch",
        pitfall: Pitfall::Ending,
        title: Text::new("Finds no path when nothing can be eaten", "제외할 물고기가 없으면 경로를 고르지 못함"),
        says: Text::new(
            "The shark stays where it is if every path catches nothing. In rule 3 it still takes the first path.",
            "어느 경로에도 물고기가 없으면 상어가 제자리에 있습니다. 규칙 3에서는 그때도 사전 순으로 가장 앞선 경로로 이동합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.is_better = |catch, best| catch > best.unwrap_or(0)],
    },
    Mistake {
        id: "wrong-path-order",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Breaks ties between paths in another order", "경로의 우선순위(사전 순)가 틀림"),
        says: Text::new(
            "Of equally good paths the wrong one is taken. Rule 3 takes the first, in the order up, left, down, right.",
            "물고기 수가 같은 경로 가운데 다른 것을 고릅니다. 규칙 3에서는 상, 좌, 하, 우의 사전 순으로 가장 앞선 경로입니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.step_order = [North, South, West, East],
            |rules| rules.is_better = |catch, best| Some(catch) >= best,
        ],
    },
    Mistake {
        id: "turns-clockwise",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns a blocked fish clockwise", "물고기를 시계 방향으로 회전시킴"),
        says: Text::new(
            "A blocked fish tries d+1 next. In rule 2 it turns counter-clockwise, to d-1.",
            "막힌 물고기가 방향 번호가 커지는 쪽으로 회전합니다. 규칙 2에서는 반시계 방향, 즉 번호가 작아지는 쪽입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.turn = 1],
    },
    Mistake {
        id: "stuck-fish-lost",
        pitfall: Pitfall::Condition,
        title: Text::new("Drops a fish that cannot move", "이동하지 못하는 물고기를 빠뜨림"),
        says: Text::new(
            "A fish with all eight directions closed is lost. In rule 2 it stays as it is.",
            "여덟 방향이 모두 막힌 물고기가 사라집니다. 규칙 2에서 그 물고기는 그대로 남습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.stay = |_, _| {}],
    },
    Mistake {
        id: "smell-off-by-one",
        pitfall: Pitfall::Bounds,
        title: Text::new("Keeps a smell one round too few or too many", "냄새가 사라지는 시점이 연습 한 번만큼 어긋남"),
        says: Text::new(
            "A smell blocks the fish for one round, or for three. By rule 5 it blocks them in the next two.",
            "냄새가 한 번 또는 세 번의 연습 동안 물고기를 막습니다. 규칙 5에서 냄새는 다음 두 번의 연습 동안 막습니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.smell_rounds = 1, |rules| rules.smell_rounds = 3],
    },
    Mistake {
        id: "smell-without-catch",
        pitfall: Pitfall::Condition,
        title: Text::new("Leaves a smell on the shark's whole path", "상어가 지나간 모든 칸에 냄새를 남김"),
        says: Text::new(
            "A cell without fish gets a smell too. In rule 4 only a cell that lost fish does.",
            "물고기가 없던 칸에도 냄새가 생깁니다. 규칙 4에서는 물고기가 제외된 칸에만 생깁니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.leave_smell = |rules, sea, at, _| rules::leave_smell(rules, sea, at, 1)],
    },
    Mistake {
        id: "copied-after-moving",
        pitfall: Pitfall::Order,
        title: Text::new("Copies the fish after they have moved", "물고기가 이동한 뒤에 복제함"),
        says: Text::new(
            "The copies have the cells and directions from after the move. Rule 1 notes them before it.",
            "이동한 뒤의 위치와 방향으로 복제합니다. 규칙 1에서는 이동하기 전의 것을 복제합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.note_and_swim = swim_and_then_note],
    },
];

const FISH_TYPOS: usize = Directions::typos_in(&Way8::ALL);
const SHARK_TYPOS: usize = Directions::typos_in(&Way8::STRAIGHT);

pub const FAMILIES: &[Family<FishCopies>] =
    &[wrong_direction_entry(FISH_TYPOS + SHARK_TYPOS, |rules, form| match form.checked_sub(FISH_TYPOS) {
        None => rules.fish_directions = Directions::mistyped(&Way8::ALL, form),
        Some(form) => rules.shark_directions = Directions::mistyped(&Way8::STRAIGHT, form),
    })];

fn swim_and_then_note(rules: &FishCopies, sea: &mut Sea, log: &mut Log<FishCopies>) -> Shoals {
    rules::swim(rules, sea, log);
    sea.fish.clone()
}

fn paths_without_repeats(rules: &FishCopies, start: Pos) -> Vec<Path> {
    let mut paths = rules::paths(rules, start);
    paths.retain(|[_, first, _, third]| first != third);
    paths
}

/// The starting cell is barred too.
fn paths_without_repeats_or_return(rules: &FishCopies, start: Pos) -> Vec<Path> {
    let mut paths = paths_without_repeats(rules, start);
    paths.retain(|&[_, _, second, _]| second != start);
    paths
}
