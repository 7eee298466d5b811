//! The rules of golems. One step is one golem.

use super::input::Input;
use super::story;
use crate::kit::Way4::{East, South, West};
use crate::kit::*;

#[derive(Clone, Copy)]
pub struct Golem {
    pub centre: Pos,
    pub exit: Way4,
}

impl Golem {
    pub fn cells(self) -> [Pos; 5] {
        let [east, south, west, north] = self.centre.neighbours();
        [self.centre, east, south, west, north]
    }

    pub fn moved(self, way: Way4) -> Self {
        Self { centre: self.centre.next(way), ..self }
    }
}

#[derive(Clone)]
pub struct Forest {
    /// The number of the golem on each cell, or 0.
    pub numbers: Grid<u16>,
    pub is_exit: Grid<bool>,
    pub golems_done: u16,
    pub score: i64,
}

pub enum Event {
    /// One for each place on its way.
    Passed(Golem),
    /// The rider's way to the lowest row.
    Walked(Vec<Pos>),
}

pub struct Golems {
    pub first_place: fn(Golem) -> Golem,
    /// Each side, with the quarter turns of the exit.
    pub rolls: [(Way4, i8); 2],
    pub has_room_to_roll: fn(&Forest, Golem, Way4) -> bool,
    pub highest_centre: i64,
    pub clear: fn(&mut Forest),
    pub may_step: fn(&Forest, Pos, Pos) -> bool,
}

impl Rules for Golems {
    type Input = Input;
    type State = Forest;
    type Action = Golem;
    type Event = Event;

    const RIGHT: Self = Self {
        first_place: |golem| golem,
        rolls: [(West, -1), (East, 1)],
        has_room_to_roll,
        highest_centre: 2,
        clear,
        may_step,
    };

    fn start(&self, input: &Input) -> Forest {
        let numbers = Grid::filled(input.area, 0);
        Forest { numbers, is_exit: Grid::filled(input.area, false), golems_done: 0, score: 0 }
    }

    fn step(&self, _: &Input, forest: &mut Forest, golem: Golem, log: &mut Log<Self>) -> Ran {
        log.phase(&story::FALL, forest);
        let mut golem = (self.first_place)(golem);
        log.event(|| Event::Passed(golem));
        while let Some(next) = next_place(self, forest, golem) {
            golem = next;
            log.event(|| Event::Passed(golem));
        }
        forest.golems_done += 1;
        if golem.centre.row < self.highest_centre {
            log.phase(&story::CLEAR, forest);
            (self.clear)(forest);
        } else {
            settle(forest, golem);
            log.phase(&story::EXPLORE, forest);
            explore(self, forest, golem.centre, log);
        }
        Ok(())
    }
}

pub fn has_room(forest: &Forest, golem: Golem) -> bool {
    golem.cells().iter().all(|&at| forest.numbers.get(at) == Some(&0))
}

/// Rule 1: it moves down if it can. Rules 2 and 3: or else it rolls west, or else east.
fn next_place(rules: &Golems, forest: &Forest, golem: Golem) -> Option<Golem> {
    if has_room(forest, golem.moved(South)) {
        return Some(golem.moved(South));
    }
    for (side, quarters) in rules.rolls {
        if (rules.has_room_to_roll)(forest, golem, side) {
            return Some(Golem { exit: golem.exit.turned(quarters), ..golem.moved(side).moved(South) });
        }
    }
    None
}

/// A roll needs room to the side, and then below.
fn has_room_to_roll(forest: &Forest, golem: Golem, side: Way4) -> bool {
    has_room(forest, golem.moved(side)) && has_room(forest, golem.moved(side).moved(South))
}

/// Rule 4: if it sticks out, all golems vanish.
pub fn clear(forest: &mut Forest) {
    forest.numbers.cells.fill(0);
    forest.is_exit.cells.fill(false);
}

fn settle(forest: &mut Forest, golem: Golem) {
    for at in golem.cells() {
        forest.numbers[at] = forest.golems_done;
    }
    forest.is_exit[golem.centre.next(golem.exit)] = true;
}

/// Rule 5: a rider moves within a golem, and from its exit to any other golem.
fn may_step(forest: &Forest, from: Pos, to: Pos) -> bool {
    forest.numbers[to] == forest.numbers[from] || forest.is_exit[from] && forest.numbers[to] != 0
}

/// Rule 6: the largest row that the rider reaches is scored.
fn explore(rules: &Golems, forest: &mut Forest, centre: Pos, log: &mut Log<Golems>) {
    let area = forest.numbers.area;
    let may_step = |from, to| (rules.may_step)(forest, from, to);
    let reached = flood(&mut Grid::filled(area, false), centre, may_step);
    let lowest = reached.iter().map(|(at, _)| at.row).fold(centre.row, i64::max);
    log.event(|| {
        let step =
            |from: Pos, way| Some(from.next(way)).filter(|&to| area.contains(to) && may_step(from, to)).unwrap_or(from);
        let found = find_nearest_by(area, centre, Way4::ALL, step, |_| true, |at| at.row == lowest);
        Event::Walked(found.route_to(found.nearest[0]))
    });
    forest.score += lowest;
}

impl Simulation for Golems {
    fn actions(input: &Input) -> impl Iterator<Item = Golem> {
        input.golems.iter().copied()
    }

    fn answer(&self, _: &Input, forest: &Forest) -> String {
        format!("{}\n", forest.score)
    }
}
