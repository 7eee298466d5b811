//! Makes a program in the exam's format look like a plain one, so that all else can treat it so.
//!
//! ```text
//! a case  -->  "1\n" + case  -->  the program  -->  "#1 answer"  -->  answer
//! ```
//!
//! A batch passes through unchanged, so it is on batches that the numbers before the answers are judged.

use std::sync::LazyLock;
use std::time::Duration;

use base::error::Result;
use base::text::pattern;
use engine::{Batch, Case};
use regex_lite::Regex;

use crate::inspector::{Allowance, CopyEnd, CopyRun, Edit, Editor, Place, Reply, Version, Watcher, Watching};
use crate::{Aid, Cancel, Execution, Executor, Input, Inspector, Program, Progress, Terms};

pub struct OneCase<T>(pub T);

fn counted(input: &str) -> String {
    format!("1\n{input}")
}

fn unnumbered(output: &str) -> String {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^[ \t]*#[ \t]*[01]:?[ \t]?"));
    NUMBER.replace(output, "").into_owned()
}

fn of_one_case(run: Execution) -> Execution {
    Execution { stdout: unnumbered(&run.stdout), numbered: Some(run.stdout), ..run }
}

fn of_one_copy(mut run: CopyRun) -> CopyRun {
    if let CopyEnd::Printed(output) = &mut run.end {
        *output = unnumbered(output);
    }
    run
}

impl OneCase<Box<dyn Executor>> {
    fn pass_on(
        &self,
        case: &dyn Case,
        run: impl FnOnce(&dyn Case) -> Result<Option<Execution>>,
    ) -> Result<Option<Execution>> {
        if case.members().is_some() {
            return run(case);
        }
        Ok(run(&*Batch::of(vec![case.shared()]))?.map(of_one_case))
    }

    fn own_inspector(&self) -> &dyn Inspector {
        self.0.inspector().expect("it is offered only then")
    }
}

impl Executor for OneCase<Box<dyn Executor>> {
    fn program(&self) -> &Program {
        self.0.program()
    }

    fn run(&self, input: Input, terms: Terms, cancel: Cancel) -> Result<Execution> {
        match input {
            Input::Text(text) => self.0.run(Input::Text(&counted(text)), terms, cancel).map(of_one_case),
            Input::Whole(_) => self.0.run(input, terms, cancel),
            Input::Case(case) => {
                let run = self.pass_on(case, |batch| self.0.run(Input::Case(batch), terms, cancel).map(Some))?;
                Ok(run.expect("a fresh run is always made"))
            }
        }
    }

    fn run_warm(&self, case: &dyn Case, hash_seed: Option<u32>, cancel: Cancel) -> Option<Execution> {
        self.pass_on(case, |batch| Ok(self.0.run_warm(batch, hash_seed, cancel))).ok()?
    }

    fn stop_warm_runs(&self) {
        self.0.stop_warm_runs();
    }

    fn run_with(&self, aid: Aid, case: &dyn Case, progress: &dyn Progress) -> Result<Option<Execution>> {
        self.pass_on(case, |batch| self.0.run_with(aid, batch, progress))
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        self.0.inspector().map(|_| self as &dyn Inspector)
    }

    fn inspector_for(&self, case: &dyn Case) -> Option<&dyn Inspector> {
        if case.members().is_some() { self.0.inspector() } else { self.inspector() }
    }
}

impl Inspector for OneCase<Box<dyn Executor>> {
    fn watcher(&self, edited: Option<&str>) -> Reply<Box<dyn Watcher>> {
        Ok(self.own_inspector().watcher(edited)?.map(|watcher| Box::new(OneCase(watcher)) as _))
    }

    fn editor(&self, inputs: &[String]) -> Reply<Box<dyn Editor>> {
        let inputs: Vec<_> = inputs.iter().map(|input| counted(input)).collect();
        Ok(self.own_inspector().editor(&inputs)?.map(|editor| Box::new(OneCase(editor)) as _))
    }

    fn speed(&self) -> u64 {
        self.own_inspector().speed()
    }

    fn take_effort(&self) -> Duration {
        self.own_inspector().take_effort()
    }
}

impl Watcher for OneCase<Box<dyn Watcher>> {
    fn places(&self) -> &[Place] {
        self.0.places()
    }

    fn run(&mut self, input: &str, allowance: Allowance, watching: &Watching) -> Result<CopyRun> {
        self.0.run(&counted(input), allowance, watching).map(of_one_copy)
    }
}

impl Editor for OneCase<Box<dyn Editor>> {
    fn edits(&self) -> &[Edit] {
        self.0.edits()
    }

    fn run(&mut self, input: &str, allowance: Allowance, version: Version) -> Result<CopyRun> {
        self.0.run(&counted(input), allowance, version).map(of_one_copy)
    }

    fn ordinary_build(&mut self, edit: usize) -> Reply<Option<Box<dyn Watcher>>> {
        Ok(self.0.ordinary_build(edit)?.map(|built| built.map(|watcher| Box::new(OneCase(watcher)) as _)))
    }

    fn source_with(&mut self, edit: usize) -> Result<Option<String>> {
        self.0.source_with(edit)
    }
}
