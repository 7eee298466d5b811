//! Tests the catalogue's mistakes, alone and in pairs, against the program.
//!
//! One wrong output proves little, since many faults give it. So a suspect must also predict the
//! tests that passed, and further inputs on which it parts from the rules and from each rival. One that
//! predicts a crash or an endless loop must also predict inputs on which the program ends well.
//!
//! If several single mistakes fit, all are named. Pairs are tried only if none does, and are named only if one pair fits.

use std::sync::Arc;
use std::time::Duration;

use base::error::Result;
use base::text::Text;
use engine::{Case, Problem};
use judge::Verdict;

use crate::budget::Budget;
use crate::doubts::{self, singles};
use crate::evidence::{Answer, Evidence, Finding, Naming};
use crate::lab::{Lab, Manner, Suspect};
use crate::stage::Stage;
use crate::{states, time_out};

/// A mistake with more forms is a family. Two families together could be made to fit nearly anything.
const MOST_PLAIN_FORMS: usize = 8;
/// If more pairs fit all that was seen, too little was seen.
const MOST_PAIRS_PROBED: usize = 40;
const TESTING: Text = Text::new("testing the known mistakes", "자주 하는 실수인지 확인하기");

/// It spends much only while some mistake fits, and half a proof is worth nothing.
pub static ONE_MISTAKE: Stage = Stage {
    name: TESTING,
    share: Some(0.75),
    is_wanted: |_, evidence| !evidence.is_unsteady,
    look: |lab, budget, evidence| {
        lab.suspect(singles(lab.problem()));
        let probes = examine(lab, budget, evidence)?;
        Ok(conclude(lab, budget, probes, Naming::NoSingleMistake))
    },
};

pub static TWO_MISTAKES: Stage = Stage {
    name: TESTING,
    share: Some(0.4),
    is_wanted: |_, evidence| matches!(evidence.naming, Naming::NoSingleMistake) && evidence.may_blame_a_rule(),
    look: examine_pairs,
};

/// The runs since the proof may have refuted a suspect, so names are given only now.
pub static NAMES: Stage = Stage {
    name: TESTING,
    share: None,
    is_wanted: |_, evidence| evidence.is_proven(),
    look: |lab, _, evidence| {
        let named = lab.named();
        // The steps of a search are the choices of one solution, and another as good may come first.
        let parting = match named.first() {
            Some(model) if !lab.problem().is_search() => states::parting(&*evidence.failure().case, model),
            _ => None,
        };
        let (singles, pairs): (Vec<_>, Vec<_>) = named.into_iter().partition(|suspect| suspect.len() == 1);
        Ok(Finding::Mistakes { single: singles.concat(), combined: pairs.concat(), parting }.into())
    },
};

pub static WITNESS: Stage = Stage {
    name: Text::new("finding a witness", "근거 찾기"),
    share: None,
    is_wanted: |_, evidence| {
        evidence.verdict() == Verdict::WrongAnswer && evidence.may_blame_a_rule() && !evidence.has_no_answer
    },
    look: |_, _, evidence| {
        let failure = evidence.failure();
        Ok(failure.case.witness(&failure.attempt.run.stdout).map(Finding::Witness).into())
    },
};

/// If the budget ran out with a doubt left, no mistake is named.
fn conclude(lab: &Lab, budget: &Budget, probes: Vec<Arc<dyn Case>>, if_none_fits: Naming) -> Answer {
    if budget.has_run_out() {
        lab.suspect(Vec::new());
        return Answer::Nothing;
    }
    Finding::Naming(if lab.suspects().is_empty() { if_none_fits } else { Naming::Proven(probes) }).into()
}

/// Leaves in the lab only the suspects that pass every check, and returns the probes.
fn examine(lab: &Lab, budget: &Budget, evidence: &Evidence) -> Result<Vec<Arc<dyn Case>>> {
    lab.learn_from(evidence.failure());
    for index in 0..evidence.passed {
        if lab.suspects().is_empty() || !budget.allows_more()? {
            return Ok(Vec::new());
        }
        let case = lab.judge.plan.test(index)?.case;
        lab.learn(&case, Verdict::Accepted, Some(&case.answer()));
    }
    let probes = doubts::probes(lab, budget, evidence.failure(), doubts::SEEDS)?;
    run_while(lab, budget, evidence, &probes, || !lab.suspects().is_empty())?;
    Ok(probes)
}

fn run_while(
    lab: &Lab,
    budget: &Budget,
    evidence: &Evidence,
    cases: &[Arc<dyn Case>],
    is_in_doubt: impl Fn() -> bool,
) -> Result<()> {
    let patience = if evidence.verdict() == Verdict::TimeLimit { time_out::patience(evidence) } else { Duration::MAX };
    if is_in_doubt() {
        lab.sweep(
            budget,
            Manner::WarmIfItCan(patience),
            cases.len(),
            |index| Some(Arc::clone(&cases[index])),
            |_, trial| {
                lab.learn_from(&trial);
                (!is_in_doubt()).then_some(())
            },
        )?;
    }
    Ok(())
}

fn examine_pairs(lab: &Lab, budget: &Budget, evidence: &Evidence) -> Result<Answer> {
    lab.suspect(pairs(lab.problem()));
    // Small inputs that fail rule out the most, for the least.
    let (passing, failing): (Vec<_>, Vec<_>) =
        evidence.survey.iter().flatten().partition(|trial| trial.attempt.passed());
    for trial in failing.into_iter().chain([evidence.failure()]).chain(passing) {
        if lab.suspects().is_empty() || budget.allows_more()? {
            lab.learn_from(trial);
        }
    }
    // Some faults show only on longer runs than the survey's.
    let longer = &lab.judge.plan.suite[lab.judge.plan.suite.len() / 3..];
    let longer: Vec<_> = longer[..longer.len() / 2].iter().map(|test| Arc::clone(&test.case)).collect();
    run_while(lab, budget, evidence, &longer, || lab.named().len() > 1)?;
    if lab.suspects().len() > MOST_PAIRS_PROBED {
        lab.suspect(Vec::new());
    }
    let probes = examine(lab, budget, evidence)?;
    if lab.named().len() > 1 {
        lab.suspect(Vec::new());
    }
    Ok(conclude(lab, budget, probes, Naming::NoMistake))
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
