//! Builds a learner's program, runs it on tests under limits, and gives a verdict.

pub mod cache;
mod compile;
pub mod interrupt;
pub mod languages;
pub mod limits;
pub mod parallel;
mod plan;
pub mod process;
mod program;
pub mod source;
mod verdict;

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::engine::{self, Case, Problem, Test};
use crate::error::Result;
use crate::text::{Text, text};
pub use compile::CompileError;
pub use plan::Plan;
pub use program::{Attempt, Program};
pub use verdict::{Verdict, same_tokens};

/// Where long work says how far it is.
pub trait Progress: Sync {
    fn begin(&self, activity: Text, runs: Option<usize>);
    fn count_run(&self);
}

/// Whatever is being judged: a learner's program, or in the tests a mistake played in this process.
pub trait Runner: Sync {
    fn attempt(&self, case: &dyn Case, cancel: process::Cancel) -> Result<Attempt>;

    /// The program behind it, whose source can be looked into.
    fn program(&self) -> Option<&Program>;
}

pub struct Judge<'a> {
    pub plan: &'a Plan,
    pub runner: &'a dyn Runner,
    pub jobs: usize,
    pub progress: &'a dyn Progress,
}

pub struct Outcome {
    /// The number of tests before the first failure.
    pub passed: usize,
    /// The most that one run took.
    pub time: Duration,
    pub memory: u64,
    pub failure: Option<(Test, Attempt)>,
}

impl Judge<'_> {
    pub fn run_tests(&self) -> Result<Outcome> {
        let total = self.plan.total();
        self.progress.begin(text!("Running {total} tests", "테스트 {total}개 실행 중"), Some(total));
        let peaks = Mutex::new((Duration::ZERO, 0));
        let record = |attempt: &Attempt| {
            let mut peaks = peaks.lock().expect("no holder panics");
            *peaks = (attempt.run.time.max(peaks.0), attempt.run.memory.max(peaks.1));
        };
        let try_test = |index, cancel: process::Cancel| {
            let test = self.plan.test(index)?;
            let attempt = self.runner.attempt(&*test.case, cancel)?;
            self.progress.count_run();
            if attempt.passed() {
                record(&attempt);
            }
            Ok((!attempt.passed()).then_some((test, attempt)))
        };
        // The first test runs alone, so that a program that eats all memory does so only once.
        let found = match parallel::first(1, 0..1, try_test)? {
            None => parallel::first(self.jobs, 1..total, try_test)?,
            found => found,
        };
        let (passed, failure) = found.map_or((total, None), |(index, failure)| (index, Some(failure)));
        failure.iter().for_each(|(_, attempt)| record(attempt));
        let (time, memory) = peaks.into_inner().expect("no holder panics");
        Ok(Outcome { passed, time, memory, failure })
    }
}

/// Gives a program the input files that it names, unless it does as well without. Many name one
/// only for use at home, and some then write their answer to a file too.
pub fn settle_input_files(program: &mut Program, problem: &dyn Problem) -> Result<()> {
    /// A program that finds no file may spin.
    const PATIENCE: Duration = Duration::from_secs(3);
    if program.input_names().next().is_none() {
        return Ok(());
    }
    let [_, example] = engine::examples(problem);
    let try_example = |program: &Program| {
        let start = Instant::now();
        program.attempt(&*example, &|| start.elapsed() > PATIENCE)
    };
    let without = try_example(program)?;
    if without.passed() {
        return Ok(());
    }
    program.gets_files = true;
    let (without, with) = (without.run, try_example(program)?.run);
    let answers_anyway = without.succeeded()
        && !without.stdout.is_empty()
        && with.succeeded()
        && (with.stdout.is_empty() || with.stdout == without.stdout);
    let fails_alike = !without.succeeded() && !without.stderr.is_empty() && with.stderr == without.stderr;
    program.gets_files = !answers_anyway && !fails_alike;
    Ok(())
}
