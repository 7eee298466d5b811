//! Says where and why a program is wrong: a small failing input, the first wrong step, and the mistake.

mod crash;
mod diagnosis;
mod habits;
mod lab;
mod shrinker;
mod surroundings;
mod time_out;

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::{Case, Slip, Test};
use crate::error::Result;
use crate::judge::source::Source;
use crate::judge::{Attempt, Judge, Outcome, Verdict};
use crate::text::{Lang, Text, text};
use lab::{Lab, Search};
pub use time_out::is_tiny;

/// A size past this cannot be worked on paper.
const PAPER_SIZE: u64 = 12;
/// The search for the step has no best so far, so it gets longer than shrinking.
const STEP_BUDGETS: u32 = 3;

/// An input on which the program fails, and how.
#[derive(Clone)]
pub struct Failure {
    pub case: Arc<dyn Case>,
    pub attempt: Attempt,
}

pub struct Explanation {
    pub failure: Failure,
    pub first_wrong_step: Option<u64>,
    /// For a search, the choices that show the answer to be wrong.
    pub witness: Option<Text>,
    /// One form of each mistake that predicts every output seen.
    pub mistakes: Vec<Slip>,
    /// Whether a note gives the cause, so that no rule is to blame.
    pub is_accounted_for: bool,
    pub notes: Vec<Text>,
}

impl Explanation {
    /// What the rules do in the first wrong step.
    pub fn step_caption(&self) -> Option<Text> {
        let mut run = self.failure.case.run(&[]);
        run.seek(self.first_wrong_step?);
        Some(run.caption())
    }

    fn of(failure: Failure) -> Self {
        Self {
            failure,
            first_wrong_step: None,
            witness: None,
            mistakes: Vec::new(),
            is_accounted_for: false,
            notes: Vec::new(),
        }
    }
}

/// Why a program does not compile, if the cause lies outside its code.
pub fn refusal_note(source: &Source, complaint: &Text) -> Option<Text> {
    surroundings::note(source, complaint.get(Lang::English))
}

/// Gives the test whose failure matters most, if one failed. `budget` is the time for shrinking.
pub fn explain(judge: &Judge, outcome: &Outcome, budget: Duration) -> Result<Option<(Test, Explanation)>> {
    let Some((test, attempt)) = outcome.failure.clone() else { return Ok(None) };
    let failure = |test: &Test, attempt| Failure { case: Arc::clone(&test.case), attempt };
    if attempt.verdict != Verdict::TimeLimit {
        let explanation = explain_fault(judge, outcome.passed, failure(&test, attempt), budget)?;
        return Ok(Some((test, explanation)));
    }
    let beyond = judge.run_beyond(outcome.passed, time_out::patience(outcome))?;
    let Some((worse, attempt)) = beyond.failure else {
        let explanation = explain_time_out(judge, outcome, beyond.passed, failure(&test, attempt), budget)?;
        return Ok(Some((test, explanation)));
    };
    let (mut explanation, name) = (explain_fault(judge, outcome.passed, failure(&worse, attempt), budget)?, test.name);
    explanation.notes.push(text!(
        "The program also ran out of time, on the earlier test {name}.",
        "그보다 앞선 {name} 테스트에서는 시간도 초과되었습니다."
    ));
    Ok(Some((worse, explanation)))
}

fn explain_time_out(
    judge: &Judge,
    outcome: &Outcome,
    passed_later: usize,
    failure: Failure,
    budget: Duration,
) -> Result<Explanation> {
    let (lab, mut found) = (Lab::new(judge, time_out::patience(outcome)), Explanation::of(failure.clone()));
    let probes = diagnosis::examine(&lab, outcome.passed, &failure)?;
    if !lab.suspects().is_empty() || time_out::is_worth_shrinking(judge, outcome, &failure) {
        judge.progress.begin(text!("Shrinking the input", "입력을 줄이는 중"), None);
        let mut smaller = failure.clone();
        shrinker::shrink(&lab, &mut smaller, &probes, budget)?;
        if smaller.case.text() != failure.case.text() {
            let attempt = judge.runner.attempt(&*smaller.case, &|| false)?;
            lab.learn_from(&*smaller.case, &attempt);
            if attempt.verdict == Verdict::TimeLimit {
                found.failure = Failure { attempt, ..smaller };
            }
        }
    }
    found.mistakes = lab.named();
    if found.mistakes.is_empty() {
        found.notes.push(time_out::note(judge, outcome, outcome.passed + passed_later, &found.failure));
    }
    found.notes.extend(crash::notes(judge, &found.failure)?);
    Ok(found)
}

/// `passed` tests of the plan came before `failure`, which is of a fresh run.
fn explain_fault(judge: &Judge, passed: usize, failure: Failure, budget: Duration) -> Result<Explanation> {
    // Several runs that each fill the memory limit could stall a laptop.
    let judge = &Judge { jobs: if failure.attempt.verdict == Verdict::MemoryLimit { 1 } else { judge.jobs }, ..*judge };
    let (lab, mut found) = (Lab::new(judge, Duration::MAX), Explanation::of(failure.clone()));

    judge.progress.begin(text!("Looking for a known mistake", "알려진 실수인지 확인하는 중"), None);
    let mut unsteadiness = lab.unsteadiness(&found.failure, 4)?;
    if unsteadiness.is_none() {
        let examples = diagnosis::examine(&lab, passed, &found.failure)?;
        if lab.suspects().is_empty() {
            found.notes.extend(habits::recognise(judge, passed, &found.failure)?);
            found.is_accounted_for = !found.notes.is_empty();
        }
        judge.progress.begin(text!("Shrinking the input", "입력을 줄이는 중"), None);
        let is_finished = shrinker::shrink(&lab, &mut found.failure, &examples, budget)?;
        if !found.is_accounted_for {
            find_first_wrong_step(&lab, &mut found, STEP_BUDGETS * budget)?;
            found.notes.extend(size_note(&*found.failure.case, is_finished));
        }
        if !lab.confirm(&mut found.failure)? {
            judge.runner.stop_warm_runs();
            return explain_fault(judge, passed, failure, budget);
        }
        unsteadiness = lab.unsteadiness(&found.failure, 2)?;
    }
    if let Some(note) = unsteadiness {
        (found.notes, found.first_wrong_step, found.is_accounted_for) = (vec![note], None, true);
    } else {
        found.mistakes = lab.named();
    }
    let Failure { case, attempt } = &mut found.failure;
    let is_blamed = attempt.verdict == Verdict::WrongAnswer && !found.is_accounted_for;
    if let Some(witness) = is_blamed.then(|| case.witness(&attempt.run.stdout)).flatten() {
        (found.witness, *case) = (Some(witness.sentence), witness.case);
    }
    found.notes.splice(..0, crash::notes(judge, &found.failure)?);
    Ok(found)
}

/// Tries every shorter run in turn: a wrong run can return to the right answer, so bisection would miss.
fn find_first_wrong_step(lab: &Lab, found: &mut Explanation, budget: Duration) -> Result<()> {
    let Failure { case, attempt } = found.failure.clone();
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

fn size_note(case: &dyn Case, is_finished: bool) -> Option<Text> {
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
            "크기가 중요합니다. {large}에서 실패하고, 시도한 더 작은 입력에서는 이렇게 실패하지 않았습니다."
        )
    })
}
