//! Makes a failing input small enough to work on paper.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Failure;
use super::lab::{Lab, Search};
use crate::error::Result;
use crate::problems::{Case, Variant};

/// Shrinking stops in a local minimum, so a model is shrunk from this many starts.
const STARTS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Complexity {
    numbers: usize,
    steps: Option<u64>,
    digit_sum: u32,
}

fn complexity(case: &dyn Case) -> Complexity {
    let text = case.text();
    let digit_sum = text.chars().filter_map(|digit| digit.to_digit(10)).sum();
    Complexity { numbers: text.split_whitespace().count(), steps: case.steps(), digit_sum }
}

fn simpler(case: &dyn Case) -> Vec<Arc<dyn Case>> {
    let own = complexity(case);
    case.simpler().into_iter().filter(|candidate| complexity(&**candidate) < own).map(Arc::from).collect()
}

/// Replaces `failure` by ever simpler ones with its verdict. Says whether that ended within the budget.
pub fn shrink(lab: &Lab, failure: &mut Failure, probes: &[Arc<dyn Case>], budget: Duration) -> Result<bool> {
    if budget.is_zero() {
        return Ok(false);
    }
    if let Some(&model) = lab.suspects().first() {
        let case = smallest_for_model(model, probes.iter().chain([&failure.case]));
        if let Some(attempt) = lab.run(&*case, &|| false)?.filter(|_| lab.suspects().contains(&model)) {
            *failure = Failure { case, attempt };
            return Ok(true);
        }
    }
    shrink_by_running(lab, failure, Instant::now() + budget)
}

/// Needs no run of the program: the mistake stands in for it.
fn smallest_for_model<'a>(model: Variant, starts: impl Iterator<Item = &'a Arc<dyn Case>>) -> Arc<dyn Case> {
    let fails = |case: &Arc<dyn Case>| case.output(Some(model)) != case.answer();
    let mut starts: Vec<_> = starts.filter(|case| fails(case)).cloned().collect();
    starts.sort_by_cached_key(|case| complexity(&**case));
    let descend = |start: Arc<dyn Case>| {
        std::iter::successors(Some(start), |case| simpler(&**case).into_iter().find(fails)).last()
    };
    let ends = starts.into_iter().take(STARTS).filter_map(descend);
    ends.min_by_key(|case| complexity(&**case)).expect("the model predicts the failure")
}

fn shrink_by_running(lab: &Lab, failure: &mut Failure, deadline: Instant) -> Result<bool> {
    let verdict = failure.attempt.verdict;
    let mut resume_at = 0;
    loop {
        let mut candidates = simpler(&*failure.case);
        if verdict.is_costly() {
            // Plainer values are not worth running into a limit for each.
            candidates.retain(|candidate| candidate.sizes() != failure.case.sizes());
        }
        // Cuts that have just failed are tried again last.
        let (count, start) = (candidates.len(), resume_at.min(candidates.len()));
        let candidate = |index: usize| candidates[(start + index) % count].clone();
        match lab.first(count, candidate, |seen| seen == verdict, deadline)? {
            Search::Found(index, smaller) => (resume_at, *failure) = ((start + index) % count, smaller),
            Search::Exhausted => return Ok(true),
            Search::OutOfTime(_) => return Ok(false),
        }
    }
}
