//! A program that is ready to be run on inputs.

use std::ffi::OsString;
use std::fs::File;
use std::process::Command;

use super::cache::{self, Build};
use super::compile::{CompileError, compile, in_users_terms, write_below};
use super::languages::{Language, Recipe, Word};
use super::limits::Limits;
use super::process::{self, Cancel, Ending, Execution};
use super::source::{NamedFile, Source, named_files};
use super::verdict::Verdict;
use super::{Progress, Runner};
use crate::engine::Case;
use crate::error::{AtPath, Error, Result};
use crate::text::{Text, printable, text};

/// Keeps messages plain and complete. Leaks are no fault in a program that is about to end.
const ENVIRONMENT: [(&str, &str); 4] = [
    ("NO_COLOR", "1"),
    ("RUST_BACKTRACE", "0"),
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allocator_may_return_null=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub struct Program {
    words: Vec<OsString>,
    /// Absent for a command of the user's own.
    built: Option<Built>,
    pub limits: Limits,
    pub named_files: Vec<NamedFile>,
    /// Whether each input is also put under the names that the program reads.
    pub gets_files: bool,
}

struct Built {
    source: Source,
    recipe: Recipe,
    build: Build,
}

/// One run on one input.
#[derive(Clone)]
pub struct Attempt {
    pub verdict: Verdict,
    pub run: Execution,
}

impl Attempt {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn was_cancelled(&self) -> bool {
        self.run.ending == Ending::Cancelled
    }
}

impl Program {
    pub fn from_command(words: &[OsString], limits: Limits) -> Result<Self> {
        let mut words = words.to_vec();
        let name = printable(&words[0].to_string_lossy());
        let missing =
            |_| Error::usage(text!("there is no program \"{name}\" to run", "\"{name}\" 프로그램을 찾을 수 없습니다"));
        words[0] = which::which(&words[0]).map_err(missing)?.into();
        Ok(Self { words, built: None, limits, named_files: Vec::new(), gets_files: false })
    }

    pub fn from_source(
        source: Source,
        language: &Language,
        limits: Limits,
    ) -> Result<std::result::Result<Self, CompileError>> {
        let recipe = (language.recipe)(&source, &limits)?;
        let named_files = named_files(&source.text, language.syntax);
        let built = compile(&source, &recipe, &recipe.arguments)?.map(|build| Built { source, recipe, build });
        Ok(built.map(|built| Self { words: built.words(), built: Some(built), limits, named_files, gets_files: false }))
    }

    /// The same program under the address and undefined-behaviour sanitizers, if its compiler has them.
    pub fn sanitized(&self, progress: &dyn Progress) -> Result<Option<Self>> {
        let Some(Built { source, recipe, .. }) = &self.built else { return Ok(None) };
        let Some(arguments) = &recipe.sanitizing_arguments else { return Ok(None) };
        progress.begin(text!("Checking with sanitizers", "새니타이저로 검사하는 중"), None);
        let Ok(build) = compile(source, recipe, arguments)? else { return Ok(None) };
        let built = Built { source: source.clone(), recipe: recipe.clone(), build };
        Ok(Some(Self { words: built.words(), built: Some(built), named_files: self.named_files.clone(), ..*self }))
    }

    pub fn source(&self) -> Option<&Source> {
        self.built.as_ref().map(|built| &built.source)
    }

    /// What we tolerate in it, and a real judge would not.
    pub fn notes(&self) -> Vec<Text> {
        let Some(built) = &self.built else { return Vec::new() };
        let mut notes: Vec<_> = built.source.encoding_note().into_iter().chain(built.recipe.notes.clone()).collect();
        if self.gets_files {
            let names = printable(&self.input_names().collect::<Vec<_>>().join(", "));
            notes.push(text!(
                "The program reads a file, so each test was given as {names}. A real judge gives only standard input.",
                "프로그램이 파일을 읽으므로 테스트를 {names} 파일로 주었습니다. 실제 채점기는 표준 입력만 줍니다."
            ));
        }
        notes
    }

    pub fn input_names(&self) -> impl Iterator<Item = &str> {
        self.named_files.iter().filter_map(|file| match file {
            NamedFile::Input(name) => Some(name.as_str()),
            _ => None,
        })
    }
}

impl Runner for Program {
    fn program(&self) -> Option<&Program> {
        Some(self)
    }

    /// A built program runs in an empty folder, and a command where the user is.
    fn attempt(&self, case: &dyn Case, cancel: Cancel) -> Result<Attempt> {
        const STDIN: &str = ".stdin";
        let (scratch, input) = (cache::scratch_folder()?, case.text());
        let folder = scratch.path();
        std::fs::write(folder.join(STDIN), &input).at(folder)?;
        let stdin = File::open(folder.join(STDIN)).at(folder)?;
        for name in self.input_names().filter(|_| self.gets_files) {
            // The system may refuse the name, and the program's own error then says so.
            let _ = write_below(folder, name, &input);
        }

        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if self.built.is_some() {
            command.current_dir(folder).envs(ENVIRONMENT);
        }
        let mut run = process::run(command, stdin.into(), &self.limits, cancel).at(self.words[0].as_ref())?;
        if let Some(Built { source, recipe, build }) = self.built.as_ref().filter(|_| !run.stderr.is_empty()) {
            run.stderr = in_users_terms(&run.stderr, source, recipe, &build.folder);
        }
        Ok(Attempt { verdict: Verdict::of(&run, &case.answer()), run })
    }
}

impl Built {
    fn words(&self) -> Vec<OsString> {
        let spell = |word: &Word| match word {
            Word::Plain(word) => word.clone(),
            Word::Built(name) => self.build.folder.join(name).into(),
        };
        self.recipe.launch.iter().map(spell).collect()
    }
}
