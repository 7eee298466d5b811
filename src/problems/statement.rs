//! The text of `show`. Limits and worked examples come from the code that enforces and runs them.

use super::{Case, Problem, parse};
use crate::input::{Limit, Tier};
use crate::text::{Text, text};

/// Paragraphs, in lines that a terminal may wrap. An indented line must stay as it is.
pub fn statement(problem: &dyn Problem) -> Text {
    let facts = problem.facts();
    let (id, number, seconds, megabytes) = (facts.id, facts.number, facts.seconds, facts.megabytes);
    let mut parts = vec![text!("{title} ({id}, no. {number})", "{title} ({id}, {number}번)", title = facts.title)];
    parts.extend(facts.statement.iter().map(|part| Text::build(|lang| part.get(lang).trim_end().to_owned())));

    let mut limits = vec![text!("LIMITS", "제한")];
    limits.extend(facts.sizes.iter().chain(facts.values).map(|limit| limit_line(limit)));
    limits.push(text!("  {seconds} seconds and {megabytes} MB", "  시간 {seconds}초, 메모리 {megabytes} MB"));
    parts.push(Text::join(&limits, "\n"));

    parts.extend((1..).zip(examples(problem)).map(|(number, case)| worked_example(number, &*case)));
    Text::join(&parts, "\n\n")
}

fn limit_line(limit: &Limit) -> Text {
    let range = format!("  {} <= {} <= {}", limit.least, limit.name, limit.official);
    Text::build(|lang| format!("{range:22} {}", limit.meaning.get(lang)))
}

pub fn examples(problem: &dyn Problem) -> [Box<dyn Case>; 2] {
    problem
        .facts()
        .examples
        .map(|input| parse(problem, input.as_bytes(), Tier::Official).expect("the examples are valid"))
}

fn worked_example(number: usize, case: &dyn Case) -> Text {
    let indented = |lines: &str| lines.lines().map(|line| format!("    {line}\n")).collect::<String>();
    let (input, output) = (indented(&case.text()), indented(&case.answer()));
    let mut lines = vec![text!(
        "EXAMPLE {number}\nInput:\n{input}Output:\n{output}Step by step:",
        "예제 {number}\n입력:\n{input}출력:\n{output}풀이:"
    )];
    let mut run = case.run(None);
    while run.advance() {
        lines.push(Text::join(&[Text::neutral(run.step()), run.scene().caption], ". "));
    }
    Text::join(&lines, "\n")
}
