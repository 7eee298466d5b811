//! The stages of an explanation, in their order. Each takes the evidence so far, and gives a finding or a reason.
//!
//! A stage may spend a share of what is left of the budget, so that a slow one cannot starve those after it. Most need
//! far less, and what they leave goes on to the next.

use base::error::Result;
use base::text::Text;
use judge::{Judge, Sift, Verdict};

use crate::budget::Budget;
use crate::evidence::{Answer, Evidence};
use crate::lab::Lab;
use crate::stage::Stage;
use crate::{
    Listener, best, crash, debugging, endless, habits, leftovers, lines, naming, own_run, shrinker, steadiness, steps,
    survey, time_out, together, warnings, watching,
};

/// The listener hears of what is new after each group. The first gives a small input, and the second a name.
type Row = &'static [&'static [&'static Stage]];

static FOR_A_WRONG_RUN: Row = &[
    &[
        &steadiness::AT_FIRST,
        &naming::ONE_MISTAKE,
        &habits::HABITS,
        &survey::FOR_A_NAME,
        &debugging::DEBUGGING_LINES,
        &naming::TWO_MISTAKES,
        &shrinker::SHRINKING,
        &steps::FIRST_WRONG_STEP,
        &shrinker::LARGE_SIZES,
        &steadiness::FRESH_RUN,
        &steadiness::ONCE_SHRUNK,
        &debugging::NO_ANSWER,
        &naming::WITNESS,
        &crash::MESSAGES,
    ],
    &[&survey::FOR_A_LOOK_INSIDE, &survey::FAILURES, &survey::NEIGHBOURS, &watching::AGREEMENT, &naming::NAMES],
    &[&crash::FURTHER_RUNS, &endless::LOOP, &watching::STATES, &best::STORED],
    &[&lines::LINE],
    &[&crash::SANITIZERS, &warnings::WARNINGS_OF_FAULTS, &own_run::OWN_RUN],
];

static FOR_A_TIME_OUT: Row = &[
    &[
        &naming::ONE_MISTAKE,
        &time_out::SHRINKING,
        &naming::NAMES,
        &crash::FURTHER_RUNS,
        &endless::LOOP,
        &time_out::CAUSE,
    ],
    &[&own_run::OWN_RUN],
];

static FOR_SEVERAL_CASES: Row = &[
    &[
        &together::EACH_ALONE,
        &steadiness::AT_FIRST,
        &together::SHRINKING,
        &steadiness::FRESH_RUN,
        &together::CAUSE,
        &crash::MESSAGES,
    ],
    &[&leftovers::VARIABLES, &own_run::OWN_RUN],
];

pub fn go_through(
    judge: &Judge,
    budget: &Budget,
    wants_own_run: bool,
    mut start: Evidence,
    tell: Listener,
) -> Result<Evidence> {
    // A start comes again at most twice: once without debugging lines, and once without warm runs.
    loop {
        let sieve = start.sieve.clone();
        let sift = sieve.as_ref().map(|sieve| |case: &dyn engine::Case, attempt| sieve.sift(case, attempt));
        // Several runs that each fill the memory limit could stall a laptop.
        let jobs = if start.verdict() == Verdict::MemoryLimit { 1 } else { judge.jobs };
        let lab = Lab::new(Judge { jobs, sift: sift.as_ref().map(|sift| sift as Sift), ..*judge }, wants_own_run);
        let mut evidence = start.clone();
        match go_along(&lab, budget, &mut evidence, tell)? {
            Answer::Repeat => {}
            Answer::StartOver(again) => start = *again,
            _ => return Ok(evidence),
        }
    }
}

/// It ends early with the answer of a stage that asks to begin again.
fn go_along(lab: &Lab, budget: &Budget, evidence: &mut Evidence, tell: Listener) -> Result<Answer> {
    let row = match evidence.verdict() {
        _ if evidence.failure().case.members().is_some() => FOR_SEVERAL_CASES,
        Verdict::TimeLimit => FOR_A_TIME_OUT,
        _ => FOR_A_WRONG_RUN,
    };
    let mut has_news = false;
    for group in row {
        if std::mem::take(&mut has_news) {
            tell(&evidence.told());
        }
        for stage in *group {
            if !(stage.is_wanted)(lab, evidence) {
                continue;
            }
            let share = budget.share(stage.share.unwrap_or(0.0));
            let is_affordable = stage.share.is_none() || share.allows_more()?;
            match if is_affordable { (stage.look)(lab, &share, evidence)? } else { Answer::Nothing } {
                Answer::Found(finding) => {
                    evidence.add(*finding);
                    has_news = true;
                }
                Answer::Nothing => {}
                Answer::Declined(reason) => add_once(&mut evidence.found.declined, &reason),
                again @ (Answer::Repeat | Answer::StartOver(_)) => return Ok(again),
            }
            if share.has_run_out() {
                add_once(&mut evidence.found.unaffordable, &stage.name);
            }
        }
    }
    Ok(Answer::Nothing)
}

fn add_once(sentences: &mut Vec<Text>, sentence: &Text) {
    if !sentences.contains(sentence) {
        sentences.push(sentence.clone());
    }
}
