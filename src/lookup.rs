//! Finds a problem by what a person typed.

use crate::engine::Problem;
use crate::error::{Error, Result};
use crate::problems::all;
use crate::text::{nearest, printable, text};

/// Finds a problem by its id or its number.
pub fn find(name: &str) -> Result<&'static dyn Problem> {
    let wanted = name.trim().to_lowercase();
    let names = |problem: &dyn Problem| [problem.facts().id.to_owned(), problem.facts().number.to_string()];
    if let Some(problem) = all().find(|problem| names(*problem).contains(&wanted)) {
        return Ok(problem);
    }
    let known: Vec<String> = all().flat_map(names).collect();
    let (name, nearest) = (printable(name), nearest(&wanted, known.iter().map(String::as_str)).unwrap_or_default());
    Err(Error::usage(text!(
        "there is no problem \"{name}\". The nearest is \"{nearest}\"; `simjudge list` shows them all",
        "\"{name}\" 문제는 없습니다. 가장 가까운 이름은 \"{nearest}\"입니다. 전체 목록: `simjudge list`"
    )))
}
