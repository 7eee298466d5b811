//! `judge --json`. A field may be added, and is never removed or renamed.

use serde::Serialize;

use super::{Conclusion, Judgement, excerpt};
use base::text::Lang;
use explain::{Explanation, Trial};
use judge::record::function_and_name;

const MOST_OUTPUT_BYTES: usize = 1 << 16;

#[derive(Serialize)]
struct Object<'a> {
    problem: &'a str,
    file: Option<&'a str>,
    format: &'a str,
    verdict: &'a str,
    passed: usize,
    total: usize,
    further: usize,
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
    actual: String,
    stderr: &'a str,
    first_wrong_step: Option<u64>,
    step_caption: Option<String>,
    witness: Option<&'a str>,
    mistakes: Vec<&'a str>,
    combined_mistakes: Vec<&'a str>,
    divergence: Option<Divergence<'a>>,
    right_to_the_end: &'a [String],
    not_reset: Vec<&'a str>,
    stored_best: Option<StoredBest<'a>>,
    lines: &'a [usize],
    not_tried: Vec<String>,
}

#[derive(Serialize)]
struct Divergence<'a> {
    step: u64,
    phase: Option<&'a str>,
    phases: Vec<&'a str>,
    from: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

#[derive(Serialize)]
struct StoredBest<'a> {
    name: &'a str,
    line: usize,
}

pub fn object(judgement: &Judgement, file: Option<&str>, lang: Lang) -> String {
    let (compiler_output, failure) = match &judgement.conclusion {
        Conclusion::Accepted => (None, None),
        Conclusion::NotCompiled(complaint) => (Some(complaint.get(lang)), None),
        Conclusion::Failed(explanation) => (None, Some(failure(explanation, lang))),
    };
    let notes = judgement.notes.iter().map(|note| note.get(lang));
    let object = Object {
        problem: judgement.problem.facts().id,
        file,
        format: judgement.format.id(),
        verdict: judgement.verdict().code(),
        passed: judgement.passed,
        total: judgement.total,
        further: judgement.further,
        time_ms: judgement.time.as_millis(),
        memory_bytes: Some(judgement.memory).filter(|&bytes| bytes > 0),
        notes: compiler_output.map(excerpt::first_complaint).into_iter().chain(notes).collect(),
        compiler_output,
        failure,
    };
    serde_json::to_string(&object).expect("it holds only strings and numbers")
}

fn failure(explanation: &Explanation, lang: Lang) -> Failure<'_> {
    let Trial { case, attempt } = explanation.failure.as_it_ran();
    let output = attempt.whole_output();
    Failure {
        test: &explanation.test.name,
        input: case.text(),
        expected: case.answer(),
        actual: output[..output.floor_char_boundary(MOST_OUTPUT_BYTES)].to_owned(),
        stderr: &explanation.failure.attempt.run.stderr,
        first_wrong_step: explanation.first_wrong_step,
        step_caption: explanation.step_caption().map(|caption| caption.get(lang).to_owned()),
        witness: explanation.witness.as_ref().map(|witness| witness.get(lang)),
        mistakes: explanation.mistake_ids(),
        combined_mistakes: explanation.combined.iter().map(|slip| slip.id).collect(),
        divergence: divergence(explanation),
        right_to_the_end: &explanation.right_to_the_end,
        not_reset: explanation.leftovers.iter().map(|leftover| leftover.name.as_str()).collect(),
        stored_best: explanation
            .best
            .as_ref()
            .map(|best| StoredBest { name: function_and_name(&best.key).1, line: best.line }),
        lines: explanation.mending.as_ref().map_or(&[], |mending| &mending.lines),
        not_tried: explanation.not_tried().iter().map(|sentence| sentence.get(lang).to_owned()).collect(),
    }
}

fn divergence(explanation: &Explanation) -> Option<Divergence<'_>> {
    if let Some(parting) = &explanation.parting {
        let phase = parting.moment.phase.map(|(id, _)| id);
        return Some(Divergence {
            step: parting.moment.step,
            phase,
            phases: phase.into_iter().collect(),
            from: "mistake",
            name: None,
        });
    }
    let observation = explanation.observation.as_ref()?;
    let step = observation.first_difference()?.moment.step;
    let phases: Vec<_> = observation.difference.as_ref()?.phases.iter().map(|(id, _)| *id).collect();
    let name = observation.origin.name();
    Some(Divergence {
        step,
        phase: phases.last().copied(),
        phases,
        from: if name.is_some() { "variable" } else { "print" },
        name,
    })
}
