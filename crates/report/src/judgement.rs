//! From a source file to all that a report or the JSON tells.

use std::cell::RefCell;
use std::time::Duration;

use super::request::in_format;
use super::{Request, formats};
use base::error::{ErrorKind, Result};
use base::text::{Lang, Text, text};
use engine::{CaseFormat, Problem};
use explain::{self, Depth, Explanation};
use judge::Ending;
use judge::languages::{Language, PYPY};
use judge::limits::Limits;
use judge::{CompileError, Executor, Host, Judge, Plan, Progress, Subject, Terms, TestResults, Verdict};

#[derive(Clone)]
pub struct Judgement {
    pub problem: &'static dyn Problem,
    pub subject: Subject,
    pub format: CaseFormat,
    /// The one whose verdict this is.
    pub language: Option<&'static Language>,
    pub limits: Limits,
    /// The language whose allowance is in the time limit.
    pub allowed: Option<&'static Language>,
    /// Of the fixed tests and the user's own. Earlier counterexamples count in neither.
    pub passed: usize,
    pub total: usize,
    /// How many generated inputs passed after those.
    pub further: usize,
    /// If the verdict is a failure.
    pub failed_on: FailedOn,
    /// The most that one test took.
    pub time: Duration,
    pub memory: u64,
    pub notes: Vec<Text>,
    /// False if the build read another file of the user's.
    pub depends_on_source_alone: bool,
    pub conclusion: Conclusion,
}

#[derive(Clone, Copy)]
pub enum FailedOn {
    EarlierCounterexample,
    /// From 1, among those that `total` counts.
    Test(usize),
    FurtherInput,
}

#[derive(Clone)]
pub enum Conclusion {
    Accepted,
    NotCompiled(Text),
    Failed(Box<Explanation>),
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match &self.conclusion {
            Conclusion::Accepted => Verdict::Accepted,
            Conclusion::NotCompiled(_) => Verdict::CompileError,
            Conclusion::Failed(explanation) => explanation.failure.attempt.verdict,
        }
    }

    /// The lines of the source that its findings point at.
    pub fn marked_lines(&self) -> Vec<usize> {
        match (&self.conclusion, self.subject.source()) {
            (Conclusion::NotCompiled(complaint), Some(source)) => {
                explain::lines_of_errors(source, complaint.get(Lang::English))
            }
            (Conclusion::Failed(explanation), _) => explanation.marked_lines.clone(),
            _ => Vec::new(),
        }
    }

    /// False while the cause is still being looked for, or if that was interrupted.
    pub fn is_finished(&self) -> bool {
        self.explanation().is_none_or(|explanation| explanation.is_finished)
    }

    fn failed(&self, plan: &Plan, explanation: Explanation) -> Self {
        let failed_on = match explanation.test_index.checked_sub(plan.counterexamples.len()) {
            None => FailedOn::EarlierCounterexample,
            Some(index) if index < self.total => FailedOn::Test(index + 1),
            Some(_) => FailedOn::FurtherInput,
        };
        let notes = [explanation.notes.clone(), self.notes.clone()].concat();
        Self { notes, failed_on, conclusion: Conclusion::Failed(Box::new(explanation)), ..self.clone() }
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        if let Conclusion::Failed(explanation) = &self.conclusion { Some(explanation) } else { None }
    }
}

type Tested = (Box<dyn Executor>, TestResults);

struct Session<'a> {
    request: &'a Request,
    plan: &'a Plan,
    host: &'a dyn Host,
    progress: &'a dyn Progress,
    tell: Listener<'a>,
}

/// Is told of a failure as soon as its verdict is known, and again each time that more of its cause is.
pub type Listener<'a> = &'a dyn Fn(&Judgement);

/// If it is interrupted once the verdict is known, it gives what is known by then.
pub fn judge(request: &Request, host: &dyn Host, progress: &dyn Progress, tell: Listener) -> Result<Judgement> {
    // A command has no source to go by. To spare it runs, its format is looked into only if it fails.
    let is_unknown = request.format.is_none() && request.subject.source().is_none();
    let (built, format) = match is_unknown {
        true => (request.build(&request.subject, host, progress)?, CaseFormat::Plain),
        false => request.prepare(host, progress)?,
    };
    let mut plan = Plan::new(request.problem, request.tests.clone(), request.stress, request.seed).in_format(format);
    plan.begin_with(&request.counterexamples);
    let session = Session { request, plan: &plan, host, progress, tell };
    let language = request.subject.language();
    let executor = match built {
        Ok(executor) => executor,
        Err(refusal) => return Ok(session.not_compiled(refusal)),
    };
    let results = session.judge(&*executor).run_tests()?;
    if is_unknown && may_expect_a_count(&results) && judge::format_of(&*executor, request.problem)? == CaseFormat::Exam
    {
        return judge(&Request { format: Some(CaseFormat::Exam), ..request.clone() }, host, progress, tell);
    }
    let mut notes = Vec::new();
    if request.may_try_pypy
        && language.is_some_and(|language| language.id == "python")
        && session.might_be_quicker(&results)
    {
        let (note, better) = session.try_pypy(&results)?;
        notes.extend(note);
        if let Some((executor, results)) = better {
            return session.conclude(Some(&PYPY), &*executor, results, notes);
        }
    }
    session.conclude(language, &*executor, results, notes)
}

