//! The rules of dust-robots. One step is one round.

use std::iter::repeat_n;

use super::input::{Input, OBSTACLE};
use super::story;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MOST_REMOVED: i64 = 20;
const GROWTH: i64 = 5;

#[derive(Clone)]
pub struct Room {
    pub dust: Grid<i64>,
    pub robots: Vec<Pos>,
    pub has_a_robot: Grid<bool>,
    pub rounds_done: usize,
}

impl Room {
    /// An obstacle and the outside have none.
    pub fn dust_on(&self, at: Pos) -> i64 {
        self.dust.get(at).map_or(0, |&dust| dust.max(0))
    }

    pub fn total(&self) -> i64 {
        self.dust.cells.iter().map(|&dust| dust.max(0)).sum()
    }
}

pub enum Event {
    Moved { robot: usize, route: Vec<Pos> },
    Cleaned { robot: usize, way: Way4, removed: i64 },
    Gained(Pos),
}

pub struct DustRobots {
    pub search_order: [Way4; 4],
    pub is_open: fn(&Room, Pos) -> bool,
    /// It is told the robot's cell, and then another.
    pub is_a_goal: fn(&Room, Pos, Pos) -> bool,
    pub choose: fn(&[Pos]) -> Option<&Pos>,
    pub without_a_goal: fn(&Room) -> Ran<Option<Pos>>,
    pub ways: [Way4; 4],
    /// Each is told a cell's dust.
    pub worth: fn(i64) -> i64,
    pub removed: fn(i64) -> i64,
    pub inflow: fn(&Room, Pos) -> i64,
    pub spread: fn(&Self, &mut Room, &mut Log<Self>),
}

impl Rules for DustRobots {
    type Input = Input;
    type State = Room;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        search_order: Way4::ALL,
        is_open: |room, at| room.dust[at] != OBSTACLE && !room.has_a_robot[at],
        is_a_goal: |room, _, at| room.dust[at] > 0,
        choose: |nearest| nearest.iter().min_by_key(|at| (at.row, at.column)),
        without_a_goal: |_| Ok(None),
        ways: [East, South, West, North],
        worth: removed,
        removed,
        inflow,
        spread,
    };

    fn start(&self, input: &Input) -> Room {
        let mut has_a_robot = Grid::filled(input.dust.area, false);
        input.robots.iter().for_each(|&at| has_a_robot[at] = true);
        Room { dust: input.dust.clone(), robots: input.robots.clone(), has_a_robot, rounds_done: 0 }
    }

    fn step(&self, _: &Input, room: &mut Room, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::MOVE, room);
        for robot in 0..room.robots.len() {
            go_to_the_dust(self, room, robot, log)?;
        }
        log.phase(&story::CLEAN, room);
        for robot in 0..room.robots.len() {
            clean(self, room, robot, log);
        }
        log.phase(&story::GROW, room);
        grow(room);
        log.phase(&story::SPREAD, room);
        (self.spread)(self, room, log);
        room.rounds_done += 1;
        log.print(room.total());
        Ok(())
    }
}

/// Rule 1: a robot goes to the nearest dirty cell, which may be its own.
fn go_to_the_dust(rules: &DustRobots, room: &mut Room, robot: usize, log: &mut Log<DustRobots>) -> Ran {
    let from = room.robots[robot];
    let is_open = |at| (rules.is_open)(room, at);
    let found = find_nearest(room.dust.area, from, rules.search_order, is_open, |at| (rules.is_a_goal)(room, from, at));
    let to = match (rules.choose)(&found.nearest) {
        Some(&goal) => goal,
        None => (rules.without_a_goal)(room)?.unwrap_or(from),
    };
    room.has_a_robot[from] = false;
    room.has_a_robot[to] = true;
    room.robots[robot] = to;
    if to != from {
        log.event(|| Event::Moved { robot, route: found.route_to(to) });
    }
    Ok(())
}

/// Rule 2: a direction covers the robot's cell, and all its neighbours but the one behind.
pub fn covered(at: Pos, way: Way4) -> [Pos; 4] {
    [at, at.next(way), at.next(way.turned(-1)), at.next(way.turned(1))]
}

/// Rule 3: it cleans in the first direction in which it removes the most.
fn clean(rules: &DustRobots, room: &mut Room, robot: usize, log: &mut Log<DustRobots>) {
    let at = room.robots[robot];
    let worth = |way| covered(at, way).into_iter().map(|at| (rules.worth)(room.dust_on(at))).sum::<i64>();
    let way = rules.ways.into_iter().min_by_key(|&way| -worth(way)).expect("there are directions");
    let mut removed = 0;
    for at in covered(at, way) {
        let dust = room.dust_on(at);
        if dust > 0 {
            room.dust[at] = (dust - (rules.removed)(dust)).max(0);
            removed += dust - room.dust[at];
        }
    }
    log.event(|| Event::Cleaned { robot, way, removed });
}

fn removed(dust: i64) -> i64 {
    dust.min(MOST_REMOVED)
}

/// Rule 4: every dirty cell gains 5.
fn grow(room: &mut Room) {
    for dust in room.dust.cells.iter_mut().filter(|dust| **dust > 0) {
        *dust += GROWTH;
    }
}

/// Rule 5: all clean cells get their inflow at once.
fn spread(rules: &DustRobots, room: &mut Room, log: &mut Log<DustRobots>) {
    let clean = room.dust.cells_where(|&dust| dust == 0);
    let inflows: Vec<_> = clean.iter().map(|&at| (rules.inflow)(room, at)).collect();
    for (at, inflow) in clean.into_iter().zip(inflows) {
        settle(room, at, inflow, log);
    }
}

pub fn inflow(room: &Room, at: Pos) -> i64 {
    at.neighbours().into_iter().map(|next| room.dust_on(next)).sum::<i64>() / 10
}

pub fn settle(room: &mut Room, at: Pos, inflow: i64, log: &mut Log<DustRobots>) {
    if inflow > 0 {
        room.dust[at] = inflow;
        log.event(|| Event::Gained(at));
    }
}

impl Simulation for DustRobots {
    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.rounds)
    }

    fn answer(&self, _: &Input, _: &Room) -> String {
        String::new()
    }
}
