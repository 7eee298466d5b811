//! What one run may use.

use std::time::Duration;

use crate::engine::Facts;

pub const MEGABYTE: u64 = 1 << 20;
/// Judges give native programs a far larger stack than a desktop does.
pub const STACK_BYTES: u64 = 256 * MEGABYTE;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time of the whole process tree.
    pub time: Duration,
    /// Resident bytes of the whole process tree.
    pub memory: u64,
    /// Bytes on standard output.
    pub output: u64,
}

/// What a language gets beyond a problem's limits: a factor, and then an addition.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub seconds: (u64, u64),
    pub megabytes: (u64, u64),
}

impl Allowance {
    pub const NONE: Self = Self { seconds: (1, 0), megabytes: (1, 0) };
}

/// Limits that the user set. No allowance is added to them.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub output: Option<u64>,
}

impl Limits {
    pub const FOR_TOOLS: Self = Self { time: Duration::from_secs(120), memory: 4096 * MEGABYTE, output: MEGABYTE };

    /// How long a program may sleep or wait, in all.
    pub fn rest(&self) -> Duration {
        2 * self.time + Duration::from_secs(2)
    }

    pub fn new(facts: &Facts, allowance: Allowance, overrides: Overrides) -> Self {
        let allowed = |base: u64, (factor, addition)| base * factor + addition;
        let (factor, seconds) = allowance.seconds;
        Self {
            time: overrides
                .time
                .unwrap_or(Duration::from_millis(allowed(facts.milliseconds, (factor, 1000 * seconds)))),
            memory: overrides.memory.unwrap_or(allowed(facts.megabytes, allowance.megabytes) * MEGABYTE),
            output: overrides.output.unwrap_or(MEGABYTE),
        }
    }
}
