//! Python, by Pyodide. It is checked, served and copied by the same scripts as on a computer.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use base::error::Result;
use base::text::{Text, pattern, printable, text};
use engine::Case;
use judge::limits::Limits;
use judge::{CompileError, Ending, Execution, Source};
use toolkit::copies::{self, Files, MOST_BYTES, Original, TIME_TO_SET_UP, Workshop};
use toolkit::python::{CHECK, FILE, SERVE, SHARING_MARK, declared_as_utf_8};
use toolkit::serving::{Reply, framed};
use toolkit::syntax::Parsed;
use toolkit::warm::{self, Trust};

use crate::machine::no_verdict;
use crate::program::{Build, Built, Copies, Language};
use crate::sandbox::{Folder, Handle, Ran, Run, input_files};

/// The errors of what a judge's Python can do and Pyodide cannot: 64-bit sizes, processes, and some modules.
const ONLY_ON_A_COMPUTER: &str = r"(?xm) ^\w+Error:\ .*(?:
    too\ large\ to\ convert\ to\ C | index-sized\ integer | signed\ integer\ is\ (?:greater|less) | Function\ not\ implemented
    | [Ee]mscripten | has\ no\ attribute\ 'fork'
    | module\ named\ '_?(?:resource|fcntl|pwd|grp|termios|tty|pty|multiprocessing|curses|tkinter|turtle|readline)'
).*";

struct Python {
    name: String,
    text: String,
    trust: Trust,
    warm: Mutex<Option<Served>>,
}

pub fn build(source: &Source) -> Result<Build> {
    let parsed = Parsed::new(&source.text, tree_sitter_python::LANGUAGE);
    let text = declared_as_utf_8(&source.text);
    let python = Python { name: source.name.clone(), text, trust: Trust::default(), warm: Mutex::default() };
    let checked = python.through(CHECK).within(&Limits::FOR_TOOLS)?;
    if checked.stop.is_some() {
        return Err(no_verdict(text!("The code nests too deeply.", "코드의 중첩이 너무 깊습니다.")));
    }
    if !checked.succeeded() {
        let complaint = Text::neutral(python.in_users_terms(checked.stderr.trim_end()));
        return Ok(Err(CompileError { complaint, code: parsed.code }));
    }
    if !checked.made.contains_key(SHARING_MARK) {
        python.trust.withdraw();
    }
    Ok(Ok(Built { language: Arc::new(python), parsed, notes: Vec::new(), aids: Vec::new() }))
}

impl Python {
    fn through(&self, (script, text): (&str, &str)) -> Run {
        let files = [(FILE.to_owned(), self.text.clone()), (script.to_owned(), text.to_owned())];
        Run { words: vec![script.to_owned(), FILE.to_owned()], files: files.into(), ..Run::default() }
    }

    fn ask_warm(&self, case: &dyn Case, limits: &Limits) -> Option<Execution> {
        let mut warm = self.warm.lock().expect("no holder panics");
        let served = match warm.take() {
            Some(served) => served,
            None => Served::start(self.through(SERVE), &limits.with_time(TIME_TO_SET_UP)).ok()??,
        };
        let ran = served.ask(&case.text(), Folder::new(), limits).ok()?;
        let reply = reply_in(&ran, warm::MOST_BYTES)?;
        // A fresh run starts in a folder that holds only its input.
        if ran.made.keys().any(|name| name != ".stdin") {
            return None;
        }
        *warm = Some(served);
        let run = warm::execution_of(reply, ran.time(), Duration::ZERO);
        Some(Execution { stderr: self.in_users_terms(&run.stderr), ..run })
    }
}

impl Language for Python {
    fn run(&self, input: &str, mut files: Folder, limits: &Limits) -> Result<Ran> {
        files.insert(FILE.to_owned(), self.text.clone());
        Run { words: vec![FILE.to_owned()], files, stdin: input.to_owned(), ..Run::default() }.within(limits)
    }

    fn run_warm(&self, case: &dyn Case, limits: &Limits) -> Option<Execution> {
        self.trust.attempt(case, limits, &|| false, |well_within| self.ask_warm(case, well_within))
    }

    fn stop_warm_runs(&self) {
        self.trust.withdraw();
        self.warm.lock().expect("no holder panics").take();
    }

    fn doubt_about(&self, run: &Execution) -> Option<Text> {
        let Ending::Crashed(_) = run.ending else { return None };
        let error = printable(pattern(ONLY_ON_A_COMPUTER).find(&run.stderr)?.as_str());
        Some(text!(
            "The program does something that Python in a browser cannot ({error}).",
            "브라우저의 Python에서는 할 수 없는 동작이 있습니다({error})."
        ))
    }

    fn in_users_terms(&self, message: &str) -> String {
        message.replace(FILE, &self.name)
    }

    fn workshop(self: Arc<Self>, copies: Copies) -> Arc<dyn Workshop> {
        let original =
            Original { file: FILE.to_owned(), text: self.text.clone(), dialect: None, stand_ins: Vec::new() };
        Arc::new(Scripts { original, copies })
    }
}

/// A script that has run to the end of its input, and is kept to answer more.
struct Served(Handle);

impl Served {
    fn start(script: Run, limits: &Limits) -> Result<Option<Self>> {
        let handle = Handle::new();
        let greeted = Run { server: Some(handle.0), ..script }.within(limits)?;
        Ok(reply_in(&greeted, 1).map(|_| Self(handle)))
    }

    fn ask(&self, request: &str, files: Folder, limits: &Limits) -> Result<Ran> {
        Run { server: Some(self.0.0), files, stdin: framed(request), ..Run::default() }.within(limits)
    }
}

fn reply_in(ran: &Ran, most_bytes: usize) -> Option<Reply> {
    if ran.stop.is_some() { None } else { Reply::read(&mut ran.stdout.as_bytes(), most_bytes) }
}

struct Scripts {
    original: Original,
    copies: Copies,
}

impl Workshop for Scripts {
    fn original(&self) -> &Original {
        &self.original
    }

    fn preprocess(&self, _: &str) -> Result<Option<String>> {
        Ok(None)
    }

    fn build(self: Arc<Self>, scripts: Files, _: bool) -> Result<copies::Built> {
        Ok(Ok(Box::new(Copy { workshop: self, scripts, served: None, inputs: Folder::new() })))
    }

    fn take_effort(&self) -> Duration {
        self.copies.take_effort()
    }
}

struct Copy {
    workshop: Arc<Scripts>,
    scripts: Files,
    served: Option<Served>,
    inputs: Folder,
}

impl copies::Server for Copy {
    fn start(&mut self) -> Result<bool> {
        let words = vec![self.scripts[0].0.clone()];
        let script = Run { words, files: self.scripts.iter().cloned().collect(), ..Run::default() };
        self.served = Served::start(script, &self.workshop.copies.limits(TIME_TO_SET_UP))?;
        Ok(self.served.is_some())
    }

    fn write_input_files(&mut self, input: &str) -> Result<()> {
        self.inputs = input_files(&self.workshop.copies.input_names, input);
        Ok(())
    }

    fn ask(&mut self, request: &str, time: Duration) -> Result<Option<Reply>> {
        let Some(served) = &self.served else { return Ok(None) };
        let ran = served.ask(request, self.inputs.clone(), &self.workshop.copies.limits(time))?;
        self.workshop.copies.charge(ran.time());
        Ok(reply_in(&ran, MOST_BYTES))
    }
}
