//! Keeps builds, counterexamples and results between runs.
//!
//! A build is made in a scratch folder and renamed into place, so no run ever sees half of one.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, SystemTime};
use std::{env, io};

use etcetera::BaseStrategy;
use tempfile::{NamedTempFile, TempDir};
use walkdir::WalkDir;

use base::error::{AtPath, Result};
use base::text::pattern;
pub use history::digest;

const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// Holds the size of a build, to notice a damaged one. Its date is that of the last use.
const SEAL: &str = "seal";
const BUILDS: &str = "simjudge-builds";
pub const REPLAYS: &str = "simjudge-replays";

pub struct Build {
    pub folder: PathBuf,
    /// Holds a build that could not be cached.
    scratch: Option<TempDir>,
}

impl Build {
    /// The same folder, which this one does not remove.
    pub fn borrowed(&self) -> Self {
        Self { folder: self.folder.clone(), scratch: None }
    }

    pub fn is_kept(&self) -> bool {
        self.scratch.is_none()
    }
}

pub fn chosen_root() -> Option<OsString> {
    env::var_os("SIMJUDGE_CACHE").filter(|chosen| !chosen.is_empty())
}

fn shelf(name: &str) -> io::Result<PathBuf> {
    let root = match chosen_root() {
        Some(chosen) => std::path::absolute(chosen)?,
        None => etcetera::choose_base_strategy().map_err(io::Error::other)?.cache_dir().join("simjudge"),
    };
    fs::create_dir_all(root.join(name))?;
    Ok(root.join(name))
}

/// Returns the build named `key`, calling `make` on an empty folder if there is none. A refusal is not kept,
/// and nor is a build without a name.
pub fn build<Refusal>(
    key: Option<&str>,
    make: impl FnOnce(&Path) -> Result<Option<Refusal>>,
) -> Result<std::result::Result<Build, Refusal>> {
    let shelf = shelf(BUILDS).ok();
    let place = shelf.as_ref().zip(key).map(|(shelf, key)| shelf.join(key));
    if let Some(folder) = place.clone().filter(|place| is_whole(place)) {
        let _ =
            File::options().write(true).open(folder.join(SEAL)).and_then(|seal| seal.set_modified(SystemTime::now()));
        return Ok(Ok(Build { folder, scratch: None }));
    }
    shelf.iter().for_each(|shelf| prune(shelf, |_| true));
    let scratch = shelf.and_then(|shelf| TempDir::new_in(shelf).ok()).map_or_else(scratch_folder, Ok)?;
    if let Some(refusal) = make(scratch.path())? {
        return Ok(Err(refusal));
    }
    fs::write(scratch.path().join(SEAL), size(scratch.path()).to_string()).at(scratch.path())?;
    Ok(Ok(match place.filter(|place| settle(scratch.path(), place)) {
        Some(folder) => Build { folder, scratch: None },
        None => Build { folder: scratch.path().to_owned(), scratch: Some(scratch) },
    }))
}

pub fn has_build(key: &str) -> bool {
    shelf(BUILDS).is_ok_and(|shelf| is_whole(&shelf.join(key)))
}

pub fn scratch_folder() -> Result<TempDir> {
    TempDir::with_prefix("simjudge-").at(&env::temp_dir())
}

/// Moves a finished build to its place, unless another run was first. Says whether a whole one is there.
fn settle(finished: &Path, place: &Path) -> bool {
    let is_there = || fs::rename(finished, place).is_ok() || is_whole(place);
    is_there() || fs::remove_dir_all(place).is_ok() && is_there()
}

fn size(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    files.filter(|file| file.file_name() != SEAL).filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
}

fn is_whole(folder: &Path) -> bool {
    fs::read_to_string(folder.join(SEAL)).is_ok_and(|sealed| sealed == size(folder).to_string())
}

/// What cannot be removed now is tried again next time.
fn prune(shelf: &Path, is_ours: impl Fn(&Path) -> bool) {
    for path in
        fs::read_dir(shelf).into_iter().flatten().flatten().map(|entry| entry.path()).filter(|path| is_ours(path))
    {
        let used = fs::metadata(path.join(SEAL)).or_else(|_| fs::metadata(&path)).and_then(|file| file.modified());
        if used.is_ok_and(|used| used.elapsed().is_ok_and(|age| age > KEPT_FOR)) {
            let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
    }
}

/// Changes when this program is replaced, and so belongs in the key of all that it works out.
pub fn own_identity() -> String {
    let file = env::current_exe().and_then(fs::metadata).map(|file| (file.len(), file.modified().ok()));
    format!("{} {:?}", env!("CARGO_PKG_VERSION"), file.ok())
}

/// A text that [`remember`] was given under this key.
pub fn recall(key: &str) -> Option<String> {
    let path = shelf("simjudge-results").ok()?.join(key);
    let _ = File::options().write(true).open(&path).and_then(|file| file.set_modified(SystemTime::now()));
    fs::read_to_string(path).ok()
}

/// Says whether it could be written.
pub fn remember(key: &str, text: &str) -> bool {
    static PRUNED: Once = Once::new();
    let write = |shelf: PathBuf| {
        PRUNED.call_once(|| prune(&shelf, |_| true));
        replace(&shelf, key, text)
    };
    shelf("simjudge-results").and_then(write).is_ok()
}

fn replace(folder: &Path, name: &str, content: &str) -> io::Result<PathBuf> {
    let file = NamedTempFile::new_in(folder)?;
    fs::write(&file, content)?;
    file.persist(folder.join(name))?;
    Ok(folder.join(name))
}

/// Writes a file that must outlive this run, under a name that depends on its content.
pub fn keep(stem: &str, extension: &str, content: &str) -> Result<PathBuf> {
    keep_in(shelf(REPLAYS), stem, extension, content)
}

/// The folder may be in the user's sight, so only files with names of our making are ever removed from it.
pub fn keep_in(folder: io::Result<PathBuf>, stem: &str, extension: &str, content: &str) -> Result<PathBuf> {
    let ours = pattern(r"^[a-z-]+-[0-9a-f]{8}\.(?:html|txt)$");
    let is_ours = |path: &Path| path.file_name().is_some_and(|name| ours.is_match(&name.to_string_lossy()));
    let name = format!("{stem}-{}.{extension}", &digest([content])[..8]);
    let write_in = |folder: PathBuf| replace(&folder, &name, content);
    let shelved = folder.inspect(|folder| prune(folder, is_ours)).and_then(write_in);
    shelved.or_else(|_| write_in(env::temp_dir())).at(&env::temp_dir())
}
