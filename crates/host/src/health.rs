//! Proves a language's tools on a tiny program, so that their faults are not taken for the learner's.

use std::path::PathBuf;
use std::time::Duration;

use crate::compile::Compiling;
use crate::languages::{self, Recipe, Tool};
use crate::program::Runnable;
use crate::{Computer, interrupt};
use base::columns::clipped;
use base::error::{Error, Result};
use base::text::{Text, pattern, printable, text};
use judge::languages::Language;
use judge::limits::{Limits, MEGABYTE};
use judge::{Executor, Input, Source, Terms};
use toolkit::syntax::Parsed;

const LIMITS: Limits = Limits::of(Duration::from_secs(10), 512 * MEGABYTE, MEGABYTE);
const QUOTED_LINES: usize = 4;
const QUOTED_COLUMNS: usize = 200;

pub enum Health {
    Missing,
    Found { path: PathBuf, version: String, fault: Option<Text> },
}

fn echo(language: &Language) -> Result<Source> {
    Source::new(language.usual_name, languages::setup(language).echo.as_bytes())
}

fn recipe_of(source: &Source, language: &Language) -> Result<Recipe> {
    let setup = languages::setup(language);
    (setup.recipe)(source, &Parsed::new(&source.text, setup.grammar), &LIMITS)
}

pub fn examine(language: &Language) -> Result<Health> {
    let source = echo(language)?;
    let found = recipe_of(&source, language).and_then(|recipe| Ok((recipe.compiler.version()?, recipe.compiler)));
    interrupt::check()?;
    let Ok((said, tool)) = found else { return Ok(Health::Missing) };
    let computer = &Computer::default();
    let fault = match check_compiler(computer, language)
        .and_then(|()| Runnable::from_source(computer, &source, language, LIMITS))
    {
        Ok(Ok(program)) => {
            let run = program.run(Input::Text("46\n"), Terms::USUAL, &|| false)?;
            let has_worked = run.succeeded() && run.stdout.trim() == "46";
            (!has_worked).then(|| out_of_order(&tool, &Text::neutral(run.stderr + &run.stdout)))
        }
        Ok(Err(refusal)) => Some(out_of_order(&tool, &refusal.complaint)),
        Err(error) => Some(error.text()),
    };
    interrupt::check()?;
    // A JDK's first release has no dot in its version.
    let version =
        pattern(r"(?m)\d+(?:(?:\.\d+)+|\r?$)").find(&said).map_or("?", |found| found.as_str().trim()).to_owned();
    Ok(Health::Found { path: tool.path, version, fault })
}

/// A compiler that refuses every program has said nothing about the learner's.
pub(crate) fn check_compiler(computer: &Computer, language: &Language) -> Result<()> {
    let source = echo(language)?;
    // A build from the cache would not show that it works today.
    let recipe = Recipe { reads_elsewhere: true, newer: None, ..recipe_of(&source, language)? };
    let compiler = recipe.compiler.clone();
    match Compiling::new(computer, &source).in_oldest_version(recipe)? {
        Ok(_) => Ok(()),
        Err(complaint) => Err(Error::usage(out_of_order(&compiler, &complaint))),
    }
}

fn out_of_order(tool: &Tool, complaint: &Text) -> Text {
    let (path, source) = (printable(&tool.path.to_string_lossy()), tool.tools.source());
    let quoted = Text::build(|lang| {
        let lines = complaint.get(lang).lines().take(QUOTED_LINES);
        lines.map(|line| format!("\n  {}", clipped(&printable(line), QUOTED_COLUMNS))).collect()
    });
    let advice = if path.is_ascii() {
        text!("To install it again: {source}", "다시 설치하는 방법: {source}")
    } else {
        text!(
            "Some tools fail in a folder whose path has Korean letters. Install it elsewhere: {source}",
            "경로에 한글이 있으면 동작하지 않는 도구가 있습니다. 다른 폴더에 설치하세요: {source}"
        )
    };
    text!(
        "{path} fails even on a tiny right program, so the fault is not in your code.{quoted}\n{advice}",
        "{path} 도구가 아주 간단한 프로그램에서도 실패합니다. 작성한 코드의 문제가 아닙니다.{quoted}\n{advice}",
        quoted = quoted,
        advice = advice
    )
}
