//! `simjudge history --export` and `--import`

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use super::{Status, outputs, terminal};
use app::{MOST_ARCHIVE_BYTES, Store};
use base::error::{AtPath, Result, open_file};
use base::text::{Lang, printable, text};
use host::history::HISTORY;

pub fn export(path: &Path, lang: Lang) -> Result<Status> {
    let archive = HISTORY.export()?;
    if outputs::is_standard_output(path) {
        io::stdout().write_all(archive.to_text().as_bytes())?;
        return Ok(Status::Success);
    }
    // Even an earlier export may hold what this history lacks.
    let mut file = fs::File::create_new(path).map_err(outputs::never_overwritten).at(path)?;
    if let Err(cause) = file.write_all(archive.to_text().as_bytes()).and_then(|()| file.sync_all()) {
        let _ = fs::remove_file(path);
        return Err(cause).at(path);
    }
    let (count, path) = (archive.judgements.len(), printable(&path.to_string_lossy()));
    let done = text!(
        "Wrote the whole history to {path}. Judgements: {count}.",
        "기록 전체(채점 {count}개)를 저장했습니다: {path}"
    );
    terminal::remark(&done, lang);
    Ok(Status::Success)
}

pub fn import(path: &Path, lang: Lang) -> Result<Status> {
    let source: Box<dyn Read> =
        if outputs::is_standard_output(path) { Box::new(io::stdin()) } else { Box::new(open_file(path)?) };
    let mut bytes = Vec::new();
    source.take(MOST_ARCHIVE_BYTES as u64 + 1).read_to_end(&mut bytes).at(path)?;
    let added = HISTORY.import(&HISTORY.archive_in(&bytes).at(path)?)?;
    terminal::print_lines(&[added.sentence().get(lang).to_owned()])?;
    Ok(Status::Success)
}
