//! The rules of turtles. One step is one turn. The run ends early once no turtle can ever move again.

use std::iter::repeat;

use super::input::Input;
use super::story;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

const PRESSURE_A_TURN: i64 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Turtle {
    Living(Pos),
    Fossil(Pos),
    /// In this turn.
    Arrived(i64),
}

#[derive(Clone, Copy)]
pub struct Volcano {
    pub at: Pos,
    pub threshold: i64,
    pub pressure: i64,
    /// In this turn.
    pub has_erupted: bool,
    /// No rule asks for it, but the choice of tests does.
    pub was_entered: bool,
}

#[derive(Clone)]
pub struct Sea {
    pub turn: i64,
    pub turtles: Vec<Turtle>,
    pub volcanoes: Vec<Volcano>,
    pub heat: Grid<i64>,
    pub is_still: bool,
}

pub enum Event {
    /// With its whole route, from the cell that it left.
    Swam(usize, Vec<Pos>),
    Erupted {
        at: Pos,
        was_set_off: bool,
    },
    Hardened(usize, Pos),
}

pub struct Turtles {
    pub turns: i64,
    pub blocked_cell: fn(Turtle) -> Option<Pos>,
    pub ways: [Way4; 4],
    pub heat_of: fn(&Volcano) -> i64,
    pub stops_the_heat: fn(&Input, Pos) -> bool,
    pub can_be_set_off: fn(&Volcano) -> bool,
    pub most_waves: usize,
    pub deadly_heat: i64,
    pub pressure_left: fn(&Volcano) -> i64,
}

impl Rules for Turtles {
    type Input = Input;
    type State = Sea;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        turns: 100,
        blocked_cell,
        ways: [East, South, West, North],
        heat_of: |volcano| volcano.threshold,
        stops_the_heat: |input, at| input.is_coral[at],
        can_be_set_off: |_| true,
        most_waves: usize::MAX,
        deadly_heat: 20,
        pressure_left: |_| 0,
    };

    fn start(&self, input: &Input) -> Sea {
        let turtles = input.turtles.iter().copied().map(Turtle::Living).collect();
        Sea {
            turn: 0,
            turtles,
            volcanoes: input.volcanoes.clone(),
            heat: Grid::filled(input.is_coral.area, 0),
            is_still: false,
        }
    }

    fn step(&self, input: &Input, sea: &mut Sea, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::SWIM, sea);
        sea.turn += 1;
        sea.is_still = true;
        for turtle in 0..sea.turtles.len() {
            swim(self, input, sea, turtle, log);
        }
        log.phase(&story::BUILD, sea);
        // Rule 3: the pressure rises.
        sea.volcanoes.iter_mut().for_each(|volcano| volcano.pressure += PRESSURE_A_TURN);
        log.phase(&story::ERUPT, sea);
        erupt_in_waves(self, input, sea, log);
        log.phase(&story::HARDEN, sea);
        harden(self, sea, log);
        log.phase(&story::COOL, sea);
        cool(self, sea);
        Ok(())
    }

    fn is_over(&self, _: &Input, sea: &Sea) -> bool {
        sea.turn == self.turns || sea.is_still || !sea.turtles.iter().any(|turtle| matches!(turtle, Turtle::Living(_)))
    }
}

/// Rule 1: living turtles and fossils block their cells.
fn blocked_cell(turtle: Turtle) -> Option<Pos> {
    match turtle {
        Turtle::Living(at) | Turtle::Fossil(at) => Some(at),
        Turtle::Arrived(_) => None,
    }
}

/// Rule 2: a turtle takes the first step of a shortest route, if there is one.
fn swim(rules: &Turtles, input: &Input, sea: &mut Sea, turtle: usize, log: &mut Log<Turtles>) {
    let Turtle::Living(from) = sea.turtles[turtle] else { return };
    let mut is_blocked = input.is_coral.clone();
    sea.turtles.iter().filter_map(|&other| (rules.blocked_cell)(other)).for_each(|at| is_blocked[at] = true);
    let goal = is_blocked.last();
    let Some(route) = shortest_route(is_blocked.area, [from, goal], rules.ways, &|at| !is_blocked[at]) else { return };
    let to = route[1];
    sea.turtles[turtle] = if to == goal { Turtle::Arrived(sea.turn) } else { Turtle::Living(to) };
    sea.volcanoes.iter_mut().for_each(|volcano| volcano.was_entered |= volcano.at == to);
    sea.is_still = false;
    log.event(|| Event::Swam(turtle, route));
}

/// Rule 4: the heat is halved with each cell along the four lines.
fn erupt(rules: &Turtles, input: &Input, sea: &mut Sea, volcano: usize) {
    let centre = sea.volcanoes[volcano].at;
    let heat = (rules.heat_of)(&sea.volcanoes[volcano]);
    sea.volcanoes[volcano].has_erupted = true;
    sea.heat[centre] += heat;
    for way in Way4::ALL {
        let mut at = centre.next(way);
        let mut heat = heat / 2;
        while heat > 0 && sea.heat.contains(at) && !(rules.stops_the_heat)(input, at) {
            sea.heat[at] += heat;
            at = at.next(way);
            heat /= 2;
        }
    }
}

/// Rule 5: heat sets off further volcanoes, until none is left to set off.
fn erupt_in_waves(rules: &Turtles, input: &Input, sea: &mut Sea, log: &mut Log<Turtles>) {
    for wave in 0..rules.most_waves {
        let is_ready = |volcano: &Volcano| {
            let heat = if (rules.can_be_set_off)(volcano) { sea.heat[volcano.at] } else { 0 };
            !volcano.has_erupted && volcano.pressure + heat >= volcano.threshold
        };
        let ready: Vec<_> = (0..sea.volcanoes.len()).filter(|&index| is_ready(&sea.volcanoes[index])).collect();
        if ready.is_empty() {
            return;
        }
        for volcano in ready {
            erupt(rules, input, sea, volcano);
            log.event(|| Event::Erupted { at: sea.volcanoes[volcano].at, was_set_off: wave > 0 });
        }
    }
}

/// Rule 6: a turtle in heat of 20 or more becomes a fossil.
fn harden(rules: &Turtles, sea: &mut Sea, log: &mut Log<Turtles>) {
    for (index, turtle) in sea.turtles.iter_mut().enumerate() {
        if let Turtle::Living(at) = *turtle
            && sea.heat[at] >= rules.deadly_heat
        {
            *turtle = Turtle::Fossil(at);
            log.event(|| Event::Hardened(index, at));
        }
    }
}

/// Rule 7: the heat vanishes, and those that erupted lose their pressure.
fn cool(rules: &Turtles, sea: &mut Sea) {
    sea.heat.cells.fill(0);
    for volcano in sea.volcanoes.iter_mut().filter(|volcano| volcano.has_erupted) {
        volcano.pressure = (rules.pressure_left)(volcano);
        volcano.has_erupted = false;
    }
}

pub fn results(sea: &Sea) -> impl Iterator<Item = i64> {
    sea.turtles.iter().map(|turtle| if let Turtle::Arrived(turn) = turtle { *turn } else { -1 })
}

impl Simulation for Turtles {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, sea: &Sea) -> String {
        results(sea).map(|result| format!("{result}\n")).collect()
    }
}
