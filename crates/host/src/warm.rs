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
use super::process::{Reply, Server};
use base::text::Text;
use engine::Case;
use judge::limits::{Limits, MEGABYTE};
use judge::{Cancel, Ending, Execution, RUNS_OF_A_SEED};

/// The file in a run's folder that holds its input.
pub const STDIN: &str = ".stdin";
/// A run that takes longer gains little from being warm.
const MOST_TIME: Duration = Duration::from_millis(400);
/// A run that prints more is left to a fresh process. The runners have the same figure.
const MOST_BYTES: usize = 1 << 16;
/// Under tighter limits, starting up is part of what is judged.
const LEAST_LIMITS: (Duration, u64) = (Duration::from_millis(500), 128 * MEGABYTE);
/// After this many, the program is taken not to suit warm runs.
const MOST_DOUBTS: usize = 3;

struct Held {
    server: Server,
    folder: TempDir,
    hash_seed: Option<u32>,
}

pub struct Pool {
    idle: Mutex<Vec<Held>>,
    /// The cost of the lightest input that gave no result. Heavier ones are not tried.
    doubted_from: AtomicU64,
    doubts: AtomicUsize,
}

impl Pool {
    pub fn new() -> Self {
        Self { idle: Mutex::default(), doubted_from: u64::MAX.into(), doubts: 0.into() }
    }

    pub fn close(&self) {
        self.doubts.store(MOST_DOUBTS, Relaxed);
        self.idle.lock().expect("no holder panics").clear();
    }

    /// `server` makes the command that starts one in a folder.
    pub fn run(
        &self,
        server: impl Fn(&Path) -> Command,
        hash_seed: Option<u32>,
        case: &dyn Case,
        limits: &Limits,
        cancel: Cancel,
    ) -> Option<Execution> {
        let is_tight = limits.time < LEAST_LIMITS.0 || limits.memory < LEAST_LIMITS.1;
        if is_tight || self.doubts.load(Relaxed) >= MOST_DOUBTS || case.cost() >= self.doubted_from.load(Relaxed) {
            return None;
        }
        let well_within = Limits::of(MOST_TIME.min(limits.time / 4), limits.memory / 2, limits.output);
        let run = self.ask(server, hash_seed, case, &well_within, cancel);
        if run.is_none() && !cancel() {
            self.doubts.fetch_add(1, Relaxed);
            self.doubted_from.fetch_min(case.cost(), Relaxed);
        }
        run
    }

    fn ask(
        &self,
        command: impl Fn(&Path) -> Command,
        hash_seed: Option<u32>,
        case: &dyn Case,
        limits: &Limits,
        cancel: Cancel,
    ) -> Option<Execution> {
        let mut held = self.take_idle(hash_seed).or_else(|| {
            let folder = cache::scratch_folder().ok()?;
            let server = Server::start(command(folder.path()), MOST_BYTES, limits, cancel).ok()?;
            Some(Held { server, folder, hash_seed })
        })?;
        let cpu_before = held.server.cpu;
        let Reply { status, stdout, stderr } = held.server.ask(&case.text(), limits, cancel)?;
        let ending = if status == 0 { Ending::Finished } else { Ending::Crashed(Text::default()) };
        let (time, rest) = (held.server.cpu - cpu_before, held.server.rest);
        let run = Execution { ending, time, rest, memory: 0, stdout, numbered: None, stderr, is_warm: true };
        // A fresh run starts in a folder that holds only its input.
        if fs::read_dir(held.folder.path()).ok()?.flatten().any(|file| file.file_name() != STDIN) {
            return None;
        }
        if hash_seed.is_none() || held.server.runs < RUNS_OF_A_SEED {
            self.idle.lock().expect("no holder panics").push(held);
        }
        Some(run)
    }

    fn take_idle(&self, hash_seed: Option<u32>) -> Option<Held> {
        let mut idle = self.idle.lock().expect("no holder panics");
        let index = idle.iter().rposition(|held| held.hash_seed == hash_seed)?;
        Some(idle.remove(index))
    }
}
