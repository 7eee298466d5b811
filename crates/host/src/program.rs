//! A program that is ready to be run on inputs.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use base::error::{AtPath, Error, Result};
use base::text::{printable, text};
use engine::{Case, Problem};
use judge::languages::Language;
use judge::limits::Limits;
use judge::{
    Aid, Cancel, CompileError, Execution, Executor, Input, Inspector, Machine, Program, Progress, Source, Terms,
};

use crate::cache::{self, Build};
use crate::compile::{Compiling, in_users_terms, write_below};
use crate::languages::{self, Recipe, Word};
use crate::warm::{Pool, STDIN};
use crate::{Computer, environment, fairness, health, process, workshop};
use toolkit::c_family::SANITIZING_ACTIVITY;
use toolkit::copies::Inspecting;
use toolkit::input_files;
use toolkit::python::HASHING_MARK;
use toolkit::syntax::{Parsed, named_files};

/// A virus scanner may hold a new program back for so long, and that wait is not the program's.
const FIRST_REST: Duration = Duration::from_secs(15);

pub struct Runnable {
    computer: Computer,
    program: Program,
    launch: Launch,
    /// Absent where every run must be fresh.
    pool: Option<Pool>,
    inspector: Option<Inspecting>,
    /// Each input is also put under these names.
    input_names: Vec<String>,
    has_run: AtomicBool,
}

enum Launch {
    /// It runs where the user is.
    Command(Vec<OsString>),
    /// It runs in an empty folder.
    Built(Box<Built>),
}

struct Built {
    source: Source,
    recipe: Recipe,
    build: Build,
}

impl Runnable {
    fn new(computer: &Computer, program: Program, launch: Launch) -> Self {
        let computer = computer.clone();
        Self { computer, program, launch, pool: None, inspector: None, input_names: Vec::new(), has_run: false.into() }
    }

    pub fn from_command(computer: &Computer, words: &[OsString], limits: Limits) -> Result<Self> {
        let mut words = words.to_vec();
        let name = printable(&words[0].to_string_lossy());
        let missing =
            |_| Error::usage(text!("there is no program \"{name}\" to run", "\"{name}\" 프로그램을 찾을 수 없습니다"));
        words[0] = which::which(&words[0]).map_err(missing)?.into();
        Ok(Self::new(computer, Program::opaque(limits), Launch::Command(words)))
    }

    pub fn from_source(
        computer: &Computer,
        source: &Source,
        language: &Language,
        limits: Limits,
    ) -> Result<std::result::Result<Self, CompileError>> {
        let setup = languages::setup(language);
        let parsed = Parsed::new(&source.text, setup.grammar);
        let recipe = (setup.recipe)(source, &parsed, &limits)?;
        let (recipe, build) = match Compiling::new(computer, source).in_oldest_version(recipe)? {
            Ok(built) => built,
            Err(complaint) => {
                health::check_compiler(computer, language)?;
                return Ok(Err(CompileError { complaint, code: parsed.code }));
            }
        };
        let aids = [
            (Aid::Sanitizers, recipe.sanitizing_arguments.is_some()),
            (Aid::Warnings, recipe.warning_arguments.is_some()),
            (Aid::Locator, recipe.locating.is_some()),
        ];
        let program = Program {
            source: Some(source.clone()),
            named_files: named_files(&source.text, &parsed.literals),
            code: parsed.code,
            limits,
            notes: source.encoding_note().into_iter().chain(recipe.notes.clone()).collect(),
            classes: recipe.classes.clone(),
            reads_elsewhere: recipe.reads_elsewhere,
            may_depend_on_hashing: build.folder.join(HASHING_MARK).exists(),
            aids: aids.into_iter().filter_map(|(aid, is_there)| is_there.then_some(aid)).collect(),
        };
        let suits_warm_runs = recipe.warming.as_ref().is_some_and(|warming| (warming.suits)(&build.folder));
        let launch = Launch::Built(Box::new(Built { source: source.clone(), recipe, build }));
        Ok(Ok(Self { pool: suits_warm_runs.then(Pool::default), ..Self::new(computer, program, launch) }))
    }

