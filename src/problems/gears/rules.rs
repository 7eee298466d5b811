//! The rules, as the statement gives them.

use std::mem::take;

use super::case::Machine;
use super::gear::{Command, Gear, Side, Spin};
use super::{Kind, fast, story};
use crate::kit::*;

/// A gear that turns, and how it stood before.
#[derive(Clone, Copy)]
pub struct Turn {
    pub gear: usize,
    pub spin: Spin,
    pub before: Gear,
}

#[derive(Clone)]
pub struct Train {
    pub gears: Vec<Gear>,
    /// Those of the last command, from left to right.
    pub turns: Vec<Turn>,
}

pub struct Gears {
    pub commanded: fn(Spin) -> Spin,
    pub driver_turns: bool,
    /// How many gears a turn can spread over, on each side.
    pub reach: usize,
    pub passed_on: fn(Spin) -> Spin,
    /// The teeth by which a turning gear drives the next. It is told whether that is the named gear.
    pub compared: fn(Turn, bool) -> Gear,
    /// What a gear that stays passes on.
    pub past_a_still_gear: fn(Spin) -> Option<Spin>,
    pub repeats_old_turns: bool,
    pub turned: fn(Gear, Spin) -> Gear,
    pub score: fn(Kind, &[Gear]) -> String,
}

impl Gears {
    /// Decides every turn first, then makes them all. Returns them from left to right.
    pub fn obey(&self, gears: &mut [Gear], command: Command, previous: &[Turn]) -> Vec<Turn> {
        let driver = Turn { gear: command.gear, spin: (self.commanded)(command.spin), before: gears[command.gear] };
        let mut turns = self.spread(gears, driver, Side::Left);
        turns.reverse();
        turns.extend(self.driver_turns.then_some(driver));
        turns.extend(self.spread(gears, driver, Side::Right));
        if self.repeats_old_turns {
            turns.extend(previous.iter().map(|&turn| Turn { before: gears[turn.gear], ..turn }));
            turns.sort_by_key(|turn| turn.gear);
            turns.dedup_by_key(|turn| turn.gear);
        }
        for turn in &turns {
            gears[turn.gear] = (self.turned)(turn.before, turn.spin);
        }
        turns
    }

    fn spread(&self, gears: &[Gear], driver: Turn, side: Side) -> Vec<Turn> {
        let mut turns = Vec::new();
        let mut inner = driver;
        for gear in side.beyond(driver.gear, gears.len()).take(self.reach) {
            let mut outer = Turn { gear, spin: (self.passed_on)(inner.spin), before: gears[gear] };
            if (self.compared)(inner, inner.gear == driver.gear).meshes(side, outer.before) {
                turns.push(outer);
            } else if let Some(spin) = (self.past_a_still_gear)(inner.spin) {
                outer.spin = spin;
            } else {
                break;
            }
            inner = outer;
        }
        turns
    }
}

impl Rules for Gears {
    type Input = Machine;
    type State = Train;
    type Action = Command;
    type Event = ();

    const RIGHT: Self = Self {
        commanded: |spin| spin,
        driver_turns: true,
        reach: usize::MAX,
        passed_on: |spin| !spin,
        compared: |turn, _| turn.before,
        past_a_still_gear: |_| None,
        repeats_old_turns: false,
        turned: Gear::turned,
        score: |kind, gears| score(kind, gears).to_string(),
    };

    fn start(&self, machine: &Machine) -> Train {
        Train { gears: machine.gears.clone(), turns: Vec::new() }
    }

    fn step(&self, _: &Machine, train: &mut Train, command: Command, log: &mut Log<Self>) -> Ran {
        log.phase(&story::COMMAND, train);
        train.turns = self.obey(&mut train.gears, command, &train.turns);
        Ok(())
    }

    fn leap(_: &Machine, train: &mut Train, commands: &mut Feed<Command>, most: u64) -> Option<(u64, Command)> {
        let (mut last, mut obeyed) = (commands.next()?, 0);
        let later = commands.take(usize::try_from(most - 1).unwrap_or(usize::MAX));
        let all_but_last = later.map(|command| std::mem::replace(&mut last, command)).inspect(|_| obeyed += 1);
        train.gears = fast::obey_all(take(&mut train.gears), all_but_last).expect("a list cannot fail");
        Some((obeyed, last))
    }
}

impl Simulation for Gears {
    const FAST: Option<Solver<Self>> =
        Some(|machine| Ok(format!("{}\n", score(machine.kind, &machine.gears_after(machine.commands.len())))));

    fn actions(machine: &Machine) -> impl Iterator<Item = Command> {
        machine.commands.iter().copied()
    }

    fn answer(&self, machine: &Machine, train: &Train) -> String {
        (self.score)(machine.kind, &train.gears) + "\n"
    }
}

pub fn score(kind: Kind, gears: &[Gear]) -> usize {
    let tops = gears.iter().map(|gear| usize::from(gear.is_south(0)));
    match kind {
        Kind::Four => tops.zip([1, 2, 4, 8]).map(|(top, points)| top * points).sum(),
        Kind::Chain => tops.sum(),
    }
}
