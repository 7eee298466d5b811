//! The input of heaters, with its guarantees.

use super::rules::Heaters;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const R: Field = Field::size("R", 2..=20, "number of rows", "행의 수");
pub const C: Field = Field::size("C", 2..=20, "number of columns", "열의 수");
pub const K: Field = Field::new("K", 1..=1000, "the temperature to reach", "목표 온도");
pub const CODE: Field = Field::new("code", 0..=WATCHED, "what is on a cell", "칸의 정보").in_korean("칸");
pub const W: Field = Field::size("W", 0..=400, "number of walls", "벽의 수");
const X: Field = Field::index("x", 1, R, "a wall's row", "벽의 행");
const Y: Field = Field::index("y", 1, C, "a wall's column", "벽의 열");
const T: Field = Field::new("t", 0..=1, "a wall's side", "벽의 종류");

pub const WATCHED: i64 = 5;
pub const SIDES: [Way4; 2] = [North, East];

pub struct Input {
    pub wanted: i64,
    pub codes: Grid<i64>,
    /// A cell, and the side of it that is closed.
    pub walls: Vec<(Pos, Way4)>,
}

impl Input {
    pub fn heaters(&self) -> impl Iterator<Item = (Pos, Way4)> {
        self.codes.iter().filter_map(|(at, &code)| Some((at, blowing(code)?)))
    }

    pub fn watched(&self) -> impl Iterator<Item = Pos> {
        self.codes.iter().filter(|&(_, &code)| code == WATCHED).map(|(at, _)| at)
    }

    /// For each of a cell's [`SIDES`], whether it is between two cells of the room, but not in front of a heater.
    fn places_for_walls(&self) -> Grid<[bool; 2]> {
        let blows = |at, way| blowing(self.codes[at]) == Some(way);
        let fits = |at: Pos, side: Way4| {
            self.codes.contains(at.next(side)) && !blows(at, side) && !blows(at.next(side), side.reversed())
        };
        Grid::from_fn(self.codes.area, |at| SIDES.map(|side| fits(at, side)))
    }
}

fn blowing(code: i64) -> Option<Way4> {
    [None, Some(East), Some(West), Some(North), Some(South), None][code as usize]
}

impl Format for Heaters {
    fn read(form: &mut Form) -> Result<Input> {
        let area = Area::from_one(form.size(R)?, form.size(C)?);
        let wanted = form.int(K)?;
        let codes = read_codes(form, area)?;
        let mut input = Input { wanted, codes, walls: Vec::new() };

        let mut free = input.places_for_walls();
        let places = free.cells.as_flattened().iter().filter(|&&is_free| is_free).count();
        form.size(W.at_most(places.min(area.size()), "R*C"))?;
        let fault = |at| {
            text!(
                "this wall of {at} is on the room's edge, in front of a heater, or listed before",
                "{at}의 이 벽은 방의 가장자리나 온풍기 바로 앞에 있거나, 이미 나온 벽입니다"
            )
        };
        input.walls = form.lines(W, |form, _| {
            let at = form.cell_where([X, Y], |at| free[at].contains(&true), fault)?;
            let side = form.int_where(T, |side| free[at][side as usize], |_| fault(at))? as usize;
            free[at][side] = false;
            Ok((at, SIDES[side]))
        })?;
        Ok(input)
    }
}

/// The last cells must make up for a heater or a watched cell that is still missing.
fn read_codes(form: &mut Form, area: Area) -> Result<Grid<i64>> {
    let mut has_heater = false;
    let mut has_watched = false;
    form.grid([R, C], 1, |form, at| {
        let faces_in = |code| blowing(code).is_none_or(|way| area.contains(at.next(way)));
        let missing =
            |code| usize::from(!has_heater && blowing(code).is_none()) + usize::from(!has_watched && code != WATCHED);
        let fault = |code| match faces_in(code) {
            false => text!("the heater on {at} faces out of the room", "{at}의 온풍기가 방 바깥을 향합니다"),
            true => {
                text!("the room needs a heater and a watched cell", "온풍기와 조사하는 칸이 하나씩은 있어야 합니다")
            }
        };
        let code =
            form.int_where(CODE, |code| faces_in(code) && area.index_of(at) + missing(code) < area.size(), fault)?;
        has_heater |= blowing(code).is_some();
        has_watched |= code == WATCHED;
        Ok(code)
    })
}
