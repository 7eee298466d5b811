//! Makes a failing input small enough to work on paper.

use std::mem::discriminant;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Trial;
use super::lab::{Lab, Search};
use crate::engine::{Case, Outcome, Slip};
use crate::error::Result;
use crate::judge::{Verdict, interrupt};
use crate::text::{Text, text};

/// Shrinking stops in a local minimum, so a model is shrunk from this many starts.
const STARTS: usize = 8;
/// A size past this cannot be worked on paper.
const PAPER_SIZE: u64 = 12;
/// Each cut that still times out costs a long run.
const MOST_TIME_OUTS: usize = 4;

/// Replaces `failure` by ever simpler ones with its verdict. Says whether that ended within the budget.
pub fn shrink(lab: &Lab, failure: &mut Trial, probes: &[Arc<dyn Case>], budget: Duration) -> Result<bool> {
    if budget.is_zero() {
        return Ok(false);
    }
    if let Some(model) = lab.suspects().first() {
        let deadline = Instant::now() + budget;
        let case = smallest_for_model(model, &failure.case, probes, deadline);
        let is_finished = Instant::now() < deadline;
        if let Some(attempt) = lab.run(&*case, &|| false)?.filter(|_| lab.suspects().contains(model)) {
            *failure = Trial { case, attempt };
            return Ok(is_finished);
        }
    }
    shrink_by_running(lab, failure, Instant::now() + budget)
}

/// Needs no run of the program: the mistake stands in for it.
fn smallest_for_model(
    model: &[Slip],
    failing: &Arc<dyn Case>,
    probes: &[Arc<dyn Case>],
    deadline: Instant,
) -> Arc<dyn Case> {
    let kind = discriminant(&failing.outcome(model));
    let fails = |case: &Arc<dyn Case>| {
        let outcome = case.outcome(model);
        discriminant(&outcome) == kind && outcome != Outcome::Prints(case.answer())
    };
    let mut starts: Vec<_> = probes.iter().filter(|case| fails(case)).chain([failing]).cloned().collect();
    starts.sort_by_cached_key(|case| case.complexity());
    let simpler = |case: &Arc<dyn Case>| {
        let own = case.complexity();
        let in_time =
            case.simpler().into_iter().take_while(|_| Instant::now() < deadline && interrupt::check().is_ok());
        in_time.filter_map(|make| make()).find(|candidate| candidate.complexity() < own && fails(candidate))
    };
    let ends = starts.into_iter().take(STARTS).filter_map(|start| std::iter::successors(Some(start), simpler).last());
    ends.min_by_key(|case| case.complexity()).expect("there is a start")
}

fn shrink_by_running(lab: &Lab, failure: &mut Trial, deadline: Instant) -> Result<bool> {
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
        match lab.first(count, candidate, |seen| seen == verdict, deadline)? {
            Search::Found(index, smaller) => (resume_at, *failure) = ((start + index) % count, smaller),
            Search::Exhausted => return Ok(true),
            Search::OutOfTime(_) => break,
        }
    }
    Ok(false)
}

pub fn size_note(case: &dyn Case, is_finished: bool) -> Option<Text> {
    if !is_finished {
        return Some(text!(
            "Shrinking ran out of time, and this is the smallest input so far. --budget gives it more.",
            "입력을 줄이다가 시간이 다 되어, 지금까지 찾은 가장 작은 입력을 보여 줍니다. --budget으로 시간을 늘릴 수 있습니다."
        ));
    }
    let sizes = case.sizes().into_iter().filter(|&(_, size)| size > PAPER_SIZE);
    let large = sizes.map(|(name, size)| format!("{name} = {size}")).collect::<Vec<_>>().join(", ");
    (!large.is_empty()).then(|| {
        text!(
            "Size matters: it fails at {large}, and no smaller input that was tried fails this way.",
            "입력이 클 때만 틀립니다. {large}에서는 실패하지만, 더 작은 입력에서는 같은 실패가 나오지 않았습니다."
        )
    })
}
