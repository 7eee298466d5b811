//! What there is to know about a problem without running it.

use std::sync::Arc;

use super::{Case, Draft, Level, Problem, Topic};
use crate::input::Field;
use crate::random::Random;
use crate::text::Text;

pub struct Facts {
    pub id: &'static str,
    pub number: u32,
    pub title: Text,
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
    pub tests: Tests,
    /// The columns of `trace --compact` after the step number.
    pub compact: Text,
    /// For the manual: the fields of `state` in `trace --json`, and what they mean.
    #[cfg_attr(not(test), allow(dead_code, reason = "a test writes the manual"))]
    pub state: &'static [(&'static str, &'static str)],
}

pub struct Tests {
    /// The first is the default.
    pub shapes: &'static [Shape],
    /// How many of the shapes `--stress` takes turns with. It never changes, so that a seed keeps its input.
    pub stressed: usize,
    /// The suite holds each of those shapes at each of these sizes, and more inputs if those are under 60.
    pub sizes: &'static [&'static [u64]],
    /// Tests of one shape each, for sizes that are too heavy to try with all, and for shapes that came later.
    pub heavy: &'static [(&'static str, &'static [u64])],
    /// Named inputs for cases that chance is too slow to find.
    pub edges: &'static [(&'static str, &'static str)],
}

/// A generator. What it makes from a seed never changes, so a better one gets a new name.
pub struct Shape {
    pub name: &'static str,
    pub about: Text,
    pub(super) make: Make,
}

pub(super) enum Make {
    Drafted(fn(Draft) -> Draft),
    ByHand(fn(&mut Random, &Sizes) -> Arc<dyn Case>),
}

impl Shape {
    /// `plan` says how values are drawn. The problem's form does the rest.
    pub const fn new(name: &'static str, about: Text, plan: fn(Draft) -> Draft) -> Self {
        Self { name, about, make: Make::Drafted(plan) }
    }

    pub const fn by_hand(name: &'static str, about: Text, make: fn(&mut Random, &Sizes) -> Arc<dyn Case>) -> Self {
        Self { name, about, make: Make::ByHand(make) }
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
