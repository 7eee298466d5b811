//! The mistakes that people make with gears.

use num_bigint::BigUint;

use super::Kind;
use super::gear::Spin::{Clockwise, CounterClockwise};
use super::gear::{Gear, Spin};
use super::rules::{Rules, Turn, score};
use crate::problems::catalogue::Entry;
use crate::text::Text;

pub fn catalogue(kind: Kind) -> impl Iterator<Item = &'static Entry<dyn Rules>> {
    SHARED.iter().chain([if kind == Kind::Four { &COUNTS_INSTEAD } else { &WEIGHS_INSTEAD }])
}

static SHARED: &[Entry<dyn Rules>] = &[
    Entry::new(
        "compares-after-turning",
        &[&ComparesAfterTurning { driver_too: true }, &ComparesAfterTurning { driver_too: false }],
        Text::new(
            "Poles are compared after a gear has already turned. Rule 2 looks at them as they were before the command.",
            "이미 돌린 톱니바퀴의 극을 비교합니다. 규칙 2는 명령 전의 극을 봅니다.",
        ),
    ),
    Entry::new(
        "same-direction",
        &[&SameDirection],
        Text::new(
            "Neighbours turn the same way. In rule 2 each turns opposite to the gear that drives it.",
            "이웃이 같은 방향으로 돕니다. 규칙 2에서 이웃은 자기를 돌리는 톱니바퀴와 반대 방향으로 돕니다.",
        ),
    ),
    Entry::new(
        "neighbours-only",
        &[&NeighboursOnly],
        Text::new(
            "The turn reaches only the named gear's own neighbours. In rule 3 it spreads on from them.",
            "회전이 바로 옆 톱니바퀴까지만 전해집니다. 규칙 3에서는 그 너머로도 퍼집니다.",
        ),
    ),
    Entry::new(
        "chain-never-stops",
        &[&NeverStops { still_gears_reverse: true }, &NeverStops { still_gears_reverse: false }],
        Text::new(
            "Gears turn beyond one that stood still. In rule 3 the turn stops spreading there.",
            "돌지 않은 톱니바퀴 너머의 톱니바퀴도 돕니다. 규칙 3에서 회전은 거기서 멈춥니다.",
        ),
    ),
    Entry::new(
        "driver-not-turned",
        &[&DriverNotTurned],
        Text::new(
            "The named gear itself stays. In rule 1 it always turns.",
            "지목된 톱니바퀴 자신이 돌지 않습니다. 규칙 1에서 그 톱니바퀴는 항상 돕니다.",
        ),
    ),
    Entry::new(
        "stale-directions",
        &[&StaleDirections],
        Text::new(
            "Gears that should stay turn as they did on an earlier command. Each command decides afresh which gears turn.",
            "돌지 않아야 할 톱니바퀴가 앞선 명령 때의 방향으로 돕니다. 어느 것이 도는지는 명령마다 새로 정합니다.",
        ),
    ),
    Entry::new(
        "directions-reversed",
        &[&DirectionsReversed],
        Text::new(
            "Direction 1 turns a gear counter-clockwise. It means clockwise: tooth 7 comes to 12 o'clock.",
            "방향 1에서 반시계 방향으로 돕니다. 1은 시계 방향이고, 7번 톱니가 12시로 옵니다.",
        ),
    ),
    Entry::new(
        "shift-smears",
        &[
            &Smears { spins: &[Clockwise, CounterClockwise], saves_the_end: true },
            &Smears { spins: &[Clockwise], saves_the_end: true },
            &Smears { spins: &[CounterClockwise], saves_the_end: true },
            &Smears { spins: &[Clockwise, CounterClockwise], saves_the_end: false },
            &Smears { spins: &[Clockwise], saves_the_end: false },
            &Smears { spins: &[CounterClockwise], saves_the_end: false },
            &OneLoopForBothWays,
        ],
        Text::new(
            "A turn overwrites teeth before they have moved, so one tooth fills the gear. A turn keeps all eight teeth.",
            "아직 옮기지 않은 톱니를 덮어써서 톱니 하나가 전체에 번집니다. 돌아도 톱니 여덟 개는 모두 남아야 합니다.",
        ),
    ),
];

static COUNTS_INSTEAD: Entry<dyn Rules> = Entry::new(
    "wrong-score",
    &[&Scores(|gears| score(Kind::Chain, gears).to_string())],
    Text::new(
        "The gears that show S are counted. In this problem they give 1, 2, 4 and 8 points.",
        "12시가 S극인 톱니바퀴의 개수를 셉니다. 이 문제에서는 각각 1, 2, 4, 8점입니다.",
    ),
);

