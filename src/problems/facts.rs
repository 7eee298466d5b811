//! What there is to know about a problem without running it.

use super::Case;
use crate::input::Limit;
use crate::mechanics::random::Random;
use crate::text::Text;

pub struct Facts {
    pub id: &'static str,
    pub number: u32,
    pub title: Text,
    /// The id of a problem that people confuse with this one.
    pub sibling: Option<&'static str>,
    pub seconds: u64,
    pub megabytes: u64,
    /// The rules, a diagram, and the input and output formats, as paragraphs.
    pub statement: &'static [Text],
    /// Inputs that `show` works through.
    pub examples: [&'static str; 2],
    /// The limits on how large an input is.
    pub sizes: &'static [&'static Limit],
    /// The limits on the values in it.
    pub values: &'static [&'static Limit],
    /// The first is the default.
    pub shapes: &'static [Shape],
    /// The fixed suite holds every shape at each of these sizes, and more inputs if those are under 60.
    pub suite_sizes: &'static [&'static [u64]],
    /// The columns of `trace --compact` after the step number.
    pub compact: Text,
}

/// A generator. What it makes from a seed never changes, so a better one gets a new name.
pub struct Shape {
    pub name: &'static str,
    pub about: Text,
    pub make: fn(&mut Random, &Sizes) -> Box<dyn Case>,
}

/// A value for each of [`Facts::sizes`].
pub struct Sizes(pub Vec<(&'static Limit, u64)>);

impl Sizes {
    pub fn new(facts: &Facts, values: &[u64]) -> Self {
        Self(facts.sizes.iter().copied().zip(values.iter().copied()).collect())
    }

    pub fn get(&self, limit: &Limit) -> Option<u64> {
        self.0.iter().find(|(known, _)| known.name == limit.name).map(|&(_, value)| value)
    }

    pub fn of(&self, limit: &Limit) -> u64 {
        self.get(limit).expect("the limit is one of the problem's sizes")
    }
}
