//! A problem's statement. Its figures, limits and worked examples come from the code that draws, enforces and runs them.

use std::sync::Arc;

use super::paragraphs::{Kind, kind_of, source};
use super::{Case, Problem, parse};
use crate::input::Field;
use base::columns::padded;
use base::scene::Panel;
use base::text::{Lang, Text, text};

pub enum Block {
    /// Lines that a terminal may wrap. An indented line must stay as it is.
    Prose(String),
    Figure(Vec<Panel>),
}

/// `allowances` are the lines that give time and memory.
pub fn statement(problem: &dyn Problem, allowances: Text, lang: Lang) -> Vec<Block> {
    let facts = problem.facts();
    let (id, number) = (facts.id, facts.number);
    let exam = facts.exam().map(|exam| text!(", {name}", ", {name}", name = exam.name())).unwrap_or_default();
    let heading = text!(
        "{title} ({id}, no. {number}{exam})",
        "{title} ({id}, {number}번{exam})",
        title = facts.title,
        exam = exam
    );
    let mut limits = vec![text!("LIMITS", "제한")];
    limits.extend(problem.fields().iter().map(limit_line).chain([allowances]));
    let mut ending = vec![Text::join(&limits, "\n")];
    ending.extend((1..).zip(examples(problem)).map(|(number, case)| worked_example(number, &*case)));

    let mut blocks = Vec::new();
    let mut figures = problem.figures().into_iter();
    let mut prose = format!("{}\n\n", heading.get(lang));
    for line in source(problem, lang).lines() {
        if kind_of(line) == Kind::Figure {
            blocks.push(Block::Prose(std::mem::take(&mut prose).trim_matches('\n').to_owned()));
            blocks.extend(figures.next().map(Block::Figure));
        } else {
            prose += &format!("{line}\n");
        }
    }
    for part in ending {
        prose += &format!("\n{}\n", part.get(lang).trim_end());
    }
    blocks.push(Block::Prose(prose.trim_matches('\n').to_owned()));
    blocks
}

fn limit_line(field: &Field) -> Text {
    Text::build(|lang| format!("  {}  {}", padded(field.limit().get(lang), 19), field.meaning().get(lang)))
}

pub fn examples(problem: &dyn Problem) -> [Arc<dyn Case>; 2] {
    let example = |input: &str| parse(problem, input.as_bytes()).expect("the examples are valid");
    problem.facts().examples.map(example)
}

fn worked_example(number: usize, case: &dyn Case) -> Text {
    let indented = |lines: &str| lines.lines().map(|line| format!("    {line}\n")).collect::<String>();
    let (input, output) = (indented(&case.text()), indented(&case.answer()));
    let output = output.trim_end_matches('\n');
    let mut lines = vec![text!(
        "EXAMPLE {number}\nInput:\n{input}Output:\n{output}",
        "예제 {number}\n입력:\n{input}출력:\n{output}"
    )];
    let mut run = case.run(&[]);
    while run.advance() {
        lines.extend((run.step() == 1).then(|| text!("Step by step:", "진행 과정:")));
        lines.push(Text::join(&[Text::neutral(run.step()), run.caption()], ". "));
    }
    Text::join(&lines, "\n")
}