/// Gear `i` weighs 2^i, in each of the ways that languages treat a large `i`.
static WEIGHS_INSTEAD: Entry<dyn Rules> = Entry::new(
    "wrong-score",
    &[
        &Scores(|gears| south(gears).map(|i| BigUint::from(1u8) << i).sum::<BigUint>().to_string()),
        &Scores(|gears| south(gears).fold(0i32, |sum, i| sum.wrapping_add(1i32.wrapping_shl(i))).to_string()),
        &Scores(|gears| south(gears).filter_map(|i| 1i32.checked_shl(i)).sum::<i32>().to_string()),
        &Scores(|gears| score(Kind::Four, gears).to_string()),
    ],
    Text::new(
        "The gears that show S give 1, 2, 4, 8 points and so on. This problem only counts them.",
        "12시가 S극인 톱니바퀴에 1, 2, 4, 8점씩 매깁니다. 이 문제에서는 개수만 셉니다.",
    ),
);

fn south(gears: &[Gear]) -> impl Iterator<Item = u32> {
    (0..).zip(gears).filter(|(_, gear)| gear.is_south(0)).map(|(index, _)| index)
}

struct ComparesAfterTurning {
    driver_too: bool,
}

impl Rules for ComparesAfterTurning {
    fn compared(&self, turn: Turn, is_driver: bool) -> Gear {
        if self.driver_too || !is_driver { turn.before.turned(turn.spin) } else { turn.before }
    }
}

struct SameDirection;

impl Rules for SameDirection {
    fn passed_on(&self, spin: Spin) -> Spin {
        spin
    }
}

struct NeighboursOnly;

impl Rules for NeighboursOnly {
    fn reach(&self) -> usize {
        1
    }
}

struct NeverStops {
    still_gears_reverse: bool,
}

impl Rules for NeverStops {
    fn past_a_still_gear(&self, spin: Spin) -> Option<Spin> {
        Some(if self.still_gears_reverse { !spin } else { spin })
    }
}

struct DriverNotTurned;

impl Rules for DriverNotTurned {
    fn driver_turn(&self, _turn: Turn) -> Option<Turn> {
        None
    }
}

struct StaleDirections;

impl Rules for StaleDirections {
    fn carry_over(&self, previous: &[Turn], gears: &[Gear], turns: &mut Vec<Turn>) {
        turns.extend(previous.iter().map(|&turn| Turn { before: gears[turn.gear], ..turn }));
        turns.sort_by_key(|turn| turn.gear);
        turns.dedup_by_key(|turn| turn.gear);
    }
}

struct DirectionsReversed;

impl Rules for DirectionsReversed {
    fn commanded(&self, spin: Spin) -> Spin {
        !spin
    }
}

struct Smears {
    spins: &'static [Spin],
    /// Whether the tooth that wraps round is put aside first.
    saves_the_end: bool,
}

impl Rules for Smears {
    fn turned(&self, gear: Gear, spin: Spin) -> Gear {
        let (first_copied, wrapped_to) = if spin == Clockwise { (0, 0b1) } else { (7, 0b1000_0000) };
        let smear = if gear.is_south(first_copied) { 0xff } else { 0 };
        let saved = if self.saves_the_end { wrapped_to } else { 0 };
        if self.spins.contains(&spin) { Gear(smear & !saved | gear.turned(spin).0 & saved) } else { gear.turned(spin) }
    }
}

/// Moves teeth 0 to 7 in that order, whichever way the gear turns.
struct OneLoopForBothWays;

impl Rules for OneLoopForBothWays {
    fn turned(&self, gear: Gear, spin: Spin) -> Gear {
        (0..8).fold(gear, |gear, tooth| {
            let target = Gear(1 << tooth).turned(spin).0;
            Gear(if gear.is_south(tooth) { gear.0 | target } else { gear.0 & !target })
        })
    }
}

struct Scores(fn(&[Gear]) -> String);

impl Rules for Scores {
    fn score(&self, _kind: Kind, gears: &[Gear]) -> String {
        self.0(gears)
    }
}

#[cfg(test)]
mod tests {
    use crate::problems::catalogue::assert_wrong_answers;

    #[test]
    fn mistakes_give_the_wrong_answers_that_learners_get() {
        assert_wrong_answers("gear-chain", &[("compares-after-turning", "2/10001001/00000010/1/2 1", "1")]);
        assert_wrong_answers(
            "gears",
            &[
                ("same-direction", "00000000/10000000/00100000/01000000/1/3 1", "2"),
                ("neighbours-only", "10000000/11111111/00000001/00000010/1/1 1", "2"),
                ("chain-never-stops", "00000010/00000001/11111111/00000001/1/1 -1", "12"),
                ("stale-directions", "00000001/00000001/00000010/00000000/2/1 1/3 1", "0"),
                ("wrong-score", "01000100/00100000/10000010/00111100/1/4 -1", "1"),
            ],
        );
    }
}
