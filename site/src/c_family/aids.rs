//! The second builds that tell more of a failure.

use std::time::Duration;

use base::error::Result;
use base::text::pattern;
use judge::limits::Limits;
use judge::{Ending, Execution};
use serde_json::json;
use toolkit::c_family::WARNING;
use wasmparser::{Parser, Payload};

use super::clang::{Recipe, Said};
use crate::browser;
use crate::program::execution_of;
use crate::sandbox::{Folder, Handle, Run};

/// There is no runtime for them here. A failed check traps, and Clang writes its reason into the debugging data.
const SANITIZING: &str = "-g -fsanitize=undefined -fsanitize-trap=all -fno-sanitize=function,vptr \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

pub fn warnings(recipe: &Recipe, text: &str) -> Result<Execution> {
    let said = recipe.read(&format!("{WARNING} -Wtautological-overlap-compare"), text)?;
    let (time, rest, stdout) = (said.effort(), Duration::ZERO, String::new());
    Ok(Execution {
        ending: Ending::Finished,
        time,
        rest,
        memory: 0,
        stdout,
        numbered: None,
        stderr: said.stderr,
        is_warm: false,
    })
}

/// Its standard error ends as a sanitizer's report would: with the fault, and the lines of the calls that led to it.
pub fn sanitized(
    recipe: &Recipe,
    text: &str,
    input: &str,
    files: Folder,
    limits: &Limits,
) -> Result<Option<Execution>> {
    let (said, program) = recipe.without_opening().link(SANITIZING, text, Folder::new())?;
    if !said.succeeded {
        return Ok(None);
    }
    // It is not metered, since that would move its code away from the debugging data.
    let handle = Handle::of_program(&program)?;
    let ran = Run { program: Some(handle.0), files, stdin: input.to_owned(), ..Run::default() }.within(limits)?;
    let places = places_of(&ran.calls, &program)?;
    let mut run = execution_of(ran);
    run.time += said.effort();
    if let Some(found) = pattern(r"(?m)^__clang_trap_msg\$[^$]*\$(.+)").captures(&places) {
        run.stderr += &format!("runtime error: {}\n", &found[1]);
    }
    run.stderr += &places;
    Ok(Some(run))
}

/// A function and a line for each call, the innermost first.
fn places_of(calls: &[usize], program: &[u8]) -> Result<String> {
    let code_start = Parser::new(0).parse_all(program).find_map(|payload| match payload {
        Ok(Payload::CodeSectionStart { unchecked_range, .. }) => Some(unchecked_range.start as usize),
        _ => None,
    });
    let Some(code_start) = code_start.filter(|_| !calls.is_empty()) else { return Ok(String::new()) };
    let mut words = ["addr2line", "-f", "-i", "-e", "program"].map(str::to_owned).to_vec();
    words.extend(calls.iter().map(|call| format!("{:#x}", call.saturating_sub(code_start))));
    let (said, _): (Said, _) = browser::ask_with_bytes("compile", json!({"words": words, "files": {}}), program)?;
    // What the compiler has put in is on no line.
    Ok(said.stdout.lines().filter(|line| !line.ends_with(":0")).map(|line| format!("{line}\n")).collect())
}
