//! Tests the catalogue's mistakes, alone and in pairs, against the program.
//!
//! One wrong output proves little, since many faults give it. So a suspect must also predict the
//! tests that passed, and further inputs on which it parts from the rules and from each rival.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Trial;
use super::lab::{Lab, Suspect};
use crate::engine::{self, Case, Outcome, Problem};
use crate::error::Result;
use crate::judge::{Verdict, interrupt, parallel};

/// On this many probes a suspect must be wrong in just the way that the program is. Each half of a pair must matter
/// on as many.
const AGAINST_THE_RULES: usize = 24;
/// Or on this many, if each costs a whole time limit.
const ENDLESS_PROBES: usize = 4;
const AGAINST_A_RIVAL: usize = 2;
/// Far from the seeds that people give `--stress`.
const FIRST_SEED: u64 = 1 << 40;
/// Some mistakes hardly ever differ from a rival, so that search ends sooner.
const SEEDS_FOR_RIVALS: u64 = 200;
/// A probe of this cost keeps a slow program quick.
pub const SMALL_COST: u64 = 20_000;
/// A mistake with more forms is a family. Two families together could be made to fit nearly anything.
const MOST_PLAIN_FORMS: usize = 8;
/// If more pairs fit all that was seen, too little was seen.
const MOST_PAIRS_PROBED: usize = 40;
/// A proof has no best so far, so it gets longer than shrinking, and is attempted however small the budget.
const BUDGETS: u32 = 3;
const LEAST_TIME: Duration = Duration::from_secs(20);

pub fn singles(problem: &dyn Problem) -> Vec<Suspect> {
    problem.mistakes().into_iter().map(|slip| vec![slip]).collect()
}

fn pairs(problem: &dyn Problem) -> Vec<Suspect> {
    let slips = problem.mistakes();
    let mistakes: Vec<_> = slips.chunk_by(|one, other| one.id == other.id).collect();
    let mut pairs = Vec::new();
    for (index, first) in mistakes.iter().enumerate() {
        for second in mistakes[index + 1..].iter().filter(|second| first.len().min(second.len()) <= MOST_PLAIN_FORMS) {
            pairs.extend(first.iter().flat_map(|&one| second.iter().map(move |&other| vec![one, other])));
        }
    }
    pairs
}

/// Leaves in the lab only the suspects that pass every check, and returns the probes.
pub fn examine(lab: &Lab, passed: usize, failure: &Trial, budget: Duration) -> Result<Vec<Arc<dyn Case>>> {
    lab.learn_from(&*failure.case, &failure.attempt);
    for index in (0..passed).take_while(|_| !lab.suspects().is_empty()) {
        interrupt::check()?;
        let case = lab.judge.plan.test(index)?.case;
        lab.learn(&*case, Verdict::Accepted, Some(&case.answer()));
    }
    let probes = probes(lab, failure)?;
    run_while(lab, &probes, budget, || !lab.suspects().is_empty())?;
    Ok(probes)
}

/// If time runs out with a doubt left, no mistake is named.
fn run_while(
    lab: &Lab,
    cases: &[Arc<dyn Case>],
    budget: Duration,
    is_in_doubt: impl Fn() -> bool + Sync,
) -> Result<()> {
    let deadline = Instant::now() + LEAST_TIME.max(BUDGETS * budget);
    parallel::first(lab.judge.jobs, 0..cases.len(), |index, cancel| {
        if is_in_doubt() && Instant::now() >= deadline {
            lab.give_up_naming();
        }
        if is_in_doubt() {
            lab.run(&*cases[index], cancel)?;
        }
        Ok((!is_in_doubt()).then_some(()))
    })?;
    Ok(())
}

