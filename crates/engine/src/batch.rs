//! The exam's format: several cases in one input, and a number before each answer.
//!
//! ```text
//! 2            #1 answer
//! case         #2 answer
//! case
//! ```
//!
//! A batch is itself a [`Case`], so it is judged, shrunk and shown like any other. Its run is that of its last case.

use std::io::{self, Write};
use std::sync::Arc;

use super::{Candidate, Case, Complexity, Outcome, Playable, Problem, Run, Slip, Test, Witness, examples, suite};
use crate::input::{Place, Scanner};
use base::error::Result;
use base::text::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CaseFormat {
    /// One case, and its answer alone.
    #[default]
    Plain,
    Exam,
}

impl CaseFormat {
    pub const ALL: [Self; 2] = [Self::Plain, Self::Exam];

    pub fn id(self) -> &'static str {
        ["plain", "exam"][self as usize]
    }

    pub fn by_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.id() == id)
    }
}

pub struct Batch(Vec<Arc<dyn Case>>);

impl Batch {
    /// As in the exam.
    pub const USUAL_CASES: usize = 10;
    pub const MOST_CASES: usize = 1000;

    /// There must be at least one.
    pub fn of(cases: Vec<Arc<dyn Case>>) -> Arc<dyn Case> {
        assert!(!cases.is_empty());
        Arc::new(Self(cases))
    }

    pub(super) fn read(problem: &dyn Problem, scanner: &mut Scanner) -> Result<Arc<dyn Case>> {
        let most = Self::MOST_CASES as u64;
        let expected = || text!("the number of cases, from 1 to {most}", "테스트 케이스의 수(1~{most})");
        let count = scanner.number(Place::Anywhere, 1..=most, expected)?;
        let mut cases = Vec::new();
        for number in 1..=count {
            let hint =
                || text!("This is in case {number} of {count}.", "테스트 케이스 {count}개 중 {number}번째입니다.");
            cases.push(problem.read(scanner).map_err(|error| error.with_hint(hint()))?);
        }
        scanner.finish()?;
        Ok(Self::of(cases))
    }

    /// The ten that a candidate may run in the room: the examples, and some of the lighter tests.
    pub fn samples(problem: &dyn Problem) -> Arc<dyn Case> {
        let mut cases = examples(problem).to_vec();
        let suite = suite(problem);
        let (wanted, lighter) = (Self::USUAL_CASES - cases.len(), suite.len() * 3 / 4);
        cases.extend((1..=wanted).map(|index| Arc::clone(&suite[index * lighter / wanted].case)));
        Self::of(cases)
    }

    /// A suite's tests, ten at a time. What one case leaves behind may harm one of its own size, or only a smaller one.
    pub fn tests(suite: &[Test]) -> Vec<Test> {
        let cases: Vec<_> = suite.iter().map(|test| Arc::clone(&test.case)).collect();
        let mut groups: Vec<_> = cases[..cases.len() / 2].chunks(Self::USUAL_CASES).map(<[_]>::to_vec).collect();
        let stride = cases.len().div_ceil(Self::USUAL_CASES);
        for skipped in (0..stride).rev() {
            groups.push(cases.iter().rev().skip(skipped).step_by(stride).cloned().collect());
        }
        (1..)
            .zip(groups)
            .map(|(number, group)| Test { name: format!("together-{number:02}"), case: Self::of(group) })
            .collect()
    }

    fn last(&self) -> &dyn Case {
        &**self.0.last().expect("there is a case")
    }
}

fn numbered(number: usize, answer: &str) -> String {
    format!("#{number} {}\n", answer.trim_end())
}

impl Playable for Batch {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.0.len())?;
        self.0.iter().try_for_each(|case| case.write(out))
    }

    fn sizes(&self) -> Vec<(&'static str, u64)> {
        self.0.iter().flat_map(|case| case.sizes()).collect()
    }

    fn answer(&self) -> String {
        (1..).zip(&self.0).map(|(number, case)| numbered(number, &case.answer())).collect()
    }

    fn right_run(&self) -> Box<dyn Run + '_> {
        self.last().right_run()
    }
}

impl Case for Batch {
    fn outcome(&self, slips: &[Slip]) -> Outcome {
        let mut output = String::new();
        for (number, case) in (1..).zip(&self.0) {
            match case.outcome(slips) {
                Outcome::Prints(answer) => output += &numbered(number, &answer),
                halt => return halt,
            }
        }
        Outcome::Prints(output)
    }

    fn run(&self, slips: &[Slip]) -> Box<dyn Run + '_> {
        self.last().run(slips)
    }

    fn steps(&self) -> Option<u64> {
        None
    }

    fn stopped_after(&self, _: u64) -> Option<Arc<dyn Case>> {
        None
    }

    /// First with fewer cases, and then with one of them simpler.
    fn simpler(&self) -> Vec<Candidate<'_>> {
        let mut candidates: Vec<Candidate> = Vec::new();
        for dropped in (0..self.0.len()).rev().filter(|_| self.0.len() > 1) {
            candidates.push(Box::new(move || Some(Self::of([&self.0[..dropped], &self.0[dropped + 1..]].concat()))));
        }
        for (index, case) in self.0.iter().enumerate() {
            for make in case.simpler() {
                candidates.push(Box::new(move || {
                    let mut cases = self.0.clone();
                    cases[index] = make()?;
                    Some(Self::of(cases))
                }));
            }
        }
        candidates
    }

    fn complexity(&self) -> Complexity {
        let mut sum = Complexity { values: 1, steps: 0, weight: 0 };
        for own in self.0.iter().map(|case| case.complexity()) {
            sum.values += own.values;
            sum.steps += own.steps;
            sum.weight += own.weight;
        }
        sum
    }

    fn cost(&self) -> u64 {
        self.0.iter().map(|case| case.cost()).sum()
    }

    fn witness(&self, _: &str) -> Option<Witness> {
        None
    }

    fn shared(&self) -> Arc<dyn Case> {
        Self::of(self.0.clone())
    }

    fn members(&self) -> Option<&[Arc<dyn Case>]> {
        Some(&self.0)
    }
}