/// On a plain input, a program in the exam's format crashes or numbers something.
fn may_expect_a_count(results: &TestResults) -> bool {
    let Some((_, attempt)) = &results.failure else { return false };
    attempt.verdict == Verdict::RuntimeError || attempt.run.stdout.contains('#')
}

impl Session<'_> {
    fn judge<'a>(&'a self, executor: &'a dyn Executor) -> Judge<'a> {
        self.request.judge(self.plan, executor, self.host, self.progress)
    }

    fn might_be_quicker(&self, results: &TestResults) -> bool {
        results.failure.as_ref().is_some_and(|(test, attempt)| {
            let is_computing = attempt.verdict == Verdict::TimeLimit && attempt.run.ending != Ending::Asleep;
            is_computing && !explain::is_tiny(self.request.problem, &*test.case)
        })
    }

    /// PyPy's verdict stands only if it gets past the time-out. It may lack a module or some new syntax.
    fn try_pypy(&self, slow: &TestResults) -> Result<(Option<Text>, Option<Tested>)> {
        let as_pypy = Subject::Source(self.request.subject.source().expect("it is Python").clone(), &PYPY);
        let executor = match self.request.build(&as_pypy, self.host, self.progress) {
            Ok(Ok(executor)) => in_format(executor, self.plan.format),
            Ok(Err(_)) => return Ok((None, None)),
            Err(missing) if missing.kind() == ErrorKind::Usage => {
                let note = text!(
                    "Baekjoon also offers PyPy, which is often several times as fast, and many solutions pass only \
                     there. If it is installed, it is tried after a time-out. To install it: {source}",
                    "백준에는 보통 몇 배 빠른 PyPy도 있고, PyPy로만 통과하는 풀이가 많습니다. 설치되어 있으면 시간 \
                     초과일 때 PyPy로 다시 채점합니다. 설치 방법: {source}",
                    source = self.host.way_to_install(&PYPY)
                );
                return Ok((Some(note), None));
            }
            Err(error) => return Err(error),
        };
        let (test, _) = slow.failure.as_ref().expect("it timed out");
        self.progress.begin(text!("Trying PyPy", "PyPy로 실행하는 중"), None);
        match self.judge(&*executor).attempt(&*test.case, Terms::USUAL, &|| false)?.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => {}
            Verdict::TimeLimit => {
                return Ok((Some(text!("PyPy is too slow on it too.", "PyPy로도 시간이 초과됩니다.")), None));
            }
            _ => return Ok((None, None)),
        }
        let name = &test.name;
        let results = self.judge(&*executor).run_tests()?;
        let note = text!(
            "CPython was too slow on {name}, so this verdict is PyPy's. Submit the program as PyPy; --as python gives CPython's verdict.",
            "CPython으로는 {name}에서 시간이 초과되어 PyPy로 채점한 결과입니다. 제출할 때 PyPy를 고르세요. CPython의 결과는 --as python으로 볼 수 있습니다."
        );
        Ok((Some(note), Some((executor, results))))
    }

    fn accepted(&self, language: Option<&'static Language>) -> Judgement {
        Judgement {
            problem: self.request.problem,
            subject: self.request.subject.clone(),
            format: self.plan.format,
            language,
            limits: self.request.limits(language),
            allowed: language.filter(|_| self.request.overrides.time.is_none()),
            passed: 0,
            total: self.plan.counted_end() - self.plan.counterexamples.len(),
            further: 0,
            failed_on: FailedOn::FurtherInput,
            time: Duration::ZERO,
            memory: 0,
            notes: self.plan.notes.clone(),
            depends_on_source_alone: true,
            conclusion: Conclusion::Accepted,
        }
    }

    fn not_compiled(&self, refusal: CompileError) -> Judgement {
        let mut judgement = self.accepted(self.request.subject.language());
        judgement.notes.extend(self.request.refusal_note(self.host, &refusal));
        Judgement { conclusion: Conclusion::NotCompiled(refusal.complaint), ..judgement }
    }

    fn conclude(
        &self,
        language: Option<&'static Language>,
        executor: &dyn Executor,
        results: TestResults,
        notes: Vec<Text>,
    ) -> Result<Judgement> {
        let (TestResults { time, memory, .. }, earlier) = (&results, self.plan.counterexamples.len());
        let fixed_end = self.plan.counted_end();
        let mut judgement = Judgement {
            passed: results.passed.min(fixed_end).saturating_sub(earlier),
            further: results.passed.saturating_sub(fixed_end),
            time: *time,
            memory: *memory,
            ..self.accepted(language)
        };
        judgement.depends_on_source_alone = !executor.program().reads_elsewhere;
        judgement.notes.extend(notes.into_iter().chain(executor.program().notes.clone()));
        judgement.notes.extend(formats::notes(self.plan.format, executor.program(), language));
        judgement.notes.extend(closeness_note(&results, executor.program().limits.time));
        if results.has_other_lines {
            judgement.notes.push(text!(
                "The program breaks its lines elsewhere than the statement says, as by printing on one line what belongs on \
                 several. That passes here, but a judge such as Baekjoon may refuse it.",
                "여러 줄에 출력할 것을 한 줄에 출력하는 등, 줄바꿈이 문제 설명과 다릅니다. 여기서는 통과하지만 백준 같은 채점 사이트에서는 \
                 틀릴 수 있습니다."
            ));
        }
        if self.request.follows_a_failure && earlier > 0 && results.passed > 0 {
            judgement.notes.push(text!("Your last counterexample now passes.", "지난번 반례는 이제 통과합니다."));
        }
        self.explain(judgement, executor, &results)
    }

    fn explain(&self, judgement: Judgement, executor: &dyn Executor, results: &TestResults) -> Result<Judgement> {
        let latest = RefCell::new(None);
        let tell = |so_far: &Explanation| {
            let so_far = judgement.failed(self.plan, so_far.clone());
            (self.tell)(&so_far);
            latest.replace(Some(so_far));
        };
        let depth = Depth { budget: self.request.budget, wants_own_run: self.request.wants_own_run };
        let error = match explain::explain(&self.judge(executor), results, depth, &tell) {
            Ok(None) => return Ok(judgement),
            Ok(Some(explanation)) => return Ok(judgement.failed(self.plan, explanation)),
            Err(error) => error,
        };
        let Some(mut known) = latest.into_inner() else { return Err(error) };
        known.notes.push(if error.is_interruption() {
            text!(
                "The search for the cause was cancelled. The verdict stands.",
                "원인 찾기를 취소했습니다. 채점 결과는 그대로 유효합니다."
            )
        } else {
            text!(
                "The search for the cause stopped, and the verdict stands: {cause}",
                "원인 찾기가 중단되었습니다. 채점 결과는 그대로 유효합니다: {cause}",
                cause = error.text()
            )
        });
        Ok(known)
    }
}

