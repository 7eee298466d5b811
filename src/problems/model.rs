//! What a problem provides. Methods with a default are optional.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Facts, Sizes, Variant};
use crate::error::Result;
use crate::input::Scanner;
use crate::scene::Scene;
use crate::text::{Lang, Text};

/// The version of the objects that [`Run::record`] makes.
const RECORD_VERSION: u32 = 1;
/// Many JSON readers round a larger number.
const LARGEST_EXACT_DOUBLE: u64 = 1 << 53;

pub type Visitor<'a> = dyn FnMut(&mut dyn Run) -> Result<()> + 'a;

pub trait Problem: Sync {
    fn facts(&self) -> &'static Facts;

    /// Reads one input. The caller checks that nothing follows it.
    fn read(&self, scanner: &mut Scanner) -> Result<Box<dyn Case>>;

    /// Every form of every catalogued mistake.
    fn mistakes(&self) -> Vec<Variant> {
        Vec::new()
    }

    /// Why an input of these sizes cannot be generated, though each is within its own limit.
    fn refuse_sizes(&self, _sizes: &Sizes) -> Option<Text> {
        None
    }

    /// Reads a whole input and writes the answer. Override it to stream.
    fn solve(&self, scanner: &mut Scanner, out: &mut dyn Write) -> Result<()> {
        let case = self.read(scanner)?;
        scanner.finish()?;
        Ok(out.write_all(case.answer().as_bytes())?)
    }

    /// Reads a whole input and lends its run to `visit`. Override it to stream.
    fn follow(&self, scanner: &mut Scanner, visit: &mut Visitor) -> Result<()> {
        let case = self.read(scanner)?;
        scanner.finish()?;
        visit(case.run(None).as_mut())
    }
}

/// One input.
pub trait Case: Send + Sync {
    /// Writes the exact layout.
    fn write(&self, out: &mut dyn Write) -> io::Result<()>;

    /// One value for each of [`Facts::sizes`].
    fn sizes(&self) -> Vec<u64>;

    /// Starts a run under the right rules, or under a mistake.
    fn run(&self, mistake: Option<Variant>) -> Box<dyn Run + '_>;

    /// The right output. Override it with a fast solver.
    fn answer(&self) -> String {
        self.output(None)
    }

    /// The number of steps, if the input states it.
    fn steps(&self) -> Option<u64> {
        None
    }

    /// The same input, stopped after 1 to [`Case::steps`] steps.
    fn stopped_after(&self, _steps: u64) -> Option<Box<dyn Case>> {
        None
    }

    /// Simpler inputs within the official limits, boldest first. The shrinker skips those that are not simpler.
    fn simpler(&self) -> Vec<Box<dyn Case>> {
        Vec::new()
    }

    /// What the rules, or a mistaken version of them, print.
    fn output(&self, mistake: Option<Variant>) -> String {
        let mut run = self.run(mistake);
        let mut lines = Vec::new();
        while run.advance() {
            lines.extend(run.printed());
        }
        lines.extend(run.result());
        lines.into_iter().map(|line| line + "\n").collect()
    }

    fn text(&self) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("writing to memory succeeds");
        String::from_utf8(bytes).expect("inputs are ASCII")
    }
}

/// A simulation in progress.
pub trait Run {
    /// The number of steps taken.
    fn step(&self) -> u64;

    /// Takes one step, unless the run is over.
    fn advance(&mut self) -> bool;

    /// Goes to `step`, or to the end if that comes first. Override it with a short cut.
    fn seek(&mut self, step: u64) {
        while self.step() < step && self.advance() {}
    }

    /// The line that the last step printed.
    fn printed(&self) -> Option<String> {
        None
    }

    /// The line that is printed if the run ends here.
    fn result(&self) -> Option<String> {
        None
    }

    fn scene(&self) -> Scene;

    /// The fields of the state for `trace --json`. None is ever removed or renamed.
    fn state(&self) -> Value;

    /// The state on one line, as [`Facts::compact`] describes it.
    fn compact(&self) -> String;

    /// One line of `trace --json`.
    fn record(&self, lang: Lang) -> String {
        let (step, state, caption) = (self.step(), self.state(), json!(self.scene().caption.get(lang)));
        let step = if step <= LARGEST_EXACT_DOUBLE { json!(step) } else { json!(step.to_string()) };
        format!(r#"{{"version":{RECORD_VERSION},"step":{step},"state":{state},"caption":{caption}}}"#)
    }
}

pub fn boxed(case: impl Case + 'static) -> Box<dyn Case> {
    Box::new(case)
}
