//! The processes that make warm runs.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use tempfile::TempDir;

use super::cache;
use super::process::Server;
use engine::Case;
use judge::limits::Limits;
use judge::{Cancel, Execution, RUNS_OF_A_SEED};
use toolkit::warm::{MOST_BYTES, Trust, execution_of};

/// The file in a run's folder that holds its input.
pub const STDIN: &str = ".stdin";

struct Held {
    server: Server,
    folder: TempDir,
    hash_seed: Option<u32>,
}

#[derive(Default)]
pub struct Pool {
    idle: Mutex<Vec<Held>>,
    trust: Trust,
}

impl Pool {
    pub fn close(&self) {
        self.trust.withdraw();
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
        self.trust.attempt(case, limits, cancel, |well_within| self.ask(server, hash_seed, case, well_within, cancel))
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
        let reply = held.server.ask(&case.text(), limits, cancel)?;
        let run = execution_of(reply, held.server.cpu - cpu_before, held.server.rest);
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
