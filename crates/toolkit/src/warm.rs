//! Warm runs. Nearly all of a small test's time goes on starting Python or Java, so one of them is kept running.
//!
//! A warm run is believed only if it is short and light, and leaves no trace. Otherwise there is no result,
//! and the caller starts a fresh process. Callers also confirm every failure that they report in a fresh one.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use base::text::Text;
use engine::Case;
use judge::limits::{Limits, MEGABYTE};
use judge::{Cancel, Ending, Execution};

use crate::serving::Reply;

/// A run that takes longer gains little from being warm.
const MOST_TIME: Duration = Duration::from_millis(400);
/// A run that prints more is left to a fresh process. The runners have the same figure.
pub const MOST_BYTES: usize = 1 << 16;
/// Under tighter limits, starting up is part of what is judged.
const LEAST_LIMITS: (Duration, u64) = (Duration::from_millis(500), 128 * MEGABYTE);
/// After this many, the program is taken not to suit warm runs.
const MOST_DOUBTS: usize = 3;

/// Which inputs are worth a warm run of one program.
pub struct Trust {
    /// The cost of the lightest input that gave no result. Heavier ones are not tried.
    doubted_from: AtomicU64,
    doubts: AtomicUsize,
}

impl Default for Trust {
    fn default() -> Self {
        Self { doubted_from: u64::MAX.into(), doubts: 0.into() }
    }
}

impl Trust {
    pub fn withdraw(&self) {
        self.doubts.store(MOST_DOUBTS, Relaxed);
    }

    /// `run` is given limits that lie well within the program's own.
    pub fn attempt(
        &self,
        case: &dyn Case,
        limits: &Limits,
        cancel: Cancel,
        run: impl FnOnce(&Limits) -> Option<Execution>,
    ) -> Option<Execution> {
        let is_tight = limits.time < LEAST_LIMITS.0 || limits.memory < LEAST_LIMITS.1;
        if is_tight || self.doubts.load(Relaxed) >= MOST_DOUBTS || case.cost() >= self.doubted_from.load(Relaxed) {
            return None;
        }
        let run = run(&Limits::of(MOST_TIME.min(limits.time / 4), limits.memory / 2, limits.output));
        if run.is_none() && !cancel() {
            self.doubts.fetch_add(1, Relaxed);
            self.doubted_from.fetch_min(case.cost(), Relaxed);
        }
        run
    }
}

pub fn execution_of(Reply { status, stdout, stderr }: Reply, time: Duration, rest: Duration) -> Execution {
    let ending = if status == 0 { Ending::Finished } else { Ending::Crashed(Text::default()) };
    Execution { ending, time, rest, memory: 0, stdout, numbered: None, stderr, is_warm: true }
}