/// Another computer may well decide otherwise.
fn closeness_note(results: &TestResults, limit: Duration) -> Option<Text> {
    const CLOSE_SHARE: f64 = 0.8;
    let (taken, allowed) = (results.time.as_millis(), limit.as_millis());
    match &results.failure {
        None if results.time > limit => Some(text!(
            "This is close: a test took {taken} ms of the {allowed} ms allowed, and passed because this computer is running more slowly than usual.",
            "아슬아슬한 결과입니다. 제한 {allowed} ms인 테스트에 {taken} ms가 걸렸지만, 지금 이 컴퓨터가 평소보다 느려서 통과로 판정했습니다."
        )),
        None if results.time > limit.mul_f64(CLOSE_SHARE) => Some(text!(
            "This is close: a test took {taken} ms of the {allowed} ms allowed. On a slower judge it may run out of time.",
            "아슬아슬한 결과입니다. 제한 {allowed} ms 가운데 {taken} ms를 쓴 테스트가 있어, 더 느린 채점기에서는 시간 초과가 날 수 있습니다."
        )),
        Some((_, attempt)) if attempt.run.ending == Ending::OnlyJustLate => Some(text!(
            "This is close: the test ended after {taken} ms, and {allowed} ms are allowed. On a faster judge it may pass.",
            "아슬아슬한 결과입니다. 제한 {allowed} ms를 조금 넘겨 {taken} ms에 끝났으므로, 더 빠른 채점기에서는 통과할 수도 있습니다."
        )),
        _ => None,
    }
}
