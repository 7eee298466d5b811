//! The mistakes that people make with gears.

use num_bigint::BigUint;

use super::gear::Spin::{Clockwise, CounterClockwise};
use super::gear::{Command, Gear, Side, Spin};
use super::input::Kind;
use super::rules::{self, Gears, Train, Turn, score};
use crate::kit::*;
use engine::Slip;

const COUNTS: Text = Text::new("Counts the gears, as in gear-chain", "점수 대신 개수를 출력함");
const WEIGHS: Text = Text::new("Gives the gears points, as in gears", "개수 대신 점수를 출력함");

/// Each problem's right score is a mistake in the other.
pub fn can_be_made_with_four(slip: &Slip) -> bool {
    *slip.title != WEIGHS
}

pub fn can_be_made_in_a_chain(slip: &Slip) -> bool {
    *slip.title != COUNTS
}

pub const MISTAKES: &[Mistake<Gears>] = &[
    Mistake {
        id: "compares-after-turning",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Turns a gear first, and looks at its poles afterwards", "회전한 뒤에 극을 비교함"),
        says: Text::new(
            "Poles are compared after a gear has already turned. Rule 2 looks at them as they were before the command.",
            "이미 돌린 톱니바퀴의 극을 비교합니다. 규칙 2는 명령 전의 극을 봅니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.compared = |turn, _| turn.before.turned(turn.spin),
            |rules| {
                rules.compared =
                    |turn, named| if turn.gear == named { turn.before } else { turn.before.turned(turn.spin) }
            },
        ],
    },
    Mistake {
        id: "same-direction",
        pitfall: Pitfall::Direction,
        title: Text::new("Does not reverse the direction from gear to gear", "옆 톱니바퀴를 같은 방향으로 돌림"),
        says: Text::new(
            "Neighbours turn the same way. In rule 2 each turns opposite to the gear that drives it.",
            "옆 톱니바퀴가 같은 방향으로 회전합니다. 규칙 2에서는 회전을 전해 준 톱니바퀴와 반대 방향으로 회전합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.passed_on = |spin| spin],
    },
    Mistake {
        id: "neighbours-only",
        pitfall: Pitfall::Search,
        title: Text::new("Passes a turn no further than the next gear", "바로 옆까지만 전파함"),
        says: Text::new(
            "The turn reaches only the named gear's own neighbours. In rule 3 it spreads on from them.",
            "회전이 바로 옆 톱니바퀴까지만 전파됩니다. 규칙 3에서는 그 너머로도 전파됩니다.",
        ),
        rules: &[3],
        forms: &[|rules| {
            rules.spread =
                |rules, named, side, gears| rules::driven(rules, named, named, side, gears).into_iter().collect()
        }],
    },
    Mistake {
        id: "chain-never-stops",
        pitfall: Pitfall::Condition,
        title: Text::new("Turns gears beyond one that stays", "전파를 멈추지 않음"),
        says: Text::new(
            "Gears turn beyond one that stood still. In rule 3 the turn stops spreading there.",
            "회전하지 않은 톱니바퀴 너머의 톱니바퀴도 회전합니다. 규칙 3에서 전파는 거기서 멈춥니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.spread = spread_past_still_gears::<true>,
            |rules| rules.spread = spread_past_still_gears::<false>,
        ],
    },
    Mistake {
        id: "driver-not-turned",
        pitfall: Pitfall::Condition,
        title: Text::new("Turns all but the named gear", "선택한 톱니바퀴를 돌리지 않음"),
        says: Text::new(
            "The named gear itself stays. In rule 1 it always turns.",
            "선택한 톱니바퀴가 회전하지 않습니다. 규칙 1에서 그 톱니바퀴는 항상 회전합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.turns = turns_without_the_named],
    },
    Mistake {
        id: "stale-directions",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not clear the directions between commands", "방향 배열을 초기화하지 않음"),
        says: Text::new(
            "Gears that should stay turn as they did on an earlier command. Each command decides afresh which gears turn.",
            "회전하지 않아야 할 톱니바퀴가 이전 명령의 방향으로 회전합니다. 어느 톱니바퀴가 회전하는지는 명령마다 새로 정합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.turns = turns_with_the_old_ones],
    },
    Mistake {
        id: "directions-reversed",
        pitfall: Pitfall::Direction,
        title: Text::new("Exchanges 1 and -1", "1과 -1이 뒤바뀜"),
        says: Text::new(
            "Direction 1 turns a gear counter-clockwise. It means clockwise: tooth 7 comes to 12 o'clock.",
            "방향이 1일 때 반시계 방향으로 회전합니다. 1은 시계 방향이므로 7번 톱니가 12시 방향으로 와야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| {
            rules.named_turn = |command, gears| rules::named_turn(Command { spin: !command.spin, ..command }, gears)
        }],
    },
    Mistake {
        id: "shift-smears",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Overwrites teeth while it shifts them", "회전하면서 톱니를 덮어씀"),
        says: Text::new(
            "A turn overwrites teeth before they have moved, so one tooth fills the gear. A turn keeps all eight teeth.",
            "아직 옮기지 않은 톱니를 덮어써서 한 톱니의 값이 전체에 복사됩니다. 회전한 뒤에도 톱니 여덟 개의 값은 모두 남아야 합니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.turned = |gear, spin| smeared(gear, spin, &[Clockwise, CounterClockwise], true),
            |rules| rules.turned = |gear, spin| smeared(gear, spin, &[Clockwise], true),
            |rules| rules.turned = |gear, spin| smeared(gear, spin, &[CounterClockwise], true),
            |rules| rules.turned = |gear, spin| smeared(gear, spin, &[Clockwise, CounterClockwise], false),
            |rules| rules.turned = |gear, spin| smeared(gear, spin, &[Clockwise], false),
            |rules| rules.turned = |gear, spin| smeared(gear, spin, &[CounterClockwise], false),
            |rules| rules.turned = one_loop_for_both_ways,
        ],
    },
    Mistake {
        id: "wrong-score",
        pitfall: Pitfall::Condition,
        title: COUNTS,
        says: Text::new(
            "The gears that show S are counted. In this problem they give 1, 2, 4 and 8 points.",
            "12시 방향이 S극인 톱니바퀴의 개수를 셉니다. 이 문제에서는 각각 1, 2, 4, 8점입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.score = |_, gears| score(Kind::Chain, gears).to_string()],
    },
    // Gear `i` weighs 2^i, in each of the ways that languages treat a large `i`.
    Mistake {
        id: "wrong-score",
        pitfall: Pitfall::Condition,
        title: WEIGHS,
        says: Text::new(
            "The gears that show S give 1, 2, 4, 8 points and so on. This problem only counts them.",
            "12시 방향이 S극인 톱니바퀴에 1, 2, 4, 8점씩 매깁니다. 이 문제에서는 개수만 셉니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.score = |_, gears| south(gears).map(|i| BigUint::from(1u8) << i).sum::<BigUint>().to_string(),
            |rules| {
                rules.score =
                    |_, gears| south(gears).map(|i| 1i32.wrapping_shl(i)).fold(0, i32::wrapping_add).to_string()
            },
            |rules| rules.score = |_, gears| south(gears).filter_map(|i| 1i32.checked_shl(i)).sum::<i32>().to_string(),
            |rules| rules.score = |_, gears| score(Kind::Four, gears).to_string(),
        ],
    },
];

fn turns_without_the_named(rules: &Gears, command: Command, train: &Train) -> Vec<Turn> {
    let mut turns = rules::turns(rules, command, train);
    turns.retain(|turn| turn.gear != command.gear);
    turns
}

fn turns_with_the_old_ones(rules: &Gears, command: Command, train: &Train) -> Vec<Turn> {
    let mut turns = rules::turns(rules, command, train);
    turns.extend(train.turns.iter().map(|&old| Turn { before: train.gears[old.gear], ..old }));
    turns.sort_by_key(|turn| turn.gear);
    turns.dedup_by_key(|turn| turn.gear);
    turns
}

/// A gear that stays drives the next as if it had turned. `REVERSES` is whether it reverses the direction too.
fn spread_past_still_gears<const REVERSES: bool>(rules: &Gears, named: Turn, side: Side, gears: &[Gear]) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut driver = named;
    for gear in side.beyond(named.gear, gears.len()) {
        let turn = rules::driven(rules, named, driver, side, gears);
        turns.extend(turn);
        driver =
            turn.unwrap_or(Turn { gear, spin: if REVERSES { !driver.spin } else { driver.spin }, before: gears[gear] });
    }
    turns
}

fn south(gears: &[Gear]) -> impl Iterator<Item = u32> {
    (0..).zip(gears).filter(|(_, gear)| gear.is_south(0)).map(|(index, _)| index)
}

/// Only turns in `spins` smear. `saves_the_end` is whether the tooth that wraps round is put aside first.
fn smeared(gear: Gear, spin: Spin, spins: &[Spin], saves_the_end: bool) -> Gear {
    let (first_copied, wrapped_to) = if spin == Clockwise { (0, 0b1) } else { (7, 0b1000_0000) };
    let smear = if gear.is_south(first_copied) { 0xff } else { 0 };
    let saved = if saves_the_end { wrapped_to } else { 0 };
    if spins.contains(&spin) { Gear(smear & !saved | gear.turned(spin).0 & saved) } else { gear.turned(spin) }
}

/// Moves teeth 0 to 7 in that order, whichever way the gear turns.
fn one_loop_for_both_ways(gear: Gear, spin: Spin) -> Gear {
    (0..8).fold(gear, |gear, tooth| {
        let target = Gear(1 << tooth).turned(spin).0;
        Gear(if gear.is_south(tooth) { gear.0 | target } else { gear.0 & !target })
    })
}
