//! The input of shark-scents, with its guarantees.

use super::rules::SharkScents;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const N: Field = Field::size("N", 2..=20, "the side of the grid", "격자의 크기");
/// No more sharks fit: it takes 92 empty cells to give every shark of the largest grid an empty neighbour.
pub const M: Field = Field::size("M", 2..=308, "number of sharks", "상어의 수");
pub const K: Field = Field::new("k", 1..=1000, "the seconds that a scent lasts", "냄새가 유지되는 시간");
pub const CELL: Field = Field::new("cell", 0..=M.most, "a shark's number, or 0", "상어의 번호 또는 0").in_korean("칸");
const HEADING: Field = Field::new("d", 1..=4, "a shark's first direction", "상어의 처음 방향");
const PREFERRED: Field = Field::new("p", 1..=4, "a direction in a preference", "우선순위의 방향");

/// In the order of their codes.
pub const WAYS: [Way4; 4] = [North, South, West, East];

#[derive(Clone, Copy)]
pub struct Shark {
    pub number: usize,
    pub at: Pos,
    pub way: Way4,
}

#[derive(Clone)]
pub struct Input {
    pub area: Area,
    pub lifetime: u64,
    /// In the order of their numbers.
    pub sharks: Vec<Shark>,
    /// For each shark, and each direction that it may face.
    pub preferences: Vec<Vec<[Way4; 4]>>,
}

impl Input {
    /// The one for the direction that the shark now has.
    pub fn preference(&self, shark: &Shark) -> [Way4; 4] {
        self.preferences[shark.number - 1][code(shark.way) - 1]
    }
}

pub fn code(way: Way4) -> usize {
    match way {
        North => 1,
        South => 2,
        West => 3,
        East => 4,
    }
}

pub fn has_empty_neighbour(grid: &Grid<i64>, at: Pos) -> bool {
    at.neighbours().into_iter().any(|next| grid.get(next) == Some(&0))
}

impl Format for SharkScents {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        let count = form.size(M.at_most(side * side, "N*N"))?;
        let lifetime = form.int(K)? as u64;
        let places = read_places(form, side, count)?;
        let headings = form.row(M, |form, _| form.int(HEADING))?;
        let preferences = form.lines(M, |form, _| form.lines(WAYS.len(), |form, _| read_preference(form)))?;
        let shark =
            |index: usize| Shark { number: index + 1, at: places[index], way: WAYS[headings[index] as usize - 1] };
        Ok(Input { area: Area::from_one(side, side), lifetime, sharks: (0..count).map(shark).collect(), preferences })
    }
}

/// Gives the cell of each shark.
fn read_places(form: &mut Form, side: usize, count: usize) -> Result<Vec<Pos>> {
    let mut places = vec![None; count];
    let mut empty_cells = side * side - count;
    let grid = form.grid([N, N], 1, |form, at| {
        let fits = |number| if number == 0 { empty_cells > 0 } else { places[number as usize - 1].is_none() };
        let number = form.int_where(CELL.at_most(count, "M"), fits, |number| match number {
            0 => text!("the grid has fewer than M sharks", "격자에 있는 상어가 M마리보다 적습니다"),
            _ => text!("shark {number} is on the grid twice", "{number}번 상어가 격자에 두 번 나옵니다"),
        })?;
        match number {
            0 => empty_cells -= 1,
            _ => places[number as usize - 1] = Some(at),
        }
        Ok(number)
    })?;
    let places: Vec<_> = places.into_iter().flatten().collect();
    for &at in &places {
        let fault = || text!("the shark on {at} has no empty neighbour", "{at}의 상어와 인접한 빈 칸이 없습니다");
        form.require(has_empty_neighbour(&grid, at), fault)?;
    }
    Ok(places)
}

fn read_preference(form: &mut Form) -> Result<[Way4; 4]> {
    let mut is_listed = [false; 4];
    let codes = form.row(WAYS.len(), |form, _| {
        let fault = |code| text!("this line has the direction {code} twice", "이 줄에 {code}번 방향이 두 번 나옵니다");
        let code = form.int_where(PREFERRED, |code| !is_listed[code as usize - 1], fault)?;
        is_listed[code as usize - 1] = true;
        Ok(code)
    })?;
    Ok(std::array::from_fn(|rank| WAYS[codes[rank] as usize - 1]))
}
