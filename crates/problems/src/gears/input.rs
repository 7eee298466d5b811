//! The inputs of both gear problems.

use engine::Playable;
use engine::input::cuts;

use super::fast;
use super::gear::{Command, Gear, Spin};
use super::rules::Gears;
use crate::kit::commands::count_field;
use crate::kit::*;

pub const GEARS: Field = Field::size("T", 1..=1000, "number of gears", "톱니바퀴의 수");
const FOUR_COMMANDS: Field = count_field(100);
const CHAIN_COMMANDS: Field = count_field(1000);
const TOOTH: Field = Field::letter("tooth", &["0", "1"], "a pole, N or S", "톱니의 극(N 또는 S)").in_korean("톱니");
const OF_FOUR: Field = Field::new("gear", 1..=4, "a command's gear", "회전시킬 톱니바퀴의 번호").in_korean("톱니바퀴");
const OF_THE_CHAIN: Field =
    Field::index("gear", 1, GEARS, "a command's gear", "회전시킬 톱니바퀴의 번호").in_korean("톱니바퀴");
const DIRECTION: Field =
    Field::word("direction", &["1", "-1"], "clockwise or counter-clockwise", "시계 또는 반시계 방향").in_korean("방향");
const TEETH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Four,
    Chain,
}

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
}

impl Format for Gears {
    fn read(form: &mut Form) -> Result<Machine> {
        let gears = form.lines(4, read_gear)?;
        Ok(Machine { kind: Kind::Four, gears, commands: read_commands(form, FOUR_COMMANDS, OF_FOUR)? })
    }

    fn cost(input: &Machine) -> Option<u64> {
        Some((input.gears.len() * input.commands.len()) as u64)
    }

    /// Each starts from where the first commands led, so that the others still meet the same teeth.
    fn shortcuts(machine: &Machine) -> Vec<String> {
        let after = |obeyed| Machine {
            kind: machine.kind,
            gears: machine.gears_after(obeyed),
            commands: machine.commands[obeyed..].to_vec(),
        };
        cuts::starts(machine.commands.len()).map(|obeyed| after(obeyed).text()).collect()
    }
}

pub fn read_chain(form: &mut Form) -> Result<Machine> {
    form.size(GEARS)?;
    let gears = form.lines(GEARS, read_gear)?;
    Ok(Machine { kind: Kind::Chain, gears, commands: read_commands(form, CHAIN_COMMANDS, OF_THE_CHAIN)? })
}

fn read_gear(form: &mut Form, _: usize) -> Result<Gear> {
    let mut gear = Gear(0);
    for (tooth, pole) in form.row(TEETH, |form, _| form.int(TOOTH))?.into_iter().enumerate() {
        gear.0 |= (pole as u8) << tooth;
    }
    Ok(gear)
}

fn read_commands(form: &mut Form, count: Field, gear: Field) -> Result<Vec<Command>> {
    form.size(count)?;
    form.lines(count, |form, _| {
        let gear = form.size(gear)? - 1;
        Ok(Command { gear, spin: form.code(DIRECTION, &[Spin::Clockwise, Spin::CounterClockwise])? })
    })
}
