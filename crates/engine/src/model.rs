//! A problem, an input and a run, as the rest of the program sees them: without their types.

use std::io::{self, Write};
use std::sync::Arc;

use serde_json::{Value, json};

use super::{Facts, Oversized, PartState, Slip};
use crate::input::{Field, Form, Scanner};
use base::error::Result;
use base::scene::{Panel, Scene};
use base::text::{Lang, Text};

/// The version of the objects that [`Run::record`] makes.
const RECORD_VERSION: u32 = 1;
/// Many JSON readers round a larger number.
const LARGEST_EXACT_DOUBLE: u64 = 1 << 53;

pub type Visitor<'a> = dyn FnMut(&mut dyn Run) -> Result<()> + 'a;

/// Makes a smaller input when it is wanted, unless that one turns out to break a guarantee.
pub type Candidate<'a> = Box<dyn Fn() -> Option<Arc<dyn Case>> + Sync + 'a>;

pub trait Problem: Sync {
    fn facts(&self) -> &'static Facts;

    /// The table of limits, in the order of the input.
    fn fields(&self) -> Vec<Field>;

    /// Every form of every catalogued mistake.
    fn mistakes(&self) -> Vec<Slip>;

    /// The rows of the manual's table of the state: a field's name with its members, and its meaning.
    fn state_fields(&self) -> Vec<(String, String)>;

    /// The columns of `trace --compact` after the step's number.
    fn compact_columns(&self) -> Text;

    /// What stands for each `[figure]` in the statement.
    fn figures(&self) -> Vec<Vec<Panel>>;

    /// Reads one input. The caller checks that nothing follows it.
    fn read(&self, scanner: &mut Scanner) -> Result<Arc<dyn Case>>;

    /// Reads one input from a generator's proposals.
    fn fill(&self, form: Form) -> Result<Arc<dyn Case>>;

    /// Reads a whole input and writes the answer, and spends nothing on what a [`Case`] could do besides.
    fn solve(&self, scanner: &mut Scanner, out: &mut dyn Write) -> Result<()>;

    fn oversized(&self) -> Option<&'static dyn Oversized>;

    fn is_search(&self) -> bool;

    /// The fields that say how large an input is.
    fn sizes(&self) -> Vec<Field> {
        self.fields().into_iter().filter(|field| field.is_size).collect()
    }
}

/// One input, which may be past the official limits.
pub trait Playable: Send + Sync {
    /// Writes the exact layout.
    fn write(&self, out: &mut dyn Write) -> io::Result<()>;

    /// By name.
    fn sizes(&self) -> Vec<(&'static str, u64)>;

    /// The right output, from the fast solver if there is one.
    fn answer(&self) -> String;

    fn right_run(&self) -> Box<dyn Run + '_>;

    fn text(&self) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("writing to memory succeeds");
        String::from_utf8(bytes).expect("inputs are ASCII")
    }
}

/// One input within the official limits. Where a method takes `slips`, none means the right rules.
pub trait Case: Playable {
    /// Plays the rules to their end, or until their fuel is gone.
    fn outcome(&self, slips: &[Slip]) -> Outcome;

    fn run(&self, slips: &[Slip]) -> Box<dyn Run + '_>;

    /// The number of steps, if the input states it.
    fn steps(&self) -> Option<u64>;

    /// The same input, stopped after 1 to [`Case::steps`] steps.
    fn stopped_after(&self, steps: u64) -> Option<Arc<dyn Case>>;

    /// Inputs within the official limits, boldest cut first. Some may not be less complex.
    fn simpler(&self) -> Vec<Candidate<'_>>;

    fn complexity(&self) -> Complexity;

    /// Roughly how long it takes, in no unit: it compares inputs of one problem.
    fn cost(&self) -> u64;

    /// For a search, what shows that `output` is not the best.
    fn witness(&self, output: &str) -> Option<Witness>;

    /// Another handle on the same input.
    fn shared(&self) -> Arc<dyn Case>;

    /// Its cases, if it is in the exam's format.
    fn members(&self) -> Option<&[Arc<dyn Case>]> {
        None
    }
}

/// How a program that follows some rules ends.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Prints(String),
    Endless,
    Crashes,
    /// It may do anything, so such a run is no evidence.
    Unforeseeable,
}

/// How hard an input is to work on paper. The fields count in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Complexity {
    pub values: usize,
    pub steps: u64,
    /// How far the values are from their plainest.
    pub weight: u64,
}

#[derive(Clone)]
pub struct Witness {
    pub sentence: Text,
    /// The same input, whose run is the solution that the sentence tells of.
    pub case: Arc<dyn Case>,
}

/// A run in progress.
pub trait Run {
    /// The number of steps taken.
    fn step(&self) -> u64;

    /// Takes one step, unless the run is over.
    fn advance(&mut self) -> bool;

    /// Goes to `step`, or to the end if that comes first.
    fn seek(&mut self, step: u64);

    /// What the last step printed, in a problem that prints as it goes.
    fn printed(&self) -> &str;

    /// The end of each phase of the last step. At step 0 there is one view, of the start.
    fn views(&self) -> Vec<Box<dyn View + '_>>;

    /// The end of the last step.
    fn now(&self) -> Box<dyn View + '_> {
        self.views().pop().expect("a step has a phase")
    }

    /// What happened in the last step, and why.
    fn caption(&self) -> Text {
        Text::join(&self.views().iter().map(|view| view.caption()).collect::<Vec<_>>(), " ")
    }

    /// One line of `trace --json`.
    fn record(&self, lang: Lang) -> String {
        let phase = |view: &dyn View| {
            Some(json!({"id": view.phase()?.0, "state": view.state(), "caption": view.caption().get(lang)}))
        };
        let phases: Value = self.views().iter().filter_map(|view| phase(&**view)).collect();
        let (step, state, caption) = (self.step(), self.now().state(), json!(self.caption().get(lang)));
        let step = if step <= LARGEST_EXACT_DOUBLE { json!(step) } else { json!(step.to_string()) };
        format!(r#"{{"version":{RECORD_VERSION},"step":{step},"state":{state},"caption":{caption},"phases":{phases}}}"#)
    }
}

/// The state at the end of one phase.
pub trait View {
    /// The phase's id and name; none at the start.
    fn phase(&self) -> Option<(&'static str, &'static Text)>;

    fn caption(&self) -> Text;

    fn scene(&self) -> Scene;

    fn parts(&self) -> Vec<PartState>;

    /// For `trace --json`.
    fn state(&self) -> Value;

    /// For `trace --compact`.
    fn compact(&self) -> String;
}
