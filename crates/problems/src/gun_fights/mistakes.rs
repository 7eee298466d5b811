//! The mistakes that people make in gun-fights.

use super::rules::{self, Fight, Ground, GunFights, Player};
use crate::kit::*;

pub const MISTAKES: &[Mistake<GunFights>] = &[
    Mistake {
        id: "swaps-for-a-weaker-gun",
        pitfall: Pitfall::Condition,
        title: Text::new("Swaps the gun in hand for a weaker one", "들고 있는 총보다 약한 총으로 바꿈"),
        says: Text::new(
            "A player takes the cell's best gun without comparing it with their own. To re-arm is to take the strongest of all.",
            "들고 있는 총과 비교하지 않고 칸에 놓인 가장 센 총을 듭니다. 들고 있던 총까지 포함해 가장 센 총을 골라야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.rearm = always_swap],
    },
    Mistake {
        id: "one-gun-a-cell",
        pitfall: Pitfall::Leftover,
        title: Text::new("Keeps only one gun on a cell", "한 칸에 총을 하나만 저장함"),
        says: Text::new(
            "Of the guns that are left on a cell, all but the strongest vanish. Any number can lie there.",
            "칸에 남은 총 가운데 가장 센 것만 남고 나머지는 사라집니다. 한 칸에는 총이 몇 개든 놓일 수 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.rearm = rearm_and_keep_one],
    },
    Mistake {
        id: "direction-not-kept",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not store a player's new direction", "바뀐 방향을 저장하지 않음"),
        says: Text::new(
            "After turning at the edge, or after a defeat, the player faces the old way again. By rules 1 and 4 they keep the new one.",
            "가장자리에서 돌아서거나 싸움에 져서 회전한 뒤에도 원래 방향을 봅니다. 규칙 1과 규칙 4에서 바뀐 방향은 그대로 남습니다.",
        ),
        rules: &[1, 4],
        forms: &[|rules| rules.way_after_a_step = |old, _| old, |rules| rules.way_after_a_retreat = |old, _| old],
    },
    Mistake {
        id: "picks-up-before-the-fight",
        pitfall: Pitfall::Order,
        title: Text::new("Picks up a gun before the fight", "싸우기 전에 총을 주움"),
        says: Text::new(
            "The mover re-arms on the rival's cell, and then fights. In rule 3 the fight comes first.",
            "상대가 있는 칸에서 먼저 총을 고른 뒤에 싸웁니다. 규칙 3에서는 싸움이 먼저입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.before_a_fight = rules::rearm_player],
    },
    Mistake {
        id: "wrong-draw",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Settles a draw without the abilities", "합이 같을 때 초기 능력치를 비교하지 않음"),
        says: Text::new(
            "A draw always goes to the mover, or always to the other. In rule 3 the greater ability wins it.",
            "합이 같으면 언제나 이동한 쪽이, 또는 언제나 원래 있던 쪽이 이깁니다. 규칙 3에서는 초기 능력치가 큰 쪽이 이깁니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.wins = |mover, rival| mover.strength() >= rival.strength(),
            |rules| rules.wins = |mover, rival| mover.strength() > rival.strength(),
        ],
    },
    Mistake {
        id: "wrong-turns",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns the loser by the wrong amounts", "진 플레이어가 회전하는 순서가 틀림"),
        says: Text::new(
            "The sides are tried in another order, as when the turns add up to 0, 1, 3 and 6 quarters. In rule 4 each try is one more turn to the right.",
            "회전이 0, 1, 3, 6번으로 누적될 때처럼 다른 순서로 칸을 봅니다. 규칙 4에서는 오른쪽으로 90도씩만 회전합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.quarter_turns = [0, 1, 3, 2], |rules| rules.quarter_turns = [0, 3, 2, 1]],
    },
    Mistake {
        id: "takes-the-last-vacant-cell",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Does not stop at the loser's first vacant cell",
            "진 플레이어가 처음 찾은 빈칸에서 멈추지 않음",
        ),
        says: Text::new(
            "The loop over the four sides runs on, so the last vacant one is taken. In rule 4 it is the first.",
            "네 방향을 끝까지 보아서 마지막 빈칸으로 갑니다. 규칙 4에서는 처음 찾은 빈칸으로 갑니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.retreat_way = |rules, ground, fight| rules::retreat_ways(rules, ground, fight).last()],
    },
    Mistake {
        id: "loser-turns-round-at-the-edge",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns the loser round at the edge", "진 플레이어가 가장자리에서 반대로 돌아섬"),
        says: Text::new(
            "A loser who faces the edge reverses, as in an ordinary step. In rule 4 they turn right by 90 degrees.",
            "진 플레이어가 격자 밖을 만나면 평소의 이동처럼 반대로 돌아섭니다. 규칙 4에서는 오른쪽으로 90도 회전합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.retreat_way = retreat_after_reversing],
    },
    Mistake {
        id: "old-cell-still-taken",
        pitfall: Pitfall::Leftover,
        title: Text::new(
            "Keeps the mover's old cell taken during the fight",
            "이동한 플레이어의 원래 칸을 비우지 않음",
        ),
        says: Text::new(
            "The loser cannot retreat to the cell that the mover came from. By rule 1 that cell is vacant.",
            "진 플레이어가 방금 비워진 칸으로 가지 못합니다. 규칙 1에서 그 칸은 이미 비어 있습니다.",
        ),
        rules: &[1, 4],
        forms: &[|rules| rules.retreat_way = retreat_but_not_to_the_old_cell],
    },
    Mistake {
        id: "winner-loses-or-copies-a-gun",
        pitfall: Pitfall::Leftover,
        title: Text::new(
            "Loses or copies a gun when the winner re-arms",
            "이긴 플레이어가 총을 고를 때 총이 사라지거나 복제됨",
        ),
        says: Text::new(
            "The winner's old gun vanishes, or the one that they take also stays on the cell. In rule 5 guns only change places.",
            "들고 있던 총이 사라지거나, 집어 든 총이 칸에도 남습니다. 규칙 5에서 총은 자리만 바뀝니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| rules.rearm_the_winner = rearm_and_lose_the_old,
            |rules| rules.rearm_the_winner = rearm_and_leave_a_copy,
        ],
    },
];

fn always_swap(hand: &mut i64, cell: &mut Vec<i64>) {
    cell.sort_unstable();
    if let Some(best) = cell.pop() {
        rules::drop_gun(hand, cell);
        *hand = best;
    }
}

fn rearm_and_keep_one(hand: &mut i64, cell: &mut Vec<i64>) {
    rules::rearm(hand, cell);
    *cell = cell.pop().into_iter().collect();
}

fn retreat_after_reversing(rules: &GunFights, ground: &Ground, fight: Fight) -> Option<Way4> {
    let Player { at, way, .. } = ground.players[fight.loser];
    let extra = if ground.guns.contains(at.next(way)) { 0 } else { 2 };
    let reversed = GunFights { quarter_turns: rules.quarter_turns.map(|quarters| quarters + extra), ..*rules };
    rules::retreat_ways(&reversed, ground, fight).next()
}

fn retreat_but_not_to_the_old_cell(rules: &GunFights, ground: &Ground, fight: Fight) -> Option<Way4> {
    let at = ground.players[fight.loser].at;
    rules::retreat_ways(rules, ground, fight).find(|&way| at.next(way) != fight.vacated)
}

fn rearm_and_lose_the_old(rules: &GunFights, hand: &mut i64, cell: &mut Vec<i64>) {
    if cell.iter().any(|gun| gun > hand) {
        *hand = 0;
        (rules.rearm)(hand, cell);
    }
}

fn rearm_and_leave_a_copy(_: &GunFights, hand: &mut i64, cell: &mut Vec<i64>) {
    if let Some(best) = cell.iter().copied().max().filter(|best| best > hand) {
        rules::drop_gun(hand, cell);
        *hand = best;
    }
}
