//! The rules of cube-escape. One step is one turn of a breadth-first search, which follows every way at once.

use std::iter::{repeat, successors};

use super::input::{Anomaly, CUBE, EXIT, FREE, Input, MACHINE, OBSTACLE};
use super::story;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const NEVER: i64 = i64::MAX;

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Side(Way4),
    Top,
    Floor,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub face: Face,
    pub at: Pos,
}

#[derive(Clone, Copy)]
pub struct Arrival {
    pub turn: i64,
    pub from: Option<Place>,
}

#[derive(Clone)]
pub struct Flight {
    pub turn: i64,
    /// The turn from which each floor cell is closed.
    pub closes: Grid<i64>,
    /// For the four sides, the top and the floor.
    arrivals: [Grid<Option<Arrival>>; 6],
    /// The places that were first reached in this turn.
    pub frontier: Vec<Place>,
    pub exit: Option<Place>,
}

impl Flight {
    pub fn arrivals(&self, face: Face) -> &Grid<Option<Arrival>> {
        &self.arrivals[index_of(face)]
    }

    /// A quickest way, from the exit backwards. It is empty until the exit is reached.
    pub fn way_back(&self) -> impl Iterator<Item = Place> {
        successors(self.exit, |place| self.arrivals(place.face)[place.at]?.from)
    }

    fn arrive(&mut self, place: Place, from: Option<Place>) {
        self.arrivals[index_of(place.face)][place.at] = Some(Arrival { turn: self.turn, from });
        self.frontier.push(place);
    }
}

fn index_of(face: Face) -> usize {
    match face {
        Face::Side(way) => way as usize,
        Face::Top => 4,
        Face::Floor => 5,
    }
}

pub struct CubeEscape {
    pub code_on: fn(&Input, Place) -> i64,
    /// These are told the top, or the block, and a side and a column of it.
    pub top_above: fn(Area, Way4, i64) -> Pos,
    pub floor_below: fn(Area, Way4, i64) -> Pos,
    pub round_the_corner: fn(Area, Way4, Pos) -> Option<Place>,
    pub heading: fn(Way4) -> Way4,
    /// Each is told the code of a floor cell.
    pub stops_an_anomaly: fn(i64) -> bool,
    pub can_be_taken: fn(i64) -> bool,
    /// It is told a cell's closing turn so far, and that of one more anomaly.
    pub closing_turn: fn(i64, i64) -> i64,
    /// It is told the turn, and the cell's closing turn.
    pub is_in_time: fn(i64, i64) -> bool,
    pub may_enter_the_floor: fn(&Self, &Flight, Place, Pos) -> bool,
}

impl Rules for CubeEscape {
    type Input = Input;
    type State = Flight;
    type Action = ();
    type Event = ();

    const RIGHT: Self = Self {
        code_on,
        top_above,
        floor_below,
        round_the_corner,
        heading: |way| way,
        stops_an_anomaly: |code| code != FREE,
        can_be_taken: |code| code == FREE,
        closing_turn: i64::min,
        is_in_time: |turn, closes| turn < closes,
        may_enter_the_floor,
    };

    fn start(&self, input: &Input) -> Flight {
        let area = |index| if index == index_of(Face::Floor) { input.floor.area } else { input.top.area };
        let arrivals = std::array::from_fn(|index| Grid::filled(area(index), None));
        let mut flight =
            Flight { turn: 0, closes: closing_turns(self, input), arrivals, frontier: Vec::new(), exit: None };
        flight.arrive(Place { face: Face::Top, at: input.top.cells_where(|&code| code == MACHINE)[0] }, None);
        flight
    }

    fn step(&self, input: &Input, flight: &mut Flight, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::SPREAD, flight);
        flight.turn += 1;
        log.phase(&story::MOVE, flight);
        for from in std::mem::take(&mut flight.frontier) {
            for way in Way4::ALL {
                if let Some(to) = neighbour(self, input, from, way) {
                    try_to_enter(self, input, flight, from, to);
                }
            }
        }
        Ok(())
    }

    fn is_over(&self, _: &Input, flight: &Flight) -> bool {
        flight.exit.is_some() || flight.frontier.is_empty()
    }
}