    pub fn settle_input_files(&mut self, problem: &dyn Problem) -> Result<()> {
        let named_files = self.program.named_files.clone();
        self.input_names = input_files::needed(problem, &named_files, &mut |names, case, terms| {
            self.input_names = names.to_vec();
            self.run(Input::Case(case), terms, &|| false)
        })?;
        self.program.notes.extend(input_files::note(&self.input_names));
        Ok(())
    }

    /// Call it once the input files are settled, since a copy of the program needs them too.
    pub fn add_inspector(&mut self) {
        let Launch::Built(built) = &self.launch else { return };
        let (limits, input_names) = (self.program.limits, self.input_names.clone());
        self.inspector = workshop::inspector(&self.computer, &built.source, &built.recipe, limits, input_names);
    }

    fn gets_files(&self) -> bool {
        !self.input_names.is_empty()
    }

    fn run_as(
        &self,
        launch: &Launch,
        input: Input,
        limits: &Limits,
        terms: Terms,
        cancel: Cancel,
    ) -> Result<Execution> {
        let scratch = cache::scratch_folder()?;
        let folder = scratch.path();
        write_input(&folder.join(STDIN), input).at(folder)?;
        let stdin = File::open(folder.join(STDIN)).at(folder)?;
        for name in &self.input_names {
            // The system may refuse the name, and the program's own error then says so.
            let _ = write_input(&folder.join(name), input);
        }
        let mut command = match launch {
            Launch::Built(built) if self.gets_files() => built.command_beside_its_files(folder)?,
            Launch::Built(built) => built.command(&built.recipe.launch, folder, &built.build.folder),
            Launch::Command(words) => command_of(words.iter().cloned()),
        };
        seed_hashes(&mut command, terms.hash_seed);
        let name = command.get_program().to_owned();
        let start = match launch {
            _ if terms.is_measured => process::run_measured,
            Launch::Built(built) if built.recipe.is_childless => process::run_childless,
            _ => process::run,
        };
        self.computer.check()?;
        let mut run =
            start(command, stdin.into(), limits, &|| cancel() || self.computer.is_cancelled()).at(name.as_ref())?;
        self.computer.check()?;
        if let Launch::Built(built) = launch
            && !run.stderr.is_empty()
        {
            run.stderr = in_users_terms(&run.stderr, &built.source, &built.recipe, &[&built.build.folder, folder]);
        }
        Ok(run)
    }
}

impl Executor for Runnable {
    fn program(&self) -> &Program {
        &self.program
    }

    fn run(&self, input: Input, terms: Terms, cancel: Cancel) -> Result<Execution> {
        let run = |slowdown: f64| {
            let usual = self.program.limits.for_cases(input.cases());
            let mut limits = usual.with_time(terms.patience.min(usual.time.mul_f64(slowdown)));
            if !self.has_run.swap(true, Relaxed) {
                limits.rest = limits.rest.max(FIRST_REST);
            }
            self.run_as(&self.launch, input, &limits, terms, cancel)
        };
        if terms.is_decisive { fairness::decide(run) } else { fairness::among_others(|| run(1.0)).0 }
    }

    fn run_warm(&self, case: &dyn Case, hash_seed: Option<u32>, cancel: Cancel) -> Option<Execution> {
        let (Launch::Built(built), Some(pool)) = (&self.launch, &self.pool) else { return None };
        if self.gets_files() || self.computer.is_cancelled() {
            return None;
        }
        let warming = built.recipe.warming.as_ref()?;
        let server = |folder: &Path| {
            let mut command = built.command(&warming.launch, folder, &built.build.folder);
            seed_hashes(&mut command, hash_seed);
            command
        };
        let cancel = || cancel() || self.computer.is_cancelled();
        fairness::among_others(|| pool.run(server, hash_seed, case, &self.program.limits, &cancel)).0
    }

