//! One input: the gears and their commands.

use std::io::{self, Write};
use std::ops::Range;

use super::gear::{Command, Gear, Side};
use super::rules::Gears;
use super::{GEARS, Kind, fast};
use crate::engine::ByHand;
use crate::input::cuts;

#[derive(Clone)]
pub struct Machine {
    pub kind: Kind,
    pub gears: Vec<Gear>,
    pub commands: Vec<Command>,
}

impl Machine {
    pub fn gears_after(&self, commands: usize) -> Vec<Gear> {
        fast::obey_all(self.gears.clone(), self.commands[..commands].iter().copied()).expect("a list cannot fail")
    }

    fn without_commands(&self, cut: &Range<usize>) -> Self {
        Machine { commands: cuts::without(&self.commands, cut), ..self.clone() }
    }

    /// Starts from where the first commands led, so that the others still meet the same teeth.
    fn starting_after(&self, count: usize) -> Self {
        Machine { kind: self.kind, gears: self.gears_after(count), commands: self.commands[count..].to_vec() }
    }

    fn without_gears(&self, cut: &Range<usize>) -> Self {
        let gears = cuts::without(&self.gears, cut);
        let moved = |&command: &Command| Command { gear: cuts::moved(command.gear, cut, gears.len()), ..command };
        let commands = self.commands.iter().map(moved).collect();
        Machine { kind: self.kind, gears, commands }
    }

    /// Sets all teeth but the `kept` ones to N.
    fn with_plainer_gears(&self, patch: Range<usize>, kept: u8) -> Self {
        let mut plainer = self.clone();
        plainer.gears[patch].iter_mut().for_each(|gear| gear.0 &= kept);
        plainer
    }
}

impl ByHand for Machine {
    type Rules = Gears;

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.kind == Kind::Chain {
            writeln!(out, "{}", self.gears.len())?;
        }
        self.gears.iter().try_for_each(|gear| writeln!(out, "{gear}"))?;
        writeln!(out, "{}", self.commands.len())?;
        self.commands.iter().try_for_each(|command| writeln!(out, "{} {}", command.gear + 1, command.spin as i8))
    }

    fn sizes(&self) -> Vec<(&'static str, u64)> {
        let gears = (self.kind == Kind::Chain).then_some((GEARS.name, self.gears.len() as u64));
        gears.into_iter().chain([(self.kind.commands_field().name, self.steps())]).collect()
    }

    fn steps(&self) -> u64 {
        self.commands.len() as u64
    }

    fn stopped_after(&self, steps: u64) -> Self {
        self.without_commands(&(steps as usize..self.commands.len()))
    }

    fn simpler(&self) -> Vec<Self> {
        let length = self.gears.len();
        let command_cuts = cuts::cuts(self.commands.len(), 1);
        let mut cases: Vec<_> = command_cuts.iter().map(|cut| self.without_commands(cut)).collect();
        cases.extend(command_cuts.iter().filter(|cut| cut.start == 0).map(|cut| self.starting_after(cut.end)));
        if self.kind == Kind::Chain {
            cases.extend(cuts::cuts(length, 1).iter().map(|cut| self.without_gears(cut)));
        }
        let touching = 1 << Side::Left.tooth() | 1 << Side::Right.tooth();
        for kept in [0, touching] {
            cases.extend(cuts::patches(length).into_iter().map(|patch| self.with_plainer_gears(patch, kept)));
        }
        // Single teeth matter only in a case that a person will work on paper.
        let patches: Vec<_> = if length <= 8 { (0..length).map(|gear| gear..gear + 1).collect() } else { Vec::new() };
        for patch in std::iter::once(0..length).chain(patches) {
            cases.extend((0..8).map(|tooth| self.with_plainer_gears(patch.clone(), !(1 << tooth))));
        }
        cases
    }
}
