//! What a moment looks like. Problems describe scenes, renderers draw them, and neither knows the other.

mod tiles;

use serde::Serialize;

use crate::plane::Way4;
use crate::text::Text;
pub use tiles::{Cell, Layout, Lead, Line, Piece, Stroke, Tiles};

pub struct Scene {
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

impl Variable {
    pub fn new(id: &'static str, label: Text, value: impl ToString) -> Self {
        Self { id, label, value: Text::neutral(value) }
    }
}

pub struct Panel {
    pub id: &'static str,
    pub title: Text,
    pub legend: Vec<(Key, Text)>,
    pub body: Body,
}

impl Panel {
    pub fn new(id: &'static str, title: Text, body: impl Into<Body>) -> Self {
        Self { id, title, legend: Vec::new(), body: body.into() }
    }

    /// Adds a line to the legend.
    pub fn key(mut self, key: Key, meaning: Text) -> Self {
        self.legend.push((key, meaning));
        self
    }

    /// For a picture that never changes.
    pub fn without_unused_keys(mut self) -> Self {
        if let Body::Grid(tiles) = &self.body {
            self.legend.retain(|&(key, _)| tiles.shows(key));
        }
        self
    }
}

pub enum Body {
    Grid(Tiles),
    Cube(Box<Cube>),
    Rings(Rings),
}

impl From<Tiles> for Body {
    fn from(tiles: Tiles) -> Self {
        Self::Grid(tiles)
    }
}

/// Something in a picture that a legend can explain.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "of", rename_all = "lowercase")]
pub enum Key {
    Role(Role),
    Cell(Paint),
    Piece(Paint),
    Arrow(Paint),
    Path(Paint),
    Shade,
    Wall,
}

/// Why something is highlighted at this moment.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Active,
    Counted,
    Changed,
    Blocked,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Paint {
    White,
    Yellow,
    Orange,
    Red,
    Green,
    Blue,
    Purple,
    Grey,
    Black,
}

impl Paint {
    /// For numbered things, so that most neighbours differ.
    pub fn of_number(number: usize) -> Self {
        [Self::Red, Self::Blue, Self::Green, Self::Orange, Self::Purple, Self::Yellow][number % 6]
    }
}

#[derive(Serialize)]
pub struct Cube {
    /// Top, bottom, north, south, east and west: each a square of cells, as seen from outside.
    pub faces: [Vec<Cell>; 6],
    pub rolled: Option<Way4>,
}

impl From<Cube> for Body {
    fn from(cube: Cube) -> Self {
        Self::Cube(Box::new(cube))
    }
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
