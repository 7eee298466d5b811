//! Chooses the probes: the further inputs on which a suspect must predict the program before it is named.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use base::error::Result;
use engine::{Case, Outcome, Problem};
use judge::Verdict;

use crate::Trial;
use crate::budget::Budget;
use crate::lab::{Lab, Suspect};

/// How many generated inputs are searched for probes.
pub const SEEDS: u64 = 2000;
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

pub fn singles(problem: &dyn Problem) -> Vec<Suspect> {
    problem.mistakes().into_iter().map(|slip| vec![slip]).collect()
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

/// Looks among so many generated inputs. It dismisses a suspect for which too few are found.
pub fn probes(lab: &Lab, budget: &Budget, failure: &Trial, seeds: u64) -> Result<Vec<Arc<dyn Case>>> {
    let (problem, suite) = (lab.judge.plan.problem, &lab.judge.plan.suite);
    let mut doubts = doubts(problem, &lab.suspects(), failure.attempt.verdict);
    let most_cost = SMALL_COST.max(2 * failure.case.cost()).max(suite[suite.len() / 2].case.cost());
    let (mut probes, mut seen) = (Vec::new(), HashSet::from([failure.case.text()]));
    for tried in 0..seeds {
        let is_rival = |doubt: &Doubt| matches!(doubt.test, Test::DiffersFrom(_));
        doubts.retain(|doubt| doubt.wanted > 0 && (tried < SEEDS_FOR_RIVALS || !is_rival(doubt)));
        if doubts.is_empty() || !budget.allows_more()? {
            break;
        }
        let case = engine::sample(problem, FIRST_SEED + tried);
        if case.cost() > most_cost || !seen.insert(case.text()) {
            continue;
        }
        let mut outcomes = HashMap::new();
        let mut outcome =
            |suspect: &Suspect| outcomes.entry(suspect.clone()).or_insert_with(|| case.outcome(suspect)).clone();
        let eased = doubts.iter_mut().filter(|doubt| match (&doubt.test, outcome(&doubt.suspect)) {
            (_, Outcome::Unforeseeable) => false,
            (Test::BreaksTheRules, Outcome::Endless) => failure.attempt.verdict == Verdict::TimeLimit,
            (Test::BreaksTheRules, own) => own != Outcome::Prints(case.answer()),
            (_, Outcome::Endless) | (Test::EndsWell, Outcome::Crashes) => false,
            (Test::EndsWell, _) => true,
            (Test::NeedsMoreThan(other) | Test::DiffersFrom(other), own) => {
                ![own, Outcome::Unforeseeable].contains(&outcome(other))
            }
        });
        if eased.map(|doubt| doubt.wanted -= 1).count() > 0 {
            probes.push(case);
        }
    }
    let mut suspects = lab.suspects();
    suspects.retain(|suspect| doubts.iter().all(|doubt| doubt.wanted == 0 || doubt.suspect != *suspect));
    lab.suspect(suspects);
    Ok(if lab.suspects().is_empty() { Vec::new() } else { probes })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::tests::stand_in::{Idle, Model, judge_of, plan_of};

    /// The manual promises 24 further inputs. Here the mistake shows on the failing test, and on too few others.
    #[test]
    fn a_mistake_that_cannot_be_probed_is_dismissed() {
        let plan = plan_of("stacking-game");
        let slip = plan.problem.mistakes().into_iter().find(|slip| slip.id == "turn-1001-played").unwrap();
        let model = Model::new(&plan, |case| case.outcome(&[slip]));
        let judge = judge_of(&plan, &model);
        let results = judge.run_tests().unwrap();
        let (test, attempt) = results.failure.unwrap();
        let failure = Trial { case: test.case, attempt };
        let lab = Lab::new(judge, false);
        for (seeds, left) in [(SEEDS, 1), (40, 0)] {
            lab.suspect(vec![vec![slip]]);
            probes(&lab, &Budget::new(&Idle, Duration::from_secs(1)), &failure, seeds).unwrap();
            assert_eq!(lab.suspects().len(), left);
        }
    }
}
