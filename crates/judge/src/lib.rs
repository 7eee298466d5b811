//! Runs a learner's program on tests, and gives a verdict.
//!
//! It starts no process and reads no clock. A host hands it those through four small traits:
//!
//! ```text
//! Toolchain  --builds-->  Executor  --may have-->  Inspector          Machine
//!                         runs it                  watches and        CPU time, threads,
//!                                                  edits it           cancellation
//! ```

mod exam;
mod execution;
pub mod inspector;
pub mod languages;
pub mod limits;
mod machine;
pub mod parallel;
mod plan;
mod program;
mod recognition;
pub mod record;
mod source;
mod suite;
mod verdict;

use base::error::Result;
use base::text::Text;
use engine::Case;
pub use exam::OneCase;
pub use execution::{Attempt, Cancel, Ending, Execution, Input, Terms};
pub use inspector::Inspector;
pub use machine::{Host, Machine};
pub use plan::{OwnTests, Plan};
pub use program::{Aid, Build, CompileError, Executor, NamedFile, Program, Toolchain};
pub use recognition::format_of;
pub use source::{Source, Subject};
pub use suite::{RUNS_OF_A_SEED, TestResults};
pub use verdict::{Verdict, same_tokens};

/// Where long work says how far it is.
pub trait Progress: Sync {
    fn begin(&self, activity: Text, runs: Option<usize>);
    fn count_run(&self);
}

pub struct Silent;

impl Progress for Silent {
    fn begin(&self, _: Text, _: Option<usize>) {}
    fn count_run(&self) {}
}

/// Judges a run again, by a part of its output.
pub type Sift<'a> = &'a (dyn Fn(&dyn Case, Attempt) -> Attempt + Sync);

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub plan: &'a Plan,
    pub executor: &'a dyn Executor,
    pub machine: &'a dyn Machine,
    pub jobs: usize,
    pub progress: &'a dyn Progress,
    /// Present if a program with debugging lines is judged by its answers alone.
    pub sift: Option<Sift<'a>>,
}

impl Judge<'_> {
    /// A fresh run.
    pub fn attempt(&self, case: &dyn Case, terms: Terms, cancel: Cancel) -> Result<Attempt> {
        Ok(self.judged(case, self.executor.run(Input::Case(case), terms, cancel)?))
    }

    pub fn warm_attempt(&self, case: &dyn Case, hash_seed: Option<u32>, cancel: Cancel) -> Option<Attempt> {
        Some(self.judged(case, self.executor.run_warm(case, hash_seed, cancel)?))
    }

    fn judged(&self, case: &dyn Case, run: Execution) -> Attempt {
        let attempt = Attempt::new(case, run);
        match self.sift {
            Some(sift) => sift(case, attempt),
            None => attempt,
        }
    }
}
