//! Runs the command as someone whose history is kept.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Finish, Ran, binary, project, simjudge};

/// A user with a folder of their own, and a history that is on.
pub struct Learner(pub TempDir);

impl Learner {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn command(&self, words: &str) -> assert_cmd::Command {
        let mut command = simjudge(words);
        command.current_dir(&self.0).env("SIMJUDGE_DATA", "자료 폴더").env_remove("SIMJUDGE_HISTORY");
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        self.command(words).finish()
    }

    pub fn solves(&self, problem: &str) -> Ran {
        self.command(&format!("judge {problem} --")).args([binary(), "solve", problem]).finish()
    }

    pub fn entries(&self, problem: &str) -> Vec<Value> {
        self.run(&format!("history {problem} --json"))
            .ok()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub fn store(&self) -> PathBuf {
        fs::create_dir_all(self.0.path().join("자료 폴더")).unwrap();
        self.0.path().join("자료 폴더/history.sqlite3")
    }
}

pub fn version_1() -> Vec<u8> {
    fs::read(project("tests/stores/version-1.sqlite3")).unwrap()
}
