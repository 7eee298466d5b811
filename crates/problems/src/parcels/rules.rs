//! The rules of parcels. One step loads a parcel, or removes one.

use super::input::Input;
use super::story;
use crate::kit::Way4::{East, South, West};
use crate::kit::*;

#[derive(Clone, Copy)]
pub struct Parcel {
    pub number: usize,
    pub body: Area,
}

#[derive(Clone)]
pub struct Hold {
    /// The number of the parcel on each cell, or 0.
    pub numbers: Grid<u8>,
    /// In the order of loading, so each comes after all that lie below it.
    pub parcels: Vec<Parcel>,
    pub removed: usize,
}

impl Hold {
    fn paint(&mut self, body: Area, number: usize) {
        body.positions().for_each(|at| self.numbers[at] = number as u8);
    }

    pub fn is_empty(&self, area: Area) -> bool {
        area.positions().all(|at| self.numbers.get(at) == Some(&0))
    }
}

#[derive(Clone, Copy)]
pub enum Job {
    Load(Parcel),
    Remove,
}

pub enum Event {
    /// Where it now lies, and by how many rows it fell.
    Fell(Parcel, i64),
    Left(Parcel, Way4),
}

pub struct Parcels {
    /// It is told how many were removed.
    pub side: fn(usize) -> Way4,
    pub can_leave: fn(&Input, &Hold, &Parcel, Way4) -> bool,
    pub rank: fn(&Parcel) -> usize,
    pub longest_fall: i64,
    /// It is told the parcel that has left.
    pub settle: fn(&Self, &mut Hold, Parcel, &mut Log<Self>),
}

impl Rules for Parcels {
    type Input = Input;
    type State = Hold;
    type Action = Job;
    type Event = Event;

    const RIGHT: Self = Self { side, can_leave, rank: |parcel| parcel.number, longest_fall: i64::MAX, settle };

    fn start(&self, input: &Input) -> Hold {
        Hold { numbers: Grid::filled(input.hold, 0), parcels: Vec::new(), removed: 0 }
    }

    fn step(&self, input: &Input, hold: &mut Hold, job: Job, log: &mut Log<Self>) -> Ran {
        if let Job::Load(parcel) = job {
            log.phase(&story::LOAD, hold);
            load(hold, parcel, log);
        } else {
            log.phase(&story::REMOVE, hold);
            let parcel = remove(self, input, hold, log)?;
            log.phase(&story::FALL, hold);
            (self.settle)(self, hold, parcel, log);
        }
        Ok(())
    }
}

/// Rule 1: a parcel comes from above, and falls as far as it can.
fn load(hold: &mut Hold, parcel: Parcel, log: &mut Log<Parcels>) {
    hold.paint(parcel.body, parcel.number);
    hold.parcels.push(parcel);
    fall(hold, hold.parcels.len() - 1, i64::MAX, log);
}

/// Rule 2: the left and the right take turns.
fn side(removed: usize) -> Way4 {
    [West, East][removed % 2]
}

/// Rule 3: all cells between it and that edge must be empty.
fn can_leave(input: &Input, hold: &Hold, parcel: &Parcel, side: Way4) -> bool {
    hold.is_empty(way_out(input, parcel.body, side))
}

pub fn way_out(input: &Input, body: Area, side: Way4) -> Area {
    let [left, right] =
        if side == West { [1, body.first.column - 1] } else { [body.last().column + 1, input.hold.last().column] };
    Area { rows: body.rows, columns: (right - left + 1) as usize, first: Pos::new(body.first.row, left) }
}

/// Rule 4: of those that can leave, the one with the smallest number does.
fn remove(rules: &Parcels, input: &Input, hold: &mut Hold, log: &mut Log<Parcels>) -> Ran<Parcel> {
    let side = (rules.side)(hold.removed);
    let mut ranked: Vec<_> = (0..hold.parcels.len()).collect();
    ranked.sort_by_key(|&index| (rules.rank)(&hold.parcels[index]));
    let first = ranked.into_iter().find(|&index| (rules.can_leave)(input, hold, &hold.parcels[index], side));
    let parcel = hold.parcels.remove(first.ok_or(crashes::NOTHING_TO_TAKE)?);
    hold.paint(parcel.body, 0);
    hold.removed += 1;
    log.event(|| Event::Left(parcel, side));
    log.print(parcel.number);
    Ok(parcel)
}

/// Rule 5: all fall as far as they can. The lower ones come first, so one pass is enough.
pub fn settle(rules: &Parcels, hold: &mut Hold, _: Parcel, log: &mut Log<Parcels>) {
    for index in 0..hold.parcels.len() {
        fall(hold, index, rules.longest_fall, log);
    }
}

pub fn fall(hold: &mut Hold, index: usize, most_rows: i64, log: &mut Log<Parcels>) {
    let Parcel { number, body } = hold.parcels[index];
    let underside = Area { rows: 1, ..body.moved(South, body.rows as i64 - 1) };
    let rows = (1..=most_rows).take_while(|&rows| hold.is_empty(underside.moved(South, rows))).count() as i64;
    if rows > 0 {
        let fallen = Parcel { number, body: body.moved(South, rows) };
        hold.paint(body, 0);
        hold.paint(fallen.body, number);
        hold.parcels[index] = fallen;
        log.event(|| Event::Fell(fallen, rows));
    }
}

impl Simulation for Parcels {
    fn actions(input: &Input) -> impl Iterator<Item = Job> {
        input.parcels.iter().copied().map(Job::Load).chain(input.parcels.iter().map(|_| Job::Remove))
    }

    fn answer(&self, _: &Input, _: &Hold) -> String {
        String::new()
    }
}
