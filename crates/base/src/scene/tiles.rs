//! A picture made of cells: a board, an unfolded solid, or a graph whose nodes lie on a lattice.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use super::{Key, Paint, Role};
use crate::plane::{Area, Grid, Pos, Way4, Way8};
use crate::text::Text;

/// Shades run from 0, for none, to this.
const DEEPEST_SHADE: i64 = 9;

pub struct Tiles {
    pub layout: Layout,
    /// A missing cell is a gap.
    pub cells: Grid<Option<Cell>>,
    pub lines: Vec<Line>,
    pub lead: Option<Lead>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// With numbered rows and columns.
    Board,
    /// A board on which a cell's pieces lie on one another, the first at the bottom.
    Stacks,
    /// A board whose cells are the points at which its lines cross. A cell's paint fills the square to its south-east.
    Points,
    /// A board without gaps, each row a ring around the row before it. Columns run clockwise. Text shows it flat.
    Discs,
    /// Without numbers.
    Net,
    /// Round cells, with room for lines between them.
    Graph,
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Cell {
    pub value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paint: Option<Paint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shade: Option<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<Piece>,
    /// The path that leaves by each side, in the order of [`Way4::ALL`]. Cells hold it, so a film stores only its changes.
    #[serde(skip_serializing_if = "has_no_path")]
    pub paths: [Option<Paint>; 4],
}

fn has_no_path(paths: &[Option<Paint>; 4]) -> bool {
    paths.iter().all(Option::is_none)
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Piece {
    pub paint: Paint,
    /// A piece whose paint and label no other has is seen to move from frame to frame.
    pub label: String,
    /// A second, smaller label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heading: Option<Way8>,
}

/// The one piece that the eye should follow. It leaves a trail, and a mistake may take it off the board.
#[derive(Serialize)]
pub struct Lead {
    pub name: Text,
    #[serde(flatten)]
    pub at: Pos,
    pub heading: Option<Way4>,
    /// The side on which it ran into the board's edge in this step.
    pub blocked: Option<Way4>,
}

/// Joins two cells of one row, column or diagonal. An arrow may have one end just outside the picture.
#[derive(Clone, Copy, Serialize)]
pub struct Line {
    pub from: Pos,
    pub to: Pos,
    pub stroke: Stroke,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "of", rename_all = "lowercase")]
pub enum Stroke {
    /// Stands between two neighbours.
    Wall,
    Arrow(Paint),
}

impl Tiles {
    pub fn new(layout: Layout, area: Area, mut cell: impl FnMut(Pos) -> Cell) -> Self {
        Self { layout, cells: Grid::from_fn(area, |at| Some(cell(at))), lines: Vec::new(), lead: None }
    }

    /// A board of things that fill several cells, each with its number and a fence around it. 0 is an empty cell.
    pub fn numbered(numbers: &Grid<usize>) -> Self {
        let cell = |at| match numbers[at] {
            0 => Cell::default(),
            number => Cell::new(number).painted(Paint::of_number(number)),
        };
        let mut tiles = Self::new(Layout::Board, numbers.area, cell);
        tiles.fence(|at| numbers[at]);
        tiles
    }

    /// Only gaps, until cells are assigned.
    pub fn gaps(layout: Layout, area: Area) -> Self {
        Self { layout, cells: Grid::filled(area, None), lines: Vec::new(), lead: None }
    }

    pub fn mark(&mut self, role: Role, cells: impl IntoIterator<Item = Pos>) {
        cells.into_iter().for_each(|at| self[at].role = Some(role));
    }

    pub fn join(&mut self, from: Pos, to: Pos, stroke: Stroke) {
        self.lines.push(Line { from, to, stroke });
    }

    /// A piece that is off the picture is left out.
    pub fn put(&mut self, at: Pos, piece: Piece) {
        if self.cells.contains(at) {
            self[at].pieces.push(piece);
        }
    }

    /// Draws an arrow straight ahead. It ends just outside the picture if it would go further.
    pub fn arrow(&mut self, paint: Paint, from: Pos, way: impl Into<Way8>, cells: i64) {
        let way = way.into();
        let length = (0..cells).take_while(|&along| self.cells.contains(from.moved(way, along))).count();
        if length > 0 {
            self.join(from, from.moved(way, length as i64), Stroke::Arrow(paint));
        }
    }

