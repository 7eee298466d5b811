//! What a step looks like. Problems describe scenes, renderers draw them, and neither knows the other.

use serde::Serialize;

use crate::text::Text;

pub struct Scene {
    /// What happened in the step, and why.
    pub caption: Text,
    /// The running answer comes first.
    pub variables: Vec<Variable>,
    pub panels: Vec<Panel>,
}

#[derive(Serialize)]
pub struct Variable {
    pub id: &'static str,
    pub label: Text,
    pub value: Text,
}

pub struct Panel {
    pub id: &'static str,
    pub title: Text,
    /// What each role means in this panel.
    pub legend: Vec<(Role, Text)>,
    pub body: Body,
}

pub enum Body {
    Grid(Grid),
    Cube(Cube),
    Rings(Rings),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Active,
    Counted,
    Changed,
    Blocked,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Compass {
    North,
    East,
    South,
    West,
}

/// Cells in reading order. A missing cell is a gap, as in a die's net.
pub struct Grid {
    /// The row and column of the first cell, if rows and columns are numbered.
    pub origin: Option<(i64, i64)>,
    pub columns: usize,
    pub cells: Vec<Option<Cell>>,
    pub piece: Option<Piece>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Cell {
    pub value: String,
    pub name: Option<Text>,
    pub role: Option<Role>,
}

/// Something that moves over a grid.
#[derive(Serialize)]
pub struct Piece {
    pub name: Text,
    pub row: i64,
    pub column: i64,
    pub heading: Option<Compass>,
    /// The side on which it ran into a wall in this step.
    pub blocked: Option<Compass>,
}

#[derive(Serialize)]
pub struct Cube {
    /// Top, bottom, north, south, east and west.
    pub faces: [u8; 6],
    pub rolled: Option<Compass>,
}

/// A row of wheels, each touching the next.
pub struct Rings {
    /// The number of the first ring.
    pub first: usize,
    /// The index of the ring to keep in view.
    pub focus: usize,
    /// Every mark that a ring can carry.
    pub alphabet: &'static str,
    pub rings: Vec<Ring>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Ring {
    /// One character for each of eight teeth, clockwise from 12 o'clock.
    pub marks: String,
    /// The ring as the input would write it.
    pub value: String,
    /// The teeth it turned in this step; positive is clockwise.
    pub turned: i8,
    /// Whether it now meshes with the next ring, if there is one.
    pub meshes: Option<bool>,
    pub role: Option<Role>,
}

/// The at most `size` of `0..total` that are centred on `focus`, as far as the ends allow.
pub fn window(focus: usize, size: usize, total: usize) -> std::ops::Range<usize> {
    let start = focus.saturating_sub(size / 2).min(total.saturating_sub(size));
    start..total.min(start + size)
}
