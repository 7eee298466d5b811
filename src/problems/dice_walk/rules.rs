//! The rules, as the statement gives them.

use std::iter;
use std::rc::Rc;

use super::region::{Region, Regions, SIDES};
use super::{Walk, fast, story};
use crate::kit::board::Board;
use crate::kit::die::{Die, Face, Typo};
use crate::kit::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    pub at: Pos,
    pub heading: Way4,
    pub die: Die,
    pub score: u128,
}

impl Walker {
    pub const START: Self = Self {
        at: Pos { row: 0, column: 0 },
        heading: Way4::East,
        die: Die { top: 1, bottom: 6, north: 2, south: 5, east: 3, west: 4 },
        score: 0,
    };
}

/// What happened in one move.
pub struct Move {
    pub bounced: bool,
    pub rolled: Way4,
    pub region: Rc<Region>,
    pub points: u64,
    /// In right angles; positive is clockwise.
    pub turn: i8,
}

#[derive(Clone)]
pub struct State {
    pub walker: Walker,
    moves: u64,
    regions: Regions,
    /// Only while marks are kept.
    scored: Vec<Rc<Region>>,
}

/// What becomes of the flood fill's marks after a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Visited {
    Reset,
    /// A region that was scored before then counts as this many cells.
    Kept(u64),
}

pub struct DiceWalk {
    /// The way in which the faces roll when the die moves.
    pub tipped: fn(Way4) -> Way4,
    pub typo: Option<Typo>,
    /// Replaces the plain flood fill.
    pub own_fill: Option<fn(&Board, Pos) -> Region>,
    pub visited: Visited,
    pub compared: Face,
    pub turn: fn(u8, u8) -> i8,
    pub stays_reversed: bool,
}

impl Rules for DiceWalk {
    type Input = Walk;
    type State = State;
    type Action = ();
    type Event = Move;

    const RIGHT: Self = Self {
        tipped: |way| way,
        typo: None,
        own_fill: None,
        visited: Visited::Reset,
        compared: Face::Bottom,
        turn,
        stays_reversed: true,
    };

    fn start(&self, _: &Walk) -> State {
        State { walker: Walker::START, moves: 0, regions: Regions::new(self.own_fill.is_none()), scored: Vec::new() }
    }

    fn step(&self, Walk { board, .. }: &Walk, state: &mut State, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::MOVE, state);
        let State { walker, moves, regions, scored } = state;
        let rolled = way_out(board, walker.at, walker.heading);
        let bounced = rolled != walker.heading;

        walker.at = walker.at.next(rolled);
        walker.die = walker.die.rolled_with((self.tipped)(rolled), self.typo);

        let cell = board[walker.at];
        let fill = self.own_fill.unwrap_or(|board, at| Region::flood(board, at, &SIDES, |_| true));
        let mut region = regions.around(board, walker.at, || fill(board, walker.at));
        match self.visited {
            Visited::Reset => {}
            Visited::Kept(size) if scored.iter().any(|old| old.contains(board, walker.at)) => {
                region = Rc::new(Region::flood(board, walker.at, &SIDES[..0], |_| false).counted_as(size));
            }
            Visited::Kept(_) => scored.push(Rc::clone(&region)),
        }
        let points = u64::from(cell) * region.size;
        walker.score += u128::from(points);

        let turn = (self.turn)(walker.die.face(self.compared), cell);
        walker.heading = if self.stays_reversed { rolled } else { walker.heading }.turned(turn);

        *moves += 1;
        log.event(|| Move { bounced, rolled, region, points, turn });
        Ok(())
    }

    fn is_over(&self, walk: &Walk, state: &State) -> bool {
        state.moves == walk.moves
    }

    fn leap(walk: &Walk, state: &mut State, _: &mut Feed<()>, most: u64) -> Option<(u64, ())> {
        let obeyed = most.min(walk.moves - state.moves) - 1;
        state.moves += obeyed;
        state.walker = fast::walk(&walk.board, state.moves);
        Some((obeyed, ()))
    }
}

impl Simulation for DiceWalk {
    const FAST: Option<Solver<Self>> = Some(|walk| Ok(format!("{}\n", fast::walk(&walk.board, walk.moves).score)));

    fn actions(_: &Walk) -> impl Iterator<Item = ()> {
        iter::repeat(())
    }

    fn answer(&self, _: &Walk, state: &State) -> String {
        format!("{}\n", state.walker.score)
    }
}

/// Clockwise if the face is greater, counter-clockwise if it is less.
pub fn turn(face: u8, cell: u8) -> i8 {
    face.cmp(&cell) as i8
}

/// The heading reverses if the next cell is off the board.
pub fn way_out(board: &Board, at: Pos, heading: Way4) -> Way4 {
    if board.contains(at.next(heading)) { heading } else { heading.reversed() }
}
