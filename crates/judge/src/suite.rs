//! Runs a plan's tests, up to the first failure.

use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;

use crate::{Attempt, Cancel, Input, Judge, Terms, Verdict, parallel};
use base::error::Result;
use base::text::text;
use engine::{Case, Test};

/// A program whose answer may depend on the order of a set gets another hash seed after so many further inputs.
pub const RUNS_OF_A_SEED: usize = 6;
/// So many of the suite's heaviest tests run fresh, to measure time and memory.
const MEASURED: usize = 2;
/// After a time-out, the search for a worse fault ends at this many more.
const MOST_FURTHER_TIME_OUTS: usize = 2;
/// No further input is begun once they have taken this much of the program's CPU time.
const FURTHER_TIME: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct TestResults {
    /// The number of the plan's tests that passed in a row, from its first.
    pub passed: usize,
    /// The most CPU time that one run took.
    pub time: Duration,
    /// The same of the runs that passed.
    pub passing_time: Duration,
    /// What all the runs together would cost a budget.
    pub effort: Duration,
    pub memory: u64,
    /// Whether some right answer had other line breaks than the statement asks for.
    pub has_other_lines: bool,
    pub failure: Option<(Test, Attempt)>,
}

impl TestResults {
    fn record(&mut self, case: &dyn Case, attempt: &Attempt) {
        let time = if attempt.run.is_warm { Duration::ZERO } else { attempt.run.time };
        // The limit is for one case.
        let time = time / Input::Case(case).cases();
        self.time = self.time.max(time);
        self.effort += attempt.run.effort();
        self.memory = self.memory.max(attempt.run.memory);
        if attempt.passed() {
            self.passing_time = self.passing_time.max(time);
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
    /// A wrong answer or a crash, which matters more, and its test's place in the plan.
    pub failure: Option<(Test, Attempt)>,
    pub failure_index: usize,
}

/// Where a series of tests ended early, and the failure that ended it, if one did.
struct Stop {
    index: usize,
    failure: Option<(Test, Attempt)>,
}

impl Judge<'_> {
    pub fn run_tests(&self) -> Result<TestResults> {
        let (results, further) = (Mutex::new(TestResults::default()), self.plan.further());
        let stop = match self.run_all(further.start, &results)? {
            None => self.run_further(further.clone(), &results)?,
            stop => stop,
        };
        let Stop { index, failure } = stop.unwrap_or(Stop { index: further.end, failure: None });
        let mut results = results.into_inner().expect("no holder panics");
        if let Some((test, attempt)) = &failure {
            results.record(&*test.case, attempt);
        }
        Ok(TestResults { passed: index, failure, ..results })
    }

    fn run_all(&self, end: usize, results: &Mutex<TestResults>) -> Result<Option<Stop>> {
        let count = end - self.plan.counterexamples.len();
        self.progress.begin(text!("Running {count} tests", "테스트 {count}개 실행 중"), Some(end));
        let heaviest = self.plan.fixed().end - MEASURED..self.plan.fixed().end;
        let try_test = |index: usize, cancel: Cancel| {
            let terms = Terms { is_measured: index == 0 || heaviest.contains(&index), ..Terms::USUAL };
            Ok(self.run_one(index, terms, results, cancel)?.err())
        };
        // The first test runs alone, so that a program that eats all memory does so only once.
        let found = match parallel::first(self.machine, 1, 0..1, try_test)? {
            None => parallel::first(self.machine, self.jobs, 1..end, try_test)?,
            found => found,
        };
        Ok(found.map(|(_, stop)| stop))
    }

    /// They go in batches. Each has a hash seed of its own, if that can matter to the program.
    fn run_further(&self, indexes: Range<usize>, results: &Mutex<TestResults>) -> Result<Option<Stop>> {
        self.progress.begin(text!("Running further inputs", "추가 입력 실행 중"), Some(indexes.len()));
        let needs_seeds = self.executor.program().may_depend_on_hashing;
        let batch_size = if needs_seeds { RUNS_OF_A_SEED } else { 1 };
        let spent = Mutex::new(Duration::ZERO);
        let spent = || spent.lock().expect("no holder panics");
        let found =
            parallel::first(self.machine, self.jobs, 0..indexes.len().div_ceil(batch_size), |batch, cancel| {
                let terms = Terms { hash_seed: needs_seeds.then_some(batch as u32), ..Terms::USUAL };
                for index in indexes.clone().skip(batch * batch_size).take(batch_size) {
                    if *spent() >= FURTHER_TIME {
                        return Ok(Some(Stop { index, failure: None }));
                    }
                    match self.run_one(index, terms, results, cancel)? {
                        Ok(time) => *spent() += time,
                        Err(stop) => return Ok(Some(stop)),
                    }
                }
                Ok(None)
            })?;
        Ok(found.map(|(_, stop)| stop))
    }

    /// Gives the CPU time of a test that passed.
    fn run_one(
        &self,
        index: usize,
        terms: Terms,
        results: &Mutex<TestResults>,
        cancel: Cancel,
    ) -> Result<std::result::Result<Duration, Stop>> {
        let test = self.plan.test(index)?;
        let attempt = self.warm_or_fresh(&*test.case, Terms { is_decisive: true, ..terms }, cancel)?;
        self.progress.count_run();
        if !attempt.passed() {
            return Ok(Err(Stop { index, failure: Some((test, attempt)) }));
        }
        results.lock().expect("no holder panics").record(&*test.case, &attempt);
        Ok(Ok(attempt.run.time))
    }

    /// A warm run may pass a test, but only a fresh one can fail it.
    fn warm_or_fresh(&self, case: &dyn Case, terms: Terms, cancel: Cancel) -> Result<Attempt> {
        let warm = if terms.is_measured { None } else { self.warm_attempt(case, terms.hash_seed, cancel) };
        match warm {
            Some(warm) if warm.passed() => return Ok(warm),
            _ => {}
        }
        let fresh = self.attempt(case, terms, cancel)?;
        if warm.is_some() && fresh.passed() {
            self.executor.stop_warm_runs();
        }
        Ok(fresh)
    }

    /// Goes on after the test at `timed_out`, giving each run only `patience`.
    pub fn run_beyond(&self, timed_out: usize, patience: Duration) -> Result<Beyond> {
        self.progress.begin(text!("Running the tests after the time-out", "나머지 테스트 실행 중"), None);
        let mut beyond = Beyond { passed: 0, failure: None, failure_index: 0 };
        let mut time_outs = 0;
        for index in timed_out + 1..self.plan.fixed().end {
            let test = self.plan.test(index)?;
            let attempt = self.attempt(&*test.case, Terms::within(patience), &|| false)?;
            self.progress.count_run();
            match attempt.verdict {
                Verdict::Accepted => beyond.passed += 1,
                Verdict::WrongAnswer | Verdict::RuntimeError => {
                    (beyond.failure, beyond.failure_index) = (Some((test, attempt)), index)
                }
                _ => time_outs += 1,
            }
            if beyond.failure.is_some() || time_outs == MOST_FURTHER_TIME_OUTS {
                break;
            }
        }
        Ok(beyond)
    }
}
