//! Runs the program on further inputs, and remembers what those runs showed.
//!
//! Runs go side by side, but are charged and learnt from in their order. So the number of jobs, and which run happens
//! to end first, change nothing that is found.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use base::error::Result;
use base::text::Text;
use engine::{Case, Outcome, Problem, Slip};
use judge::inspector::Hindrance;
use judge::{Attempt, Execution, Input, Judge, Program, Terms, Verdict, parallel, same_tokens};

use crate::Trial;
use crate::budget::Budget;
use crate::watch::{self, Watch};

/// So many failing inputs are kept, if they are this small.
const MOST_FAILURES: usize = 24;
const MOST_VALUES: usize = 500;

/// One mistake, or two that are made together.
pub type Suspect = Vec<Slip>;

/// No output is kept, since a program may print a megabyte each time.
pub struct Lab<'a> {
    pub judge: Judge<'a>,
    /// By the hash of the input.
    verdicts: RefCell<HashMap<u64, Verdict>>,
    /// The mistakes that have predicted every output so far.
    suspects: RefCell<Vec<Suspect>>,
    failures: RefCell<Vec<Arc<dyn Case>>>,
    /// It is built when it is first needed.
    watch: RefCell<Option<std::result::Result<Watch<'a>, Hindrance>>>,
    /// Whether a page will show the program's own run.
    pub wants_own_run: bool,
}

/// How runs are made. Each holds the CPU time that a fresh run gets, if that is less than its limit.
#[derive(Clone, Copy)]
pub enum Manner {
    WarmIfItCan(Duration),
    Fresh(Duration),
}

pub enum Sweep<T> {
    Stopped(T),
    Exhausted,
    /// Holds the index of the first input that was not tried.
    OutOfBudget(usize),
}

impl<'a> Lab<'a> {
    pub fn new(judge: Judge<'a>, wants_own_run: bool) -> Self {
        let (verdicts, suspects, failures, watch) = Default::default();
        Self { judge, verdicts, suspects, failures, watch, wants_own_run }
    }

    /// Or else a sentence that says why the program cannot be watched. It must have an inspector.
    pub fn with_watch<T>(
        &self,
        budget: &Budget,
        sample: &Trial,
        work: impl FnOnce(&mut Watch) -> Result<T>,
    ) -> Result<std::result::Result<T, Text>> {
        let mut kept = self.watch.borrow_mut();
        let built = match &mut *kept {
            Some(built) => built,
            None => {
                let inspector = self.judge.executor.inspector_for(&*sample.case).expect("the stage is wanted");
                kept.insert(Watch::of(inspector, budget, None)?)
            }
        };
        if let Ok(watch) = built
            && let Err(hindrance) = watch.check(budget, sample)?
        {
            *built = Err(hindrance);
        }
        match built {
            Ok(watch) => work(watch).map(Ok),
            Err(hindrance) => Ok(Err(watch::sentence(hindrance))),
        }
    }

    /// What keeps every copy of the program from being of use, if that is known by now.
    pub fn hindrance(&self) -> Option<Hindrance> {
        self.watch.borrow().as_ref()?.as_ref().err().cloned().filter(|known| !matches!(known, Hindrance::DoesNotBuild))
    }

