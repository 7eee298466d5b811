//! `judge --json`. A field may be added, and is never removed or renamed.

use serde::Serialize;

use super::{Finding, Judgement, excerpt};
use crate::engine::Test;
use crate::explain::Explanation;
use crate::text::Lang;

const MOST_OUTPUT_BYTES: usize = 1 << 16;

#[derive(Serialize)]
struct Object<'a> {
    problem: &'a str,
    verdict: &'a str,
    passed: usize,
    total: usize,
    time_ms: u128,
    memory_bytes: Option<u64>,
    notes: Vec<&'a str>,
    compiler_output: Option<&'a str>,
    failure: Option<Failure<'a>>,
}

#[derive(Serialize)]
struct Failure<'a> {
    test: &'a str,
    input: String,
    expected: String,
    actual: &'a str,
    stderr: &'a str,
    first_wrong_step: Option<u64>,
    step_caption: Option<String>,
    witness: Option<&'a str>,
    mistakes: Vec<&'a str>,
}

pub fn object(judgement: &Judgement, lang: Lang) -> String {
    let (compiler_output, failure) = match &judgement.finding {
        Finding::Accepted => (None, None),
        Finding::NotCompiled(complaint) => (Some(complaint.get(lang)), None),
        Finding::Failed(test, explanation) => (None, Some(failure(test, explanation, lang))),
    };
    let notes = judgement.notes.iter().map(|note| note.get(lang));
    let object = Object {
        problem: judgement.problem.facts().id,
        verdict: judgement.verdict().code(),
        passed: judgement.passed,
        total: judgement.total,
        time_ms: judgement.time.as_millis(),
        memory_bytes: Some(judgement.memory).filter(|&bytes| bytes > 0),
        notes: compiler_output.map(excerpt::first_complaint).into_iter().chain(notes).collect(),
        compiler_output,
        failure,
    };
    serde_json::to_string(&object).expect("it holds only strings and numbers")
}

fn failure<'a>(test: &'a Test, explanation: &'a Explanation, lang: Lang) -> Failure<'a> {
    let (case, run) = (&explanation.failure.case, &explanation.failure.attempt.run);
    Failure {
        test: &test.name,
        input: case.text(),
        expected: case.answer(),
        actual: &run.stdout[..run.stdout.floor_char_boundary(MOST_OUTPUT_BYTES)],
        stderr: &run.stderr,
        first_wrong_step: explanation.first_wrong_step,
        step_caption: explanation.step_caption().map(|caption| caption.get(lang).to_owned()),
        witness: explanation.witness.as_ref().map(|witness| witness.get(lang)),
        mistakes: explanation.mistakes.iter().map(|slip| slip.id).collect(),
    }
}
