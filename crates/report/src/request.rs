//! What is to be judged, and how.

use std::time::Duration;

use base::error::Result;
use base::text::{Text, text};
use engine::{CaseFormat, Problem};
use judge::languages::Language;
use judge::limits::{Allowance, Limits, Overrides};
use judge::{Build, CompileError, Executor, Host, Judge, OneCase, OwnTests, Plan, Progress, Subject};

const DEFAULT_BUDGET: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub struct Request {
    pub problem: &'static dyn Problem,
    pub subject: Subject,
    /// Without one, it is recognised.
    pub format: Option<CaseFormat>,
    /// Whether Python that is too slow may be judged by PyPy.
    pub may_try_pypy: bool,
    pub overrides: Overrides,
    /// Inputs on which an earlier program failed, the latest first.
    pub counterexamples: Vec<String>,
    /// Whether the first of those is from the last judgement.
    pub follows_a_failure: bool,
    pub tests: OwnTests,
    pub stress: usize,
    pub seed: u64,
    /// Without a number, the machine chooses.
    pub jobs: Option<usize>,
    /// The CPU time of the whole explanation. Without any, there is only a verdict.
    pub budget: Option<Duration>,
    pub fresh: bool,
    /// Whether a page will be made, on which the user steps through the program's own run.
    pub wants_own_run: bool,
}

impl Request {
    pub fn new(problem: &'static dyn Problem, subject: Subject) -> Self {
        Self {
            problem,
            subject,
            format: None,
            may_try_pypy: true,
            overrides: Overrides::default(),
            counterexamples: Vec::new(),
            follows_a_failure: false,
            tests: OwnTests::default(),
            stress: 0,
            seed: 0,
            jobs: None,
            budget: Some(DEFAULT_BUDGET),
            fresh: false,
            wants_own_run: false,
        }
    }

    pub(super) fn limits(&self, language: Option<&Language>) -> Limits {
        Limits::new(
            self.problem.facts(),
            language.map_or(Allowance::NONE, |language| language.allowance),
            self.overrides,
        )
    }

    pub(super) fn build(&self, subject: &Subject, host: &dyn Host, progress: &dyn Progress) -> Result<Build> {
        if let Some(source) = subject.source() {
            let name = &source.name;
            progress.begin(text!("Building {name}", "{name} 빌드 중"), None);
        }
        let built = host.build(subject, self.problem, self.limits(subject.language()))?;
        if self.fresh
            && let Ok(executor) = &built
        {
            executor.stop_warm_runs();
        }
        Ok(built)
    }

    /// Builds the subject, and finds its format.
    pub(super) fn prepare(&self, host: &dyn Host, progress: &dyn Progress) -> Result<(Build, CaseFormat)> {
        let built = self.build(&self.subject, host, progress)?;
        let format = match (self.format, &built) {
            (Some(format), _) => format,
            (None, Ok(executor)) => judge::format_of(&**executor, self.problem)?,
            (None, Err(_)) => CaseFormat::Plain,
        };
        Ok((built.map(|executor| in_format(executor, format)), format))
    }

    /// Why it does not compile, if the compiler's words do not say.
    pub(super) fn refusal_note(&self, host: &dyn Host, refusal: &CompileError) -> Option<Text> {
        explain::refusal_note(host, self.subject.source()?, refusal)
    }

    pub(super) fn judge<'a>(
        &self,
        plan: &'a Plan,
        executor: &'a dyn Executor,
        host: &'a dyn Host,
        progress: &'a dyn Progress,
    ) -> Judge<'a> {
        let jobs = self.jobs.unwrap_or_else(|| host.usual_jobs());
        Judge { plan, executor, machine: host, jobs, progress, sift: None }
    }
}

pub(super) fn in_format(executor: Box<dyn Executor>, format: CaseFormat) -> Box<dyn Executor> {
    match format {
        CaseFormat::Plain => executor,
        CaseFormat::Exam => Box::new(OneCase(executor)),
    }
}
