//! Makes a failing input small enough to work on paper.
//!
//! Each candidate keeps the problem's limits and guarantees, and must fail with the same verdict.

use std::mem::discriminant;
use std::sync::Arc;
use std::time::Duration;

use base::error::Result;
use base::text::{Text, text};
use engine::{Case, Outcome, Slip};
use judge::Verdict;

use crate::Trial;
use crate::budget::Budget;
use crate::evidence::{Answer, Evidence, Finding, Naming};
use crate::lab::{Lab, Manner, Sweep};
use crate::stage::Stage;

/// Shrinking stops in a local minimum, so a model is shrunk from this many starts.
const STARTS: usize = 8;
/// A size past this cannot be worked on paper.
const PAPER_SIZE: u64 = 12;
/// Each cut that still times out costs a long run.
const MOST_TIME_OUTS: usize = 4;
pub const NAME: Text = Text::new("shrinking the input", "반례 줄이기");

pub static SHRINKING: Stage = Stage {
    name: NAME,
    share: Some(0.4),
    is_wanted: |_, evidence| !evidence.is_unsteady,
    look: |lab, budget, evidence| Ok(Finding::Failure(shrink(lab, budget, evidence, Duration::MAX)?).into()),
};

pub static LARGE_SIZES: Stage = Stage {
    name: NAME,
    share: None,
    is_wanted: |_, evidence| !evidence.found.is_accounted_for && !evidence.found.unaffordable.contains(&NAME),
    look: large_sizes,
};

/// The simplest failure with the same verdict that the budget allows to find. A run gets `patience` at the most.
pub fn shrink(lab: &Lab, budget: &Budget, evidence: &Evidence, patience: Duration) -> Result<Trial> {
    lab.judge.progress.begin(text!("Shrinking the input", "반례를 줄이는 중"), None);
    let manner = Manner::WarmIfItCan(patience);
    if let (Naming::Proven(probes), Some(model)) = (&evidence.naming, lab.suspects().first()) {
        let smallest =
            lab.run(budget, manner, &smallest_for_model(budget, model, &evidence.failure().case, probes)?)?;
        if lab.suspects().contains(model) {
            return Ok(smallest);
        }
    }
    shrink_by_running(lab, budget, manner, evidence.failure().clone())
}

/// Needs no run of the program: the mistake stands in for it.
fn smallest_for_model(
    budget: &Budget,
    model: &[Slip],
    failing: &Arc<dyn Case>,
    probes: &[Arc<dyn Case>],
) -> Result<Arc<dyn Case>> {
    let kind = discriminant(&failing.outcome(model));
    let fails = |case: &Arc<dyn Case>| {
        let outcome = case.outcome(model);
        discriminant(&outcome) == kind && outcome != Outcome::Prints(case.answer())
    };
    let mut starts: Vec<_> = probes.iter().filter(|case| fails(case)).chain([failing]).cloned().collect();
    starts.sort_by_cached_key(|case| case.complexity());
    let simpler = |case: &Arc<dyn Case>| -> Result<Option<Arc<dyn Case>>> {
        let own = case.complexity();
        for make in case.simpler() {
            if !budget.allows_more()? {
                break;
            }
            if let Some(candidate) = make().filter(|candidate| candidate.complexity() < own && fails(candidate)) {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    };
    starts.truncate(STARTS);
    for case in &mut starts {
        while let Some(smaller) = simpler(case)? {
            *case = smaller;
        }
    }
    Ok(starts.into_iter().min_by_key(|case| case.complexity()).expect("there is a start"))
}

fn shrink_by_running(lab: &Lab, budget: &Budget, manner: Manner, mut failure: Trial) -> Result<Trial> {
    let verdict = failure.attempt.verdict;
    let mut resume_at = 0;
    for _ in 0..if verdict == Verdict::TimeLimit { MOST_TIME_OUTS } else { usize::MAX } {
        let case = Arc::clone(&failure.case);
        let (candidates, own) = (case.simpler(), case.complexity());
        // Plainer values are not worth running into a limit for each.
        let is_worth_a_run =
            |other: &Arc<dyn Case>| other.complexity() < own && !(verdict.is_costly() && other.sizes() == case.sizes());
        // Cuts that have just failed are tried again last.
        let (count, start) = (candidates.len(), resume_at.min(candidates.len()));
        let candidate = |index: usize| candidates[(start + index) % count]().filter(is_worth_a_run);
        let Sweep::Stopped((index, smaller)) = lab.first(budget, manner, count, candidate, |seen| seen == verdict)?
        else {
            break;
        };
        resume_at = (start + index) % count;
        failure = smaller;
    }
    Ok(failure)
}

fn large_sizes(_: &Lab, _: &Budget, evidence: &Evidence) -> Result<Answer> {
    let sizes = evidence.failure().case.sizes().into_iter().filter(|&(_, size)| size > PAPER_SIZE);
    let large = sizes.map(|(name, size)| format!("{name} = {size}")).collect::<Vec<_>>().join(", ");
    if large.is_empty() {
        return Ok(Answer::Nothing);
    }
    let note = text!(
        "Size matters: it fails at {large}, and no smaller input that was tried fails this way.",
        "입력이 클 때만 틀립니다. {large}에서는 실패하지만, 더 작은 입력에서는 같은 실패가 나오지 않았습니다."
    );
    Ok(Finding::Note(note).into())
}
