//! What must hold for any bytes. Property tests and the fuzzer both check it.

use std::io::{self, Read};

use base::error::ErrorKind;
use engine::{Outcome, Problem, open, parse, solve, validate};

/// Gives out at most so many bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

/// The answer, or the error without its hint.
pub fn solved(problem: &dyn Problem, source: impl Read) -> Result<Vec<u8>, String> {
    let mut out = Vec::new();
    solve(problem, source, &mut out).map(|()| out).map_err(|error| {
        let message = error.to_string();
        assert_eq!(error.kind(), ErrorKind::Input);
        assert!(error.line().is_some_and(|line| message.starts_with(&format!("line {line}:"))), "{message}");
        message.lines().take(1).collect()
    })
}

pub fn check_reading(problem: &dyn Problem, bytes: &[u8], read_size: usize) {
    let streamed = solved(problem, bytes);
    assert_eq!(solved(problem, Trickle(bytes, read_size)), streamed);
    let whole = open(problem, bytes).ok();
    assert_eq!(whole.as_ref().map(|case| case.answer().into_bytes()), streamed.ok());
    if validate(problem, engine::CaseFormat::Plain, bytes).is_ok() {
        let case = parse(problem, bytes).expect("a valid input can be read");
        assert_eq!(whole.map(|input| input.answer()), Some(case.answer()));
        assert_eq!(case.text().as_bytes(), bytes);
        assert_eq!(Outcome::Prints(case.answer()), case.outcome(&[]));
    }
}
