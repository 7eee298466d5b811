//! Makes sure that a failure comes again, since nothing can be learnt from one that does not.

use std::sync::Arc;
use std::time::Duration;

use base::columns::clipped;
use base::error::Result;
use base::text::{Text, printable, text};
use judge::{Attempt, Ending, Verdict, same_tokens};

use crate::budget::Budget;
use crate::evidence::{Answer, Evidence, Finding};
use crate::lab::{Lab, Manner, Sweep};
use crate::stage::Stage;

const FRESH: Manner = Manner::Fresh(Duration::MAX);
const REPEATING: Text = Text::new("running the failing input again", "같은 입력으로 다시 실행하기");

pub static AT_FIRST: Stage = Stage {
    name: REPEATING,
    share: Some(0.15),
    is_wanted: |_, evidence| !evidence.verdict().is_costly(),
    look: |lab, budget, evidence| {
        lab.judge.progress.begin(text!("Looking for a known mistake", "자주 하는 실수인지 확인하는 중"), None);
        repeat(lab, budget, evidence, 4)
    },
};

pub static ONCE_SHRUNK: Stage = Stage {
    name: REPEATING,
    share: Some(0.15),
    is_wanted: |_, evidence| !evidence.verdict().is_costly() && !evidence.is_unsteady,
    look: |lab, budget, evidence| repeat(lab, budget, evidence, 2),
};

/// Only a fresh run's failure is reported.
pub static FRESH_RUN: Stage = Stage {
    name: REPEATING,
    share: None,
    is_wanted: |_, evidence| evidence.failure().attempt.run.is_warm,
    look: |lab, budget, evidence| {
        let fresh = lab.run(budget, FRESH, &evidence.failure().case)?;
        if agree(&evidence.failure().attempt, &fresh.attempt) {
            return Ok(Finding::Failure(fresh).into());
        }
        lab.judge.executor.stop_warm_runs();
        Ok(Answer::Repeat)
    },
};

fn repeat(lab: &Lab, budget: &Budget, evidence: &Evidence, times: usize) -> Result<Answer> {
    let first = &evidence.failure().attempt;
    let input = |_| Some(Arc::clone(&evidence.failure().case));
    let differing = lab.sweep(budget, FRESH, times, input, |_, again| {
        (!agree(first, &again.attempt) && !was_close(first, &again.attempt)).then_some(again.attempt)
    })?;
    let Sweep::Stopped(again) = differing else { return Ok(Answer::Nothing) };
    let first = summary(first);
    let again = summary(&again);
    let note = text!(
        "The program answers differently on the same input: {first}, then {again}. Look for a variable \
                 that is never set, a read outside an array, the order of a set, or a use of chance or the clock.",
        "같은 입력인데 실행할 때마다 답이 다릅니다(처음에는 {first}, 다음에는 {again}). 초기화하지 않은 변수, \
                 배열 범위를 벗어난 접근, 집합(set)의 순서, 난수나 현재 시각에 의존하는 곳을 찾아보세요."
    );
    Ok(Finding::Unsteady(note).into())
}

fn agree(first: &Attempt, again: &Attempt) -> bool {
    match first.verdict {
        Verdict::WrongAnswer => again.run.succeeded() && same_tokens(&again.run.stdout, &first.run.stdout),
        Verdict::RuntimeError => again.verdict == first.verdict,
        // One limit may win the race with another.
        _ => !again.run.succeeded(),
    }
}

/// Time and memory vary from run to run, so a run that came near a limit may reach it the next time.
fn was_close(first: &Attempt, again: &Attempt) -> bool {
    const SPREAD: u32 = 4;
    match again.verdict {
        Verdict::TimeLimit => again.run.time < first.run.time * SPREAD && again.run.ending != Ending::Asleep,
        Verdict::MemoryLimit => again.run.memory < first.run.memory * u64::from(SPREAD),
        _ => false,
    }
}

fn summary(attempt: &Attempt) -> String {
    const COLUMNS: usize = 24;
    if !attempt.run.succeeded() {
        return attempt.verdict.code().to_owned();
    }
    let tokens: Vec<_> = attempt.run.stdout.split_whitespace().take(COLUMNS).collect();
    format!("\"{}\"", clipped(&printable(&tokens.join(" ")), COLUMNS))
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge::Execution;

    fn attempt(ending: Ending, milliseconds: u64, memory: u64) -> Attempt {
        let (time, stdout, stderr) = (Duration::from_millis(milliseconds), "239".to_owned(), String::new());
        let run =
            Execution { ending, time, rest: Duration::ZERO, memory, stdout, numbered: None, stderr, is_warm: false };
        Attempt { verdict: Verdict::of(&run, "232"), run, unsifted: None }
    }

    #[test]
    fn reaching_a_limit_is_another_answer_only_if_the_first_run_was_far_from_it() {
        let (light, heavy) = (attempt(Ending::Finished, 20, 10), attempt(Ending::Finished, 7600, 500));
        for limit in [attempt(Ending::OutOfTime, 9600, 10), attempt(Ending::OutOfMemory, 20, 520)] {
            assert!(was_close(&heavy, &limit) && !was_close(&light, &limit));
        }
        assert!(!was_close(&heavy, &attempt(Ending::Asleep, 20, 10)));
    }
}
