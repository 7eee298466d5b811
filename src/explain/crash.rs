//! Reads what a runtime or a sanitizer says, and finds the user's line in it.

use super::Failure;
use crate::columns::clipped;
use crate::error::Result;
use crate::judge::source::{Source, pattern};
use crate::judge::{Judge, Program, Runner, Verdict};
use crate::text::{Text, printable, text};

const QUOTED_COLUMNS: usize = 70;

/// What the runtimes print, and what it means.
const CAUSES: [(&str, Text); 4] = [
    (
        "RecursionError",
        Text::new(
            "Python's recursion limit, about 1000 calls, was reached. Use a loop, or sys.setrecursionlimit.",
            "파이썬의 재귀 한도(약 1000번)를 넘었습니다. 반복문으로 바꾸거나 sys.setrecursionlimit을 쓰세요.",
        ),
    ),
    (
        "StackOverflowError|Maximum call stack size|overflowed its stack",
        Text::new("The recursion went too deep, and the stack overflowed.", "재귀가 너무 깊어 스택이 넘쳤습니다."),
    ),
    (
        "IndexError|IndexOutOfBounds|index out of bounds|std::out_of_range",
        Text::new("An index is out of range.", "인덱스가 범위를 벗어났습니다."),
    ),
    (
        r"Cannot (?:read|set) properties of undefined \(\w+ '-?\d+'\)",
        Text::new(
            "An undefined value was indexed, as happens when an index is out of range.",
            "undefined에 인덱스로 접근했습니다. 인덱스가 범위를 벗어나면 이렇게 됩니다.",
        ),
    ),
];

pub fn notes(judge: &Judge, failure: &Failure) -> Result<Vec<Text>> {
    let (attempt, source) = (&failure.attempt, judge.runner.program().and_then(Program::source));
    let mut notes = Vec::new();
    if attempt.verdict == Verdict::RuntimeError {
        let stderr = &attempt.run.stderr;
        let cause = CAUSES.into_iter().find(|(words, _)| pattern(words).is_match(stderr)).map(|(_, cause)| cause);
        let place = source.and_then(|source| users_line(source, stderr));
        notes.extend(cause.map(|cause| Text::join(&[cause].into_iter().chain(place).collect::<Vec<_>>(), "\n")));
    }
    if matches!(attempt.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        notes.extend(sanitizer_note(judge, failure)?);
    }
    Ok(notes)
}

fn sanitizer_note(judge: &Judge, failure: &Failure) -> Result<Option<Text>> {
    let Some(original) = judge.runner.program() else { return Ok(None) };
    let Some((program, source)) = original.sanitized(judge.progress)?.zip(original.source()) else {
        return Ok(None);
    };
    let stderr = program.attempt(&*failure.case, &|| false)?.run.stderr;
    let findings = [r"runtime error: (.+)", r"(Assertion '.+' failed)", r"ERROR: AddressSanitizer: ([\w-]+)"];
    let finding = findings.iter().find_map(|finding| pattern(finding).captures(&stderr));
    Ok(finding.zip(users_line(source, &stderr)).map(|(finding, place)| {
        let finding = match &finding[1] {
            said if said.contains("< this->size()") => text!("an index out of range", "범위를 벗어난 인덱스"),
            "SEGV" => text!("a bad memory access", "잘못된 메모리 접근"),
            said => Text::neutral(clipped(&printable(said), 2 * QUOTED_COLUMNS)),
        };
        text!(
            "A sanitizer found a fault: {finding}\n{place}",
            "새니타이저가 찾은 오류: {finding}\n{place}",
            finding = finding,
            place = place
        )
    }))
}

/// The innermost line of the user's file. Python lists it last, and the others first.
fn users_line(source: &Source, stderr: &str) -> Option<Text> {
    let name = regex_lite::escape(&source.name);
    let in_python = pattern(&format!(r#"{name}", line (\d+)"#)).captures_iter(stderr).last();
    let found = in_python.or_else(|| pattern(&format!(r"{name}:(\d+)")).captures(stderr))?;
    let number: usize = found[1].parse().ok()?;
    let (name, code) = (&source.name, clipped(&printable(source.line(number)?), QUOTED_COLUMNS));
    Some(text!(" {name}, line {number}: {code}", " {name} {number}번째 줄: {code}"))
}
