//! Builds the copies of a program with this computer's compilers, and runs each as a process in a scratch folder.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use base::error::{AtPath, Result};
use judge::limits::Limits;
use judge::{Execution, Input, Machine, Source};
use rewrite::{Dialect, JAVA_SERVER};
use tempfile::TempDir;
use toolkit::copies::{self, Built, Files, Inspecting, MOST_BYTES, Original, TIME_TO_SET_UP};
use toolkit::serving::Reply;

use crate::compile::{Compiling, write_below};
use crate::languages::{Copying, EXECUTABLE, Recipe, Word, plain, words};
use crate::process::Server;
use crate::program::{command_for, write_input};
use crate::{Computer, cache};

/// Each run loads its classes anew, and to verify them again would take half of its time.
const UNVERIFIED: [&str; 4] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:-PrintWarnings",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
];

struct Workshop {
    computer: Computer,
    source: Source,
    recipe: Recipe,
    copying: Copying,
    original: Original,
    memory: u64,
    /// The files from which the program reads its input, if it does.
    input_names: Vec<String>,
    effort: Mutex<Duration>,
}

/// Nothing if the language has no copies.
pub fn inspector(
    computer: &Computer,
    source: &Source,
    recipe: &Recipe,
    limits: Limits,
    input_names: Vec<String>,
) -> Option<Inspecting> {
    let copying = recipe.copying.clone()?;
    let dialect = match copying {
        Copying::Python => None,
        Copying::CFamily { dialect, .. } => Some(dialect),
        Copying::Java { .. } => Some(Dialect::Java),
    };
    let (file, text) = recipe.files[0].clone();
    Some(Inspecting(Arc::new(Workshop {
        computer: computer.clone(),
        source: source.clone(),
        recipe: recipe.clone(),
        copying,
        original: Original { file, text, dialect, stand_ins: recipe.stand_ins.clone() },
        memory: limits.memory,
        input_names,
        effort: Mutex::default(),
    })))
}

impl Workshop {
    fn charge(&self, effort: Duration) {
        *self.effort.lock().expect("no holder panics") += effort;
    }

    fn run_compiler(&self, files: Files, arguments: &[String]) -> Result<(TempDir, Execution)> {
        let compiling = Compiling::new(&self.computer, &self.source);
        let compiled = compiling.run_once(&Recipe { files, ..self.recipe.clone() }, arguments);
        self.charge(compiling.time());
        compiled
    }

    fn server(self: Arc<Self>, build: TempDir, words: Vec<Word>) -> Result<Built> {
        let folder = cache::scratch_folder()?;
        Ok(Ok(Box::new(Process { server: None, workshop: self, words, build, folder, charged: Duration::ZERO })))
    }
}

impl copies::Workshop for Workshop {
    fn original(&self) -> &Original {
        &self.original
    }

    fn preprocess(&self, text: &str) -> Result<Option<String>> {
        let Copying::CFamily { reading, .. } = &self.copying else { return Ok(None) };
        let file = &self.original.file;
        let arguments = [reading.clone(), vec!["-E".to_owned(), file.clone()]].concat();
        let (_, run) = self.run_compiler(vec![(file.clone(), text.to_owned())], &arguments)?;
        Ok(run.succeeded().then_some(run.stdout))
    }

    fn build(self: Arc<Self>, mut files: Files, is_optimised: bool) -> Result<Built> {
        let first = files[0].0.clone();
        let (arguments, launch) = match &self.copying {
            Copying::Python => {
                let scripts = cache::scratch_folder()?;
                for (name, text) in &files {
                    write_below(scripts.path(), name, text).at(scripts.path())?;
                }
                let script = plain(scripts.path().join(first));
                let launch = vec![plain(&self.recipe.compiler.path), plain("-Xutf8"), plain("-B"), script];
                return self.server(scripts, launch);
            }
            Copying::CFamily { reading, linking, .. } => {
                files.extend_from_slice(&self.recipe.files[1..]);
                let level = if is_optimised { "-O2" } else { "-O0" };
                let runtime = first.replace("submitted", "runtime");
                // On macOS, only the order of the files makes the runtime start first.
                let own = words(&format!("{level} -include prelude.h {runtime} {first}"));
                ([reading.clone(), own, linking.clone()].concat(), vec![Word::Built(EXECUTABLE)])
            }
            Copying::Java { machine, package, entry } => {
                let options = self.recipe.arguments.iter().filter(|argument| !argument.ends_with(".java")).cloned();
                let mut arguments: Vec<_> = options.chain(words("-Xmaxerrs 10000")).collect();
                arguments.extend(files.iter().map(|(name, _)| name.clone()));
                // A copy with edits is in packages of ours, and each request names one.
                let package = package.as_ref().filter(|_| first == self.original.file);
                let entry = package.map_or(entry.clone(), |package| format!("{package}.{entry}"));
                let serving = [plain(JAVA_SERVER), Word::WayToBuild, plain(entry)];
                (arguments, [&machine[..], &UNVERIFIED.map(plain), &serving].concat())
            }
        };
        let (build, run) = self.run_compiler(files, &arguments)?;
        if run.succeeded() { self.server(build, launch) } else { Ok(Err(run.stderr + &run.stdout)) }
    }

    fn take_effort(&self) -> Duration {
        std::mem::take(&mut self.effort.lock().expect("no holder panics"))
    }
}

struct Process {
    /// It comes first, so that it has ended when its folders are removed.
    server: Option<Server>,
    workshop: Arc<Workshop>,
    words: Vec<Word>,
    build: TempDir,
    folder: TempDir,
    /// Of the server's CPU time.
    charged: Duration,
}

impl Process {
    fn limits(&self, time: Duration) -> Limits {
        Limits::of(time, self.workshop.memory, MOST_BYTES as u64)
    }
}

impl copies::Server for Process {
    fn start(&mut self) -> Result<bool> {
        let folder = self.folder.path();
        let mut command = command_for(&self.words, folder, self.build.path(), Path::new(""));
        command.env("PYTHONHASHSEED", "0").envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        let computer = &self.workshop.computer;
        self.server =
            Server::start(command, MOST_BYTES, &self.limits(TIME_TO_SET_UP), &|| computer.is_cancelled()).ok();
        self.charged = Duration::ZERO;
        computer.check()?;
        Ok(self.server.is_some())
    }

    fn write_input_files(&mut self, input: &str) -> Result<()> {
        for name in &self.workshop.input_names {
            write_input(&self.folder.path().join(name), Input::Text(input)).at(self.folder.path())?;
        }
        Ok(())
    }

    fn ask(&mut self, request: &str, time: Duration) -> Result<Option<Reply>> {
        let limits = self.limits(time);
        let Some(server) = &mut self.server else { return Ok(None) };
        let reply = server.ask(request, &limits, &|| self.workshop.computer.is_cancelled());
        self.workshop.charge(server.cpu - self.charged + server.rest);
        self.charged = server.cpu;
        if reply.is_none() {
            self.server = None;
        }
        self.workshop.computer.check()?;
        Ok(reply)
    }
}
