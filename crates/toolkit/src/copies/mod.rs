//! The copies of a program that `explain` looks into it with. A host builds and starts them, in its [`Workshop`].
//!
//! Python's are made by the scripts in `python/copies`, and the others' by the crate `rewrite`.

mod compiled;
mod copy;
mod python;

use std::sync::Arc;
use std::time::Duration;

use base::error::Result;
use judge::inspector::{Editor, Inspector, Reply, Watcher};
use rewrite::Dialect;

use crate::serving;

/// A reply may hold so much on each stream. The runtimes keep well below it.
pub const MOST_BYTES: usize = 8 << 20;
pub const TIME_TO_SET_UP: Duration = Duration::from_secs(10);
/// How many times as fast as Python a copy burns its fuel, or more. Java's classes are new in each run, and start slowly.
const C_SPEED: u64 = 20;
const JAVA_SPEED: u64 = 5;

/// Names and contents.
pub type Files = Vec<(String, String)>;

/// Or else what the compiler said.
pub type Built = std::result::Result<Box<dyn Server>, String>;

pub struct Original {
    /// The name under which it is built.
    pub file: String,
    pub text: String,
    /// Python has none.
    pub dialect: Option<Dialect>,
    /// Names of our making in it, each with the user's own.
    pub stand_ins: Vec<(String, String)>,
}

/// What all the copies of one program have in common.
pub trait Workshop: Send + Sync {
    fn original(&self) -> &Original;

    /// Runs the C preprocessor on this text, under the original's name. Nothing if it fails.
    fn preprocess(&self, text: &str) -> Result<Option<String>>;

    /// The first file is the script to start, or a rewritten source. The runtime is among the others.
    fn build(self: Arc<Self>, files: Files, is_optimised: bool) -> Result<Built>;

    /// As [`Inspector::take_effort`].
    fn take_effort(&self) -> Duration;
}

/// One copy, in a folder of its own.
pub trait Server {
    /// Starts it anew, and says whether that worked.
    fn start(&mut self) -> Result<bool>;

    /// Puts the input into the files that the program reads, if there are any.
    fn write_input_files(&mut self, input: &str) -> Result<()>;

    /// After a request without a reply, it must be started again.
    fn ask(&mut self, request: &str, time: Duration) -> Result<Option<serving::Reply>>;
}

pub struct Inspecting(pub Arc<dyn Workshop>);

impl Inspector for Inspecting {
    fn watcher(&self, edited: Option<&str>) -> Reply<Box<dyn Watcher>> {
        match self.0.original().dialect {
            Some(_) => compiled::watcher(&self.0, edited),
            None => python::watcher(&self.0, edited),
        }
    }

    fn editor(&self, inputs: &[String]) -> Reply<Box<dyn Editor>> {
        match self.0.original().dialect {
            Some(_) => compiled::editor(&self.0),
            None => python::editor(&self.0, inputs),
        }
    }

    fn speed(&self) -> u64 {
        match self.0.original().dialect {
            Some(Dialect::C | Dialect::Cpp) => C_SPEED,
            Some(Dialect::Java) => JAVA_SPEED,
            None => 1,
        }
    }

    fn take_effort(&self) -> Duration {
        self.0.take_effort()
    }
}
