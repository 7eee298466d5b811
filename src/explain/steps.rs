//! The fewest steps on which the program fails.

use std::time::{Duration, Instant};

use super::lab::{Lab, Search};
use super::{Explanation, Trial};
use crate::error::Result;
use crate::judge::Verdict;
use crate::text::text;

/// Tries every shorter run in turn: a wrong run can return to the right answer, so bisection would miss.
pub fn find_first_wrong_step(lab: &Lab, found: &mut Explanation, budget: Duration) -> Result<()> {
    let Trial { case, attempt } = found.failure.clone();
    let Some(steps) = case.steps().filter(|_| matches!(attempt.verdict, Verdict::WrongAnswer | Verdict::RuntimeError))
    else {
        return Ok(());
    };
    let shorter = steps as usize - 1;
    lab.judge.progress.begin(text!("Looking for the first wrong step", "처음 틀린 단계를 찾는 중"), Some(shorter));
    let prefix = |index: usize| case.stopped_after(index as u64 + 1);
    let step = match lab.first(shorter, prefix, |verdict| verdict != Verdict::Accepted, Instant::now() + budget)? {
        Search::Found(index, earlier) => {
            if earlier.attempt.verdict == attempt.verdict {
                found.failure = earlier;
            }
            index as u64 + 1
        }
        Search::Exhausted => steps,
        Search::OutOfTime(right) => {
            let next = right + 1;
            found.notes.push(text!(
                "The first wrong step is one of {next} to {steps}: the search ran out of time. --budget gives it more.",
                "처음 틀린 단계는 {next}~{steps} 가운데 하나입니다. 찾는 도중 시간이 다 되었으며, --budget으로 늘릴 수 있습니다."
            ));
            return Ok(());
        }
    };
    // A program that crashes on the shortest run may never have reached a step.
    found.first_wrong_step = (attempt.verdict == Verdict::WrongAnswer || step > 1).then_some(step);
    Ok(())
}
