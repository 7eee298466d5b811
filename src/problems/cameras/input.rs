//! The input of cameras, and what each camera could see.

use std::iter::successors;

use super::Cameras;
use crate::kit::*;

pub const N: Field = Field::size("N", 1..=8, "number of rows", "사무실의 세로 크기");
pub const M: Field = Field::size("M", 1..=8, "number of columns", "사무실의 가로 크기");
pub const CELL: Field = Field::new("cell", 0..=6, "0 empty, 1 to 5 a camera, 6 wall", "빈칸은 0, CCTV는 1~5, 벽은 6");

pub const EMPTY: i64 = 0;
pub const WALL: i64 = 6;
pub const MOST_CAMERAS: usize = 8;

/// A bit for each cell, in reading order.
pub type Cells = u64;

pub fn cell(at: Pos) -> Cells {
    1 << (at.row * M.most + at.column)
}

pub struct Camera {
    pub at: Pos,
    /// Its type, less 1.
    pub kind: usize,
    /// The cells in each direction, as far as a wall.
    rays: [Cells; 4],
    /// What the cameras after it could see.
    pub later_reach: Cells,
}

impl Camera {
    pub fn reach(&self) -> Cells {
        self.rays[0] | self.rays[1] | self.rays[2] | self.rays[3]
    }

    /// It ends before the first of the `obstacles`.
    pub fn ray(&self, way: Way4, obstacles: Cells) -> Cells {
        let ray = self.rays[way as usize];
        match (ray & obstacles, way) {
            (0, _) => ray,
            (met, Way4::East | Way4::South) => ray & ((1 << met.trailing_zeros()) - 1),
            (met, Way4::West | Way4::North) => ray & !1 << met.ilog2(),
        }
    }
}

pub struct Office {
    pub codes: Grid<i64>,
    pub empty: Cells,
    pub walls: Cells,
    pub camera_cells: Cells,
    /// In reading order.
    pub cameras: Vec<Camera>,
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
        let ray = |from: Pos, way: Way4| {
            let ahead = successors(Some(from.next(way)), |at| Some(at.next(way)));
            ahead.take_while(|&at| codes.get(at).is_some_and(|&code| code != WALL)).map(cell).sum()
        };
        let camera =
            |at| Camera { at, kind: codes[at] as usize - 1, rays: Way4::ALL.map(|way| ray(at, way)), later_reach: 0 };
        let mut cameras: Vec<_> = codes.positions().filter(|&at| is_camera(codes[at])).map(camera).collect();
        for later in (1..cameras.len()).rev() {
            cameras[later - 1].later_reach = cameras[later].reach() | cameras[later].later_reach;
        }
        let all = |code| codes.positions().filter(|&at| codes[at] == code).map(cell).sum();
        let camera_cells = cameras.iter().map(|camera| cell(camera.at)).sum();
        Self { empty: all(EMPTY), walls: all(WALL), camera_cells, cameras, codes }
    }
}
