//! A program that is ready to be run on inputs, in any of the site's languages.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use base::error::Result;
use base::text::{Text, text};
use engine::{Case, Problem};
use judge::limits::Limits;
use judge::{
    Aid, Cancel, CompileError, Ending, Execution, Executor, Input, Inspector, Program, Progress, Source, Terms,
};
use toolkit::copies::{Inspecting, Workshop};
use toolkit::syntax::{Parsed, named_files};
use toolkit::{endings, input_files};

use crate::machine::no_verdict;
use crate::sandbox::{Folder, Ran, Stop};

/// A browser's stack holds thousands of calls. No right search over so few values needs them.
const FEW_VALUES: usize = 100;
const TOO_DEEP: Text = Text::new(
    "The program's recursion goes thousands of calls deep, which is more than a browser allows. If it is not meant to, look for a recursion that never ends.",
    "재귀가 수천 단계로 깊어져 브라우저의 한도를 넘습니다. 의도한 것이 아니라면 무한 재귀를 찾아보세요.",
);

/// What one language does its own way.
pub trait Language: Send + Sync {
    fn run(&self, input: &str, files: Folder, limits: &Limits) -> Result<Ran>;

    fn run_warm(&self, _case: &dyn Case, _limits: &Limits) -> Option<Execution> {
        None
    }

    fn stop_warm_runs(&self) {}

    fn run_with(&self, _aid: Aid, _input: &str, _files: Folder, _limits: &Limits) -> Result<Option<Execution>> {
        Ok(None)
    }

    /// Why a run that ended so may have ended otherwise on a judge.
    fn doubt_about(&self, _run: &Execution) -> Option<Text> {
        None
    }

    /// Replaces names of our making by the user's own.
    fn in_users_terms(&self, message: &str) -> String;

    fn workshop(self: Arc<Self>, copies: Copies) -> Arc<dyn Workshop>;
}

pub struct Built {
    pub language: Arc<dyn Language>,
    pub parsed: Parsed,
    pub notes: Vec<Text>,
    pub aids: Vec<Aid>,
}

pub type Build = std::result::Result<Built, CompileError>;

/// What a program's copies have in common, in any language.
pub struct Copies {
    pub input_names: Vec<String>,
    memory: u64,
    effort: Mutex<Duration>,
}

impl Copies {
    pub fn limits(&self, time: Duration) -> Limits {
        Limits::of(time, self.memory, toolkit::copies::MOST_BYTES as u64)
    }

    pub fn charge(&self, effort: Duration) {
        *self.effort.lock().expect("no holder panics") += effort;
    }

    pub fn take_effort(&self) -> Duration {
        std::mem::take(&mut self.effort.lock().expect("no holder panics"))
    }
}

pub struct Runnable {
    language: Arc<dyn Language>,
    problem: &'static dyn Problem,
    program: Program,
    /// Each input is also put under these names.
    input_names: Vec<String>,
    inspector: Option<Inspecting>,
    /// Whether a verdict has rested on some run, so that it is not only being tried on an input.
    is_judging: AtomicBool,
}

impl Runnable {
    pub fn new(source: &Source, built: Built, problem: &dyn Problem, limits: Limits) -> Result<Self> {
        let Built { language, parsed, notes, aids } = built;
        let named_files = named_files(&source.text, &parsed.literals);
        let program = Program {
            source: Some(source.clone()),
            code: parsed.code,
            named_files: named_files.clone(),
            notes,
            aids,
            ..Program::opaque(limits)
        };
        let problem = problems::lookup::find(problem.facts().id)?;
        let mut runnable =
            Self { language, problem, program, input_names: Vec::new(), inspector: None, is_judging: false.into() };
        runnable.input_names = input_files::needed(problem, &named_files, &mut |names, case, terms| {
            runnable.input_names = names.to_vec();
            runnable.run(Input::Case(case), terms, &|| false)
        })?;
        runnable.program.notes.extend(input_files::note(&runnable.input_names));
        let copies =
            Copies { input_names: runnable.input_names.clone(), memory: limits.memory, effort: Mutex::default() };
        runnable.inspector = Some(Inspecting(Arc::clone(&runnable.language).workshop(copies)));
        Ok(runnable)
    }

