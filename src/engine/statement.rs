//! A problem's statement. Its figures, limits and worked examples come from the code that draws, enforces and runs them.

use std::sync::Arc;

use super::{Case, Problem, parse};
use crate::input::{Field, Tier};
use crate::scene::Panel;
use crate::text::{Lang, Text, text};

const FIGURE: &str = "\n\n[figure]\n\n";

pub enum Block {
    /// Lines that a terminal may wrap. An indented line must stay as it is.
    Prose(String),
    Figure(Vec<Panel>),
}

/// `allowances` are the lines that give time and memory.
pub fn statement(problem: &dyn Problem, allowances: Text, lang: Lang) -> Vec<Block> {
    let facts = problem.facts();
    let (id, number) = (facts.id, facts.number);
    let mut parts = vec![text!("{title} ({id}, no. {number})", "{title} ({id}, {number}번)", title = facts.title)];
    parts.extend(facts.statement.iter().cloned());
    let mut limits = vec![text!("LIMITS", "제한")];
    limits.extend(problem.fields().iter().map(limit_line).chain([allowances]));
    parts.push(Text::join(&limits, "\n"));
    parts.extend((1..).zip(examples(problem)).map(|(number, case)| worked_example(number, &*case)));

    let whole = parts.iter().map(|part| part.get(lang).trim_end()).collect::<Vec<_>>().join("\n\n");
    let mut figures = problem.figures().into_iter().map(Block::Figure);
    whole.split(FIGURE).flat_map(|prose| [Some(Block::Prose(prose.to_owned())), figures.next()]).flatten().collect()
}

/// The item of the statement's numbered list that has this number.
pub fn rule(problem: &dyn Problem, number: &str) -> Option<Text> {
    let start = format!("{number}. ");
    let item = |lang| {
        problem
            .facts()
            .statement
            .iter()
            .flat_map(move |part| part.get(lang).lines())
            .find_map(|line| line.strip_prefix(&start))
    };
    item(Lang::English).and(item(Lang::Korean)).map(|_| Text::build(|lang| item(lang).unwrap_or_default().to_owned()))
}

fn limit_line(field: &Field) -> Text {
    Text::build(|lang| format!("  {:19}  {}", field.limit(), field.meaning().get(lang)))
}

pub fn examples(problem: &dyn Problem) -> [Arc<dyn Case>; 2] {
    let example = |input: &str| parse(problem, input.as_bytes(), Tier::Official).expect("the examples are valid");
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
