//! `docs/problems.md` is written from the registry. `SIMJUDGE_PIN=1` writes it again.

use std::{env, fs};

use super::inputs::light_inputs;
use super::project;
use base::text::{Lang, Text};
use engine::{Exam, Problem, examples};
use problems::all;

const OPENING: &str = "# Problems

`simjudge show PROBLEM` prints a statement. This page has what else there is to look up: the phases and the
state that [`trace --json`](json.md) gives, the columns of `trace --compact` after the step's number, and the
[mistakes](mistakes.md) that have names. It is written from the code by `SIMJUDGE_PIN=1 cargo test manual`.
";

fn english(text: &Text) -> &str {
    text.get(Lang::English)
}

fn table(headings: &[&str], rows: impl Iterator<Item = String>) -> String {
    let rows: String = rows.map(|row| format!("| {row} |\n")).collect();
    format!("| {} |\n|{}\n{rows}", headings.join(" | "), "---|".repeat(headings.len()))
}

fn quoted<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

fn phases(problem: &dyn Problem) -> Vec<&'static str> {
    let mut phases = Vec::new();
    for case in examples(problem).into_iter().chain(light_inputs(problem, 8)) {
        let mut run = case.run(&[]);
        while run.step() < 20 && run.advance() {
            for (id, _) in run.views().iter().filter_map(|view| view.phase()) {
                if !phases.contains(&id) {
                    phases.push(id);
                }
            }
        }
    }
    phases
}

fn section(problem: &dyn Problem) -> String {
    let (facts, mut slips) = (problem.facts(), problem.mistakes());
    slips.dedup_by_key(|slip| slip.id);
    let fields = problem.state_fields().into_iter().map(|(names, meaning)| format!("{names} | {meaning}"));
    let mistakes = slips.iter().map(|slip| format!("`{}` | {}", slip.id, english(slip.title)));
    format!(
        "## {}\n\nPhases: {}. Compact columns: {}.\n\n{}\n{}",
        facts.id,
        quoted(phases(problem).into_iter()),
        english(&problem.compact_columns()),
        table(&["Field of `state`", "Meaning"], fields),
        table(&["Mistake", "The program"], mistakes)
    )
}

pub fn the_page_of_problems_is_what_the_registry_says() {
    let rows = all().map(|problem| problem.facts()).map(|facts| {
        let (id, title) = (facts.id, &facts.title);
        let exam = facts.exam().map(Exam::name).unwrap_or_default();
        format!(
            "[{id}](#{id}) | {} | {} | {} | {}",
            facts.number,
            english(title),
            title.get(Lang::Korean),
            english(&exam)
        )
    });
    let mut parts = vec![OPENING.to_owned(), table(&["Id", "Number", "Title", "Korean title", "Exam"], rows)];
    parts.extend(all().map(section));
    let (path, page) = (project("docs/problems.md"), parts.join("\n"));
    if env::var_os("SIMJUDGE_PIN").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), page);
}
