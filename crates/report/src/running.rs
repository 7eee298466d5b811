//! A program on a few inputs, as people try it before they submit.

use std::sync::Arc;

use serde::Serialize;

use super::causes::observed;
use super::findings::{ending, limit, several_cases};
use super::{Finding, Request, film, formats, own_run};
use base::error::Result;
use base::text::{Lang, Text, text};
use engine::{Batch, Case, CaseFormat};
use explain::{self, Trial, Tryout};
use judge::{Attempt, CompileError, Host, Input, OwnTests, Plan, Program, Progress, Terms, Verdict};
use replay::{Film, Window};
use serde_json::json;

#[derive(Serialize)]
pub struct Tried {
    /// Empty if the program does not compile.
    pub runs: Vec<ShownRun>,
    /// About the program as a whole.
    pub findings: Vec<Finding>,
    /// The lines of the source that any finding points at.
    pub marked_lines: Vec<usize>,
}

#[derive(Serialize)]
pub struct ShownRun {
    pub verdict: Verdict,
    pub verdict_name: Text,
    pub time_ms: u128,
    pub input: String,
    pub expected: String,
    pub actual: String,
    pub stderr: String,
    pub findings: Vec<Finding>,
    #[serde(skip)]
    pub case: Arc<dyn Case>,
}

/// Without cases, it runs the examples: one by one, or together if the program is in the exam's format.
pub fn run(request: &Request, cases: &[Arc<dyn Case>], host: &dyn Host, progress: &dyn Progress) -> Result<Tried> {
    let (executor, format) = match request.prepare(host, progress)? {
        (Ok(executor), format) => (executor, format),
        (Err(refusal), _) => return Ok(Tried::refused(request, host, &refusal)),
    };
    let examples = engine::examples(request.problem).to_vec();
    let cases = match format {
        _ if !cases.is_empty() => cases.to_vec(),
        CaseFormat::Plain => examples,
        CaseFormat::Exam => vec![Batch::of(examples)],
    };
    let plan = Plan::new(request.problem, OwnTests::default(), 0, 0).in_format(format);
    let program = executor.program();
    let mut runs = Vec::new();
    let mut marked_lines = Vec::new();
    for tryout in explain::try_out(&request.judge(&plan, &*executor, host, progress), &cases, false)? {
        runs.push(ShownRun::of(&tryout.trial, of_a_tryout(request, program, &tryout)));
        marked_lines.extend(tryout.marked_lines);
    }
    let notes = [program.notes.clone(), formats::notes(format, program, request.subject.language())].concat();
    Ok(Tried { runs, findings: notes.into_iter().map(Finding::note).collect(), marked_lines })
}

/// On the ten sample cases, with no more help than the exam gives.
pub fn run_as_in_the_room(request: &Request, host: &dyn Host, progress: &dyn Progress) -> Result<Tried> {
    let executor = match request.build(&request.subject, host, progress)? {
        Ok(executor) => executor,
        Err(refusal) => return Ok(Tried::refused(request, host, &refusal)),
    };
    progress.begin(text!("Running", "실행 중"), None);
    let (case, program) = (Batch::samples(request.problem), executor.program());
    let run = executor.run(Input::Case(&*case), Terms::USUAL, &|| false)?;
    let trial = Trial { attempt: Attempt::new(&*case, run), case };
    let runs = vec![ShownRun::of(&trial, of_its_end(request, program, &trial))];
    let notes =
        [program.notes.clone(), formats::breaches(CaseFormat::Exam, program, request.subject.language())].concat();
    let marked_lines = lines_named_by(request, &trial.attempt.run.stderr);
    Ok(Tried { runs, findings: notes.into_iter().map(Finding::note).collect(), marked_lines })
}

impl Tried {
    fn refused(request: &Request, host: &dyn Host, refusal: &CompileError) -> Self {
        let marked_lines = lines_named_by(request, refusal.complaint.get(Lang::English));
        Self { runs: Vec::new(), findings: of_a_refusal(request, host, refusal), marked_lines }
    }
}

