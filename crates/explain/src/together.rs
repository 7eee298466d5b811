//! Explains a program in the exam's format that fails on several cases together.
//!
//! Most often something is left over from the case before. But wrong numbers, an early end and unread lines look the
//! same, so each of those is ruled out first.

use std::sync::Arc;
use std::time::Duration;

use base::error::Result;
use base::text::{Text, pattern, text};
use engine::{Batch, Case};
use judge::{Input, Verdict, same_tokens};

use crate::budget::Budget;
use crate::evidence::{Answer, Evidence, Finding};
use crate::lab::{Lab, Manner};
use crate::stage::Stage;
use crate::{Trial, shrinker, time_out};

/// The id of the mistake, which every problem has.
pub const STATE_NOT_RESET: &str = "state-not-reset";
const MOST_UNREAD_LINES: usize = 12;
const PATIENCE: Duration = Duration::from_secs(2);

pub static EACH_ALONE: Stage = Stage {
    name: Text::new("running each case alone", "테스트 케이스를 하나씩 실행하기"),
    share: None,
    // The members of the suite's own batches have passed.
    is_wanted: |lab, evidence| evidence.found.test_index < lab.judge.plan.fixed().end,
    look: each_alone,
};

pub static SHRINKING: Stage = Stage {
    name: shrinker::NAME,
    share: Some(0.6),
    is_wanted: |_, evidence| !evidence.found.is_accounted_for,
    look: shrink,
};

pub static CAUSE: Stage = Stage {
    name: Text::new("comparing the cases", "테스트 케이스끼리 비교하기"),
    share: Some(0.4),
    is_wanted: |_, evidence| !evidence.found.is_accounted_for,
    look: cause,
};

fn members(trial: &Trial) -> &[Arc<dyn Case>] {
    trial.case.members().expect("these stages are for a batch")
}

fn each_alone(lab: &Lab, budget: &Budget, evidence: &Evidence) -> Result<Answer> {
    for (number, case) in (1..).zip(members(evidence.failure())) {
        let trial = lab.run(budget, Manner::Fresh(Duration::MAX), case)?;
        if trial.attempt.verdict == evidence.verdict() {
            let mut again = evidence.clone();
            again.found.failure = trial;
            return Ok(Answer::StartOver(Box::new(again)));
        }
        if !trial.attempt.passed() {
            let note = text!("Case {number} fails alone too.", "{number}번째 테스트 케이스는 따로 실행해도 틀립니다.");
            return Ok(Finding::Habit(note).into());
        }
    }
    Ok(Answer::Nothing)
}

fn shrink(lab: &Lab, budget: &Budget, evidence: &Evidence) -> Result<Answer> {
    lab.judge.progress.begin(text!("Shrinking the input", "반례를 줄이는 중"), None);
    let patience = if evidence.verdict() == Verdict::TimeLimit { time_out::patience(evidence) } else { Duration::MAX };
    let mut failure = evidence.failure().clone();
    let mut resume_at = 0;
    while let Some((index, smaller)) = smaller(lab, budget, Manner::WarmIfItCan(patience), &failure, resume_at)? {
        (resume_at, failure) = (index, smaller);
    }
    Ok(Finding::Failure(failure).into())
}

/// One that fails in the same way, and whose cases still pass alone. Cuts that have just failed are tried last.
fn smaller(
    lab: &Lab,
    budget: &Budget,
    manner: Manner,
    failure: &Trial,
    start: usize,
) -> Result<Option<(usize, Trial)>> {
    let candidates = failure.case.simpler();
    let start = if members(failure).len() > 2 { 0 } else { start.min(candidates.len()) };
    for index in (start..candidates.len()).chain(0..start) {
        if !budget.allows_more()? {
            break;
        }
        let Some(case) = candidates[index]().filter(|case| case.complexity() < failure.case.complexity()) else {
            continue;
        };
        let trial = lab.run(budget, manner, &case)?;
        if trial.attempt.verdict != failure.attempt.verdict {
            continue;
        }
        let changed = members(&trial).iter().find(|new| !members(failure).iter().any(|old| Arc::ptr_eq(old, new)));
        if changed.map_or(Ok(true), |case| lab.run(budget, manner, case).map(|alone| alone.attempt.passed()))? {
            return Ok(Some((index, trial)));
        }
    }
    Ok(None)
}

fn cause(lab: &Lab, budget: &Budget, evidence: &Evidence) -> Result<Answer> {
    let (failure, cases) = (evidence.failure(), members(evidence.failure()));
    let (run, first) = (&failure.attempt.run, Batch::of(cases[..1].to_vec()));
    let unnumbered = |output: &str| pattern(r"(?m)^[ \t]*#[ \t]*\d+").replace_all(output, "").into_owned();
    let has_the_answers = run.succeeded() && same_tokens(&unnumbered(&run.stdout), &unnumbered(&failure.case.answer()));
    let note = if cases.len() == 1 || has_the_answers || runs_its_answers_together(failure) {
        text!(
            "The answers are right, but not their form. Each begins a line with #, its case's number from 1, and a space.",
            "답은 맞지만 출력 형식이 다릅니다. 답마다 새 줄에서 #, 1부터 세는 테스트 케이스 번호, 공백을 먼저 출력하세요."
        )
    } else if run.succeeded() && same_tokens(&unnumbered(&run.stdout), &unnumbered(&first.answer())) {
        text!(
            "The program answers only the first case. Look for a return, a break or an exit that ends the loop over the cases.",
            "첫 테스트 케이스에만 답합니다. 테스트 케이스 반복문을 끝내 버리는 return, break, exit가 있는지 확인하세요."
        )
    } else if leaves_lines_unread(lab, budget, failure)? {
        text!(
            "The program does not read a case to its end, so the next begins in the wrong place. Read all of a case before you stop early.",
            "테스트 케이스의 입력을 끝까지 읽지 않아서 다음 케이스를 엉뚱한 곳부터 읽습니다. 일찍 끝내더라도 입력은 모두 읽으세요."
        )
    } else if budget.has_run_out() {
        return Ok(Answer::Nothing);
    } else {
        return Ok(Finding::NotReset.into());
    };
    Ok(Finding::Habit(note).into())
}

/// As when no line break follows an answer.
fn runs_its_answers_together(Trial { case, attempt }: &Trial) -> bool {
    attempt.run.succeeded()
        && attempt.run.stdout.split_whitespace().collect::<String>()
            == case.answer().split_whitespace().collect::<String>()
}

/// Whether all its answers are right once the first case has lost its last lines.
fn leaves_lines_unread(lab: &Lab, budget: &Budget, failure: &Trial) -> Result<bool> {
    let (cases, answer) = (members(failure), failure.case.answer());
    let first = cases[0].text();
    let lines: Vec<_> = first.split_inclusive('\n').collect();
    let rest: String = cases[1..].iter().map(|case| case.text()).collect();
    for kept in (1..lines.len()).rev().take(MOST_UNREAD_LINES) {
        if !budget.allows_more()? {
            break;
        }
        let text = format!("{}\n{}{rest}", cases.len(), lines[..kept].concat());
        let run = lab.run_on(budget, PATIENCE, Input::Whole(&text))?;
        if run.succeeded() && same_tokens(&run.stdout, &answer) {
            return Ok(true);
        }
    }
    Ok(false)
}
