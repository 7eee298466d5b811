//! The ways to see a failing input again: a file, a command, and a page.

use std::fs;
use std::path::Path;

use super::options::{Options, Subject};
use crate::cli::view;
use crate::error::{AtPath, Result};
use crate::explain::Explanation;
use crate::judge::cache;
use crate::replay::{Film, Mark, Window};
use crate::text::{Text, printable, text};

/// A longer input goes into a file.
const MOST_ECHOED_BYTES: usize = 100;
/// A longer run is replayed from just before its wrong step.
const MOST_REPLAYED_STEPS: u64 = 12;

pub fn save<'a>(options: &Options<'a>, explanation: &Explanation) -> Result<Option<&'a Path>> {
    options.save.map(|path| fs::write(path, explanation.failure.case.text()).at(path).map(|()| path)).transpose()
}

/// Absent only if the input needs a file and none can be written.
pub fn command(options: &Options, explanation: &Explanation, saved: Option<&Path>) -> Option<String> {
    let (id, input) = (options.problem.facts().id, explanation.failure.case.text());
    let late_step = explanation.first_wrong_step.filter(|&step| step > MOST_REPLAYED_STEPS);
    let window = late_step.map(|step| format!(" --from {}", step - 1)).unwrap_or_default();
    let is_plain = input.chars().all(|c| c.is_ascii_alphanumeric() || "- \n".contains(c));
    // PowerShell's `echo` prints each word on a line of its own, and reads 00101 as 101.
    if saved.is_none() && is_plain && input.len() <= MOST_ECHOED_BYTES && !cfg!(windows) {
        return Some(format!("echo {} | simjudge trace {id}{window}", input.trim_end().replace('\n', " ")));
    }
    let kept = || cache::keep(id, "txt", &input).ok();
    let file = saved.and_then(quoted).or_else(|| quoted(&kept()?))?;
    Some(format!("simjudge trace {id} {file}{window}"))
}

/// The path as one word for the user's shells, unless it cannot be written so.
fn quoted(path: &Path) -> Option<String> {
    let name = path.to_str().filter(|name| !name.contains(char::is_control) && printable(name) == *name)?;
    let name = if name.starts_with('-') { format!("./{name}") } else { name.to_owned() };
    if cfg!(windows) {
        // Both cmd and PowerShell must read it, and each expands some of these inside double quotes.
        return (!name.contains(['"', '%', '$', '`', '!', '“', '”', '„'])).then(|| format!("\"{name}\""));
    }
    shlex::try_quote(&name).ok().map(String::from)
}

pub fn view(options: &Options, explanation: &Explanation) -> Result<()> {
    let (case, run) = (&explanation.failure.case, &explanation.failure.attempt.run);
    let name = match &options.subject {
        Subject::Source(path) => path.file_name().unwrap_or_default().to_string_lossy(),
        Subject::Command(words) => words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ").into(),
    };
    let mut film = Film::new(options.problem, &name);
    film.record(&mut *case.run(&[]), Window::WHOLE)?;
    if let Some(&slip) = explanation.mistakes.first() {
        film.record_beside(&**case, slip)?;
    }
    if let Some(step) = explanation.first_wrong_step {
        film.open_at(Mark { step, label: text!("the answer is first wrong", "답이 처음 틀림") });
    }
    if let Some(witness) = &explanation.witness {
        film.conclude(witness.clone());
    }
    film.quote(Text::new("Input", "입력"), &case.text());
    film.quote(Text::new("Expected", "정답"), &case.answer());
    film.quote(Text::new("Your output", "내 출력"), &run.stdout);
    if run.crash().is_some() || explanation.failure.attempt.has_traceback() {
        film.quote(Text::new("Standard error", "표준 오류"), &run.stderr);
    }
    view::deliver(&film, options.problem, options.page, options.lang)
}
