//! The files that a command writes. One replaces only an earlier file of its own kind, and that is checked first.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use base::error::{AtPath, Error, Result, open_file};
use base::text::{Text, text};

pub fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn check_page(path: &Path) -> Result<()> {
    const START: u64 = 4096;
    if is_standard_output(path) {
        return Ok(());
    }
    let is_page = |file: File| {
        let mut start = Vec::new();
        file.take(START).read_to_end(&mut start).is_ok() && replay::is_page(&start)
    };
    check(path, is_page, text!("a replay page", "다시 보기 페이지"))
}

pub fn check_input(path: &Path) -> Result<()> {
    let is_input =
        |_| problems::all().any(|problem| open_file(path).and_then(|file| engine::parse_either(problem, file)).is_ok());
    check(path, is_input, text!("an input", "문제의 입력"))
}

/// A device, such as `/dev/null`, holds nothing to lose.
fn check(path: &Path, is_own_kind: impl Fn(File) -> bool, kind: Text) -> Result<()> {
    let Ok(found) = fs::metadata(path) else {
        let folder = folder_of(path);
        return if fs::metadata(folder).at(folder)?.is_dir() {
            Ok(())
        } else {
            Err(io::Error::from(io::ErrorKind::NotADirectory)).at(folder)
        };
    };
    if !found.is_dir() && (!found.is_file() || found.len() == 0) || is_own_kind(open_file(path)?) {
        return Ok(());
    }
    Err(Error::usage(text!(
        "this file is not {kind}, so it will not be overwritten. Choose another name",
        "{kind} 파일이 아니므로 덮어쓰지 않습니다. 다른 이름을 고르세요",
        kind = kind
    )))
    .at(path)
}

/// For the error of creating a file that must be new.
pub fn never_overwritten(cause: io::Error) -> Error {
    if cause.kind() != io::ErrorKind::AlreadyExists {
        return cause.into();
    }
    Error::usage(text!(
        "this file exists, and will not be overwritten. Choose another name",
        "이미 있는 파일이므로 덮어쓰지 않습니다. 다른 이름을 고르세요"
    ))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Refuses to write a file that the command also uses in another way. Neither need exist yet.
pub fn keep_apart(used: &Path, written: &Path) -> Result<()> {
    let is_same = |one: &Path, other: &Path| same_file::is_same_file(one, other).unwrap_or(false);
    let has_same_name = used.file_name().zip(written.file_name()).is_some_and(|(one, other)| {
        if cfg!(target_os = "linux") { one == other } else { one.eq_ignore_ascii_case(other) }
    });
    if is_same(used, written) || has_same_name && is_same(folder_of(used), folder_of(written)) {
        let refusal = text!(
            "this command uses the file in another way too, so it will not be overwritten",
            "이 명령이 다른 용도로도 쓰는 파일이므로 덮어쓰지 않습니다"
        );
        return Err(Error::usage(refusal)).at(written);
    }
    Ok(())
}
