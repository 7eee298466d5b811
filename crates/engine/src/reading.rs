//! The ways to read an input. Each says so when the input is meant for the sibling problem.

use std::io::{Read, Write};
use std::sync::Arc;

use super::{Batch, Case, CaseFormat, Playable, Problem, Visitor};
use crate::input::{Recorder, Scanner, layout};
use base::error::{ErrorKind, Result};
use base::text::text;

/// Enough of the start of an input to recognise it by.
const RECOGNISED_BYTES: usize = 1 << 16;
/// Far more than any input within official limits.
const VALIDATED_BYTES: usize = 1 << 24;

pub fn solve(problem: &dyn Problem, source: impl Read, out: &mut dyn Write) -> Result<()> {
    scan(problem, &mut Recorder::new(source, RECOGNISED_BYTES), |scanner| match problem.oversized() {
        Some(oversized) => oversized.solve(scanner, out),
        None => problem.solve(scanner, out),
    })
}

/// Lends the input's run to `visit`.
pub fn follow(problem: &dyn Problem, source: impl Read, visit: &mut Visitor) -> Result<()> {
    scan(problem, &mut Recorder::new(source, RECOGNISED_BYTES), |scanner| match problem.oversized() {
        Some(oversized) => oversized.follow(scanner, visit),
        None => visit(read_whole(problem, scanner)?.right_run().as_mut()),
    })
}

/// Takes all that [`solve`] does.
pub fn open(problem: &dyn Problem, source: impl Read) -> Result<Arc<dyn Playable>> {
    scan(problem, &mut Recorder::new(source, RECOGNISED_BYTES), |scanner| read_any(problem, scanner))
}

/// Within the official limits.
pub fn parse(problem: &dyn Problem, source: impl Read) -> Result<Arc<dyn Case>> {
    scan(problem, &mut Recorder::new(source, RECOGNISED_BYTES), |scanner| read_whole(problem, scanner))
}

pub fn parse_as(problem: &dyn Problem, format: CaseFormat, source: impl Read) -> Result<Arc<dyn Case>> {
    scan(problem, &mut Recorder::new(source, RECOGNISED_BYTES), |scanner| read_as(problem, format, scanner))
}

/// For an input that a user gives their own program. If it fits neither format, the one that fits for longer gives the error.
pub fn parse_either(problem: &dyn Problem, source: impl Read) -> Result<Arc<dyn Case>> {
    let mut source = Recorder::new(source, VALIDATED_BYTES);
    let as_plain = match scan(problem, &mut source, |scanner| read_whole(problem, scanner)) {
        Err(error) if error.kind() == ErrorKind::Input => error,
        result => return result,
    };
    let start = std::mem::take(&mut source.recorded);
    Batch::read(problem, &mut Scanner::new(start.chain(source)))
        .map_err(|as_exam| if as_exam.line() > as_plain.line().map(|line| line + 1) { as_exam } else { as_plain })
}

/// Accepts only the exact layout, within the official limits.
pub fn validate(problem: &dyn Problem, format: CaseFormat, source: impl Read) -> Result<()> {
    // A batch is as long as all its cases, each of which is within the limits.
    let mut source = Recorder::new(source, if format == CaseFormat::Exam { usize::MAX } else { VALIDATED_BYTES });
    let case = scan(problem, &mut source, |scanner| read_as(problem, format, scanner))?;
    layout::check(&source.recorded, &case.text())
}

fn read_as(problem: &dyn Problem, format: CaseFormat, scanner: &mut Scanner) -> Result<Arc<dyn Case>> {
    match format {
        CaseFormat::Plain => read_whole(problem, scanner),
        CaseFormat::Exam => Batch::read(problem, scanner),
    }
}

fn read_whole(problem: &dyn Problem, scanner: &mut Scanner) -> Result<Arc<dyn Case>> {
    let case = problem.read(scanner)?;
    scanner.finish()?;
    Ok(case)
}

fn read_any(problem: &dyn Problem, scanner: &mut Scanner) -> Result<Arc<dyn Playable>> {
    let Some(oversized) = problem.oversized() else { return Ok(read_whole(problem, scanner)?) };
    let input = oversized.read(scanner)?;
    scanner.finish()?;
    Ok(input)
}

fn scan<T>(
    problem: &dyn Problem,
    source: &mut Recorder<impl Read>,
    read: impl FnOnce(&mut Scanner) -> Result<T>,
) -> Result<T> {
    let result = read(&mut Scanner::new(&mut *source));
    result.map_err(|error| match problem.facts().sibling {
        Some(other) if error.kind() == ErrorKind::Input && begins_an_input(other, source) => {
            let id = other.facts().id;
            error.with_hint(text!("This looks like input for {id}.", "{id} 문제의 입력으로 보입니다."))
        }
        _ if error.kind() == ErrorKind::Input
            && Batch::read(problem, &mut Scanner::new(&source.recorded[..])).is_ok() =>
        {
            error.with_hint(text!(
                "This looks like the exam's format, which begins with a number of cases.",
                "테스트 케이스의 수로 시작하는 시험 형식의 입력으로 보입니다."
            ))
        }
        _ => error,
    })
}

/// Whether the bytes read so far are an input of `problem`, or a convincing start of one.
fn begins_an_input(problem: &dyn Problem, source: &Recorder<impl Read>) -> bool {
    /// A shorter start may be a whole file that only happens to fit.
    const CONVINCING_BYTES: usize = 1 << 11;
    let mut scanner = Scanner::new(&source.recorded[..]);
    if read_any(problem, &mut scanner).is_ok() {
        return true;
    }
    let only_ran_out = scanner.finish().is_ok();
    only_ran_out && !source.is_whole && source.recorded.len() >= CONVINCING_BYTES
}
