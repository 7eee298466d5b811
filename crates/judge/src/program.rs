//! How a learner's program is built and run.

use base::error::Result;
use base::text::Text;
use engine::{Case, Problem};

use crate::languages::Language;
use crate::limits::Limits;
use crate::{Cancel, Execution, Input, Inspector, Progress, Source, Subject, Terms};

pub trait Toolchain: Sync {
    /// Fails with a usage error if the language's tools are missing.
    fn build(&self, subject: &Subject, problem: &dyn Problem, limits: Limits) -> Result<Build>;

    /// What to tell a user who has no tools for this language.
    fn lack_of(&self, language: &Language) -> Option<Text>;

    /// A command or an address.
    fn way_to_install(&self, language: &Language) -> Text;
}

pub type Build = std::result::Result<Box<dyn Executor>, CompileError>;

pub struct CompileError {
    /// What the compiler said.
    pub complaint: Text,
    /// As [`Program::code`].
    pub code: String,
}

pub trait Executor: Sync {
    fn program(&self) -> &Program;

    /// From a fresh start. It fails with an interruption if the whole work is cancelled.
    fn run(&self, input: Input, terms: Terms, cancel: Cancel) -> Result<Execution>;

    /// Far sooner, if that can be done. It may fail where a fresh run would not.
    fn run_warm(&self, _case: &dyn Case, _hash_seed: Option<u32>, _cancel: Cancel) -> Option<Execution> {
        None
    }

    fn stop_warm_runs(&self) {}

    /// A run whose standard error tells more, if the language has this aid. Its time includes that of a second build.
    fn run_with(&self, _aid: Aid, _case: &dyn Case, _progress: &dyn Progress) -> Result<Option<Execution>> {
        Ok(None)
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        None
    }

    /// One whose copies take the text of this input. It is another for a batch.
    fn inspector_for(&self, _case: &dyn Case) -> Option<&dyn Inspector> {
        self.inspector()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aid {
    /// They report a bad index and other undefined behaviour.
    Sanitizers,
    /// The compiler's, of the kinds that are nearly always faults. The program is not run.
    Warnings,
    /// It soon stops the program, with a traceback of where it was.
    Locator,
}

/// What is known of a built program without running it.
pub struct Program {
    /// Absent for a command.
    pub source: Option<Source>,
    /// The source with a space for each byte of a comment or a literal, so that positions stay.
    pub code: String,
    pub limits: Limits,
    pub named_files: Vec<NamedFile>,
    /// What we tolerate in it, and a real judge would not.
    pub notes: Vec<Text>,
    /// In Java, the names of the class with `main` and of the public one.
    pub classes: Vec<String>,
    /// Whether its build may have read a file of the user's besides the source.
    pub reads_elsewhere: bool,
    /// Whether its answer can depend on the order of a set.
    pub may_depend_on_hashing: bool,
    pub aids: Vec<Aid>,
}

impl Program {
    /// One whose source is not known.
    pub fn opaque(limits: Limits) -> Self {
        Self {
            source: None,
            code: String::new(),
            limits,
            named_files: Vec::new(),
            notes: Vec::new(),
            classes: Vec::new(),
            reads_elsewhere: false,
            may_depend_on_hashing: false,
            aids: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NamedFile {
    /// A relative name that stays inside the working folder, so the test can be put there.
    Input(String),
    Elsewhere(String),
    Output(String),
}
