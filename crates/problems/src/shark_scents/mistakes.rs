//! The mistakes that people make in shark-scents.

use super::input::{Input, Shark, WAYS};
use super::rules::{self, Scent, Sea, SharkScents};
use crate::kit::slips::{Directions, wrong_direction_entry};
use crate::kit::*;

pub const MISTAKES: &[Mistake<SharkScents>] = &[
    Mistake {
        id: "second-1001",
        pitfall: Pitfall::Ending,
        title: Text::new("Runs for 1,001 seconds", "1,001초까지 진행함"),
        says: Text::new(
            "A run that ends in second 1,001 prints 1001. Its answer is -1. Baekjoon seems not to have tested this.",
            "1,001초에 끝나는 경우에 1001을 출력합니다. 이때의 답은 -1입니다. 백준의 채점 데이터에는 이 경우가 없었던 것으로 보입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.last_second = 1001],
    },
    Mistake {
        id: "second-1000-missed",
        pitfall: Pitfall::Ending,
        title: Text::new("Prints -1 for a run that ends in second 1,000", "1,000초에 끝나도 -1을 출력함"),
        says: Text::new(
            "A run that ends in second 1,000 prints -1. Its answer is 1000.",
            "정확히 1,000초에 끝나는 경우에도 -1을 출력합니다. 이때의 답은 1000입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.last_second = 999],
    },
    Mistake {
        id: "renewed-scent-stays",
        pitfall: Pitfall::Leftover,
        title: Text::new("Never removes a scent that was renewed", "다시 뿌린 냄새가 사라지지 않음"),
        says: Text::new(
            "A scent stays for ever once its shark has stepped back onto it. In rule 4 its timer starts again at k, and runs out.",
            "상어가 되돌아와 다시 뿌린 냄새가 계속 남습니다. 규칙 4에서 그 냄새도 k초 뒤에 사라집니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.mark = mark_for_ever_if_renewed],
    },
    Mistake {
        id: "scent-off-by-one",
        pitfall: Pitfall::Bounds,
        title: Text::new("Keeps a scent one second too few or too many", "냄새가 1초 일찍 또는 늦게 사라짐"),
        says: Text::new(
            "A scent counts for k-1 or k+1 moves. By rules 3 and 4 it counts for exactly the next k.",
            "냄새가 k-1번이나 k+1번의 이동에 영향을 줍니다. 규칙 3과 4에서는 뿌린 뒤 정확히 k번의 이동 동안 남습니다.",
        ),
        rules: &[3, 4],
        forms: &[
            |rules| rules.lifetime = |input| input.lifetime - 1,
            |rules| rules.lifetime = |input| input.lifetime + 1,
        ],
    },
    Mistake {
        id: "no-first-scent",
        pitfall: Pitfall::Condition,
        title: Text::new("Leaves no scent on the starting cells", "처음 칸에 냄새를 뿌리지 않음"),
        says: Text::new(
            "The starting cells have no scent. Every shark marks its cell before the first move.",
            "출발하는 칸에 냄새가 없습니다. 모든 상어는 처음 이동하기 전에 자기 칸에 냄새를 뿌립니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.mark_first_cells = |_, _, _| {}],
    },
    Mistake {
        id: "own-scent-as-free",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Ranks its own scent with no scent", "자기 냄새 칸과 냄새 없는 칸을 한꺼번에 찾음"),
        says: Text::new(
            "A shark takes the first cell that has no scent or its own. In rule 1 any cell without a scent comes before its own.",
            "냄새가 없거나 자기 냄새가 있는 첫 칸으로 갑니다. 규칙 1에서는 냄새 없는 칸이 하나라도 있으면 그 칸이 먼저입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.way_to_no_scent = way_to_no_scent_or_its_own],
    },
    Mistake {
        id: "way-back-ignores-preference",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Looks for its own scent in a fixed order", "자기 냄새를 찾을 때 우선순위를 무시함"),
        says: Text::new(
            "A shark looks for its own scent up, down, left and right. In rule 1 its preference decides there too.",
            "자기 냄새가 있는 칸을 위, 아래, 왼쪽, 오른쪽의 순서로 찾습니다. 규칙 1에서는 이때도 우선순위를 따릅니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.way_to_own_scent = way_back_in_a_fixed_order],
    },
    Mistake {
        id: "way-back-keeps-direction",
        pitfall: Pitfall::Direction,
        title: Text::new("Does not turn a shark that moves onto its own scent", "자기 냄새로 갈 때 방향을 바꾸지 않음"),
        says: Text::new(
            "After a move onto its own scent a shark has its old direction. In rule 1 it always faces the way it moved.",
            "자기 냄새가 있는 칸으로 간 상어의 방향이 그대로입니다. 규칙 1에서는 언제나 방금 이동한 방향을 봅니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.face = face_unless_on_its_own_scent],
    },
    Mistake {
        id: "expelled-scent-wiped",
        pitfall: Pitfall::Condition,
        title: Text::new("Removes the scents of a shark that is driven out", "쫓겨난 상어의 냄새를 지움"),
        says: Text::new(
            "A shark's scents vanish with it. In rule 2 they stay until their timers run out.",
            "상어가 쫓겨날 때 그 냄새도 사라집니다. 규칙 2에서 이미 뿌린 냄새는 시간이 다 될 때까지 남습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.expel = expel_with_the_scents],
    },
];

/// A shark that the typo leaves without a move stays where it is.
pub const FAMILIES: &[Family<SharkScents>] =
    &[wrong_direction_entry(Directions::typos_in(&Way8::STRAIGHT), |rules, form| {
        rules.directions = Directions::mistyped(&Way8::STRAIGHT, form);
    })];

fn way_to_no_scent_or_its_own(rules: &SharkScents, sea: &Sea, shark: &Shark, preference: [Way4; 4]) -> Option<Way4> {
    rules::first_way(rules, sea, shark, preference, |owner| owner.is_none() || owner == Some(shark.number))
}

fn way_back_in_a_fixed_order(rules: &SharkScents, sea: &Sea, shark: &Shark, _: [Way4; 4]) -> Option<Way4> {
    rules::way_to_own_scent(rules, sea, shark, WAYS)
}

fn face_unless_on_its_own_scent(sea: &mut Sea, index: usize, way: Way4) {
    if sea.owner(sea.sharks[index].at).is_none() {
        sea.sharks[index].way = way;
    }
}

fn expel_with_the_scents(sea: &mut Sea, log: &mut Log<SharkScents>) {
    let count = sea.sharks.len();
    rules::expel(sea, log);
    if sea.sharks.len() < count {
        for scent in &mut sea.scents.cells {
            if sea.sharks.binary_search_by_key(&scent.owner, |shark| shark.number).is_err() {
                scent.fades_at = 0;
            }
        }
    }
}

fn mark_for_ever_if_renewed(rules: &SharkScents, input: &Input, sea: &mut Sea) {
    for shark in &sea.sharks {
        let is_renewed = sea.owner(shark.at) == Some(shark.number);
        let fades_at = if is_renewed { u64::MAX } else { sea.seconds + (rules.lifetime)(input) };
        sea.scents[shark.at] = Scent { owner: shark.number, fades_at };
    }
}
