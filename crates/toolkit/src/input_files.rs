//! Whether a program gets the input files that it names. Many name one only for use at home, and some then write their
//! answer to a file too.

use std::time::Duration;

use base::error::Result;
use base::text::{Text, printable, text};
use engine::{Batch, Case, Problem};
use judge::{Attempt, Execution, NamedFile, Terms};

/// A program that finds no file may spin.
const PATIENCE: Duration = Duration::from_secs(3);

/// Runs the program on an input, which it also finds under these names.
pub type RunWith<'a> = &'a mut dyn FnMut(&[String], &dyn Case, Terms) -> Result<Execution>;

/// None if the program does as well without them.
pub fn needed(problem: &dyn Problem, named_files: &[NamedFile], run: RunWith) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for file in named_files {
        if let NamedFile::Input(name) = file {
            names.push(name.clone());
        }
    }
    if names.is_empty() {
        return Ok(names);
    }
    let terms = Terms::within(PATIENCE);
    let [_, example] = engine::examples(problem);
    let without = Attempt::new(&*example, run(&[], &*example, terms)?);
    let batch = Batch::of(vec![example.clone()]);
    if without.passed() || Attempt::new(&*batch, run(&[], &*batch, terms)?).passed() {
        return Ok(Vec::new());
    }
    let without = without.run;
    let with = run(&names, &*example, terms)?;
    let answers_anyway = without.succeeded()
        && !without.stdout.is_empty()
        && with.succeeded()
        && (with.stdout.is_empty() || with.stdout == without.stdout);
    let fails_alike = !without.succeeded() && !without.stderr.is_empty() && with.stderr == without.stderr;
    Ok(if answers_anyway || fails_alike { Vec::new() } else { names })
}

pub fn note(needed: &[String]) -> Option<Text> {
    let names = printable(&needed.join(", "));
    (!needed.is_empty()).then(|| text!(
        "The program reads a file, so each test was given as {names}. A judge such as Baekjoon gives only standard input.",
        "프로그램이 파일을 읽고 있어 입력을 {names} 파일로 넣었습니다. 백준 같은 채점 사이트에서는 표준 입력으로 읽어야 합니다."
    ))
}
