//! Python, with CPython or PyPy. Its build is a syntax check.

use super::tools::{Tool, Tools};
use super::{Copying, Recipe, Setup, Warming, Word, plain};
use base::error::Result;
use judge::Source;
use toolkit::python::{CHECK, FILE, LOCATE, SERVE, SHARING_MARK, declared_as_utf_8};

pub const PYTHON: Setup = Setup {
    echo: "print(input())",
    grammar: tree_sitter_python::LANGUAGE,
    tools: &CPYTHON_TOOLS,
    recipe: |source, _, _| recipe(source, &CPYTHON_TOOLS),
};

pub const PYPY: Setup = Setup { tools: &PYPY_TOOLS, recipe: |source, _, _| recipe(source, &PYPY_TOOLS), ..PYTHON };

static CPYTHON_TOOLS: Tools = Tools {
    title: "Python 3",
    commands: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    version_flag: "--version",
    sources: ["winget install Python.Python.3.13", "brew install python", "sudo apt install python3"],
};

static PYPY_TOOLS: Tools = Tools {
    title: "PyPy 3",
    commands: &["pypy3", "pypy"],
    version_flag: "--version",
    sources: ["https://pypy.org/download.html", "brew install pypy3", "sudo apt install pypy3"],
};

fn recipe(source: &Source, tools: &'static Tools) -> Result<Recipe> {
    let interpreter = tools.candidates().find_map(real_interpreter).ok_or_else(|| tools.missing())?;
    let text = declared_as_utf_8(&source.text);
    let python = [plain(&interpreter.path), plain("-Xutf8")];
    let through = |script| [&python[..], &[Word::Built(script), Word::Script]].concat();
    let warming = Warming { launch: through(SERVE.0), suits: |build| build.join(SHARING_MARK).exists() };
    let launch = [&python[..], &[Word::Script]].concat();
    let mut recipe = Recipe::new(FILE, &text, interpreter, &format!("-Xutf8 {} {FILE}", CHECK.0), launch);
    recipe.files.extend([CHECK, SERVE, LOCATE].map(|(name, text)| (name.to_owned(), text.to_owned())));
    Ok(Recipe { warming: Some(warming), locating: Some(through(LOCATE.0)), copying: Some(Copying::Python), ..recipe })
}

/// A shim or launcher can double the start-up time. The Store's stub and Python 2 fail this question.
fn real_interpreter(candidate: Tool) -> Option<Tool> {
    let answer = candidate.ask(&["-c", "import sys; sys.stdout.buffer.write(sys.executable.encode())"])?;
    (!answer.is_empty()).then(|| candidate.tools.at(answer.into()))
}
