//! Tests the catalogue's mistakes against the program.
//!
//! One wrong output proves little, since many faults give it. So a suspect must also predict the
//! tests that passed, and further inputs on which it parts from the rules and from each rival.

use std::sync::Arc;

use super::Failure;
use super::lab::Lab;
use crate::error::Result;
use crate::judge::{Verdict, interrupt, parallel};
use crate::problems::{self, Case, Problem, Variant};

/// On this many probes a suspect must be wrong in just the way that the program is.
const AGAINST_THE_RULES: usize = 24;
const AGAINST_A_RIVAL: usize = 2;
/// Far from the seeds that people give `--stress`.
const FIRST_SEED: u64 = 1 << 40;
const SEEDS: u64 = 2000;
/// Bounds the product of a probe's sizes, so that a slow program stays quick.
const MOST_WORK: u64 = 20_000;

/// Leaves in the lab only the suspects that pass every check, and returns the probes.
pub fn examine(lab: &Lab, passed: usize, failure: &Failure) -> Result<Vec<Arc<dyn Case>>> {
    lab.learn_from(&*failure.case, &failure.attempt);
    for index in (0..passed).take_while(|_| !lab.suspects().is_empty()) {
        interrupt::check()?;
        let case = lab.judge.plan.test(index)?.case;
        lab.learn(&*case, Verdict::Accepted, Some(&case.answer()));
    }
    let probes = probes(lab.judge.plan.problem, &lab.suspects());
    parallel::first(lab.judge.jobs, 0..probes.len(), |index, cancel| {
        lab.run(&*probes[index], cancel)?;
        Ok(lab.suspects().is_empty().then_some(()))
    })?;
    Ok(probes)
}

/// A suspect, and the number of further inputs that must tell it from `other` (`None` is the right rules).
struct Doubt {
    suspect: usize,
    other: Option<usize>,
    wanted: usize,
}

fn probes(problem: &dyn Problem, suspects: &[Variant]) -> Vec<Arc<dyn Case>> {
    let all = problem.mistakes();
    let mut doubts = Vec::new();
    for suspect in (0..all.len()).filter(|&index| suspects.contains(&all[index])) {
        doubts.push(Doubt { suspect, other: None, wanted: AGAINST_THE_RULES });
        let rivals = (0..all.len()).filter(|&rival| all[rival].mistake.id != all[suspect].mistake.id);
        doubts.extend(rivals.map(|rival| Doubt { suspect, other: Some(rival), wanted: AGAINST_A_RIVAL }));
    }
    let mut probes = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + SEEDS {
        doubts.retain(|doubt| doubt.wanted > 0);
        if doubts.is_empty() {
            break;
        }
        let case = problems::stress_test(problem, seed).case;
        if case.sizes().iter().product::<u64>() > MOST_WORK {
            continue;
        }
        let mut outputs = std::collections::HashMap::new();
        let mut output = |rules: Option<usize>| -> String {
            outputs.entry(rules).or_insert_with(|| case.output(rules.map(|index| all[index]))).clone()
        };
        let eased = doubts.iter_mut().filter(|doubt| output(Some(doubt.suspect)) != output(doubt.other));
        if eased.map(|doubt| doubt.wanted -= 1).count() > 0 {
            probes.push(case);
        }
    }
    probes
}
