//! Says where and why a program is wrong: a small failing input, the mistake, the step and the line.
//!
//! `stages.rs` lists the stages in their order, and is the place to start reading. They reach the program only through
//! the judge's traits, and time and cancellation only through a `Budget`.

mod best;
mod budget;
mod crash;
mod debugging;
mod doubts;
mod endless;
mod evidence;
mod explanation;
mod habits;
mod invisible;
mod lab;
mod leftovers;
mod lines;
mod mending;
mod naming;
mod own_run;
mod shrinker;
mod sieve;
mod stage;
mod stages;
pub mod states;
mod steadiness;
mod steps;
mod surroundings;
mod survey;
#[cfg(test)]
mod tests;
mod time_out;
mod together;
mod tryout;
mod warnings;
mod watch;
mod watching;

use std::time::Duration;

use base::error::Result;
use base::text::{Lang, Text, text};
use judge::{CompileError, Judge, Machine, Source, TestResults, Verdict};

pub use best::StoredBest;
use budget::Budget;
pub use crash::lines_of_errors;
use evidence::Evidence;
use explanation::Pointer;
pub use explanation::{Explanation, Trial};
pub use leftovers::Leftover;
pub use lines::Mended;
pub use own_run::{Landmark, OwnRun};
pub use time_out::is_tiny;
pub use together::STATE_NOT_RESET;
pub use tryout::{Tryout, try_out};

/// Is told each time that more is known of a failure, beginning as soon as its verdict is.
pub type Listener<'a> = &'a dyn Fn(&Explanation);

#[derive(Clone, Copy)]
pub struct Depth {
    /// The CPU time of it all. Without any, there is only the verdict.
    pub budget: Option<Duration>,
    /// Whether a page will show the program's own run.
    pub wants_own_run: bool,
}

/// Gives nothing if no test failed.
pub fn explain(
    judge: &Judge,
    results: &TestResults,
    Depth { budget, wants_own_run }: Depth,
    tell: Listener,
) -> Result<Option<Explanation>> {
    let Some((test, attempt)) = results.failure.clone() else { return Ok(None) };
    let mut evidence = Evidence::new(test, attempt, results);
    if evidence.verdict() == Verdict::TimeLimit {
        let later = look_past_the_time_out(judge, results, &evidence);
        if later.as_ref().is_err_and(|error| error.is_interruption()) {
            tell(&evidence.told());
        }
        evidence = later?;
    }
    tell(&evidence.told());
    if let Some(budget) = budget {
        evidence = stages::go_through(judge, &Budget::new(judge.machine, budget), wants_own_run, evidence, tell)?;
        evidence.found.was_looked_into = !budget.is_zero();
        evidence.found.can_be_watched = judge.executor.inspector().is_some() && evidence.found.declined.is_empty();
    }
    Ok(Some(Explanation { is_finished: true, ..evidence.told() }))
}

/// A wrong answer or a crash on a later test matters more, and so becomes the verdict.
fn look_past_the_time_out(judge: &Judge, results: &TestResults, timed_out: &Evidence) -> Result<Evidence> {
    let beyond = judge.run_beyond(results.passed, time_out::patience(timed_out))?;
    let Some((test, attempt)) = beyond.failure else {
        return Ok(Evidence { passed_later: beyond.passed, ..timed_out.clone() });
    };
    let name = &timed_out.found.test.name;
    let note = text!(
        "The program also ran out of time, on the earlier test {name}.",
        "그보다 앞선 {name} 테스트에서는 시간도 초과되었습니다."
    );
    let mut evidence = Evidence { last_notes: vec![note], ..Evidence::new(test, attempt, results) };
    evidence.found.test_index = beyond.failure_index;
    Ok(evidence)
}

/// Why a program does not compile, if the cause lies outside its code.
pub fn refusal_note(machine: &dyn Machine, source: &Source, refusal: &CompileError) -> Option<Text> {
    let complaint = refusal.complaint.get(Lang::English);
    invisible::note(source, &refusal.code, complaint).or_else(|| surroundings::note(machine, source, complaint))
}

/// Reads any output as that of a problem which its length chooses, and asserts what later searches rely on.
#[cfg(any(test, fuzzing))]
pub fn check_output(output: &str, problems: &[&dyn engine::Problem]) {
    use sieve::Sieve;
    static SIEVES: std::sync::OnceLock<Vec<Vec<Sieve>>> = std::sync::OnceLock::new();
    let sieves = SIEVES.get_or_init(|| problems.iter().map(|problem| Sieve::all(*problem)).collect());
    states::check_printed(output);
    for sieve in &sieves[output.len() % sieves.len()] {
        let answer = sieve.answer_in(output);
        assert!(!sieve.has_more(&answer) && sieve.finds(&answer, output), "{answer:?}");
    }
}
