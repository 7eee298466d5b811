//! Looks inside a Python program, with scripts that run it many times in one process.

use std::fs::{self, File};
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

use super::limits::{Limits, MEGABYTE};
use super::warm::STDIN;
use super::{Program, cache, process};
use crate::error::{AtPath, Result};

const SCRIPTS: [(&str, &str); 4] = [
    ("harness.py", include_str!("languages/inspection/harness.py")),
    ("watch.py", include_str!("languages/inspection/watch.py")),
    ("edits.py", include_str!("languages/inspection/edits.py")),
    ("mend.py", include_str!("languages/inspection/mend.py")),
];
const MOST_OUTPUT: u64 = 64 * MEGABYTE;

/// Each script's opening comment tells its request and its replies.
#[derive(Clone, Copy)]
pub enum Inspection {
    Watch,
    Mend,
}

impl Program {
    pub fn can_be_inspected(&self) -> bool {
        self.interpreter().is_some()
    }

    /// The replies that came before the deadline. There are none for a program that could reach beyond its process.
    /// The request may hold an edited `source`.
    pub fn inspect(&self, inspection: Inspection, mut request: Value, deadline: Instant) -> Result<Vec<String>> {
        let Some((interpreter, source)) = self.interpreter().zip(self.source()) else { return Ok(Vec::new()) };
        let scratch = cache::scratch_folder()?;
        let folder = scratch.path();
        if request["source"].is_null() {
            request["source"] = source.text.as_str().into();
        }
        for (name, text) in SCRIPTS.into_iter().chain([(STDIN, request.to_string().as_str())]) {
            fs::write(folder.join(name), text).at(folder)?;
        }
        let script = match inspection {
            Inspection::Watch => "watch.py",
            Inspection::Mend => "mend.py",
        };
        let mut command = Command::new(interpreter);
        command.args(["-Xutf8", "-B", script]).current_dir(folder).env("PYTHONHASHSEED", "0");
        let time = deadline.saturating_duration_since(Instant::now());
        let (stdin, limits) =
            (File::open(folder.join(STDIN)).at(folder)?, Limits { time, output: MOST_OUTPUT, ..self.limits });
        let run = process::run(command, stdin.into(), &limits, &|| Instant::now() >= deadline).at(interpreter)?;
        let whole_lines = run.stdout.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        Ok(whole_lines.map(str::to_owned).collect())
    }
}
