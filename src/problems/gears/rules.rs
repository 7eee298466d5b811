//! The rules, as the statement gives them. A mistake overrides one method.

use super::Kind;
use super::gear::{Command, Gear, Side, Spin};

/// A gear that turns, and how it stood before.
#[derive(Clone, Copy)]
pub struct Turn {
    pub gear: usize,
    pub spin: Spin,
    pub before: Gear,
}

pub trait Rules: Sync {
    /// Decides every turn first, then makes them all. Returns them from left to right.
    fn obey(&self, gears: &mut [Gear], command: Command, previous: &[Turn]) -> Vec<Turn> {
        let driver = Turn { gear: command.gear, spin: self.commanded(command.spin), before: gears[command.gear] };
        let mut turns = self.spread(gears, driver, Side::Left);
        turns.reverse();
        turns.extend(self.driver_turn(driver));
        turns.extend(self.spread(gears, driver, Side::Right));
        self.carry_over(previous, gears, &mut turns);
        for turn in &turns {
            gears[turn.gear] = self.turned(turn.before, turn.spin);
        }
        turns
    }

    fn spread(&self, gears: &[Gear], driver: Turn, side: Side) -> Vec<Turn> {
        let mut turns = Vec::new();
        let mut inner = driver;
        for gear in side.beyond(driver.gear, gears.len()).take(self.reach()) {
            let mut outer = Turn { gear, spin: self.passed_on(inner.spin), before: gears[gear] };
            if self.compared(inner, inner.gear == driver.gear).meshes(side, outer.before) {
                turns.push(outer);
            } else if let Some(spin) = self.past_a_still_gear(inner.spin) {
                outer.spin = spin;
            } else {
                break;
            }
            inner = outer;
        }
        turns
    }

    fn commanded(&self, spin: Spin) -> Spin {
        spin
    }

    fn driver_turn(&self, turn: Turn) -> Option<Turn> {
        Some(turn)
    }

    /// How many gears a turn can spread over, on each side.
    fn reach(&self) -> usize {
        usize::MAX
    }

    fn passed_on(&self, spin: Spin) -> Spin {
        !spin
    }

    /// Poles are compared as they stood before the command.
    fn compared(&self, turn: Turn, _is_driver: bool) -> Gear {
        turn.before
    }

    /// A gear that stays passes nothing on.
    fn past_a_still_gear(&self, _spin: Spin) -> Option<Spin> {
        None
    }

    /// Nothing is left over from the command before.
    fn carry_over(&self, _previous: &[Turn], _gears: &[Gear], _turns: &mut Vec<Turn>) {}

    fn turned(&self, gear: Gear, spin: Spin) -> Gear {
        gear.turned(spin)
    }

    fn score(&self, kind: Kind, gears: &[Gear]) -> String {
        score(kind, gears).to_string()
    }
}

pub fn score(kind: Kind, gears: &[Gear]) -> usize {
    let tops = gears.iter().map(|gear| usize::from(gear.is_south(0)));
    match kind {
        Kind::Four => tops.zip([1, 2, 4, 8]).map(|(top, points)| top * points).sum(),
        Kind::Chain => tops.sum(),
    }
}

pub struct Right;

impl Rules for Right {}