    fn files_with(&self, input: &str) -> Folder {
        crate::sandbox::input_files(&self.input_names, input)
    }

    /// Whether only a recursion that never ends can fill a browser's stack on this input.
    fn is_shallow(&self, case: &dyn Case) -> bool {
        explain::is_tiny(self.problem, case) || self.problem.is_search() && case.complexity().values <= FEW_VALUES
    }
}

pub fn execution_of(ran: Ran) -> Execution {
    let time = ran.time();
    let mut stderr = ran.stderr;
    let ending = match ran.stop {
        None if ran.status == 0 => Ending::Finished,
        None => Ending::Crashed(endings::exit_status(ran.status)),
        Some(Stop::Time) => Ending::OutOfTime,
        Some(Stop::Memory) => Ending::OutOfMemory,
        Some(Stop::Output) => Ending::TooMuchOutput,
        Some(Stop::Stack) => {
            stderr += "Maximum call stack size exceeded\n";
            Ending::Crashed(endings::BAD_ACCESS)
        }
        Some(Stop::BadAccess) => Ending::Crashed(endings::BAD_ACCESS),
        Some(Stop::Arithmetic) => Ending::Crashed(endings::ARITHMETIC),
        Some(Stop::Abort) => Ending::Crashed(endings::ABORT),
    };
    let (memory, stdout) = (ran.memory, ran.stdout);
    Execution { ending, time, rest: Duration::ZERO, memory, stdout, numbered: None, stderr, is_warm: false }
}

fn doubt_about_memory(run: &Execution, limits: &Limits) -> Option<Text> {
    (run.succeeded() && 2 * run.memory > limits.memory).then(|| {
        text!(
            "The program takes over half of its memory limit here, and may take twice as much on a judge.",
            "프로그램이 메모리 제한의 절반 넘게 쓰고 있는데, 채점기에서는 그 두 배까지 쓸 수 있습니다."
        )
    })
}

impl Executor for Runnable {
    fn program(&self) -> &Program {
        &self.program
    }

    fn run(&self, input: Input, terms: Terms, _: Cancel) -> Result<Execution> {
        let text = match input {
            Input::Case(case) => case.text(),
            Input::Text(text) | Input::Whole(text) => text.to_owned(),
        };
        let usual = self.program.limits.for_cases(input.cases());
        let ran = self.language.run(&text, self.files_with(&text), &usual.with_time(terms.patience.min(usual.time)))?;
        let is_too_deep = ran.stop == Some(Stop::Stack) && matches!(input, Input::Case(case) if !self.is_shallow(case));
        let mut run = execution_of(ran);
        run.stderr = self.language.in_users_terms(&run.stderr);
        let is_judging = self.is_judging.fetch_or(terms.is_decisive, Relaxed);
        let doubt = if is_too_deep { Some(TOO_DEEP) } else { self.language.doubt_about(&run) };
        let Some(reason) = doubt.or_else(|| doubt_about_memory(&run, &usual)) else { return Ok(run) };
        // Any other run only asks a question on the side, and is left without an answer.
        let is_told = terms.is_decisive || !is_judging && terms.patience == Terms::USUAL.patience;
        if is_told { Err(no_verdict(reason)) } else { Ok(Execution { ending: Ending::Cancelled, ..run }) }
    }

    fn run_warm(&self, case: &dyn Case, _: Option<u32>, _: Cancel) -> Option<Execution> {
        if !self.input_names.is_empty() {
            return None;
        }
        self.language.run_warm(case, &self.program.limits)
    }

    fn stop_warm_runs(&self) {
        self.language.stop_warm_runs();
    }

    fn run_with(&self, aid: Aid, case: &dyn Case, progress: &dyn Progress) -> Result<Option<Execution>> {
        if aid == Aid::Sanitizers {
            progress.begin(toolkit::c_family::SANITIZING_ACTIVITY, None);
        }
        let input = case.text();
        let run = self.language.run_with(aid, &input, self.files_with(&input), &self.program.limits)?;
        Ok(run.map(|run| Execution { stderr: self.language.in_users_terms(&run.stderr), ..run }))
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        Some(self.inspector.as_ref()?)
    }
}
