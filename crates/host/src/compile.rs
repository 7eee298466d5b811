//! Carries out a [`Recipe`], through the cache.

use std::cell::{Cell, OnceCell};
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io};

use base::error::{AtPath, Result};
use base::text::{Text, text};
use judge::limits::Limits;
use judge::{Cancel, Ending, Execution, Machine, Source};
use tempfile::TempDir;
use toolkit::c_family::likelier_complaint;

use crate::cache::{self, Build};
use crate::languages::{Recipe, Tool};
use crate::{Computer, environment, process};

/// Or else what the compiler said.
type Compiled<T> = Result<std::result::Result<T, Text>>;

/// The builds of one source, which all have one compiler.
pub struct Compiling<'a> {
    computer: &'a Computer,
    source: &'a Source,
    /// To learn it may take a run of the compiler.
    compiler_identity: OnceCell<String>,
    time: Cell<Duration>,
}

impl<'a> Compiling<'a> {
    pub fn new(computer: &'a Computer, source: &'a Source) -> Self {
        Self { computer, source, compiler_identity: OnceCell::new(), time: Cell::default() }
    }

    /// The CPU time that the compiler has taken.
    pub fn time(&self) -> Duration {
        self.time.get()
    }

    /// In the oldest version of its language that takes the source.
    pub fn in_oldest_version(&self, mut recipe: Recipe) -> Compiled<(Recipe, Build)> {
        let newer = recipe.newer.take();
        let attempt = |recipe: Recipe| Ok(self.with(&recipe, &recipe.arguments)?.map(|build| (recipe, build)));
        let Some(newer) = newer else { return attempt(recipe) };
        // The newer is in the cache only if the older has been refused.
        if cache::has_build(&self.key(&newer, &newer.arguments)) {
            return attempt(*newer);
        }
        let of_the_older = match attempt(recipe)? {
            Ok(built) => return Ok(Ok(built)),
            Err(complaint) => complaint,
        };
        Ok(attempt(*newer)?.map_err(|of_the_newer| likelier_complaint(of_the_older, of_the_newer)))
    }

    fn identity(&self, recipe: &Recipe) -> &String {
        self.compiler_identity.get_or_init(|| recipe.compiler.identity())
    }

    fn key(&self, recipe: &Recipe, arguments: &[String]) -> String {
        let files = recipe.files.iter().flat_map(|(name, content)| [name, content]);
        cache::digest(files.chain(arguments).chain([self.identity(recipe)]))
    }

    pub fn with(&self, recipe: &Recipe, arguments: &[String]) -> Compiled<Build> {
        let source = self.source;
        // A file that is read from elsewhere may have changed.
        let key = (!recipe.reads_elsewhere).then(|| self.key(recipe, arguments));
        cache::build(key.as_deref(), |folder| {
            for (name, content) in &recipe.files {
                write_below(folder, name, content).at(folder)?;
            }
            let mut command = environment::command(&recipe.compiler.path);
            command.args(self.precompiled_header(recipe, arguments)).args(arguments);
            let run = self.run(folder, command).at(&recipe.compiler.path)?;
            let complaint = match run.ending {
                Ending::Finished => recipe.flaw.clone().map(|flaw| named(source, flaw)),
                Ending::Crashed(_) => {
                    recipe.compiler.version()?;
                    check_room(folder, &run.stderr).at(folder)?;
                    Some(Text::neutral(in_users_terms(
                        (run.stderr + &run.stdout).trim_end(),
                        source,
                        recipe,
                        &[folder],
                    )))
                }
                _ => Some(named(
                    source,
                    text!("the compiler ran out of time or memory", "컴파일 중 시간이나 메모리 제한을 넘었습니다"),
                )),
            };
            Ok(complaint)
        })
    }

    /// One run of the compiler on these files, of which nothing is kept. The folder holds what it made.
    pub fn run_once(&self, recipe: &Recipe, arguments: &[String]) -> Result<(TempDir, Execution)> {
        let scratch = cache::scratch_folder()?;
        let folder = scratch.path();
        for (name, content) in &recipe.files {
            write_below(folder, name, content).at(folder)?;
        }
        let mut command = environment::command(&recipe.compiler.path);
        command.args(arguments);
        let run = self.run(folder, command).at(&recipe.compiler.path)?;
        Ok((scratch, run))
    }

    pub fn warnings(&self, recipe: &Recipe) -> Result<Option<Execution>> {
        let Some(mut arguments) = recipe.warning_arguments.clone() else { return Ok(None) };
        // GCC refuses the name of a warning that it does not know.
        let is_gcc = recipe.compiler.version()?.contains("Free Software Foundation");
        arguments.push(if is_gcc { "-Wlogical-op" } else { "-Wtautological-overlap-compare" }.to_owned());
        let (folder, run) = self.run_once(recipe, &arguments)?;
        Ok(Some(Execution { stderr: in_users_terms(&run.stderr, self.source, recipe, &[folder.path()]), ..run }))
    }