    /// Draws an arrow from each cell to the next. A step round the edge leaves by one side and enters by the other.
    pub fn route(&mut self, paint: Paint, cells: &[Pos]) {
        let area = self.cells.area;
        for (&from, &to) in cells.iter().zip(cells.iter().skip(1)) {
            if from.distance(to) == 1 {
                self.join(from, to, Stroke::Arrow(paint));
            } else if let Some(way) = Way4::ALL.into_iter().find(|&way| area.wrapped(from.next(way)) == to) {
                self.join(from, from.next(way), Stroke::Arrow(paint));
                self.join(to.moved(way, -1), to, Stroke::Arrow(paint));
            }
        }
    }

    /// Draws a wall between every two neighbours that belong to different regions.
    pub fn fence<T: PartialEq>(&mut self, region: impl Fn(Pos) -> T) {
        for at in self.cells.positions() {
            for next in [at.next(Way4::East), at.next(Way4::South)] {
                let are_drawn = [at, next].iter().all(|&cell| matches!(self.cells.get(cell), Some(Some(_))));
                if are_drawn && region(at) != region(next) {
                    self.join(at, next, Stroke::Wall);
                }
            }
        }
    }

    /// Whether the picture has what a line of its legend explains.
    pub fn shows(&self, key: Key) -> bool {
        let mut cells = self.cells.cells.iter().flatten();
        match key {
            Key::Role(role) => cells.any(|cell| cell.role == Some(role)),
            Key::Cell(paint) => cells.any(|cell| cell.paint == Some(paint)),
            Key::Piece(paint) => cells.flat_map(|cell| &cell.pieces).any(|piece| piece.paint == paint),
            Key::Path(paint) => cells.any(|cell| cell.paths.contains(&Some(paint))),
            Key::Shade => cells.any(|cell| cell.shade.is_some()),
            Key::Arrow(paint) => self.lines.iter().any(|line| line.stroke == Stroke::Arrow(paint)),
            Key::Wall => self.lines.iter().any(|line| line.stroke == Stroke::Wall),
        }
    }

    /// Draws a thick path through cells, each a neighbour of the last. It may leave the picture.
    /// A grey one is pale, so that values can be read on it.
    pub fn trace(&mut self, paint: Paint, cells: impl IntoIterator<Item = Pos>) {
        let mut cells = cells.into_iter();
        let Some(mut from) = cells.next() else { return };
        for to in cells {
            let way = from.way_to(to).expect("a path joins neighbours");
            for (at, side) in [(from, way), (to, way.reversed())] {
                if self.cells.contains(at) {
                    self[at].paths[side as usize] = Some(paint);
                }
            }
            from = to;
        }
    }
}

impl Index<Pos> for Tiles {
    type Output = Cell;

    fn index(&self, at: Pos) -> &Cell {
        self.cells[at].as_ref().expect("it is no gap")
    }
}

impl IndexMut<Pos> for Tiles {
    fn index_mut(&mut self, at: Pos) -> &mut Cell {
        self.cells[at].get_or_insert_default()
    }
}

impl Cell {
    pub fn is_on_path(&self) -> bool {
        !has_no_path(&self.paths)
    }

    pub fn new(value: impl ToString) -> Self {
        Self { value: value.to_string(), ..Self::default() }
    }

    /// A cell that nothing can enter.
    pub fn wall() -> Self {
        Self::new("#").painted(Paint::Black)
    }

    /// It shows nothing for 0.
    pub fn amount(amount: i64) -> Self {
        if amount == 0 { Self::default() } else { Self::new(amount) }
    }

    pub fn named(self, name: Text) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn painted(self, paint: impl Into<Option<Paint>>) -> Self {
        Self { paint: paint.into(), ..self }
    }

    /// Shades it by `amount`, as a share of `most`. Any amount above 0 shows.
    pub fn shaded(self, amount: i64, most: i64) -> Self {
        let shade = 1 + amount.min(most) * (DEEPEST_SHADE - 1) / most.max(1);
        Self { shade: (amount > 0).then_some(shade as u8), ..self }
    }
}

impl Piece {
    pub fn new(paint: Paint, label: impl ToString) -> Self {
        Self { paint, label: label.to_string(), detail: None, heading: None }
    }

    pub fn detail(self, detail: impl ToString) -> Self {
        Self { detail: Some(detail.to_string()), ..self }
    }

    pub fn heading(self, way: impl Into<Way8>) -> Self {
        Self { heading: Some(way.into()), ..self }
    }
}
