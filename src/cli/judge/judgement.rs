//! From a source file to all that a report or the JSON tells.

use std::time::Duration;

use super::options::{Options, Subject};
use crate::engine::{Problem, Test};
use crate::error::{AtPath, ErrorKind, Result};
use crate::explain::{self, Explanation};
use crate::judge::languages::{self, Language, PYPY};
use crate::judge::limits::{Allowance, Limits};
use crate::judge::process::Ending;
use crate::judge::source::Source;
use crate::judge::{self, CompileError, Judge, Outcome, Plan, Program, Progress, Runner, Verdict};
use crate::text::{Text, text};

pub struct Judgement {
    pub problem: &'static dyn Problem,
    pub limits: Limits,
    /// The language whose allowance is in the time limit.
    pub allowed: Option<&'static Language>,
    pub passed: usize,
    pub total: usize,
    /// The most that one test took.
    pub time: Duration,
    pub memory: u64,
    pub notes: Vec<Text>,
    pub finding: Finding,
}

pub enum Finding {
    Accepted,
    NotCompiled(Text),
    Failed(Test, Box<Explanation>),
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Accepted => Verdict::Accepted,
            Finding::NotCompiled(_) => Verdict::CompileError,
            Finding::Failed(_, explanation) => explanation.failure.attempt.verdict,
        }
    }
}

type Tested = (Program, Outcome);

struct Session<'a> {
    options: &'a Options<'a>,
    plan: &'a Plan,
    progress: &'a dyn Progress,
}

pub fn judge(options: &Options, progress: &dyn Progress) -> Result<Judgement> {
    let plan = Plan::new(options.problem, options.tests, options.stress, options.seed)?;
    let session = Session { options, plan: &plan, progress };
    let (source, language) = match &options.subject {
        Subject::Command(words) => {
            let program = Program::from_command(words, session.limits(None))?;
            let outcome = session.judge(&program).run_tests()?;
            return session.conclude(None, &program, outcome, Vec::new());
        }
        Subject::Source(path) => {
            (Source::open(path)?, options.language.map_or_else(|| languages::by_extension(path).at(path), Ok)?)
        }
    };
    let program = match session.build(&source, language)? {
        Ok(program) => program,
        Err(CompileError(complaint)) => return Ok(session.not_compiled(&source, language, complaint)),
    };
    let (outcome, mut notes) = (session.judge(&program).run_tests()?, Vec::new());
    if options.language.is_none() && language.id == "python" && session.might_be_quicker(&outcome) {
        let (note, better) = session.try_pypy(&source, &outcome)?;
        notes.extend(note);
        if let Some((program, outcome)) = better {
            return session.conclude(Some(&PYPY), &program, outcome, notes);
        }
    }
    session.conclude(Some(language), &program, outcome, notes)
}

