//! The problems, and the only place that names them.

mod catalogue;
mod commands;
#[cfg(test)]
mod conformance;
mod facts;
mod generate;
#[cfg(any(test, fuzzing))]
pub mod invariants;
mod model;
#[cfg(test)]
mod pins;
mod reading;
mod statement;

pub use catalogue::Variant;
pub use facts::{Facts, Shape, Sizes};
pub use generate::{Test, generate, stress_test, suite};
pub use model::{Case, Problem, Run, Visitor};
pub use reading::{follow, parse, solve, validate};
pub use statement::{examples, statement};

use crate::error::{Error, Result};
use crate::text::{nearest, printable, text};

/// Declares each family's folder, and lists the `PROBLEMS` that it exports.
macro_rules! registry {
    ($($family:ident,)*) => {
        $(mod $family;)*

        pub fn all() -> impl Iterator<Item = &'static dyn Problem> {
            [$($family::PROBLEMS),*].into_iter().flatten().copied()
        }
    };
}

registry! {
    dice_walk,
    dice_stamp,
    gears,
}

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

/// The problem that people confuse with this one.
pub fn sibling(problem: &dyn Problem) -> Option<&'static dyn Problem> {
    find(problem.facts().sibling?).ok()
}
