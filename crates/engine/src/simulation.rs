//! A problem whose answer comes from following the rules once.

use super::{Log, Ran, Rules};

pub type Solver<R> = fn(&<R as Rules>::Input) -> Ran<String>;

pub trait Simulation: Rules {
    /// Stands in for the right rules where only the answer is wanted. The conformance tests hold it to them.
    const FAST: Option<Solver<Self>> = None;

    /// One for each step. They may be endless if [`Rules::is_over`] ends the run.
    fn actions(input: &Self::Input) -> impl Iterator<Item = Self::Action>;

    /// What is printed at the end, line breaks included.
    fn answer(&self, input: &Self::Input, state: &Self::State) -> String;

    /// For shapes that look ahead. Absent if the input breaks a promise.
    fn last_state(&self, input: &Self::Input) -> Option<Self::State> {
        finish(self, input, &mut Log::unwatched()).ok()
    }

    /// All that it prints. Likewise absent.
    fn output(&self, input: &Self::Input) -> Option<String> {
        play(self, input, &mut Log::unwatched()).ok()
    }

    /// Whether something is true of the state at the start of every step.
    fn holds_before_each_step(&self, input: &Self::Input, holds: impl Fn(&Self::State) -> bool) -> bool {
        let mut state = self.start(input);
        for action in Self::actions(input) {
            if self.is_over(input, &state) {
                break;
            }
            if !holds(&state) || self.step(input, &mut state, action, &mut Log::unwatched()).is_err() {
                return false;
            }
        }
        true
    }
}

/// All that a program with these rules prints.
pub fn play<R: Simulation>(rules: &R, input: &R::Input, log: &mut Log<R>) -> Ran<String> {
    let state = finish(rules, input, log)?;
    Ok(std::mem::take(&mut log.output) + &rules.answer(input, &state))
}

fn finish<R: Simulation>(rules: &R, input: &R::Input, log: &mut Log<R>) -> Ran<R::State> {
    let mut state = rules.start(input);
    for action in R::actions(input) {
        if rules.is_over(input, &state) {
            break;
        }
        log.steps += 1;
        log.tick()?;
        rules.step(input, &mut state, action, log)?;
    }
    Ok(state)
}