impl Session<'_> {
    fn limits(&self, language: Option<&Language>) -> Limits {
        let allowance = language.map_or(Allowance::NONE, |language| language.allowance);
        Limits::new(self.options.problem.facts(), allowance, self.options.overrides)
    }

    fn judge<'a>(&'a self, program: &'a Program) -> Judge<'a> {
        Judge { plan: self.plan, runner: program, jobs: self.options.jobs, progress: self.progress }
    }

    fn build(&self, source: &Source, language: &Language) -> Result<std::result::Result<Program, CompileError>> {
        let name = &source.name;
        self.progress.begin(text!("Building {name}", "{name} 빌드 중"), None);
        let mut built = Program::from_source(source.clone(), language, self.limits(Some(language)))?;
        if let Ok(program) = &mut built {
            judge::settle_input_files(program, self.options.problem)?;
            if self.options.fresh {
                program.stop_warm_runs();
            }
        }
        Ok(built)
    }

    fn might_be_quicker(&self, outcome: &Outcome) -> bool {
        outcome.failure.as_ref().is_some_and(|(test, attempt)| {
            let is_computing = attempt.verdict == Verdict::TimeLimit && attempt.run.ending != Ending::Asleep;
            is_computing && !explain::is_tiny(self.options.problem, &*test.case)
        })
    }

    /// PyPy's verdict stands only if it gets past the time-out. It may lack a module or some new syntax.
    fn try_pypy(&self, source: &Source, slow: &Outcome) -> Result<(Option<Text>, Option<Tested>)> {
        let program = match self.build(source, &PYPY) {
            Ok(Ok(program)) => program,
            Ok(Err(_)) => return Ok((None, None)),
            Err(missing) if missing.kind() == ErrorKind::Usage => {
                let source = languages::where_to_get_pypy();
                let note = text!(
                    "The original judge also offered PyPy, which is often several times as fast, and many solutions passed only \
                     there. If it is installed, it is tried after a time-out. To install it: {source}",
                    "원래 채점기에는 보통 몇 배 빠른 PyPy도 있었고, PyPy로만 통과하는 풀이가 많았습니다. 설치되어 있으면 시간 \
                     초과일 때 PyPy로 다시 채점합니다. 설치 방법: {source}"
                );
                return Ok((Some(note), None));
            }
            Err(error) => return Err(error),
        };
        let (test, _) = slow.failure.as_ref().expect("it timed out");
        self.progress.begin(text!("Trying PyPy", "PyPy로 실행하는 중"), None);
        match program.attempt(&*test.case, &|| false)?.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => {}
            Verdict::TimeLimit => {
                return Ok((Some(text!("PyPy is too slow on it too.", "PyPy로도 시간이 초과됩니다.")), None));
            }
            _ => return Ok((None, None)),
        }
        let (name, outcome) = (&test.name, self.judge(&program).run_tests()?);
        let note = text!(
            "CPython was too slow on {name}, so this verdict is PyPy's. Submit the program as PyPy; --as python gives CPython's verdict.",
            "CPython으로는 {name}에서 시간이 초과되어 PyPy로 채점한 결과입니다. 제출할 때 PyPy를 고르세요. CPython의 결과는 --as python으로 볼 수 있습니다."
        );
        Ok((Some(note), Some((program, outcome))))
    }

    fn accepted(&self, language: Option<&'static Language>) -> Judgement {
        Judgement {
            problem: self.options.problem,
            limits: self.limits(language),
            allowed: language.filter(|_| self.options.overrides.time.is_none()),
            passed: 0,
            total: self.plan.total(),
            time: Duration::ZERO,
            memory: 0,
            notes: self.plan.notes.clone(),
            finding: Finding::Accepted,
        }
    }

    fn not_compiled(&self, source: &Source, language: &'static Language, complaint: Text) -> Judgement {
        let mut judgement = self.accepted(Some(language));
        judgement.notes.extend(explain::refusal_note(source, &complaint));
        Judgement { finding: Finding::NotCompiled(complaint), ..judgement }
    }

    fn conclude(
        &self,
        language: Option<&'static Language>,
        program: &Program,
        outcome: Outcome,
        notes: Vec<Text>,
    ) -> Result<Judgement> {
        let Outcome { passed, time, memory, .. } = outcome;
        let mut judgement = Judgement { passed, time, memory, ..self.accepted(language) };
        judgement.notes.extend(notes.into_iter().chain(program.notes()));
        if outcome.has_other_lines {
            judgement.notes.push(text!(
                "The program breaks its lines elsewhere than the statement says, as by printing on one line what belongs on \
                 several. That passes here, but a real judge may refuse it.",
                "여러 줄에 출력할 것을 한 줄에 출력하는 등, 줄바꿈이 문제 설명과 다릅니다. 여기서는 통과하지만 실제 채점기에서는 \
                 틀릴 수 있습니다."
            ));
        }
        if let Some((test, explanation)) = explain::explain(&self.judge(program), &outcome, self.options.budget)? {
            judgement.notes.splice(..0, explanation.notes.clone());
            judgement.finding = Finding::Failed(test, Box::new(explanation));
        }
        Ok(judgement)
    }
}
