//! The ways to see a failing input again: a file, and a command.

use std::fs;
use std::path::Path;

use super::options::Options;
use base::error::{AtPath, Result};
use base::text::printable;
use explain::Explanation;
use host::cache;

/// A longer run is replayed from just before its wrong step.
const MOST_REPLAYED_STEPS: u64 = 12;

pub fn save<'a>(options: &Options<'a>, explanation: &Explanation) -> Result<Option<&'a Path>> {
    options
        .save
        .map(|path| fs::write(path, explanation.failure.as_it_ran().case.text()).at(path).map(|()| path))
        .transpose()
}

/// The input is in a file, in the exact layout. `trace` takes one plain case, and of several that is the last.
pub fn command(options: &Options, explanation: &Explanation, saved: Option<&Path>) -> Option<String> {
    let id = options.problem.facts().id;
    let late_step = explanation.step_that_matters().filter(|&step| step > MOST_REPLAYED_STEPS);
    let window = late_step.map(|step| format!(" --from {}", step - 1)).unwrap_or_default();
    let ran = explanation.failure.as_it_ran().case;
    let last = ran.members().and_then(<[_]>::last);
    let kept = || cache::keep(id, "txt", &last.unwrap_or(&ran).text()).ok();
    let file = saved.filter(|_| last.is_none()).and_then(quoted).or_else(|| quoted(&kept()?))?;
    Some(format!("simjudge trace {id} {file}{window}{}", options.lang_option()))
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
