//! One run in a sandbox. `sandbox/run.js` describes the fields.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use base::error::Result;
use judge::limits::Limits;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::browser;

/// Contents by name.
pub type Folder = BTreeMap<String, String>;

/// Something that a sandbox holds for as long as this lives: a compiled program, or a Python that goes on running.
pub struct Handle(pub u32);

impl Handle {
    pub fn new() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        Self(NEXT.fetch_add(1, Relaxed))
    }

    pub fn of_program(program: &[u8]) -> Result<Self> {
        let handle = Self::new();
        browser::ask_with_bytes::<()>("hold-program", json!({"program": handle.0}), program)?;
        Ok(handle)
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        browser::tell("forget", json!({"handle": self.0}));
    }
}

#[derive(Default, Serialize)]
pub struct Run {
    pub program: Option<u32>,
    pub server: Option<u32>,
    pub words: Vec<String>,
    pub files: Folder,
    pub stdin: String,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Stop {
    Time,
    Memory,
    Output,
    Stack,
    BadAccess,
    Arithmetic,
    Abort,
}

#[derive(Deserialize)]
pub struct Ran {
    pub stop: Option<Stop>,
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
    milliseconds: f64,
    pub memory: u64,
    pub made: Folder,
    pub calls: Vec<usize>,
}

impl Run {
    pub fn within(&self, Limits { time, memory, output, .. }: &Limits) -> Result<Ran> {
        let limits = json!({"milliseconds": time.as_secs_f64() * 1000.0, "memory": memory, "output": output});
        browser::ask("run", json!({"run": self, "limits": limits}))
    }
}

impl Ran {
    pub fn time(&self) -> Duration {
        browser::duration_of(self.milliseconds)
    }

    pub fn succeeded(&self) -> bool {
        self.stop.is_none() && self.status == 0
    }
}

/// The input, under each name that the program reads.
pub fn input_files(names: &[String], input: &str) -> Folder {
    names.iter().map(|name| (name.clone(), input.to_owned())).collect()
}
