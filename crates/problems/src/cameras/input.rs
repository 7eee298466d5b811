//! The input of cameras.

use super::cells::Cells;
use super::fast;
use super::rules::Cameras;
use crate::kit::*;

pub const N: Field = Field::size("N", 1..=8, "number of rows", "사무실의 세로 크기");
pub const M: Field = Field::size("M", 1..=8, "number of columns", "사무실의 가로 크기");
pub const CELL: Field =
    Field::new("cell", 0..=6, "0 empty, 1 to 5 a camera, 6 wall", "빈칸은 0, CCTV는 1~5, 벽은 6").in_korean("칸");

pub const EMPTY: i64 = 0;
pub const WALL: i64 = 6;
pub const MOST_CAMERAS: usize = 8;

pub struct Camera {
    pub at: Pos,
    /// Its type, less 1.
    pub kind: usize,
}

pub struct Office {
    pub codes: Grid<i64>,
    pub empty: Cells,
    /// In reading order.
    pub cameras: Vec<Camera>,
    /// See [`fast::reaches`].
    pub reaches: Vec<Cells>,
}

fn is_camera(code: i64) -> bool {
    code != EMPTY && code != WALL
}

impl Format for Cameras {
    fn read(form: &mut Form) -> Result<Office> {
        form.size(N)?;
        form.size(M)?;
        let mut count = 0;
        let codes = form.grid([N, M], 0, |form, _| {
            let fault = |_| text!("there are more than 8 cameras", "CCTV가 8개보다 많습니다");
            let code = form.int_where(CELL, |code| !is_camera(code) || count < MOST_CAMERAS, fault)?;
            count += usize::from(is_camera(code));
            Ok(code)
        })?;
        Ok(Office::new(codes))
    }
}

impl Office {
    pub fn new(codes: Grid<i64>) -> Self {
        let mut office = Self { codes, empty: Cells::default(), cameras: Vec::new(), reaches: Vec::new() };
        for (at, &code) in office.codes.iter() {
            match code {
                EMPTY => office.empty.add(at),
                WALL => {}
                _ => office.cameras.push(Camera { at, kind: code as usize - 1 }),
            }
        }
        office.reaches = fast::reaches(&office);
        office
    }
}
