//! What one run may use.

use std::time::Duration;

use engine::Facts;

pub const MEGABYTE: u64 = 1 << 20;
/// Judges give native programs a far larger stack than a desktop does.
pub const STACK_BYTES: u64 = 256 * MEGABYTE;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time of the whole process tree.
    pub time: Duration,
    /// How long it may sleep or wait, in all.
    pub rest: Duration,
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
    pub const FOR_TOOLS: Self = Self::of(Duration::from_secs(120), 4096 * MEGABYTE, MEGABYTE);

    pub const fn of(time: Duration, memory: u64, output: u64) -> Self {
        let rest = time.saturating_mul(2).saturating_add(Duration::from_secs(2));
        Self { time, rest, memory, output }
    }

    pub fn with_time(self, time: Duration) -> Self {
        Self::of(time, self.memory, self.output)
    }

    /// For so many cases in one run.
    pub fn for_cases(self, count: u32) -> Self {
        Self::of(self.time * count, self.memory, self.output * u64::from(count))
    }

    pub fn new(facts: &Facts, allowance: Allowance, overrides: Overrides) -> Self {
        let allowed = |base: u64, (factor, addition)| base * factor + addition;
        let (factor, seconds) = allowance.seconds;
        Self::of(
            overrides.time.unwrap_or(Duration::from_millis(allowed(facts.milliseconds, (factor, 1000 * seconds)))),
            overrides.memory.unwrap_or(allowed(facts.megabytes, allowance.megabytes) * MEGABYTE),
            overrides.output.unwrap_or(MEGABYTE),
        )
    }
}
