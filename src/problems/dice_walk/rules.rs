//! The rules, as the statement gives them. A mistake overrides one method.

use std::rc::Rc;

use super::region::{Region, Regions, SIDES};
use crate::mechanics::board::Board;
use crate::mechanics::die::{Die, Face};
use crate::mechanics::heading::{Heading, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    pub at: Position,
    pub heading: Heading,
    pub die: Die,
    pub score: u128,
}

impl Walker {
    pub const START: Self = Self {
        at: Position { row: 0, column: 0 },
        heading: Heading::East,
        die: Die { top: 1, bottom: 6, north: 2, south: 5, east: 3, west: 4 },
        score: 0,
    };
}

/// What happened in one move.
pub struct Move {
    pub bounced: bool,
    pub rolled: Heading,
    pub region: Rc<Region>,
    pub points: u64,
    pub compared: Face,
    /// In right angles; positive is clockwise.
    pub turn: i8,
}

pub trait Rules: Sync {
    fn make_move(&self, board: &Board, walker: &mut Walker, regions: &mut Regions) -> Move {
        let rolled = way_out(board, walker.at, walker.heading);
        let bounced = rolled != walker.heading;

        walker.at = walker.at.next(rolled);
        walker.die = self.roll(walker.die, rolled);

        let cell = board[walker.at];
        let region = regions.around(walker.at, || self.region(board, walker.at));
        let points = u64::from(cell) * region.size;
        walker.score += u128::from(points);

        let compared = self.compared_face();
        let turn = self.turn(walker.die.face(compared), cell);
        walker.heading = self.heading_kept(walker.heading, rolled).turned(turn);

        Move { bounced, rolled, region, points, compared, turn }
    }

    fn roll(&self, die: Die, heading: Heading) -> Die {
        die.rolled(heading)
    }

    fn region(&self, board: &Board, start: Position) -> Region {
        Region::flood(board, start, &SIDES, |_| true)
    }

    fn compared_face(&self) -> Face {
        Face::Bottom
    }

    /// Clockwise if the face is greater, counter-clockwise if it is less.
    fn turn(&self, face: u8, cell: u8) -> i8 {
        face.cmp(&cell) as i8
    }

    /// A reversed heading stays reversed.
    fn heading_kept(&self, _before_bounce: Heading, rolled: Heading) -> Heading {
        rolled
    }
}

/// The heading reverses if the next cell is off the board.
pub fn way_out(board: &Board, at: Position, heading: Heading) -> Heading {
    if board.contains(at.next(heading)) { heading } else { heading.reversed() }
}

pub struct Right;

impl Rules for Right {}
