//! Tests the catalogue's mistakes against the program.
//!
//! One wrong output proves little, since many faults give it. So a suspect must also predict the
//! tests that passed, and further inputs on which it parts from the rules and from each rival.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Failure;
use super::lab::Lab;
use crate::engine::{self, Case, Outcome, Slip};
use crate::error::Result;
use crate::judge::{Verdict, interrupt, parallel};

/// On this many probes a suspect must be wrong in just the way that the program is.
const AGAINST_THE_RULES: usize = 24;
/// Or on this many, if each costs a whole time limit.
const ENDLESS_PROBES: usize = 4;
const AGAINST_A_RIVAL: usize = 2;
/// Far from the seeds that people give `--stress`.
const FIRST_SEED: u64 = 1 << 40;
/// Some mistakes hardly ever differ from a rival, so that search ends sooner.
const SEEDS_FOR_RIVALS: u64 = 200;
/// A probe of this cost keeps a slow program quick.
const SMALL_COST: u64 = 20_000;

/// Leaves in the lab only the suspects that pass every check, and returns the probes.
pub fn examine(lab: &Lab, passed: usize, failure: &Failure) -> Result<Vec<Arc<dyn Case>>> {
    lab.learn_from(&*failure.case, &failure.attempt);
    for index in (0..passed).take_while(|_| !lab.suspects().is_empty()) {
        interrupt::check()?;
        let case = lab.judge.plan.test(index)?.case;
        lab.learn(&*case, Verdict::Accepted, Some(&case.answer()));
    }
    let probes = probes(lab, failure)?;
    parallel::first(lab.judge.jobs, 0..probes.len(), |index, cancel| {
        lab.run(&*probes[index], cancel)?;
        Ok(lab.suspects().is_empty().then_some(()))
    })?;
    Ok(probes)
}

/// What further inputs must show of a suspect, and how many are still wanted. Slips go by their index.
struct Doubt {
    suspect: usize,
    test: Test,
    wanted: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Test {
    BreaksTheRules,
    /// Any program that always crashes or hangs would fit the other tests.
    EndsWell,
    DiffersFrom(usize),
}

fn doubts(all: &[Slip], suspects: &[Slip], verdict: Verdict) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for suspect in (0..all.len()).filter(|&index| suspects.contains(&all[index])) {
        let mut add = |test, wanted| doubts.push(Doubt { suspect, test, wanted });
        add(Test::BreaksTheRules, if verdict == Verdict::TimeLimit { ENDLESS_PROBES } else { AGAINST_THE_RULES });
        if verdict != Verdict::WrongAnswer {
            add(Test::EndsWell, AGAINST_THE_RULES);
        }
        let rivals = (0..all.len()).filter(|&rival| all[rival].id != all[suspect].id);
        rivals.for_each(|rival| add(Test::DiffersFrom(rival), AGAINST_A_RIVAL));
    }
    doubts
}

/// Dismisses a suspect for which too few are found.
fn probes(lab: &Lab, failure: &Failure) -> Result<Vec<Arc<dyn Case>>> {
    let (problem, suite) = (lab.judge.plan.problem, &lab.judge.plan.suite);
    let all = problem.mistakes();
    let mut doubts = doubts(&all, &lab.suspects(), failure.attempt.verdict);
    let most_cost = SMALL_COST.max(2 * failure.case.cost()).max(suite[suite.len() / 2].case.cost());
    let (mut probes, mut seen) = (Vec::new(), HashSet::from([failure.case.text()]));
    for tried in 0..lab.judge.plan.probing_seeds {
        let is_rival = |doubt: &Doubt| matches!(doubt.test, Test::DiffersFrom(_));
        doubts.retain(|doubt| doubt.wanted > 0 && (tried < SEEDS_FOR_RIVALS || !is_rival(doubt)));
        if doubts.is_empty() {
            break;
        }
        interrupt::check()?;
        let case = engine::stress_test(problem, FIRST_SEED + tried).case;
        if case.cost() > most_cost || !seen.insert(case.text()) {
            continue;
        }
        let mut outcomes = HashMap::new();
        let mut outcome = |slip: usize| outcomes.entry(slip).or_insert_with(|| case.outcome(&[all[slip]])).clone();
        let eased = doubts.iter_mut().filter(|doubt| match (doubt.test, outcome(doubt.suspect)) {
            (Test::BreaksTheRules, Outcome::Endless) => failure.attempt.verdict == Verdict::TimeLimit,
            (Test::BreaksTheRules, own) => own != Outcome::Prints(case.answer()),
            (_, Outcome::Endless) | (Test::EndsWell, Outcome::Crashes) => false,
            (Test::EndsWell, _) => true,
            (Test::DiffersFrom(rival), own) => own != outcome(rival),
        });
        if eased.map(|doubt| doubt.wanted -= 1).count() > 0 {
            probes.push(case);
        }
    }
    let unproved: Vec<_> = doubts.iter().filter(|doubt| doubt.wanted > 0).map(|doubt| all[doubt.suspect]).collect();
    lab.dismiss(&unproved);
    Ok(if lab.suspects().is_empty() { Vec::new() } else { probes })
}
