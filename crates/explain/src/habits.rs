//! Failures that are no wrong rule: another problem solved, another format, a missing file, or no output.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use base::error::Result;
use base::text::{Text, pattern, printable, text};
use engine::{Case, CaseFormat, Problem};
use judge::{Attempt, Input, NamedFile, Verdict, same_tokens};

use crate::Trial;
use crate::budget::Budget;
use crate::evidence::Finding;
use crate::lab::{Lab, Manner, Sweep};
use crate::sieve::Sieve;
use crate::stage::Stage;

/// A program may spin on input that is not meant for it.
const PATIENCE: Duration = Duration::from_secs(2);
/// A habit shows at once, so a program that passed more tests has none.
const MOST_PASSED: usize = 20;
const WITNESSES: usize = 8;

pub static HABITS: Stage = Stage {
    name: Text::new("checking how it reads and prints", "입출력 방식 확인하기"),
    share: Some(0.4),
    is_wanted: |lab, evidence| {
        !evidence.is_unsteady && !evidence.is_proven() && evidence.passed <= lab.judge.plan.fixed().start + MOST_PASSED
    },
    look: |lab, budget, evidence| Ok(recognise(lab, budget, evidence.failure())?.map(Finding::Habit).into()),
};

fn recognise(lab: &Lab, budget: &Budget, failure: &Trial) -> Result<Option<Text>> {
    if let Some(note) = reads_a_file_elsewhere(lab, budget, failure)? {
        return Ok(Some(note));
    }
    let problem = lab.problem();
    if let Some(sibling) = problem.facts().sibling
        && solves(lab, budget, sibling)?
    {
        let (id, number) = (sibling.facts().id, sibling.facts().number);
        return Ok(Some(text!(
            "This program solves another problem, {id} ({number}). Try `simjudge judge {id}`.",
            "이 프로그램은 다른 문제인 {id}({number}번)의 풀이입니다. `simjudge judge {id}`로 채점해 보세요."
        )));
    }
    if let Some(note) = mixes_the_formats(lab, budget, failure)? {
        return Ok(Some(note));
    }
    let is_silent = |_: &dyn Case, attempt: &Attempt| attempt.run.stdout.trim().is_empty();
    if is_silent(&*failure.case, &failure.attempt) {
        let note = silence_note(lab, failure);
        return Ok(if note.is_some() && always(lab, budget, problem, is_silent)? { note } else { None });
    }
    Ok(None)
}

/// Whether it names a file that exists outside its folder, and answers the same whatever it is given.
pub fn reads_a_file_elsewhere(lab: &Lab, budget: &Budget, Trial { attempt, .. }: &Trial) -> Result<Option<Text>> {
    if attempt.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    let name = lab.program().named_files.iter().find_map(|file| match file {
        NamedFile::Elsewhere(name) if Path::new(name).is_absolute() && lab.judge.machine.has_path(Path::new(name)) => {
            Some(name)
        }
        _ => None,
    });
    let Some(name) = name.map(|name| printable(name)) else { return Ok(None) };
    let is_the_same = |_: &dyn Case, other: &Attempt| other.run.succeeded() && other.run.stdout == attempt.run.stdout;
    Ok(always(lab, budget, lab.problem(), is_the_same)?.then(|| {
        text!(
            "The program names the file {name}, and gives the same answer to every test. A judge does not have that file, so read standard input.",
            "프로그램이 {name} 파일을 쓰고 있고, 어떤 테스트에도 같은 답을 출력합니다. 채점기에는 그 파일이 없으므로 표준 입력에서 읽으세요."
        )
    }))
}

/// With or without debugging lines.
fn solves(lab: &Lab, budget: &Budget, problem: &dyn Problem) -> Result<bool> {
    let mut sieves = Sieve::all(problem);
    always(lab, budget, problem, |case, Attempt { run, .. }| {
        sieves.retain(|sieve| same_tokens(&run.stdout, &case.answer()) || sieve.finds(&case.answer(), &run.stdout));
        run.succeeded() && !sieves.is_empty()
    })
}

fn mixes_the_formats(lab: &Lab, budget: &Budget, failure: &Trial) -> Result<Option<Text>> {
    let is_plain = lab.judge.plan.format == CaseFormat::Plain;
    Ok(if !is_plain && reads_no_count(lab, budget)? {
        Some(text!(
            "The program does not read the number of cases. In the exam's format that comes first, and each answer begins with \"#1 \", \"#2 \" and so on.",
            "프로그램이 테스트 케이스의 수를 읽지 않습니다. 시험 형식에서는 그 수가 먼저 주어지고, 답 앞에 \"#1 \", \"#2 \"처럼 번호를 붙입니다."
        ))
    } else if is_plain && numbers_its_answer(lab, budget)? {
        Some(text!(
            "The program prints \"#1 answer\", as for SW Expert Academy, but was judged on one case with no count before it. \
             Print the answer alone, or read the number of cases first and answer each.",
            "SW Expert Academy(SWEA)처럼 \"#1 답\"으로 출력하지만, 테스트 케이스의 수가 없는 입력으로 채점했습니다. 답만 \
             출력하거나, 케이스의 수를 먼저 읽고 케이스마다 답을 출력하세요."
        ))
    } else if is_plain && reads_a_count(lab, budget, failure)? {
        Some(text!(
            "The program first reads a number of cases, but does not print \"#1 answer\". Do both for the exam's format, or neither.",
            "프로그램이 테스트 케이스의 수를 먼저 읽지만 \"#1 답\"으로 출력하지 않습니다. 시험 형식이라면 둘 다 하고, 아니라면 둘 다 빼세요."
        ))
    } else {
        None
    })
}