    pub fn problem(&self) -> &'static dyn Problem {
        self.judge.plan.problem
    }

    pub fn program(&self) -> &Program {
        self.judge.executor.program()
    }

    /// Runs the program on inputs 0 to `count`, of which some may not exist, until `take` gives something.
    pub fn sweep<T>(
        &self,
        budget: &Budget,
        manner: Manner,
        count: usize,
        input: impl Fn(usize) -> Option<Arc<dyn Case>>,
        mut take: impl FnMut(usize, Trial) -> Option<T>,
    ) -> Result<Sweep<T>> {
        let mut next = 0;
        while next < count {
            let mut batch = Vec::new();
            while next < count && batch.len() < self.judge.jobs {
                if batch.is_empty() && !budget.allows_more()? {
                    return Ok(Sweep::OutOfBudget(next));
                }
                batch.extend(input(next).map(|case| (next, case)));
                next += 1;
            }
            let judge = self.judge;
            let attempts = parallel::all(judge.machine, batch.len(), |at| attempt(&judge, &*batch[at].1, manner))?;
            for (place, ((index, case), attempt)) in batch.into_iter().zip(attempts).enumerate() {
                if place > 0 && !budget.allows_more()? {
                    return Ok(Sweep::OutOfBudget(index));
                }
                budget.charge(attempt.run.effort());
                if let Some(taken) = take(index, Trial { case, attempt }) {
                    return Ok(Sweep::Stopped(taken));
                }
            }
        }
        Ok(Sweep::Exhausted)
    }

    /// The first input that gets a `wanted` verdict. It learns from each run, and repeats none that it has learnt from.
    pub fn first(
        &self,
        budget: &Budget,
        manner: Manner,
        count: usize,
        input: impl Fn(usize) -> Option<Arc<dyn Case>>,
        wanted: impl Fn(Verdict) -> bool,
    ) -> Result<Sweep<(usize, Trial)>> {
        let may_be_wanted =
            |case: &Arc<dyn Case>| self.verdicts.borrow().get(&hash(&**case)).is_none_or(|&known| wanted(known));
        self.sweep(
            budget,
            manner,
            count,
            |index| input(index).filter(may_be_wanted),
            |index, trial| {
                self.learn_from(&trial);
                wanted(trial.attempt.verdict).then_some((index, trial))
            },
        )
    }

    /// One run, which it learns from. It is made whatever is left of the budget.
    pub fn run(&self, budget: &Budget, manner: Manner, case: &Arc<dyn Case>) -> Result<Trial> {
        let trial = Trial { case: Arc::clone(case), attempt: attempt(&self.judge, &**case, manner)? };
        budget.charge(trial.attempt.run.effort());
        self.learn_from(&trial);
        Ok(trial)
    }

    /// One fresh run on a text that is no input of the problem.
    pub fn run_on_text(&self, budget: &Budget, patience: Duration, text: &str) -> Result<Execution> {
        self.run_on(budget, patience, Input::Text(text))
    }

    pub fn run_on(&self, budget: &Budget, patience: Duration, input: Input) -> Result<Execution> {
        let run = self.judge.executor.run(input, Terms::within(patience), &|| false)?;
        budget.charge(run.effort());
        Ok(run)
    }

    pub fn suspects(&self) -> Vec<Suspect> {
        self.suspects.borrow().clone()
    }

    /// These take the place of the suspects so far.
    pub fn suspect(&self, suspects: Vec<Suspect>) {
        self.suspects.replace(suspects);
    }

    /// One form of each suspect.
    pub fn named(&self) -> Vec<Suspect> {
        let mut suspects = self.suspects();
        suspects.dedup_by_key(|suspect| suspect.iter().map(|slip| slip.id).collect::<Vec<_>>());
        suspects
    }

    /// Some small inputs on which the program has failed.
    pub fn failures(&self) -> Vec<Arc<dyn Case>> {
        self.failures.borrow().clone()
    }

    pub fn learn_from(&self, Trial { case, attempt }: &Trial) {
        self.learn(case, attempt.verdict, attempt.run.succeeded().then_some(&attempt.run.stdout));
    }

    /// `output` is absent if the program did not end well.
    pub fn learn(&self, case: &Arc<dyn Case>, verdict: Verdict, output: Option<&str>) {
        self.suspects.borrow_mut().retain(|suspect| match case.outcome(suspect) {
            Outcome::Prints(predicted) => output.is_some_and(|seen| same_tokens(seen, &predicted)),
            Outcome::Endless => verdict == Verdict::TimeLimit,
            Outcome::Crashes => verdict == Verdict::RuntimeError,
            Outcome::Unforeseeable => true,
        });
        let is_new = self.verdicts.borrow_mut().insert(hash(&**case), verdict).is_none();
        let mut failures = self.failures.borrow_mut();
        if is_new
            && verdict != Verdict::Accepted
            && failures.len() < MOST_FAILURES
            && case.complexity().values <= MOST_VALUES
        {
            failures.push(Arc::clone(case));
        }
    }
}

fn attempt(judge: &Judge, case: &dyn Case, manner: Manner) -> Result<Attempt> {
    judge.progress.count_run();
    let (warm, patience) = match manner {
        Manner::WarmIfItCan(patience) => (judge.warm_attempt(case, None, &|| false), patience),
        Manner::Fresh(patience) => (None, patience),
    };
    warm.map_or_else(|| judge.attempt(case, Terms::within(patience), &|| false), Ok)
}

fn hash(case: &dyn Case) -> u64 {
    let mut hasher = DefaultHasher::new();
    case.text().hash(&mut hasher);
    hasher.finish()
}