/// The same for pairs, once no single mistake is left.
pub fn examine_pairs(lab: &Lab, passed: usize, failure: &Trial, budget: Duration) -> Result<Vec<Arc<dyn Case>>> {
    let survey = lab.survey(budget)?;
    lab.suspect(pairs(lab.judge.plan.problem));
    // Small inputs that fail rule out the most, for the least.
    let (passing, failing): (Vec<_>, Vec<_>) = survey.iter().partition(|trial| trial.attempt.passed());
    for trial in failing.into_iter().chain([failure]).chain(passing) {
        interrupt::check()?;
        lab.learn_from(&*trial.case, &trial.attempt);
    }
    // Some faults show only on longer runs than the survey's.
    let longer = &lab.judge.plan.suite[lab.judge.plan.suite.len() / 3..];
    let longer: Vec<_> = longer[..longer.len() / 2].iter().map(|test| Arc::clone(&test.case)).collect();
    run_while(lab, &longer, budget, || lab.named().len() > 1)?;
    if lab.suspects().len() > MOST_PAIRS_PROBED {
        lab.suspect(Vec::new());
    }
    let probes = examine(lab, passed, failure, budget)?;
    if lab.named().len() > 1 {
        lab.suspect(Vec::new());
    }
    Ok(probes)
}

/// What further inputs must show of a suspect, and how many are still wanted.
struct Doubt {
    suspect: Suspect,
    test: Test,
    wanted: usize,
}

enum Test {
    BreaksTheRules,
    /// Any program that always crashes or hangs would fit the other tests.
    EndsWell,
    NeedsMoreThan(Suspect),
    DiffersFrom(Suspect),
}

fn doubts(problem: &dyn Problem, suspects: &[Suspect], verdict: Verdict) -> Vec<Doubt> {
    let (mut doubts, singles) = (Vec::new(), singles(problem));
    let ids = |suspect: &Suspect| suspect.iter().map(|slip| slip.id).collect::<Vec<_>>();
    for suspect in suspects {
        let mut add = |test, wanted| doubts.push(Doubt { suspect: suspect.clone(), test, wanted });
        add(Test::BreaksTheRules, if verdict == Verdict::TimeLimit { ENDLESS_PROBES } else { AGAINST_THE_RULES });
        if verdict != Verdict::WrongAnswer {
            add(Test::EndsWell, AGAINST_THE_RULES);
        }
        let is_pair = suspect.len() > 1;
        suspect.iter().filter(|_| is_pair).for_each(|&half| add(Test::NeedsMoreThan(vec![half]), AGAINST_THE_RULES));
        let rivals = if is_pair { suspects } else { &singles }.iter().filter(|rival| ids(rival) != ids(suspect));
        rivals.for_each(|rival| add(Test::DiffersFrom(rival.clone()), AGAINST_A_RIVAL));
    }
    doubts
}

/// Dismisses a suspect for which too few are found.
fn probes(lab: &Lab, failure: &Trial) -> Result<Vec<Arc<dyn Case>>> {
    let (problem, suite) = (lab.judge.plan.problem, &lab.judge.plan.suite);
    let mut doubts = doubts(problem, &lab.suspects(), failure.attempt.verdict);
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
        let mut outcome =
            |suspect: &Suspect| outcomes.entry(suspect.clone()).or_insert_with(|| case.outcome(suspect)).clone();
        let eased = doubts.iter_mut().filter(|doubt| match (&doubt.test, outcome(&doubt.suspect)) {
            (Test::BreaksTheRules, Outcome::Endless) => failure.attempt.verdict == Verdict::TimeLimit,
            (Test::BreaksTheRules, own) => own != Outcome::Prints(case.answer()),
            (_, Outcome::Endless) | (Test::EndsWell, Outcome::Crashes) => false,
            (Test::EndsWell, _) => true,
            (Test::NeedsMoreThan(other) | Test::DiffersFrom(other), own) => own != outcome(other),
        });
        if eased.map(|doubt| doubt.wanted -= 1).count() > 0 {
            probes.push(case);
        }
    }
    lab.dismiss(&doubts.into_iter().filter(|doubt| doubt.wanted > 0).map(|doubt| doubt.suspect).collect());
    Ok(if lab.suspects().is_empty() { Vec::new() } else { probes })
}
