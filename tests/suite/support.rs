//! Runs the command, and reads what it did.

use std::collections::BTreeSet;
use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use assert_cmd::Command;
use serde_json::Value;

pub fn binary() -> &'static str {
    static CHOSEN: LazyLock<Option<String>> = LazyLock::new(|| env::var("SIMJUDGE").ok());
    CHOSEN.as_deref().unwrap_or(env!("CARGO_BIN_EXE_simjudge"))
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A problem's Python solution, from its folder.
pub fn solution(id: &str) -> PathBuf {
    let name = id.replace('-', "_") + ".py";
    let mut paths = project("crates/problems/src").read_dir().unwrap().map(|folder| folder.unwrap().path().join(&name));
    paths.find(|path| path.exists()).unwrap_or_else(|| panic!("there is no {name}"))
}

/// In English, with no history, and with a cache that is not the user's.
pub fn plain_command() -> std::process::Command {
    let mut command = std::process::Command::new(binary());
    command.args(["--lang", "en"]).env("SIMJUDGE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command.env("SIMJUDGE_HISTORY", "off").env("SIMJUDGE_DATA", Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-data"));
    command.env_remove("CLICOLOR_FORCE").current_dir(project(""));
    command
}

/// `words` are separated by spaces.
pub fn simjudge(words: &str) -> Command {
    let mut command = Command::from_std(plain_command());
    command.args(words.split_whitespace());
    command
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub trait Finish {
    fn finish(&mut self) -> Ran;
}

impl Finish for Command {
    fn finish(&mut self) -> Ran {
        let output = self.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

pub fn run(words: &str, input: impl AsRef<[u8]>) -> Ran {
    simjudge(words).write_stdin(input.as_ref()).finish()
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn refused(self, status: i32, words: &[&str]) {
        assert_eq!((self.status, &*self.out), (status, ""), "{self:?}");
        assert!(words.iter().all(|word| self.err.contains(word)), "{words:?} in {self:?}");
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

/// Whether a tool is installed. If not, the test says that it skips; where all is required, it fails.
pub fn has(tool: &str) -> bool {
    static REPORTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let is_there = which::which(tool).is_ok() || tool == "python3" && which::which("python").is_ok();
    assert!(is_there || env::var_os("SIMJUDGE_REQUIRE_TOOLS").is_none(), "{tool} is required, and is missing");
    if !is_there && REPORTED.lock().unwrap().insert(tool.to_owned()) {
        // Past the harness, which hides what a passing test prints.
        std::io::stderr().write_all(format!("SKIPPED: the tests that need {tool}\n").as_bytes()).unwrap();
    }
    is_there
}

/// A folder that holds the solution to gears as `a.py`, between these two texts.
pub fn gears_between(before: &str, after: &str) -> tempfile::TempDir {
    let (folder, right) =
        (tempfile::tempdir().unwrap(), std::fs::read_to_string(project("tests/programs/right/gears.py")).unwrap());
    std::fs::write(folder.path().join("a.py"), format!("{before}\n{right}\n{after}\n")).unwrap();
    folder
}
