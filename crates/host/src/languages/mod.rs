//! How each language is built and started. Its file turns a source into a `Recipe`.

#[cfg(any(test, fuzzing))]
pub mod any_source;
mod c_family;
mod java;
mod java_classes;
mod javascript;
mod python;
mod rust;
mod tools;

use std::ffi::OsString;
use std::path::Path;

use base::error::Result;
use base::text::Text;
use judge::Source;
use judge::languages::Language;
use judge::limits::Limits;
use rewrite::Dialect;
use tree_sitter_language::LanguageFn;

use toolkit::syntax::Parsed;
pub use tools::{Tool, Tools};

/// What a compiled program is called in its build folder.
pub(crate) const EXECUTABLE: &str = if cfg!(windows) { "program.exe" } else { "program" };

pub struct Setup {
    /// A program that prints the number that it reads, to prove the tools on.
    pub(crate) echo: &'static str,
    pub(crate) grammar: LanguageFn,
    pub tools: &'static Tools,
    pub(crate) recipe: fn(&Source, &Parsed, &Limits) -> Result<Recipe>,
}

pub fn setup(language: &Language) -> &'static Setup {
    match language.id {
        "python" => &python::PYTHON,
        "pypy" => &python::PYPY,
        "c" => &c_family::C,
        "cpp" => &c_family::CPP,
        "java" => &java::JAVA,
        "javascript" => &javascript::JAVASCRIPT,
        "rust" => &rust::RUST,
        id => unreachable!("{id} has no setup"),
    }
}

/// How to build a program in an empty folder, and how to start it.
#[derive(Clone)]
pub(crate) struct Recipe {
    /// Names and contents. The first is the user's source.
    pub files: Vec<(String, String)>,
    pub compiler: Tool,
    pub arguments: Vec<String>,
    /// Arguments for a second build that checks itself as it runs.
    pub sanitizing_arguments: Option<Vec<String>>,
    /// Arguments with which the compiler only warns.
    pub warning_arguments: Option<Vec<String>>,
    /// Tried if this one does not compile.
    pub newer: Option<Box<Recipe>>,
    pub header: Option<Header>,
    /// Whether the build may read a file of the user's besides the source.
    pub reads_elsewhere: bool,
    pub launch: Vec<Word>,
    /// Whether the program is seen to start no other.
    pub is_childless: bool,
    pub warming: Option<Warming>,
    /// Starts it so that it soon stops, with a traceback of where it was.
    pub locating: Option<Vec<Word>>,
    pub copying: Option<Copying>,
    /// Names of our making that may appear in messages, each with the user's own.
    pub stand_ins: Vec<(String, String)>,
    /// What we tolerate, and a real judge would not.
    pub notes: Vec<Text>,
    /// As [`judge::Program::classes`].
    pub classes: Vec<String>,
    /// Why the program cannot start even if it compiles.
    pub flaw: Option<Text>,
}

/// How the copies are made that look into a program.
#[derive(Clone)]
pub(crate) enum Copying {
    /// By scripts, which the compiler runs.
    Python,
    /// The arguments are those for preprocessing, and those that building adds after the files.
    CFamily { dialect: Dialect, reading: Vec<String>, linking: Vec<String> },
    /// The words start a JVM, and end before its main class.
    Java { machine: Vec<Word>, package: Option<String>, entry: String },
}

/// A header that is slow to compile, and the arguments that precompile it.
#[derive(Clone)]
pub(crate) struct Header {
    pub name: &'static str,
    /// What is precompiled under that name.
    pub text: String,
    pub arguments: Vec<String>,
}

/// How to keep a language running from test to test.
#[derive(Clone)]
pub(crate) struct Warming {
    /// Starts a [`Server`](super::process::Server).
    pub launch: Vec<Word>,
    /// Whether the program in this build folder can be served.
    pub suits: fn(&Path) -> bool,
}

#[derive(Clone)]
pub(crate) enum Word {
    Plain(OsString),
    /// A path in the build folder.
    Built(&'static str),
    /// The build folder, for a tool that may not take every letter of its whole path.
    WayToBuild,
    /// The path of our copy of the source.
    Script,
}

impl Recipe {
    /// `arguments` are separated by spaces. They hold none of the user's text.
    fn new(name: &str, text: &str, compiler: Tool, arguments: &str, launch: Vec<Word>) -> Self {
        Self {
            files: vec![(name.to_owned(), text.to_owned())],
            compiler,
            arguments: words(arguments),
            sanitizing_arguments: None,
            warning_arguments: None,
            newer: None,
            header: None,
            reads_elsewhere: false,
            launch,
            is_childless: false,
            warming: None,
            locating: None,
            copying: None,
            stand_ins: Vec::new(),
            notes: Vec::new(),
            classes: Vec::new(),
            flaw: None,
        }
    }
}

pub(crate) fn words(arguments: &str) -> Vec<String> {
    arguments.split_whitespace().map(str::to_owned).collect()
}

pub(crate) fn plain(word: impl Into<OsString>) -> Word {
    Word::Plain(word.into())
}