/// Whether it answers the examples when they come without a count.
fn reads_no_count(lab: &Lab, budget: &Budget) -> Result<bool> {
    for example in engine::examples(lab.problem()) {
        let run = lab.run_on(budget, PATIENCE, Input::Whole(&example.text()))?;
        if !same_tokens(run.stdout.trim_start_matches("#1"), &example.answer()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether it prints `#1` first, for an example with or without a 1 before it.
fn numbers_its_answer(lab: &Lab, budget: &Budget) -> Result<bool> {
    if lab.program().source.as_ref().is_some_and(|source| !pattern(r#"["'`]\s*#"#).is_match(&source.text)) {
        return Ok(false);
    }
    let [_, example] = engine::examples(lab.problem());
    for start in ["1\n", ""] {
        let run = lab.run_on_text(budget, PATIENCE, &(start.to_owned() + &example.text()))?;
        if run.stdout.split_whitespace().next() == Some("#1") {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether a 1 before the input mends the failure, and gives the examples their answers too.
fn reads_a_count(lab: &Lab, budget: &Budget, failure: &Trial) -> Result<bool> {
    if failure.attempt.verdict.is_costly() {
        return Ok(false);
    }
    for case in [&failure.case].into_iter().chain(&engine::examples(lab.problem())) {
        let run = lab.run_on_text(budget, PATIENCE, &format!("1\n{}", case.text()))?;
        if !run.succeeded() || !same_tokens(&run.stdout, &case.answer()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the program behaves so on a spread of the problem's tests that have an answer.
fn always(
    lab: &Lab,
    budget: &Budget,
    problem: &dyn Problem,
    mut behaves: impl FnMut(&dyn Case, &Attempt) -> bool,
) -> Result<bool> {
    let mut holds = |cases: &[Arc<dyn Case>]| -> Result<bool> {
        let input = |index: usize| Some(Arc::clone(&cases[index]));
        let sweep = lab.sweep(budget, Manner::Fresh(PATIENCE), cases.len(), input, |_, Trial { case, attempt }| {
            (!behaves(&*case, &attempt)).then_some(())
        })?;
        Ok(matches!(sweep, Sweep::Exhausted))
    };
    if !holds(&engine::examples(problem))? {
        return Ok(false);
    }
    let mut cases: Vec<_> = engine::suite(problem).into_iter().map(|test| test.case).collect();
    cases.retain(|case| !case.answer().is_empty());
    let smaller_half = &cases[..cases.len() / 2];
    holds(&smaller_half.iter().step_by(smaller_half.len().div_ceil(WITNESSES).max(1)).cloned().collect::<Vec<_>>())
}

fn silence_note(lab: &Lab, failure: &Trial) -> Option<Text> {
    let ended_well = failure.attempt.verdict == Verdict::WrongAnswer;
    let about_a_file = lab.program().named_files.iter().find_map(|file| match file {
        NamedFile::Elsewhere(name) if ended_well || names_file(&failure.attempt, name) => {
            let name = printable(name);
            Some(text!(
                "The program prints nothing, and names the file {name}, which holds no test. Read standard input.",
                "프로그램이 아무것도 출력하지 않고, 테스트가 들어 있지 않은 {name} 파일을 씁니다. 표준 입력에서 읽으세요."
            ))
        }
        NamedFile::Output(name) if ended_well => {
            let name = printable(name);
            Some(text!(
                "The program prints nothing, and writes to the file {name}. A judge reads only standard output.",
                "프로그램이 아무것도 출력하지 않고 {name} 파일에 씁니다. 채점기는 표준 출력만 읽습니다."
            ))
        }
        _ => None,
    });
    about_a_file.or((ended_well && !failure.attempt.has_traceback()).then(|| {
        text!(
            "The program prints no output at all. Is it finished, and is its main function called?",
            "프로그램이 아무것도 출력하지 않습니다. 답을 출력하는 부분이 있는지, 그 함수를 호출하는지 확인하세요."
        )
    }))
}

/// A crash that says nothing, as in C, may well come from the file.
fn names_file(attempt: &Attempt, path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    attempt.run.stderr.is_empty() || attempt.run.stderr.contains(name)
}
