//! Turns the parts of a state into facets: boards, pieces on cells, and single values.

use std::collections::{BTreeMap, HashMap};

use super::picture::{Mark, Picture};
use base::plane::{Area, Pos};
use base::scene::{Body, Layout};
use base::text::{Text, text};
use engine::{Case, Content, Label, PartState, Placed, Plain, Rows, Slip, View};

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
    /// In plain words.
    pub title: Text,
    /// Whether a program may have codes of its own for the values.
    pub is_direction: bool,
    /// Holds all its pictures.
    pub area: Area,
    /// Whether every picture fills the area. A value that is smaller is then something else, such as a list of cells.
    pub keeps_its_size: bool,
    /// One for each moment.
    pub pictures: Vec<Picture>,
    /// Likewise: a number that equal pictures share.
    pub numbers: Vec<usize>,
}

impl Facet {
    pub fn number_pictures(&mut self) {
        let mut known = HashMap::new();
        self.numbers =
            (0..).zip(&self.pictures).map(|(moment, picture)| *known.entry(picture).or_insert(moment)).collect();
    }
}

/// The start, or the end of one phase.
#[derive(Clone, Copy)]
pub struct Point {
    pub step: u64,
    /// Its place in the step.
    pub index: usize,
    pub phase: Option<(&'static str, &'static Text)>,
    /// How many phases the step has.
    pub phases: usize,
}

impl Point {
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

/// Of a part of the state, or of a member of one.
pub struct Name {
    id: String,
    pub title: Text,
}

impl Name {
    pub fn of(label: Label) -> Self {
        Self { id: label.id.to_owned(), title: label.name() }
    }

    pub fn member(&self, label: Label) -> Self {
        let title = text!("{member} of the {whole}", "{whole}의 {member}", member = label.name(), whole = self.title);
        Self { id: format!("{}.{}", self.id, label.id), title }
    }
}

/// A run, or its beginning, as facets.
#[derive(Default)]
pub struct Course {
    pub moments: Vec<Point>,
    pub facets: BTreeMap<String, Facet>,
    /// Where the one piece stands that a program may draw into its board.
    pub leads: Vec<Option<Pos>>,
    /// The problem's board, as the statement numbers it.
    pub frame: Option<Area>,
    pub is_whole: bool,
    /// If it is one number.
    pub answer: Option<i64>,
    /// Whether the rules decide when the run stops. A program may then leave its last step half done.
    pub is_open_ended: bool,
}

impl Course {
    pub fn of(case: &dyn Case, slips: &[Slip], most_moments: usize) -> Self {
        let mut run = case.run(slips);
        let mut course = Self {
            is_open_ended: case.steps().is_none(),
            answer: case.answer().trim().parse().ok(),
            ..Self::default()
        };
        while !course.is_whole && course.moments.len() < most_moments {
            let views = run.views();
            (0..views.len()).for_each(|index| course.add(Point::new(run.step(), &views, index), &*views[index]));
            drop(views);
            course.is_whole = !run.advance();
        }
        course.facets.values_mut().for_each(Facet::number_pictures);
        course
    }

    pub fn last_step(&self) -> u64 {
        self.moments.last().map_or(0, |moment| moment.step)
    }

    /// The rows or columns that a program's arrays may need for it, with a border.
    pub fn side(&self) -> usize {
        const LEAST: usize = 9;
        let areas = self.facets.values().map(|facet| facet.area).chain(self.frame).filter(|area| area.rows > 1);
        areas.map(|area| area.rows.max(area.columns)).fold(LEAST, usize::max) + 3
    }

    fn add(&mut self, moment: Point, view: &dyn View) {
        if self.moments.is_empty() {
            self.frame = view.scene().panels.iter().find_map(|panel| match &panel.body {
                Body::Grid(tiles) if ![Layout::Net, Layout::Graph].contains(&tiles.layout) => Some(tiles.cells.area),
                _ => None,
            });
        }
        let mut lead = None;
        for part in view.parts() {
            if let Content::Lead(at) = part.content {
                lead = at;
            }
            self.add_part(&Name::of(part.label), &part.content);
        }
        self.leads.push(lead);
        self.moments.push(moment);
        let count = self.moments.len();
        self.facets.values_mut().for_each(|facet| facet.pictures.resize(count, Picture::default()));
    }

