//! Python, with CPython or PyPy. Its build is a syntax check.

use super::toolchain::{Tool, Toolchain};
use super::{Language, Recipe, Warming, Word, plain};
use crate::error::Result;
use crate::judge::limits::Allowance;
use crate::judge::source::{Source, Syntax, pattern};

const FILE: &str = "submitted.py";
/// No program can import it by this name.
const RUNNER: &str = "simjudge-runner.py";
/// Forks share one seed for hashing. New servers let a program that depends on the order of a set meet several.
const RUNS_OF_A_SERVER: usize = 32;

pub const PYTHON: Language = Language {
    id: "python",
    title: "Python",
    extensions: &["py"],
    usual_name: "solution.py",
    echo: "print(input())",
    syntax: Syntax::Python,
    allowance: Allowance { seconds: (3, 2), megabytes: (2, 32) },
    toolchain: &CPYTHON_TOOLS,
    recipe: |source, _| recipe(source, &CPYTHON_TOOLS),
};

pub const PYPY: Language = Language {
    id: "pypy",
    title: "PyPy",
    extensions: &[],
    allowance: Allowance { seconds: (3, 2), megabytes: (2, 128) },
    toolchain: &PYPY_TOOLS,
    recipe: |source, _| recipe(source, &PYPY_TOOLS),
    ..PYTHON
};

static CPYTHON_TOOLS: Toolchain = Toolchain {
    title: "Python 3",
    commands: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    version_flag: "--version",
    sources: ["winget install Python.Python.3.13", "brew install python", "sudo apt install python3"],
};

static PYPY_TOOLS: Toolchain = Toolchain {
    title: "PyPy 3",
    commands: &["pypy3", "pypy"],
    version_flag: "--version",
    sources: ["https://pypy.org/download.html", "brew install pypy3", "sudo apt install pypy3"],
};

fn recipe(source: &Source, toolchain: &'static Toolchain) -> Result<Recipe> {
    let interpreter = toolchain.candidates().find_map(real_interpreter).ok_or_else(|| toolchain.missing())?;
    // The copy is UTF-8, whatever the file declares.
    let text = pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").replace(&source.text, "${1}utf-8");
    let python = [plain(&interpreter.path), plain("-Xutf8")];
    let through_runner = |job| [&python[..], &[Word::Built(RUNNER), plain(job), Word::Script]].concat();
    // Windows cannot fork.
    let warming = Warming { launch: through_runner("serve"), suits: |_| cfg!(unix), most_runs: RUNS_OF_A_SERVER };
    let launch = [&python[..], &[Word::Script]].concat();
    let mut recipe = Recipe::new(FILE, &text, interpreter, &format!("-Xutf8 {RUNNER} check {FILE}"), launch);
    recipe.files.push((RUNNER.to_owned(), include_str!("runner.py").to_owned()));
    Ok(Recipe { warming: Some(warming), locating: Some(through_runner("locate")), is_python: true, ..recipe })
}

/// A shim or launcher can double the start-up time. The Store's stub and Python 2 fail this question.
fn real_interpreter(candidate: Tool) -> Option<Tool> {
    let answer = candidate.ask(&["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"])?;
    (!answer.is_empty()).then(|| candidate.toolchain.at(answer.into()))
}
