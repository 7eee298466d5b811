//! The mistakes that people make in turrets.

use super::rules::{self, Battle, Duel, Rank, Turrets};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Turrets>] = &[
    Mistake {
        id: "last-tie-by-row",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Breaks the last tie by the row", "마지막 기준으로 열 대신 행을 비교함"),
        says: Text::new(
            "Where power, last attack and r + c all tie, the larger row counts as weaker. In rule 1 it is the larger column.",
            "공격력, 공격한 턴, r + c가 모두 같을 때 행이 큰 포탑을 더 약하다고 봅니다. 규칙 1에서는 열이 큰 포탑이 더 약합니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| (rules.attacker_rank, rules.target_rank) = (rank_by_row, rank_by_row),
            |rules| rules.attacker_rank = rank_by_row,
            |rules| rules.target_rank = rank_by_row,
        ],
    },
    Mistake {
        id: "earlier-attack-is-weaker",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Compares the last attacks the wrong way", "마지막으로 공격한 턴을 거꾸로 비교함"),
        says: Text::new(
            "Of two turrets with equal power, the one that attacked longer ago counts as weaker. In rule 1 the more recent attacker is the weaker.",
            "공격력이 같을 때 공격한 지 오래된 포탑을 더 약하다고 봅니다. 규칙 1에서는 최근에 공격한 포탑이 더 약합니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| (rules.attacker_rank, rules.target_rank) = (rank_by_earlier_attack, rank_by_earlier_attack),
            |rules| rules.attacker_rank = rank_by_earlier_attack,
            |rules| rules.target_rank = rank_by_earlier_attack,
        ],
    },
    Mistake {
        id: "first-turn-forgotten",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Takes an attack in turn 1 for no attack", "첫 턴의 공격을 공격한 적 없는 것과 같게 기록함"),
        says: Text::new(
            "The first turn writes the same time that every turret starts with, as when turns count from 0. In rule 1 the first attacker is more recent than all the others.",
            "턴을 0부터 셀 때처럼 첫 턴에 기록하는 값이 처음 값과 같습니다. 규칙 1에서 첫 공격자는 다른 모든 포탑보다 최근에 공격한 포탑입니다.",
        ),
        rules: &[1, 2],
        forms: &[|rules| rules.first_time = 1],
    },
    Mistake {
        id: "attacks-itself",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets the attacker be its own target", "공격자가 자기 자신을 공격함"),
        says: Text::new(
            "The target is sought after the attacker has gained N + M, so it can be the attacker itself. In rule 2 the gain comes once both are chosen.",
            "공격력을 N + M만큼 올린 뒤에 대상을 찾아서 공격자 자신이 뽑힙니다. 규칙 2에서 공격력은 둘을 모두 고른 뒤에 오릅니다.",
        ),
        rules: &[1, 2],
        forms: &[|rules| rules.choose = choose_after_the_gain],
    },
    Mistake {
        id: "wrong-laser-order",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Chooses among the laser's routes in another order", "레이저 경로의 우선순위가 다름"),
        says: Text::new(
            "Another of the shortest routes is taken. In rule 3 the order is right, down, left, up, and it begins at the attacker.",
            "최단 경로 가운데 다른 것을 고릅니다. 규칙 3의 우선순위는 공격자에서 출발해 오른쪽, 아래, 왼쪽, 위입니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.laser_order = [East, West, South, North],
            |rules| rules.laser_order = [North, East, South, West],
            |rules| rules.laser_order = [South, East, North, West],
            |rules| rules.laser_order = [East, North, West, South],
            |rules| rules.laser_route = route_from_the_target,
        ],
    },
    Mistake {
        id: "laser-not-wrapped",
        pitfall: Pitfall::Bounds,
        title: Text::new("Stops the laser at the edge", "레이저가 가장자리를 넘지 못함"),
        says: Text::new(
            "The laser's route keeps within the edges. In rule 3 it may leave by one edge and enter by the opposite one.",
            "레이저 경로를 격자 안에서만 찾습니다. 규칙 3에서는 가장자리를 넘어 반대쪽으로 나올 수 있습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.laser_step = |_, at, way| at.next(way)],
    },
    Mistake {
        id: "splash-not-wrapped",
        pitfall: Pitfall::Bounds,
        title: Text::new("Stops a shell's splash at the edge", "포탄의 피해가 가장자리를 넘지 못함"),
        says: Text::new(
            "Cells beyond an edge are spared. In rule 4 the 8 cells around the target wrap round, at the corners too.",
            "가장자리 너머의 칸은 피해를 입지 않습니다. 규칙 4에서 주위 8칸은 모서리에서도 반대쪽으로 이어집니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.splash = splash_within_the_edges],
    },
    Mistake {
        id: "splash-hurts-attacker",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets a shell hurt the attacker", "공격자도 포탄의 피해를 입음"),
        says: Text::new(
            "An attacker that stands next to the target is hit by its own shell. In rule 4 it is never hurt.",
            "공격 대상의 주위에 있는 공격자가 자기 포탄에 맞습니다. 규칙 4에서 공격자는 피해를 입지 않습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.splash = |area, duel| Way8::ALL.map(|way| area.wrapped(duel.target.next(way))).into()],
    },
    Mistake {
        id: "negative-power-stands",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Takes a turret with negative power for a standing one",
            "공격력이 음수인 포탑을 부서지지 않은 것으로 봄",
        ),
        says: Text::new(
            "Power falls below 0, but only exactly 0 counts as broken. In rule 5 a turret with 0 or less is broken.",
            "공격력이 음수가 되는데 정확히 0일 때만 부서졌다고 봅니다. 규칙 5에서는 0 이하이면 부서집니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| {
                rules.weakened = i64::saturating_sub;
                rules.stands = |power| power != 0;
            },
            |rules| {
                rules.weakened = i64::saturating_sub;
                rules.laser_route = route_over_negative_power;
            },
        ],
    },
    Mistake {
        id: "repairs-the-attacker",
        pitfall: Pitfall::Condition,
        title: Text::new("Repairs the attacker too", "공격자도 정비함"),
        says: Text::new(
            "The attacker gains 1 at the end of its turn. In rule 6 only those gain that took no part.",
            "턴이 끝날 때 공격자의 공격력도 1 오릅니다. 규칙 6에서는 공격과 무관한 포탑만 오릅니다.",
        ),
        rules: &[6],
        forms: &[|rules| rules.repair = repair_the_attacker_too],
    },
    Mistake {
        id: "marks-not-cleared",
        pitfall: Pitfall::Leftover,
        title: Text::new("Keeps earlier turns' marks of who took part", "공격에 관여한 표시를 턴마다 지우지 않음"),
        says: Text::new(
            "A turret that once attacked or was hit is never repaired again. Rule 6 looks only at this turn.",
            "한 번 공격하거나 맞은 포탑은 다시 정비되지 않습니다. 규칙 6은 이번 턴만 봅니다.",
        ),
        rules: &[6],
        forms: &[|rules| rules.repair = repair_and_keep_the_marks],
    },
    Mistake {
        id: "plays-on-alone",
        pitfall: Pitfall::Ending,
        title: Text::new("Plays on when one turret is left", "포탑이 하나 남아도 계속 진행함"),
        says: Text::new(
            "The last turret becomes an attacker, and gains power or hits itself. The game ends as soon as only one stands.",
            "마지막 남은 포탑이 공격자가 되어 공격력이 오르거나 자기 자신을 공격합니다. 포탑이 하나만 남으면 바로 끝나야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.fewest_to_play = 1],
    },
];

fn rank_by_row(battle: &Battle, at: Pos) -> Rank {
    let (power, time, sum, _) = rules::rank(battle, at);
    (power, time, sum, -at.row)
}

fn rank_by_earlier_attack(battle: &Battle, at: Pos) -> Rank {
    let (power, time, sum, column) = rules::rank(battle, at);
    (power, -time, sum, column)
}

fn choose_after_the_gain(rules: &Turrets, battle: &mut Battle) -> Duel {
    let attacker = rules::weakest(rules, battle);
    rules::strengthen(battle, attacker);
    Duel { attacker, target: rules::strongest(rules, battle) }
}

fn route_from_the_target(rules: &Turrets, battle: &Battle, duel: Duel) -> Option<Vec<Pos>> {
    let mut route = rules::laser_route(rules, battle, Duel { attacker: duel.target, target: duel.attacker })?;
    route.reverse();
    Some(route)
}

fn route_over_negative_power(rules: &Turrets, battle: &Battle, duel: Duel) -> Option<Vec<Pos>> {
    rules::laser_route(&Turrets { stands: |power| power != 0, ..*rules }, battle, duel)
}

fn splash_within_the_edges(area: Area, Duel { attacker, target }: Duel) -> Vec<Pos> {
    Way8::ALL.into_iter().map(|way| target.next(way)).filter(|&at| area.contains(at) && at != attacker).collect()
}

fn repair_the_attacker_too(rules: &Turrets, battle: &mut Battle, log: &mut Log<Turrets>) {
    if let Some(duel) = battle.duel {
        battle.took_part[duel.attacker] = false;
    }
    rules::repair(rules, battle, log);
}

fn repair_and_keep_the_marks(rules: &Turrets, battle: &mut Battle, log: &mut Log<Turrets>) {
    let marks = battle.took_part.clone();
    rules::repair(rules, battle, log);
    battle.took_part = marks;
}
