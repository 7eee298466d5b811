//! Warm runs. Nearly all of a small test's time goes on starting Python or Java, so one of them is kept running.
//!
//! A warm run is believed only if it is short and light, and leaves no trace. Otherwise there is no result,
//! and the caller starts a fresh process. Callers also confirm every failure that they report in a fresh one.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tempfile::TempDir;

use super::cache;
use super::limits::{Limits, MEGABYTE};
use super::process::{Cancel, Execution, Server};
use crate::engine::Case;

/// The file in a run's folder that holds its input.
pub const STDIN: &str = ".stdin";
/// A run that takes longer gains little from being warm.
const MOST_TIME: Duration = Duration::from_millis(400);
/// Under tighter limits, starting up is part of what is judged.
const LEAST_LIMITS: (Duration, u64) = (Duration::from_millis(500), 128 * MEGABYTE);
/// After this many, the program is taken not to suit warm runs.
const MOST_DOUBTS: usize = 3;

pub struct Pool {
    idle: Mutex<Vec<(Server, TempDir)>>,
    /// A server is replaced after so many runs.
    most_runs: usize,
    /// The cost of the lightest input that gave no result. Heavier ones are not tried.
    doubted_from: AtomicU64,
    doubts: AtomicUsize,
}

impl Pool {
    pub fn new(most_runs: usize) -> Self {
        Self { idle: Mutex::default(), most_runs, doubted_from: u64::MAX.into(), doubts: 0.into() }
    }

    pub fn close(&self) {
        self.doubts.store(MOST_DOUBTS, Relaxed);
        self.idle.lock().expect("no holder panics").clear();
    }

    /// `server` makes the command that starts one in a folder.
    pub fn run(
        &self,
        server: impl Fn(&Path) -> Command,
        case: &dyn Case,
        limits: &Limits,
        cancel: Cancel,
    ) -> Option<Execution> {
        let is_tight = limits.time < LEAST_LIMITS.0 || limits.memory < LEAST_LIMITS.1;
        if is_tight || self.doubts.load(Relaxed) >= MOST_DOUBTS || case.cost() >= self.doubted_from.load(Relaxed) {
            return None;
        }
        let well_within = Limits { time: MOST_TIME.min(limits.time / 4), memory: limits.memory / 2, ..*limits };
        let run = self.ask(server, case, &well_within, cancel);
        if run.is_none() && !cancel() {
            self.doubts.fetch_add(1, Relaxed);
            self.doubted_from.fetch_min(case.cost(), Relaxed);
        }
        run
    }

    fn ask(
        &self,
        command: impl Fn(&Path) -> Command,
        case: &dyn Case,
        limits: &Limits,
        cancel: Cancel,
    ) -> Option<Execution> {
        let idle = self.idle.lock().expect("no holder panics").pop();
        let mut held = idle.or_else(|| {
            let folder = cache::scratch_folder().ok()?;
            Some((Server::start(command(folder.path()), limits, cancel).ok()?, folder))
        })?;
        let (server, folder) = &mut held;
        fs::write(folder.path().join(STDIN), case.text()).ok()?;
        let run = server.ask(limits, cancel)?;
        // A fresh run starts in an empty folder.
        if fs::read_dir(folder.path()).ok()?.count() > 1 {
            return None;
        }
        if server.runs < self.most_runs {
            self.idle.lock().expect("no holder panics").push(held);
        }
        Some(run)
    }
}