    fn stop_warm_runs(&self) {
        if let Some(pool) = &self.pool {
            pool.close();
        }
    }

    fn run_with(&self, aid: Aid, case: &dyn Case, progress: &dyn Progress) -> Result<Option<Execution>> {
        /// The locator needs half a second, however short the program's own limit is.
        const TIME_TO_LOCATE: Duration = Duration::from_secs(2);
        let Launch::Built(built) = &self.launch else { return Ok(None) };
        let mut recipe = built.recipe.clone();
        let mut limits = Limits { rest: self.program.limits.rest.max(FIRST_REST), ..self.program.limits };
        let compiling = Compiling::new(&self.computer, &built.source);
        let build = match (aid, &built.recipe.sanitizing_arguments, &built.recipe.locating) {
            (Aid::Sanitizers, Some(arguments), _) => {
                progress.begin(SANITIZING_ACTIVITY, None);
                let Ok(build) = compiling.with(&recipe, arguments)? else { return Ok(None) };
                build
            }
            (Aid::Warnings, ..) => return compiling.warnings(&recipe),
            (Aid::Locator, _, Some(words)) => {
                recipe.launch.clone_from(words);
                limits = limits.with_time(TIME_TO_LOCATE);
                built.build.borrowed()
            }
            _ => return Ok(None),
        };
        let launch = Launch::Built(Box::new(Built { source: built.source.clone(), recipe, build }));
        let mut run = self.run_as(&launch, Input::Case(case), &limits, Terms::USUAL, &|| false)?;
        run.time += compiling.time();
        Ok(Some(run))
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        Some(self.inspector.as_ref()?)
    }
}

impl Built {
    fn command(&self, words: &[Word], folder: &Path, scripts: &Path) -> Command {
        command_for(words, folder, &self.build.folder, &scripts.join(&self.recipe.files[0].0))
    }

    /// A script may look for its input beside itself.
    fn command_beside_its_files(&self, folder: &Path) -> Result<Command> {
        let (name, text) = &self.recipe.files[0];
        write_below(folder, name, text).at(folder)?;
        Ok(self.command(&self.recipe.launch, folder, folder))
    }
}

/// It runs in `folder`.
pub(crate) fn command_for(words: &[Word], folder: &Path, build: &Path, script: &Path) -> Command {
    let mut command = command_of(words.iter().map(|word| match word {
        Word::Plain(word) => word.clone(),
        Word::Built(name) => build.join(name).into(),
        Word::WayToBuild => way_between(folder, build).into(),
        Word::Script => script.into(),
    }));
    command.current_dir(folder);
    command
}

/// On Windows, Java's arguments lose the letters that the system's code page lacks. The user's name is in both paths,
/// and so drops out of a relative one. Elsewhere a link could lead such a path astray.
fn way_between(from: &Path, to: &Path) -> PathBuf {
    let is_needed = cfg!(windows) && !to.as_os_str().is_ascii() && from.components().next() == to.components().next();
    is_needed.then(|| pathdiff::diff_paths(to, from)).flatten().unwrap_or_else(|| to.to_owned())
}

pub(crate) fn write_input(path: &Path, input: Input) -> io::Result<()> {
    if let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) {
        fs::create_dir_all(folder)?;
    }
    let mut file = BufWriter::new(File::create(path)?);
    input.write(&mut file)?;
    file.flush()
}

fn seed_hashes(command: &mut Command, seed: Option<u32>) {
    if let Some(seed) = seed {
        command.env("PYTHONHASHSEED", seed.to_string());
    }
}

fn command_of(mut words: impl Iterator<Item = OsString>) -> Command {
    let mut command = environment::command(words.next().expect("a command has a word"));
    command.args(words);
    command
}
