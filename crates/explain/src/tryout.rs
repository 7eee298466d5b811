//! One run on an input of the user's choice, and what can be said of it without judging the program.

use std::sync::Arc;
use std::time::Duration;

use base::error::Result;
use base::text::{Text, text};
use engine::Case;
use judge::{Judge, Terms};

use crate::budget::Budget;
use crate::lab::Lab;
use crate::sieve::Sieve;
use crate::states::{Observation, Observations, Study};
use crate::{OwnRun, Trial, best, crash, debugging, endless, habits, own_run, survey, watching};

/// For the further runs from which the program's prints are learnt, and again for each input.
const BUDGET: Duration = Duration::from_secs(5);

pub struct Tryout {
    pub trial: Trial,
    pub observation: Option<Observation>,
    pub notes: Vec<Text>,
    /// The lines that the notes point at.
    pub marked_lines: Vec<usize>,
    pub own_run: Option<OwnRun>,
}

pub fn try_out(judge: &Judge, cases: &[Arc<dyn Case>], wants_own_run: bool) -> Result<Vec<Tryout>> {
    judge.progress.begin(text!("Running", "실행 중"), Some(cases.len()));
    let mut tryouts = Vec::new();
    for case in cases {
        judge.plan.check_format(&**case)?;
        let trial = Trial { case: Arc::clone(case), attempt: judge.attempt(&**case, Terms::USUAL, &|| false)? };
        judge.progress.count_run();
        tryouts.push(Tryout { trial, observation: None, notes: Vec::new(), marked_lines: Vec::new(), own_run: None });
    }
    // The states of several cases cannot be held against one run of the rules.
    let is_one_case = cases.iter().all(|case| case.members().is_none());
    let (problem, has_prints) =
        (judge.plan.problem, is_one_case && tryouts.iter().any(|tryout| tryout.trial.has_prints()));
    let is_watched = wants_own_run && judge.executor.inspector().is_some();
    let inputs = if has_prints || is_watched && is_one_case && !problem.is_search() {
        survey::spread(&judge.plan.suite)
    } else {
        Vec::new()
    };
    let lab = &Lab::new(*judge, wants_own_run);
    let survey = survey::survey(lab, &Budget::new(judge.machine, BUDGET), &inputs)?;
    for Tryout { trial, observation, notes, marked_lines, own_run } in &mut tryouts {
        let budget = &Budget::new(judge.machine, BUDGET);
        let mut trials = [std::slice::from_ref(trial), &survey].concat();
        if let Some(sieve) = has_prints.then(|| Sieve::learn(problem, &trials)).flatten() {
            trials.iter_mut().for_each(|trial| trial.attempt = sieve.sift(&*trial.case, trial.attempt.clone()));
        }
        if !trials[0].attempt.passed() {
            for pointer in
                crash::notes(lab, budget, &trials[0])?.into_iter().chain(endless::pointer(lab, budget, trial)?)
            {
                notes.push(pointer.note);
                marked_lines.extend(pointer.line);
            }
            notes.extend(habits::reads_a_file_elsewhere(lab, budget, trial)?);
        } else if !trial.attempt.passed() {
            notes.push(debugging::note(true));
        }
        if has_prints && trial.has_prints() && !problem.is_search() {
            *observation = Study::new(&trials, 0).of_prints(budget)?.main;
        }
        if is_watched {
            match watch(lab, budget, &trials)? {
                Ok(run) => *own_run = Some(run),
                Err(reason) => notes.push(reason),
            }
        }
    }
    Ok(tryouts)
}

/// The own run on the first trial, or why there is none.
fn watch(lab: &Lab, budget: &Budget, trials: &[Trial]) -> Result<std::result::Result<OwnRun, Text>> {
    let mut watched = Observations::default();
    let mut stored = None;
    let is_one_case = trials[0].case.members().is_none();
    if is_one_case && lab.problem().is_search() {
        stored =
            lab.with_watch(budget, &trials[0], |watch| best::stored(lab, watch, budget, &trials[0]))?.ok().flatten();
    } else if is_one_case {
        watched = watching::variables(lab, budget, &Study::new(trials, 0))?.unwrap_or_default();
    }
    lab.with_watch(budget, &trials[0], |watch| own_run::record(watch, budget, &trials[0], &watched, stored.as_ref()))
}