pub fn code_on(input: &Input, Place { face, at }: Place) -> i64 {
    match face {
        Face::Side(way) => input.side(way)[at],
        Face::Top => input.top[at],
        Face::Floor => input.floor[at],
    }
}

/// Rule 1: the machine steps to a cell that is no obstacle. To come back to one, or to wait, never helps.
fn try_to_enter(rules: &CubeEscape, input: &Input, flight: &mut Flight, from: Place, to: Place) {
    let code = (rules.code_on)(input, to);
    let is_open = to.face != Face::Floor || (rules.may_enter_the_floor)(rules, flight, from, to.at);
    if code != OBSTACLE && code != CUBE && is_open && flight.arrivals(to.face)[to.at].is_none() {
        flight.arrive(to, Some(from));
        if code == EXIT {
            flight.exit = Some(to);
        }
    }
}

fn neighbour(rules: &CubeEscape, input: &Input, Place { face, at }: Place, way: Way4) -> Option<Place> {
    let square = input.top.area;
    let next = at.next(way);
    let on_the_floor = |at| input.floor.contains(at).then_some(Place { face: Face::Floor, at });
    match (face, way) {
        // The one way back onto the cube is the way that the machine came.
        (Face::Floor, _) => on_the_floor(next),
        _ if square.contains(next) => Some(Place { face, at: next }),
        (Face::Top, _) => {
            let column = (0..square.columns as i64).find(|&column| (rules.top_above)(square, way, column) == at)?;
            Some(Place { face: Face::Side(way), at: Pos::new(0, column) })
        }
        (Face::Side(side), North) => Some(Place { face: Face::Top, at: (rules.top_above)(square, side, at.column) }),
        (Face::Side(side), South) => on_the_floor((rules.floor_below)(input.block, side, at.column)),
        (Face::Side(side), East | West) => (rules.round_the_corner)(square, side, next),
    }
}

/// Rule 2: seen from outside, each side's columns run counter-clockwise round the top.
pub fn top_above(top: Area, side: Way4, column: i64) -> Pos {
    let last = top.rows as i64 - 1;
    top.first.shifted(match side {
        East => (last - column, last),
        West => (column, 0),
        South => (last, column),
        North => (0, last - column),
    })
}

/// Rule 3: past a side's last column comes the next side counter-clockwise. `beyond` lies just outside the side.
fn round_the_corner(square: Area, side: Way4, beyond: Pos) -> Option<Place> {
    let quarters = if beyond.column < 0 { 1 } else { -1 };
    Some(Place { face: Face::Side(side.turned(quarters)), at: square.wrapped(beyond) })
}

/// Rule 4: a column comes down just outside the cell of the block that lies below its top.
pub fn floor_below(block: Area, side: Way4, column: i64) -> Pos {
    top_above(block, side, column).next(side)
}

/// Rule 5: an anomaly takes its k-th cell in turn k * v. Rule 6: a cell closes with the first that takes it.
fn closing_turns(rules: &CubeEscape, input: &Input) -> Grid<i64> {
    let mut closes = Grid::filled(input.floor.area, NEVER);
    for &Anomaly { at, way, period } in &input.anomalies {
        for k in 0.. {
            let cell = at.moved((rules.heading)(way), k);
            let Some(&code) = input.floor.get(cell).filter(|&&code| !(rules.stops_an_anomaly)(code)) else { break };
            if (rules.can_be_taken)(code) {
                closes[cell] = (rules.closing_turn)(closes[cell], k * period);
            }
        }
    }
    closes
}

/// Rule 7: the anomalies spread first, so a cell must close later than this turn.
pub fn may_enter_the_floor(rules: &CubeEscape, flight: &Flight, _from: Place, to: Pos) -> bool {
    (rules.is_in_time)(flight.turn, flight.closes[to])
}

impl Simulation for CubeEscape {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, flight: &Flight) -> String {
        format!("{}\n", if flight.exit.is_some() { flight.turn } else { -1 })
    }
}
