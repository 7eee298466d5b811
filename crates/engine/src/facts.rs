//! What there is to know about a problem without running it.

use std::sync::Arc;

use super::{Draft, Exam, Level, Playable, Problem, Topic};
use crate::input::Field;
use base::random::Random;
use base::text::Text;

pub struct Facts {
    pub id: &'static str,
    pub number: u32,
    pub title: Text,
    /// Other names that find it, such as that of its files on another site.
    pub known_as: &'static [&'static str],
    pub level: Level,
    pub topics: &'static [Topic],
    /// A problem that people confuse with this one.
    pub sibling: Option<&'static dyn Problem>,
    /// The original's limits, before a language's allowance.
    pub milliseconds: u64,
    pub megabytes: u64,
    /// The rules and the input and output formats, in parts. A paragraph that is `[figure]` stands for the next figure.
    pub statement: &'static [Text],
    /// Inputs that `show` works through. Between them they hold every field.
    pub examples: [&'static str; 2],
    pub help: Help,
    pub tests: Tests,
}

/// For a learner who is stuck.
pub struct Help {
    /// Paragraphs of two lines, one in English and one in Korean.
    pub hints: &'static str,
    /// In Python.
    pub solution: &'static str,
}

impl Help {
    /// What to store, how to order the work, and the commonest trap.
    pub fn hints(&self) -> Vec<Text> {
        let lines: Vec<_> = self.hints.lines().filter(|line| !line.is_empty()).collect();
        lines.as_chunks().0.iter().map(|&[en, ko]| Text::new(en, ko)).collect()
    }
}

impl Facts {
    /// It is known only since 2022.
    pub fn exam(&self) -> Option<Exam> {
        Exam::of(self.number)
    }
}

pub struct Tests {
    /// The first is the default.
    pub shapes: &'static [Shape],
    /// The suite holds each shape at each of these sizes, unless the shape stands apart. It is topped up to 60 tests.
    pub sizes: &'static [&'static [u64]],
    /// Tests of one shape each, for sizes that are too heavy to try with all, and for shapes that stand apart.
    pub heavy: &'static [(&'static str, &'static [u64])],
    /// Named inputs for cases that chance is too slow to find.
    pub edges: &'static [(&'static str, &'static str)],
}

impl Tests {
    /// Those that do not stand apart.
    pub fn usual_shapes(&self) -> Vec<&'static Shape> {
        self.shapes.iter().filter(|shape| !shape.stands_apart).collect()
    }
}

/// A generator. What it makes from a seed never changes, so a better one gets a new name.
pub struct Shape {
    pub name: &'static str,
    pub about: Text,
    stands_apart: bool,
    pub(super) make: Make,
}

pub(super) enum Make {
    Drafted(fn(Draft) -> Draft),
    Whole(fn(&mut Random, &Sizes) -> Arc<dyn Playable>),
}

impl Shape {
    /// `plan` says how values are drawn. The problem's form does the rest.
    pub const fn new(name: &'static str, about: Text, plan: fn(Draft) -> Draft) -> Self {
        Self { name, about, stands_apart: false, make: Make::Drafted(plan) }
    }

    /// For a shape that is too heavy or too narrow to try at every size. The suite holds it only through `heavy`.
    pub const fn apart(mut self) -> Self {
        self.stands_apart = true;
        self
    }

    /// `make` builds the input itself, so it can be of any size. To be judged on, it is read through the form.
    pub const fn whole(name: &'static str, about: Text, make: fn(&mut Random, &Sizes) -> Arc<dyn Playable>) -> Self {
        Self { name, about, stands_apart: false, make: Make::Whole(make) }
    }
}

/// A value for each of a problem's sizes.
#[derive(Clone)]
pub struct Sizes(pub Vec<(Field, u64)>);

impl Sizes {
    pub fn get(&self, field: &Field) -> Option<u64> {
        self.0.iter().find(|(known, _)| known.name == field.name).map(|&(_, value)| value)
    }

    pub fn of(&self, field: &Field) -> u64 {
        self.get(field).expect("the field is one of the problem's sizes")
    }
}
