//! Exact, fast simulators for the simulation and search problems of coding tests.
//!
//! ```
//! let problem = simjudge::find("dice-walk")?;
//! let input = problem.parse("2 2 2\n5 7\n5 6\n")?;
//! assert_eq!(input.solve(), "13\n");
//!
//! let error = problem.parse("2 2 2\n5 7\n5 0\n").unwrap_err();
//! assert_eq!(error.line(), Some(3));
//! # Ok::<(), simjudge::Error>(())
//! ```
//!
//! The default `cli` feature builds the `simjudge` command. The library does not need it.

// Much of what a problem provides serves only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod api;
#[cfg(feature = "cli")]
mod app;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod columns;
#[cfg(test)]
mod conformance;
mod engine;
mod error;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod history;
mod input;
#[cfg(feature = "cli")]
mod judge;
mod kit;
mod lookup;
mod plane;
mod problems;
mod random;
#[cfg(feature = "cli")]
mod replay;
#[cfg(feature = "cli")]
mod report;
mod scene;
mod text;

pub use api::{Input, Problem, Step, Steps, find, problems};
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use error::{Error, ErrorKind};
pub use text::Lang;

/// What the targets in `.fuzz/` call. No ordinary build has it.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::explain::check_output;
    pub use crate::judge::source::check_inspection;
    pub use crate::lookup::check_naming;

    /// The first byte chooses the problem and the size of a read.
    pub fn check_parsers(bytes: &[u8]) {
        let Some((&choice, input)) = bytes.split_first() else { return };
        let (choice, problems) = (usize::from(choice), crate::problems::in_order_of_study());
        let read_size = 1 + choice / problems.len();
        crate::engine::invariants::check_reading(problems[choice % problems.len()], input, read_size);
    }
}

/// Property tests see the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(23288);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
