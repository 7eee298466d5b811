//! Finds the line at which one small edit mends the tests.
//!
//! The edit itself is never shown, because some that pass are absurd. In C and C++ it must hold in an ordinary build
//! too, since a program that reads unset memory may pass by luck.

use std::collections::HashSet;
use std::sync::Arc;

use base::error::Result;
use base::text::Text;
use engine::Case;
use judge::Plan;
use judge::inspector::{Reply, Watching};

use crate::Trial;
use crate::budget::Budget;
use crate::doubts::SMALL_COST;
use crate::evidence::{Answer, Evidence, Finding};
use crate::lab::Lab;
use crate::mending::{Repair, Search};
use crate::stage::Stage;
use crate::states::{Course, Held, Observation, Origin};
use crate::watch::{self, Watch};

/// A false repair has been seen to pass 60.
const INPUTS: usize = 300;
/// Far from the seeds of `--stress` and of probes.
const FIRST_SEED: u64 = 1 << 41;
const MOST_SEEDS: u64 = 600;
/// If a change on more lines does as well, none is named.
const MOST_LINES: usize = 2;
/// Runs on so many inputs tell the types of Python's variables.
const TYPING_INPUTS: usize = 4;

#[derive(Clone)]
pub struct Mended {
    /// From 1.
    pub lines: Vec<usize>,
    pub mended: usize,
    pub failing: usize,
    pub passing: usize,
}

pub static LINE: Stage = Stage {
    name: Text::new("finding the line", "틀린 줄 찾기"),
    share: Some(0.92),
    is_wanted: |lab, evidence| evidence.may_blame_a_rule() && lab.judge.executor.inspector().is_some(),
    look: |lab, budget, evidence| {
        Ok(look(lab, budget, evidence)?
            .map_or_else(|hindrance| Answer::Declined(watch::sentence(&hindrance)), Answer::from))
    },
};

fn look(lab: &Lab, budget: &Budget, evidence: &Evidence) -> Reply<Option<Finding>> {
    let inspector = lab.judge.executor.inspector().expect("the stage is wanted");
    if let Some(hindrance) = lab.hindrance() {
        return Ok(Err(hindrance));
    }
    let mut seen = HashSet::new();
    let mut cases: Vec<_> = evidence.trials().into_iter().map(|trial| trial.case).chain(lab.failures()).collect();
    cases.retain(|case| seen.insert(case.text()));
    let known = cases.len();
    let examples: Vec<_> = cases.iter().step_by(known.div_ceil(TYPING_INPUTS)).map(|case| case.text()).collect();
    let editor = inspector.editor(&examples)?;
    budget.charge(inspector.take_effort());
    let mut search = match editor {
        Ok(editor) => Search::new(inspector, editor, budget, evidence.sieve.as_ref(), !evidence.found.has_a_lead()),
        Err(hindrance) => return Ok(Err(hindrance)),
    };
    if let Err(hindrance) = watch::check(evidence.failure(), &search.run_unedited(&evidence.failure().case.text())?) {
        return Ok(Err(hindrance));
    }
    cases.extend(further_inputs(lab.judge.plan, &budget.share(0.25), seen)?);
    let mut repairs = match search.repairs(cases.iter().map(|case| (case.text(), case.answer())).collect(), known)? {
        Ok(repairs) => repairs,
        Err(hindrance) => return Ok(Err(hindrance)),
    };
    let mended = repairs.values().map(|repair| repair.mended).max().unwrap_or(0);
    repairs.retain(|_, repair| repair.mended == mended);
    if repairs.len() > MOST_LINES {
        return Ok(Ok(None));
    }
    let mut lines = Vec::new();
    let mut refutes_the_variable = mended == search.failing.len();
    for (&line, &repair) in &repairs {
        if search.holds_in_an_ordinary_build(repair)? {
            lines.push(line);
            refutes_the_variable =
                refutes_the_variable && has_the_same_difference(lab, budget, evidence, &mut search, repair)?;
        }
    }
    let mended = Mended { lines, mended, failing: search.failing.len(), passing: search.passing.len() };
    Ok(Ok((!mended.lines.is_empty()).then_some(Finding::Line { mended, refutes_the_variable })))
}

/// If a program that passes every test does just the same with the variable, its difference is no fault.
fn has_the_same_difference(
    lab: &Lab,
    budget: &Budget,
    evidence: &Evidence,
    search: &mut Search,
    cure: Repair,
) -> Result<bool> {
    let Some(seen) = evidence.found.observation.as_ref().filter(|seen| seen.origin != Origin::Print) else {
        return Ok(false);
    };
    let Some(difference) = seen.difference.as_ref().filter(|difference| !difference.is_beyond_doubt) else {
        return Ok(false);
    };
    let Some(text) = search.editor.source_with(cure.edit)? else { return Ok(false) };
    let failure = evidence.failure();
    let own = lab.with_watch(budget, failure, |watch| history(watch, budget, failure, seen, difference.wrong_at))?;
    let inspector = lab.judge.executor.inspector().expect("it found the cure");
    let (Ok(own), Ok(mut cured)) = (own, Watch::of(inspector, budget, Some(&text))?) else { return Ok(false) };
    let cured = history(&mut cured, budget, failure, seen, u64::MAX - 1)?;
    Ok(cured.strip_prefix(&own[..]).is_some_and(|later| !later.iter().any(|value| seen.would_be_right(value))))
}

/// The values that the observed variable takes, up to a time.
fn history(watch: &mut Watch, budget: &Budget, failure: &Trial, seen: &Observation, until: u64) -> Result<Vec<Held>> {
    let Origin::Variable { key, path } = &seen.origin else { return Ok(Vec::new()) };
    let side = Course::of(&*failure.case, &[], 1).side();
    let watching = Watching { only: Some(key.clone()), ..Watching::all_within(0..until + 1, side) };
    let record = watch.run(budget, &failure.case.text(), &watching)?.record;
    let mut values = Vec::new();
    for look in record.looks(watch.places().len()) {
        values.extend(look.changes.iter().filter_map(|(_, text)| Some(Held::parse((*text)?).at(path))));
    }
    values.dedup();
    Ok(values)
}

/// The suite but for its heaviest part, then generated inputs that are no heavier, and then some of that part.
fn further_inputs(plan: &Plan, budget: &Budget, mut seen: HashSet<String>) -> Result<Vec<Arc<dyn Case>>> {
    let (light, heavier) = plan.suite.split_at(plan.suite.len() * 3 / 4);
    let most_cost = light[light.len() - 1].case.cost();
    let mut cases: Vec<_> = light.iter().map(|test| Arc::clone(&test.case)).collect();
    cases.retain(|case| seen.insert(case.text()));
    for seed in FIRST_SEED..FIRST_SEED + MOST_SEEDS {
        if cases.len() >= INPUTS || !budget.allows_more()? {
            break;
        }
        let case = engine::sample(plan.problem, seed);
        if case.cost() <= most_cost && seen.insert(case.text()) {
            cases.push(case);
        }
    }
    // An edit may only move a rare fault, and the larger tests are the likeliest to show that. A search gets none,
    // since fuel does not count what `itertools` lists.
    if !plan.problem.is_search() {
        cases.extend(heavier.iter().filter(|test| test.case.cost() <= SMALL_COST).map(|test| Arc::clone(&test.case)));
    }
    Ok(cases)
}
