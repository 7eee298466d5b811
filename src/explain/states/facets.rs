//! Takes the states of `trace --json` apart into facets: boards, pieces on cells, and single values.
//!
//! It goes by the shape of the JSON alone, so a new problem needs nothing for it.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::picture::{Mark, Picture};
use crate::engine::{Run, View};
use crate::plane::{Area, Pos};
use crate::scene::{Body, Layout};
use crate::text::{Text, text};

/// From the most telling to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Board,
    /// How many pieces each cell holds.
    Pieces,
    /// The sum of one of their fields.
    Loads,
    Single,
}

pub struct Facet {
    pub kind: Kind,
    /// Holds all its pictures.
    pub area: Area,
    /// One for each moment.
    pub pictures: Vec<Picture>,
}

/// The start, or the end of one phase.
#[derive(Clone, Copy)]
pub struct Moment {
    pub step: u64,
    /// Its place in the step.
    pub index: usize,
    pub phase: Option<(&'static str, &'static Text)>,
    /// How many phases the step has.
    pub phases: usize,
}

impl Moment {
    pub fn new(step: u64, views: &[Box<dyn View + '_>], index: usize) -> Self {
        Self { step, index, phase: views[index].phase(), phases: views.len() }
    }

    pub fn ends_step(self) -> bool {
        self.index + 1 == self.phases
    }

    /// As in "it differs at ...".
    pub fn name(self) -> Text {
        let step = self.step;
        match self.phase {
            None => text!("the start", "처음"),
            Some(_) if self.phases == 1 => text!("step {step}", "{step}단계"),
            Some((_, name)) => text!("step {step} ({name})", "{step}단계({name})", name = name),
        }
    }
}

/// A run, or its beginning, as facets.
#[derive(Default)]
pub struct Course {
    pub moments: Vec<Moment>,
    pub facets: BTreeMap<String, Facet>,
    /// Where the one piece stands that a program may draw into its board.
    pub leads: Vec<Option<Pos>>,
    /// The problem's board, as the statement numbers it.
    pub frame: Option<Area>,
    pub is_whole: bool,
}

impl Course {
    pub fn of(run: &mut dyn Run, most_moments: usize) -> Self {
        let mut course = Self::default();
        while !course.is_whole && course.moments.len() < most_moments {
            let views = run.views();
            (0..views.len()).for_each(|index| course.add(Moment::new(run.step(), &views, index), &*views[index]));
            drop(views);
            course.is_whole = !run.advance();
        }
        course
    }

    pub fn add(&mut self, moment: Moment, view: &dyn View) {
        if self.moments.is_empty() {
            self.frame = view.scene().panels.iter().find_map(|panel| match &panel.body {
                Body::Grid(tiles) if ![Layout::Net, Layout::Graph].contains(&tiles.layout) => Some(tiles.cells.area),
                _ => None,
            });
        }
        let state = view.state();
        let fields = state.as_object().expect("a state is an object");
        fields.iter().for_each(|(name, value)| self.take_apart(name, value));
        self.leads.push(position(fields));
        self.moments.push(moment);
        let count = self.moments.len();
        self.facets.values_mut().for_each(|facet| facet.pictures.resize(count, Picture::default()));
    }

    fn take_apart(&mut self, name: &str, value: &Value) {
        match value {
            Value::Object(fields) => {
                fields.iter().for_each(|(field, value)| self.take_apart(&format!("{name}.{field}"), value))
            }
            Value::Array(items) if items.first().is_some_and(Value::is_object) => self.add_pieces(name, items),
            Value::Array(items) if items.is_empty() => {}
            Value::Array(items) => {
                let rows = items.iter().map(Mark::row).collect::<Option<_>>();
                rows.or_else(|| Some(vec![Mark::row(value)?])).into_iter().for_each(|rows| self.add_board(name, rows));
            }
            _ => {
                let picture = Picture::single(Mark::of(value).expect("it is a plain value"));
                self.put(name.to_owned(), Kind::Single, Area::from_zero(1, 1), picture);
            }
        }
    }

    fn add_board(&mut self, name: &str, rows: Vec<Vec<Mark>>) {
        let size = Area::from_zero(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
        let framed = self.frame.filter(|frame| (frame.rows, frame.columns) == (size.rows, size.columns));
        let area =
            self.facets.get(name).map_or(framed.unwrap_or(size), |known| Area { first: known.area.first, ..size });
        let cells = (0..).zip(rows).flat_map(|(row, marks)| {
            (0..).zip(marks).map(move |(column, mark)| (area.first.shifted((row, column)), mark))
        });
        self.put(name.to_owned(), Kind::Board, area, Picture::new(cells));
    }

    fn add_pieces(&mut self, name: &str, items: &[Value]) {
        let pieces: Vec<_> =
            items.iter().filter_map(Value::as_object).filter_map(|piece| Some((position(piece)?, piece))).collect();
        let (Some(area), Some((_, sample))) = (self.frame, pieces.first()) else { return };
        let summed = |field: Option<&str>| {
            Picture::new(pieces.iter().map(|(at, piece)| {
                let number = |field: &str| piece.get(field).and_then(Value::as_i64).unwrap_or(1);
                (*at, Mark::Number(number("count") * field.map_or(1, number)))
            }))
        };
        self.put(name.to_owned(), Kind::Pieces, area, summed(None));
        for field in sample.keys().filter(|field| !["row", "column", "count"].contains(&field.as_str())) {
            self.put(format!("{name}.{field}"), Kind::Loads, area, summed(Some(field)));
        }
    }

    fn put(&mut self, name: String, kind: Kind, area: Area, picture: Picture) {
        let earlier = || Facet { kind, area, pictures: vec![Picture::default(); self.moments.len()] };
        let facet = self.facets.entry(name).or_insert_with(earlier);
        (facet.area.rows, facet.area.columns) = (facet.area.rows.max(area.rows), facet.area.columns.max(area.columns));
        facet.pictures.push(picture);
    }
}

fn position(fields: &Map<String, Value>) -> Option<Pos> {
    Some(Pos::new(fields.get("row")?.as_i64()?, fields.get("column")?.as_i64()?))
}
