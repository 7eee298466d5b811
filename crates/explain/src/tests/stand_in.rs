//! A program that is a function, on a machine that has no clock. A run costs a millisecond, so budgets count runs.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use base::error::Result;
use base::text::Text;
use engine::{Case, Outcome, Problem};
use judge::limits::Limits;
use judge::{
    Cancel, Ending, Execution, Executor, Input, Inspector, Judge, Machine, OwnTests, Plan, Program, Silent, Terms,
};

use crate::{Depth, Explanation, explain};

pub const RUN: Duration = Duration::from_millis(1);

pub struct Idle;

impl Machine for Idle {
    fn cpu_time(&self) -> Duration {
        Duration::ZERO
    }

    fn usual_jobs(&self) -> usize {
        1
    }

    fn side_by_side(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn has_path(&self, _: &Path) -> bool {
        false
    }
}

type Behaviour<'a> = Box<dyn Fn(&dyn Case) -> Outcome + Sync + 'a>;

pub struct Model<'a> {
    problem: &'static dyn Problem,
    program: Program,
    behaviour: Behaviour<'a>,
    pub inspector: Option<&'a dyn Inspector>,
    pub runs: AtomicUsize,
}

impl<'a> Model<'a> {
    pub fn new(plan: &Plan, behaviour: impl Fn(&dyn Case) -> Outcome + Sync + 'a) -> Self {
        let program = Program::opaque(Limits::FOR_TOOLS);
        Self { problem: plan.problem, program, behaviour: Box::new(behaviour), inspector: None, runs: 0.into() }
    }
}

impl Executor for Model<'_> {
    fn program(&self) -> &Program {
        &self.program
    }

    fn run(&self, input: Input, _: Terms, _: Cancel) -> Result<Execution> {
        self.runs.fetch_add(1, Relaxed);
        let outcome = match input {
            Input::Case(case) => (self.behaviour)(case),
            Input::Text(text) | Input::Whole(text) => match engine::parse(self.problem, text.as_bytes()) {
                Ok(case) => (self.behaviour)(&*case),
                Err(_) => Outcome::Crashes,
            },
        };
        let (ending, stdout) = match outcome {
            Outcome::Prints(output) => (Ending::Finished, output),
            Outcome::Endless => (Ending::OutOfTime, String::new()),
            Outcome::Crashes | Outcome::Unforeseeable => (Ending::Crashed(Text::default()), String::new()),
        };
        Ok(Execution {
            ending,
            time: RUN,
            rest: Duration::ZERO,
            memory: 0,
            stdout,
            numbered: None,
            stderr: String::new(),
            is_warm: false,
        })
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        self.inspector
    }
}

pub fn plan_of(id: &str) -> Plan {
    Plan::new(problems::lookup::find(id).unwrap(), OwnTests::default(), 0, 0)
}

pub fn judge_of<'a>(plan: &'a Plan, model: &'a Model) -> Judge<'a> {
    Judge { plan, executor: model, machine: &Idle, jobs: 1, progress: &Silent, sift: None }
}

/// The model's count of runs is then that of the explanation alone.
pub fn explain_within(judge: &Judge, model: &Model, runs: u32) -> Explanation {
    let results = judge.run_tests().unwrap();
    model.runs.store(0, Relaxed);
    explain(judge, &results, Depth { budget: Some(RUN * runs), wants_own_run: false }, &|_| {}).unwrap().unwrap()
}
