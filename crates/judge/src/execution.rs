//! One run of a program: what it is given, and what comes of it.

use std::io::{self, Write};
use std::time::Duration;

use base::text::{Text, pattern};
use engine::Case;

use crate::Verdict;

#[derive(Clone, Copy)]
pub enum Input<'a> {
    Case(&'a dyn Case),
    /// It need not be an input of the problem.
    Text(&'a str),
    /// The same, but with its own count if the program is in the exam's format.
    Whole(&'a str),
}

impl Input<'_> {
    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Case(case) => case.write(out),
            Self::Text(text) | Self::Whole(text) => out.write_all(text.as_bytes()),
        }
    }

    pub fn cases(self) -> u32 {
        match self {
            Self::Case(case) => case.members().map_or(1, |cases| cases.len() as u32),
            Self::Text(_) | Self::Whole(_) => 1,
        }
    }
}

/// How one run from a fresh start is made.
#[derive(Clone, Copy)]
pub struct Terms {
    /// The CPU time that it gets, if that is less than its limit.
    pub patience: Duration,
    /// Whether a verdict rests on it. A time-out is then tried again if a busy machine may have caused it.
    pub is_decisive: bool,
    /// Whether its memory is wanted exactly, however little it is.
    pub is_measured: bool,
    /// Decides the order of Python's sets. Without one, chance does.
    pub hash_seed: Option<u32>,
}

impl Terms {
    pub const USUAL: Self = Self { patience: Duration::MAX, is_decisive: false, is_measured: false, hash_seed: None };

    pub fn within(patience: Duration) -> Self {
        Self { patience, ..Self::USUAL }
    }
}

/// Says whether the result of a run is no longer wanted.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// It ended badly by itself, in this way.
    Crashed(Text),
    OutOfTime,
    /// It ended by itself, a little past the time limit.
    OnlyJustLate,
    /// It rested too long, using no CPU time.
    Asleep,
    OutOfMemory,
    TooMuchOutput,
    Cancelled,
}

#[derive(Clone)]
pub struct Execution {
    pub ending: Ending,
    /// CPU time.
    pub time: Duration,
    /// How long it slept or waited, without the time that it waited for a core.
    pub rest: Duration,
    /// Peak resident bytes, or 0 where the system does not tell.
    pub memory: u64,
    pub stdout: String,
    /// The same as it was printed, if the `#1` of the exam's format has been taken from `stdout`.
    pub numbered: Option<String>,
    /// Its start and its end, if it is long.
    pub stderr: String,
    /// A warm run has no memory, and its way of crashing is not told. Its time is right only as part of a sum.
    pub is_warm: bool,
}

impl Execution {
    /// What it costs a budget. A busy machine adds nothing to it.
    pub fn effort(&self) -> Duration {
        self.time + self.rest
    }

    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Finished
    }

    /// How the program ended, if it ended badly by itself.
    pub fn crash(&self) -> Option<Text> {
        match &self.ending {
            Ending::Crashed(how) => Some(how.clone()),
            _ => None,
        }
    }
}

/// One run on one input.
#[derive(Clone)]
pub struct Attempt {
    pub verdict: Verdict,
    pub run: Execution,
    /// All of standard output, if the run holds only the answer that was sifted from it.
    pub unsifted: Option<String>,
}

impl Attempt {
    pub fn new(case: &dyn Case, run: Execution) -> Self {
        Self { verdict: Verdict::of(&run, &case.answer()), run, unsifted: None }
    }

    pub fn whole_output(&self) -> &str {
        self.unsifted.as_ref().unwrap_or(&self.run.stdout)
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// A thread may die, or an exception be caught and printed, in a program that ends well.
    pub fn has_traceback(&self) -> bool {
        pattern(r"(?m)^Traceback \(most recent call last\)|^\s+at .*:\d+\)?\r?$|^thread '.*panicked at")
            .is_match(&self.run.stderr)
    }
}
