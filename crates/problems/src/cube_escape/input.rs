//! The input of cube-escape, with its guarantees.

use super::rules::{CubeEscape, floor_below};
use super::shrinking::simpler_texts;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const N: Field = Field::size("N", 5..=20, "the side of the floor", "바닥의 크기");
pub const M: Field = Field::size("M", 2..=10, "the side of the cube", "정육면체의 크기");
pub const F: Field = Field::size("F", 1..=10, "number of anomalies", "시간 이상 현상의 수");
pub const FLOOR: Field =
    Field::new("floor", 0..=4, "a cell of the floor, but not 2", "바닥의 칸(2는 없음)").in_korean("바닥");
pub const SIDE: Field = Field::new("side", 0..=1, "a cell of a side", "옆면의 칸").in_korean("옆면");
pub const TOP: Field = Field::new("top", 0..=2, "a cell of the top", "윗면의 칸").in_korean("윗면");
pub const SOURCE: [Field; 2] = [
    Field::index("r", 0, N, "an anomaly's row", "이상 현상의 행"),
    Field::index("c", 0, N, "an anomaly's column", "이상 현상의 열"),
];
pub const WAY: Field = Field::new("d", 0..=3, "an anomaly's direction", "이상 현상의 방향");
pub const PERIOD: Field = Field::new("v", 1..=1000, "an anomaly's period", "이상 현상의 확산 주기");

pub const FREE: i64 = 0;
pub const OBSTACLE: i64 = 1;
pub const MACHINE: i64 = 2;
pub const CUBE: i64 = 3;
pub const EXIT: i64 = 4;
/// The order of the sides, and that of the directions' codes.
pub const WAYS: [Way4; 4] = [East, West, South, North];

#[derive(Clone, Copy)]
pub struct Anomaly {
    pub at: Pos,
    pub way: Way4,
    pub period: i64,
}

#[derive(Clone)]
pub struct Input {
    pub floor: Grid<i64>,
    /// The floor under the cube.
    pub block: Area,
    /// In the order of [`WAYS`].
    pub sides: Vec<Grid<i64>>,
    pub top: Grid<i64>,
    pub anomalies: Vec<Anomaly>,
}

impl Input {
    pub fn side(&self, way: Way4) -> &Grid<i64> {
        &self.sides[code_of(way)]
    }
}

pub fn code_of(way: Way4) -> usize {
    WAYS.iter().position(|&known| known == way).expect("all four are there")
}

impl Format for CubeEscape {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        let edge = form.size(M.at_most(side - 2, "min(10, N-2)"))?;
        form.size(F)?;
        let (floor, block) = read_floor(form, side, edge)?;
        let sides = form.lines(WAYS.len(), |form, _| form.grid([M, M], 0, |form, _| form.int(SIDE)))?;
        let mut machines = Quota::new(edge * edge, 1..=1, |code| code == MACHINE);
        let fault = || text!("the top must have exactly one 2", "윗면에는 2가 정확히 하나 있어야 합니다");
        let top = form.grid([M, M], 0, |form, _| machines.read(form, TOP, fault))?;
        let mut taken = floor.map(|&code| code != FREE);
        let anomalies = form.lines(F, |form, _| {
            let fault = |at| {
                text!(
                    "an anomaly must start on a 0, but {at} is none",
                    "이상 현상은 0인 칸에서 시작해야 하는데 {at} 칸은 아닙니다"
                )
            };
            let at = form.cell_where(SOURCE, |at| !taken[at], fault)?;
            // The original leaves open whether two can start on one cell.
            taken[at] = form.is_for_a_test();
            Ok(Anomaly { at, way: form.code(WAY, &WAYS)?, period: form.int(PERIOD)? })
        })?;
        let input = Input { floor, block, sides, top, anomalies };
        form.require_unambiguous(|| is_plainly_built(&input) && does_not_hang_on_leaving_in_time(&input))?;
        Ok(input)
    }

    fn shortcuts(input: &Input) -> Vec<String> {
        simpler_texts(input)
    }
}

fn read_floor(form: &mut Form, side: usize, edge: usize) -> Result<(Grid<i64>, Area)> {
    let mut exits = Quota::new(side * side, 1..=1, |code| code == EXIT);
    let floor = form.grid([N, N], 0, |form, at| {
        let code = exits.read(form, FLOOR, || {
            text!("the floor must have exactly one 4", "바닥에는 4가 정확히 하나 있어야 합니다")
        })?;
        form.require(code != MACHINE, || text!("the floor has a 2 on {at}", "바닥의 {at} 칸에 2가 있습니다"))
            .map(|()| code)
    })?;
    let covered = floor.cells_where(|&code| code == CUBE);
    let block = Area::square(covered.first().copied().unwrap_or_default(), edge);
    form.require(block.positions().eq(covered), || {
        text!(
            "the 3s must form one block of {edge} x {edge} cells",
            "3인 칸은 {edge} x {edge} 정사각형 하나를 이루어야 합니다"
        )
    })?;
    let gaps = gaps(&floor, block).len();
    form.require(gaps == 1, || {
        text!(
            "exactly one floor cell beside the cube must be no obstacle, but there are {gaps}",
            "정육면체와 맞닿은 바닥 칸 가운데 장애물이 아닌 칸은 하나여야 하는데 {gaps}개입니다"
        )
    })?;
    Ok((floor, block))
}

/// The side and the column of each cell from which one can step down to the floor.
pub fn gaps(floor: &Grid<i64>, block: Area) -> Vec<(Way4, i64)> {
    let feet = WAYS.into_iter().flat_map(|way| (0..block.rows as i64).map(move |column| (way, column)));
    feet.filter(|&(way, column)| floor.get(floor_below(block, way, column)).is_some_and(|&code| code != OBSTACLE))
        .collect()
}

/// Accepted programs count on obstacles all round the cube, and on a gap that is free, with a free cell above it.
fn is_plainly_built(input: &Input) -> bool {
    let Input { floor, block, .. } = input;
    let ring = Area::square(block.first.shifted((-1, -1)), block.rows + 2);
    let (way, column) = gaps(floor, *block)[0];
    ring.corners().into_iter().all(|at| floor.get(at) == Some(&OBSTACLE))
        && floor[floor_below(*block, way, column)] == FREE
        && input.side(way)[Pos::new(block.rows as i64 - 1, column)] == FREE
}

/// Accepted programs differ on a cell that is taken just as the machine is about to leave it.
fn does_not_hang_on_leaving_in_time(input: &Input) -> bool {
    let wary = CubeEscape { is_in_time: |turn, closes| turn + 1 < closes, ..CubeEscape::RIGHT };
    wary.output(input) == CubeEscape::RIGHT.output(input)
}
