//! Reads the user's source files and own tests.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base::error::{AtPath, Error, Result, open_file};
use base::text::{Text, printable, text};
use engine::{Problem, Test};
use judge::languages::{self, Language};
use judge::limits::MEGABYTE;
use judge::{OwnTests, Source, Subject, same_tokens};
use walkdir::{DirEntry, WalkDir};

/// Deep enough for the Kattis layout.
const DEEPEST: usize = 3;

/// Without a language, the file's extension tells it.
pub fn open_subject(path: &Path, language: Option<&'static Language>) -> Result<Subject> {
    let mut bytes = Vec::new();
    open_file(path)?.take(MEGABYTE + 1).read_to_end(&mut bytes).at(path)?;
    let mut source = Source::new(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes).at(path)?;
    source.folder = path.with_file_name("");
    Ok(Subject::Source(source, language.map_or_else(|| languages::by_extension(path).at(path), Ok)?))
}

/// For a walk through a folder of solutions.
pub fn is_written_by_hand(entry: &DirEntry) -> bool {
    /// Tools fill these, and hidden folders too.
    const NOT_WRITTEN: [&str; 5] = ["node_modules", "target", "venv", "__pycache__", "site-packages"];
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !name.starts_with('.') && !NOT_WRITTEN.contains(&&*name)
}

/// `paths` are files, or folders of them.
pub fn own_tests(problem: &'static dyn Problem, paths: &[PathBuf]) -> Result<OwnTests> {
    let mut tests = OwnTests::default();
    for given in paths {
        for path in inputs_in(given).at(given)? {
            tests.notes.extend(disagreement(&path, &read(problem, &path)?));
            tests.loads.push(Arc::new(move || read(problem, &path)));
        }
    }
    Ok(tests)
}

/// A file is itself. A folder has its `.in` files, or else its `.txt` files.
pub fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    if folder.is_file() {
        return Ok(vec![folder.to_owned()]);
    }
    let entries = WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let paths: Vec<_> = entries.map(|entry| Ok(entry?.into_path())).collect::<io::Result<_>>()?;
    let ending_in = |wanted: &str| -> Vec<PathBuf> {
        let fits =
            |path: &&PathBuf| path.is_file() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case(wanted));
        paths.iter().filter(fits).cloned().collect()
    };
    ["in", "txt"].into_iter().map(ending_in).find(|inputs| !inputs.is_empty()).ok_or_else(|| {
        Error::usage(text!("there is no .in or .txt file here", "여기에는 .in 파일도 .txt 파일도 없습니다"))
    })
}

fn read(problem: &dyn Problem, path: &Path) -> Result<Test> {
    let case = engine::parse_either(problem, open_file(path)?).at(path)?;
    Ok(Test { name: printable(&path.file_name().unwrap_or_default().to_string_lossy()), case })
}

fn disagreement(path: &Path, test: &Test) -> Option<Text> {
    let given = ["out", "ans"].into_iter().find_map(|extension| fs::read(path.with_extension(extension)).ok())?;
    let name = &test.name;
    (!same_tokens(&encoding_rs::UTF_8.decode(&given).0, &test.case.answer())).then(|| {
        text!(
            "The answer file beside {name} disagrees with the rules, and was not used.",
            "{name} 옆의 정답 파일은 규칙대로 구한 답과 달라서 쓰지 않았습니다."
        )
    })
}