    fn add_part(&mut self, name: &Name, content: &Content) {
        let marks = |values: &Vec<Plain>| values.iter().map(Mark::from).collect();
        match content {
            Content::Single(value) => self.add_single(name, value),
            Content::Direction(value) => {
                self.add_single(name, value);
                self.facets.entry(name.id.clone()).and_modify(|facet| facet.is_direction = true);
            }
            Content::Lead(at) => self.add_position(name, *at),
            Content::Position(at) => self.add_position(name, Some(*at)),
            Content::List(values) => self.add_board(name, vec![marks(values)]),
            Content::Letters(rows) => self.add_board(name, rows.iter().map(|row| Mark::letters(row)).collect()),
            Content::Board(Rows(rows)) => self.add_board(name, rows.iter().map(marks).collect()),
            Content::Pieces(attributes, pieces) => self.add_pieces(name, attributes, pieces),
            // A report speaks of rows and columns, and would mislead about these.
            Content::Points(_) => {}
            Content::Group(members) => {
                for PartState { label, content } in members {
                    self.add_part(&name.member(*label), content);
                }
            }
        }
    }

    fn add_single(&mut self, name: &Name, value: &Plain) {
        self.put(name, Kind::Single, Area::from_zero(1, 1), Picture::single(value.into()));
    }

    fn add_position(&mut self, name: &Name, at: Option<Pos>) {
        self.add_single(&name.member(Label::new("row", "row", "행")), &at.map(|at| at.row).into());
        self.add_single(&name.member(Label::new("column", "column", "열")), &at.map(|at| at.column).into());
    }

    fn add_board(&mut self, name: &Name, rows: Vec<Vec<Mark>>) {
        let size = Area::from_zero(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
        if size.size() == 0 {
            return;
        }
        let framed = self.frame.filter(|frame| (frame.rows, frame.columns) == (size.rows, size.columns));
        let area =
            self.facets.get(&name.id).map_or(framed.unwrap_or(size), |known| Area { first: known.area.first, ..size });
        let cells = (0..).zip(rows).flat_map(|(row, marks)| {
            (0..).zip(marks).map(move |(column, mark)| (area.first.shifted((row, column)), mark))
        });
        self.put(name, Kind::Board, area, Picture::new(cells));
    }

    fn add_pieces(&mut self, name: &Name, attributes: &[Label], pieces: &[Placed]) {
        let (Some(area), [_, ..]) = (self.frame, pieces) else { return };
        let count = attributes.iter().position(|attribute| attribute.id == "count");
        let summed = |attribute: Option<usize>| {
            Picture::new(pieces.iter().map(|piece| {
                let number = |index: Option<usize>| {
                    index.and_then(|index| Mark::from(&piece.values[index]).number()).unwrap_or(1)
                };
                (piece.at, Mark::Number(number(count).wrapping_mul(number(attribute))))
            }))
        };
        self.put(name, Kind::Pieces, area, summed(None));
        for (index, attribute) in attributes.iter().enumerate() {
            if Some(index) != count && pieces.iter().all(|piece| matches!(piece.values[index], Plain::Number(_))) {
                self.put(&name.member(*attribute), Kind::Loads, area, summed(Some(index)));
            }
        }
    }

    fn put(&mut self, name: &Name, kind: Kind, area: Area, picture: Picture) {
        let facet = self.facets.entry(name.id.clone()).or_insert_with(|| {
            let pictures = vec![Picture::default(); self.moments.len()];
            let title = name.title.clone();
            Facet { kind, title, is_direction: false, area, keeps_its_size: true, pictures, numbers: Vec::new() }
        });
        facet.keeps_its_size &= facet.area == area;
        (facet.area.rows, facet.area.columns) = (facet.area.rows.max(area.rows), facet.area.columns.max(area.columns));
        facet.pictures.push(picture);
    }
}
