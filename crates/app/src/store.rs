//! What the app asks of its host, besides a toolchain and a machine.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use base::error::Result;
use base::text::Text;
use jiff::Timestamp;
use judge::Subject;
use serde_json::Value;

use crate::{Added, Archive, Counterexamples, Draft, Entry, Latest, Opening, Sitting, Standing, Submission, Version};

/// The user's history and drafts. Each change is kept whole or not at all.
pub trait Store: Send + Sync {
    /// Where it is, for a person.
    fn place(&self) -> Text;

    /// While it is off, what was kept can still be read.
    fn is_on(&self) -> bool;

    fn now(&self) -> Timestamp;

    /// Gives the new entry's id.
    fn record(&self, submission: &Submission) -> Result<i64>;

    /// Puts this counterexample, these mistakes and this cause in the place of those that were recorded.
    fn update_cause(&self, id: i64, submission: &Submission) -> Result<()>;

    /// Oldest first.
    fn entries(&self, problem: Option<&str>) -> Result<Vec<Entry>>;

    /// The latest first. It takes no longer in a long history.
    fn latest_submissions(&self, problem: Option<&str>, most: usize) -> Result<Vec<Submission>>;

    fn submission(&self, id: i64) -> Result<Option<Submission>>;

    /// By the problem's id. One that is missing is new.
    fn standings(&self) -> Result<HashMap<String, Standing>>;

    /// At most so many different ones.
    fn counterexamples(&self, problem: &str, most: usize) -> Result<Counterexamples>;

    fn latest(&self, draft: Draft) -> Result<Latest>;

    /// The last saved first.
    fn versions(&self, draft: Draft, skipped: usize, most: usize) -> Result<Vec<Version>>;

    /// To save one twice, or after a later edit of it, changes nothing. [`Version::succeeds`] decides which is the latest.
    fn save(&self, draft: Draft, version: &Version) -> Result<()>;

    fn note_opening(&self, opening: &Opening) -> Result<()>;

    fn openings(&self) -> Result<Vec<Opening>>;

    /// Oldest first.
    fn sittings(&self) -> Result<Vec<Sitting>>;

    /// `change` may edit them or add one, and no one else does meanwhile. If it fails, nothing is kept.
    fn change_sittings(&self, change: &mut dyn FnMut(&mut Vec<Sitting>) -> Result<()>) -> Result<()>;

    fn export(&self) -> Result<Archive>;

    /// Reads an export, or the file of a history itself.
    fn archive_in(&self, file: &[u8]) -> Result<Archive>;

    /// Adds what is not there yet.
    fn import(&self, archive: &Archive) -> Result<Added>;

    /// A submission's page may be dropped at any time. Says whether it is there for now.
    fn remember_page(&self, submission: &Submission, page: &str) -> bool;

    fn recall_page(&self, submission: &Submission) -> Option<String>;

    /// The last submission with its page, if it could not be kept. It lasts only while the app runs.
    fn hold_unkept(&self, submission: Option<Value>);

    fn unkept(&self) -> Option<Value>;
}

/// The user's folder of solutions. The app reads source files in it and nothing else, and writes nothing.
pub trait Folder: Send + Sync {
    fn root(&self) -> &Path;

    /// Their paths from the root, the latest first.
    fn sources(&self) -> Vec<PathBuf>;

    fn open(&self, name: &str) -> Result<Subject>;
}