    fn run(&self, folder: &Path, command: Command) -> Result<Execution> {
        let run = run_in(folder, command, &|| self.computer.is_cancelled())?;
        self.computer.check()?;
        self.time.set(self.time() + run.time);
        Ok(run)
    }

    /// The arguments that bring in the recipe's header, precompiled. Without them a build is only slower.
    fn precompiled_header(&self, recipe: &Recipe, arguments: &[String]) -> Vec<OsString> {
        let Some(header) = recipe.header.as_ref().filter(|_| arguments == recipe.arguments) else { return Vec::new() };
        let key = cache::digest(header.arguments.iter().chain([&header.text, self.identity(recipe)]));
        let built = cache::build(Some(&key), |folder| {
            // Only GCC looks for one by itself.
            if !recipe.compiler.version()?.contains("Free Software Foundation") {
                return Ok(None);
            }
            let file = format!("{}.gch", header.name);
            write_below(folder, "all.h", &header.text)?;
            // GCC reads the precompiled one only once. If the header is included again, it looks here for the plain one.
            write_below(folder, header.name, &format!("#include_next <{}>\n", header.name))?;
            let mut command = environment::command(&recipe.compiler.path);
            command.args(&header.arguments).args(["all.h", "-o", &file]);
            Ok((!self.run(folder, command)?.succeeded()).then_some(()))
        });
        let kept = built.ok().and_then(|built| built.ok()).filter(Build::is_kept);
        kept.map_or(Vec::new(), |build| vec!["-I".into(), build.folder.into()])
    }
}

/// Whether the compiler takes this text. The answer is kept in the cache.
pub fn accepts(compiler: &Tool, file: &str, text: &str, arguments: &[&str]) -> Result<bool> {
    let key = cache::digest([&compiler.identity(), file, text].iter().chain(arguments));
    if let Some(known) = cache::recall(&key).and_then(|kept| kept.parse().ok()) {
        return Ok(known);
    }
    let folder = cache::scratch_folder()?;
    write_below(folder.path(), file, text).at(folder.path())?;
    let mut command = environment::command(&compiler.path);
    command.args(arguments).arg(file);
    let run = run_in(folder.path(), command, &|| false).at(&compiler.path)?;
    // A compiler that was stopped has not answered.
    if matches!(run.ending, Ending::Finished | Ending::Crashed(_)) {
        cache::remember(&key, &run.succeeded().to_string());
    }
    Ok(run.succeeded())
}

/// Temporary files go where they are removed even if the compiler is stopped.
fn run_in(folder: &Path, mut command: Command, cancel: Cancel) -> io::Result<Execution> {
    // MinGW's assembler and linker cannot read a path with Korean letters, as a user's own folders may have.
    let needs_ascii = cfg!(windows) && !folder.as_os_str().is_ascii();
    let elsewhere =
        env::var_os("ProgramData").filter(|_| needs_ascii).map(|shared| TempDir::with_prefix_in("simjudge-", shared));
    let elsewhere = elsewhere.and_then(io::Result::ok);
    let temporary = elsewhere.as_ref().map_or(folder, TempDir::path);
    command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
    process::run(command, Stdio::null(), &Limits::FOR_TOOLS, cancel)
}

/// A compiler that could not write is no fault of the program. It may have said so in any language.
fn check_room(folder: &Path, complaint: &str) -> io::Result<()> {
    const ROOM_FOR_A_BUILD: usize = 4 << 20;
    // MinGW's linker says the same of a path that it cannot read.
    let tells_of_it =
        |line: &str| line.trim_end().ends_with(": No space left on device") && !line.contains("cannot find");
    if complaint.lines().any(tells_of_it) {
        return Err(io::ErrorKind::StorageFull.into());
    }
    fs::write(folder.join("room"), vec![1; ROOM_FOR_A_BUILD])
}

fn named(source: &Source, complaint: Text) -> Text {
    Text::join(&[Text::neutral(&source.name), complaint], ": ")
}

pub fn write_below(folder: &Path, name: &str, content: &str) -> io::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(path, content)
}

/// Replaces our copy's path, and other names of our making, by the user's own.
pub fn in_users_terms(message: &str, source: &Source, recipe: &Recipe, folders: &[&Path]) -> String {
    let mut message = message.to_owned();
    for folder in folders.iter().flat_map(|&folder| fs::canonicalize(folder).into_iter().chain([folder.to_owned()])) {
        let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
        message = message.replace(&format!("file://{prefix}"), "").replace(&prefix, "");
    }
    message = message.replace(&recipe.files[0].0, &source.name);
    recipe.stand_ins.iter().fold(message, |message, (stand_in, own)| message.replace(stand_in, own))
}
