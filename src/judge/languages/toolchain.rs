//! Finds compilers and interpreters on the PATH, and says how to get a missing one.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::error::{Error, Result};
use crate::judge::{interrupt, process};
use crate::text::text;

pub struct Toolchain {
    pub title: &'static str,
    /// In order of preference.
    pub commands: &'static [&'static str],
    pub version_flag: &'static str,
    /// How to get it on Windows, on macOS and on Debian or Ubuntu.
    pub sources: [&'static str; 3],
}

#[derive(Clone)]
pub struct Tool {
    pub path: PathBuf,
    /// Changes when the tool is replaced.
    pub identity: String,
    pub toolchain: &'static Toolchain,
}

impl Toolchain {
    pub fn candidates(&'static self) -> impl Iterator<Item = Tool> {
        self.commands.iter().flat_map(which::which_all).flatten().map(|path| self.at(path))
    }

    pub fn find(&'static self) -> Result<Tool> {
        self.candidates().next().ok_or_else(|| self.missing())
    }

    pub fn at(&'static self, path: PathBuf) -> Tool {
        let file = fs::metadata(&path).map(|file| (file.len(), file.modified().ok())).ok();
        Tool { identity: format!("{:?} {file:?}", fs::canonicalize(&path).ok()), path, toolchain: self }
    }

    /// How to get it on this system.
    pub fn source(&self) -> &'static str {
        let [windows, macos, linux] = self.sources;
        if cfg!(windows) {
            windows
        } else if cfg!(target_os = "macos") {
            macos
        } else {
            linux
        }
    }

    pub fn missing(&self) -> Error {
        if let Err(interrupted) = interrupt::check() {
            return interrupted.into();
        }
        let source = self.source();
        let (title, commands) = (self.title, self.commands.join(", "));
        Error::usage(text!(
            "{title} is needed, but no working one is on the PATH (tried: {commands}).\nTo install it: {source}",
            "PATH에서 실행되는 {title} 도구를 찾지 못했습니다(찾아본 것: {commands}).\n설치 방법: {source}"
        ))
    }
}

impl Tool {
    /// What the tool prints, if it succeeds.
    pub fn ask(&self, arguments: &[&str]) -> Option<String> {
        let mut command = Command::new(&self.path);
        command.args(arguments);
        process::run_tool(command).ok().filter(|run| run.succeeded()).map(|run| run.stdout)
    }

    /// Fails for a stub that only offers to install the tool, as macOS and Windows have.
    pub fn version(&self) -> Result<String> {
        self.ask(&[self.toolchain.version_flag]).ok_or_else(|| self.toolchain.missing())
    }
}
