//! Runs a plan's tests, up to the first failure.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, RwLock};
use std::time::Duration;

use super::process::{Cancel, Ending};
use super::{Attempt, Judge, Verdict, parallel};
use crate::engine::{Case, Test};
use crate::error::Result;
use crate::text::text;

/// So many of the suite's heaviest tests run fresh, to measure time and memory.
const MEASURED: usize = 2;
/// After a time-out, the search for a worse fault ends at this many more.
const MOST_FURTHER_TIME_OUTS: usize = 2;

/// Each judge that is running tests holds a reference.
static JUDGES: LazyLock<Arc<()>> = LazyLock::new(Arc::default);
/// Every run of a test holds it, and one that must be alone holds it for writing.
static COMPANY: RwLock<()> = RwLock::new(());

#[derive(Default)]
pub struct Outcome {
    /// The number of tests before the first failure.
    pub passed: usize,
    /// The most CPU time that one run took.
    pub time: Duration,
    /// The same of the runs that passed.
    pub passing_time: Duration,
    pub memory: u64,
    /// Whether some right answer had other line breaks than the statement asks for.
    pub has_other_lines: bool,
    pub failure: Option<(Test, Attempt)>,
}

impl Outcome {
    fn record(&mut self, case: &dyn Case, attempt: &Attempt) {
        (self.time, self.memory) = (self.time.max(attempt.run.time), self.memory.max(attempt.run.memory));
        if attempt.passed() {
            self.passing_time = self.passing_time.max(attempt.run.time);
            let lines = |text: &str| {
                text.lines().map(|line| line.split_whitespace().count()).filter(|&count| count > 0).collect::<Vec<_>>()
            };
            self.has_other_lines |= lines(&attempt.run.stdout) != lines(&case.answer());
        }
    }
}

/// What comes after a time-out.
pub struct Beyond {
    /// Further tests that passed.
    pub passed: usize,
    /// A wrong answer or a crash, which matters more.
    pub failure: Option<(Test, Attempt)>,
}

impl Judge<'_> {
    pub fn run_tests(&self) -> Result<Outcome> {
        let (total, suite) = (self.plan.total(), self.plan.fixed().end);
        self.progress.begin(text!("Running {total} tests", "테스트 {total}개 실행 중"), Some(total));
        let (outcome, presence) = (Mutex::new(Outcome::default()), Arc::clone(&JUDGES));
        let try_test = |index: usize, cancel: Cancel| {
            let test = self.plan.test(index)?;
            let is_measured = index == 0 || (suite - MEASURED..suite).contains(&index);
            let has_company = index > 0 && self.jobs > 1 || Arc::strong_count(&presence) > 2;
            let attempt = self.fair_attempt(&*test.case, is_measured, has_company, cancel)?;
            self.progress.count_run();
            if attempt.passed() {
                outcome.lock().expect("no holder panics").record(&*test.case, &attempt);
            }
            Ok((!attempt.passed()).then_some((test, attempt)))
        };
        // The first test runs alone, so that a program that eats all memory does so only once.
        let found = match parallel::first(1, 0..1, try_test)? {
            None => parallel::first(self.jobs, 1..total, try_test)?,
            found => found,
        };
        let mut outcome = outcome.into_inner().expect("no holder panics");
        (outcome.passed, outcome.failure) = (total, None);
        if let Some((index, (test, attempt))) = found {
            outcome.record(&*test.case, &attempt);
            (outcome.passed, outcome.failure) = (index, Some((test, attempt)));
        }
        Ok(outcome)
    }

    /// A warm run may pass a test, but only a fresh one can fail it. Cores share caches and clock speed, so a
    /// time-out that came in company, or only just, is tried again with no other run beside it.
    fn fair_attempt(&self, case: &dyn Case, is_measured: bool, has_company: bool, cancel: Cancel) -> Result<Attempt> {
        let attempt = {
            let _shared = COMPANY.read();
            let warm = if is_measured { None } else { self.runner.warm_attempt(case, cancel) };
            match warm {
                Some(warm) if warm.passed() => return Ok(warm),
                _ => {}
            }
            let fresh = self.runner.attempt(case, cancel)?;
            if warm.is_some() && fresh.passed() {
                self.runner.stop_warm_runs();
            }
            fresh
        };
        let is_doubtful = match attempt.run.ending {
            Ending::OnlyJustLate => true,
            Ending::OutOfTime => has_company,
            _ => false,
        };
        if !is_doubtful {
            return Ok(attempt);
        }
        let _alone = COMPANY.write();
        self.runner.attempt(case, cancel)
    }

    /// Goes on after the test at `timed_out`, giving each run only `patience`.
    pub fn run_beyond(&self, timed_out: usize, patience: Duration) -> Result<Beyond> {
        self.progress.begin(text!("Running the tests after the time-out", "나머지 테스트 실행 중"), None);
        let (passed, time_outs) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let found = parallel::first(1, timed_out + 1..self.plan.fixed().end, |index, cancel| {
            let test = self.plan.test(index)?;
            let attempt = self.runner.attempt_within(&*test.case, patience, cancel)?;
            self.progress.count_run();
            Ok(match attempt.verdict {
                Verdict::WrongAnswer | Verdict::RuntimeError => Some(Some((test, attempt))),
                Verdict::Accepted => {
                    passed.fetch_add(1, Relaxed);
                    None
                }
                _ => (time_outs.fetch_add(1, Relaxed) + 1 == MOST_FURTHER_TIME_OUTS).then_some(None),
            })
        })?;
        Ok(Beyond { passed: passed.into_inner(), failure: found.and_then(|(_, failure)| failure) })
    }
}