/// Those in a compiler's complaint, or in a traceback.
fn lines_named_by(request: &Request, complaint: &str) -> Vec<usize> {
    request.subject.source().map(|source| explain::lines_of_errors(source, complaint)).unwrap_or_default()
}

impl ShownRun {
    fn of(trial: &Trial, findings: Vec<Finding>) -> Self {
        let Trial { case, attempt: Attempt { verdict, run, .. } } = trial.as_it_ran();
        let (input, expected, time_ms) = (case.text(), case.answer(), run.time.as_millis());
        Self {
            verdict,
            verdict_name: verdict.name(),
            time_ms,
            input,
            expected,
            actual: run.stdout,
            stderr: run.stderr,
            findings,
            case: Arc::clone(&trial.case),
        }
    }
}

/// One run as a page, on which the user steps through the program beside the rules.
pub fn film_of_a_run(
    request: &Request,
    case: &Arc<dyn Case>,
    host: &dyn Host,
    progress: &dyn Progress,
) -> Result<Film> {
    let mut page = Film::new(request.problem, &request.subject.name());
    let report = |verdict: Verdict, findings: Vec<Finding>, marked: &[usize]| {
        let source = request.subject.source().map(|source| film::marked_source(source, marked));
        json!({"verdict": verdict.code(), "headline": verdict.name(), "findings": findings, "is_finished": true, "source": source})
    };
    let (built, format) = request.prepare(host, progress)?;
    let executor = match built {
        Ok(executor) => executor,
        Err(refusal) => {
            let Tried { findings, marked_lines, .. } = Tried::refused(request, host, &refusal);
            page.attach(report(Verdict::CompileError, findings, &marked_lines));
            return Ok(page);
        }
    };
    let plan = Plan::new(request.problem, OwnTests::default(), 0, 0).in_format(format);
    let judge = request.judge(&plan, &*executor, host, progress);
    // One case can be held against the rules, whichever format it was typed in.
    let case = if let Some([only]) = case.members() { only } else { case };
    let tryout = explain::try_out(&judge, std::slice::from_ref(case), true)?.remove(0);
    let mut findings = of_a_tryout(request, executor.program(), &tryout);
    if executor.inspector().is_none() {
        findings.push(Finding::note(text!(
            "Only programs in Python, C, C++ and Java can be stepped through.",
            "한 줄씩 따라가기는 Python, C, C++, Java에서만 됩니다."
        )));
    }
    let mut report = report(tryout.trial.attempt.verdict, findings, &tryout.marked_lines);
    report["failure"] = film::failure(&tryout.trial, tryout.trial.first_wrong_line(), None);
    report["own_run"] = json!(tryout.own_run.as_ref().map(own_run::for_the_page));
    page.record(&mut *case.run(&[]), Window::WHOLE)?;
    page.entitle(film::title_of_the_rules(&**case));
    page.attach(report);
    Ok(page)
}

fn of_a_refusal(request: &Request, host: &dyn Host, refusal: &CompileError) -> Vec<Finding> {
    [Finding::complaint(&refusal.complaint)]
        .into_iter()
        .chain(request.refusal_note(host, refusal).map(Finding::note))
        .collect()
}

fn of_its_end(request: &Request, program: &Program, trial: &Trial) -> Vec<Finding> {
    let allowed = request.subject.language().filter(|_| request.overrides.time.is_none());
    let limit = limit(request.problem, &program.limits, allowed, trial.attempt.verdict);
    [limit, several_cases(trial), trial.attempt.run.crash().map(ending)].into_iter().flatten().collect()
}

fn of_a_tryout(
    request: &Request,
    program: &Program,
    Tryout { trial, observation, notes, .. }: &Tryout,
) -> Vec<Finding> {
    let mut findings = of_its_end(request, program, trial);
    findings.extend(observation.iter().map(|seen| observed(seen, seen.difference.is_some().then_some(&*trial.case))));
    findings.extend(notes.iter().cloned().map(Finding::note));
    findings
}
