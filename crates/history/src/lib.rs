//! The user's history and drafts in SQLite. A host gives it a [`Vault`], which holds the file.

mod drafts;
mod judgements;
mod moving;
mod practice;
pub mod schema;

use std::collections::HashMap;

use app::{
    Added, Archive, Counterexamples, Draft, Entry, Latest, Opening, Sitting, Standing, Store, Submission, Version,
};
use base::error::Result;
use base::text::Text;
use jiff::Timestamp;
use judge::Verdict;
use rusqlite::{OptionalExtension, Row, Transaction, params};
use serde_json::Value;
use sha2::{Digest, Sha256};

use judgements::{COLUMNS, OLDEST_FIRST, STANDINGS, entry_of, of_problem, submission_of};

/// Work in one transaction.
pub trait Query<T>: FnOnce(&Transaction) -> rusqlite::Result<T> {}

impl<T, F: FnOnce(&Transaction) -> rusqlite::Result<T>> Query<T> for F {}

/// What differs from host to host. The methods that [`Store`] has too are described there.
pub trait Vault: Send + Sync {
    fn place(&self) -> Text;

    fn is_on(&self) -> bool;

    fn now(&self) -> Timestamp;

    /// By [`schema::Schema::read`].
    fn read<T: Default>(&self, query: impl Query<T>) -> Result<T>;

    /// By [`schema::Schema::write`], while no one else writes.
    fn write<T>(&self, change: impl Query<T>) -> Result<T>;

    /// Another release may have another kind of page, and must not recall this one.
    fn remember_page(&self, key: &str, page: &str) -> bool;

    fn recall_page(&self, key: &str) -> Option<String>;

    fn hold_unkept(&self, submission: Option<Value>);

    fn unkept(&self) -> Option<Value>;
}

pub struct History<V>(pub V);

impl<V: Vault> Store for History<V> {
    fn place(&self) -> Text {
        self.0.place()
    }

    fn is_on(&self) -> bool {
        self.0.is_on()
    }

    fn now(&self) -> Timestamp {
        self.0.now()
    }

    fn record(&self, submission: &Submission) -> Result<i64> {
        self.0.write(|data| judgements::insert(data, submission))
    }

    fn update_cause(&self, id: i64, submission: &Submission) -> Result<()> {
        self.0.write(|data| judgements::update_cause(data, id, submission))
    }

    fn entries(&self, problem: Option<&str>) -> Result<Vec<Entry>> {
        let query = format!("SELECT {COLUMNS} FROM judgements WHERE {} {OLDEST_FIRST}", of_problem(problem));
        self.0.read(|data| data.prepare(&query)?.query_map([problem], entry_of)?.collect())
    }

    fn latest_submissions(&self, problem: Option<&str>, most: usize) -> Result<Vec<Submission>> {
        let which = of_problem(problem);
        let query = format!("SELECT * FROM judgements WHERE {which} ORDER BY judged_at DESC, id DESC LIMIT {most}");
        self.0.read(|data| data.prepare(&query)?.query_map([problem], submission_of)?.collect())
    }

    fn submission(&self, id: i64) -> Result<Option<Submission>> {
        self.0.read(|data| data.query_one("SELECT * FROM judgements WHERE id = ?", [id], submission_of).optional())
    }

    fn standings(&self) -> Result<HashMap<String, Standing>> {
        let standing = |row: &Row| Ok((row.get(0)?, if row.get(1)? { Standing::Solved } else { Standing::Tried }));
        self.0.read(|data| data.prepare(STANDINGS)?.query_map([Verdict::Accepted.code()], standing)?.collect())
    }

    fn counterexamples(&self, problem: &str, most: usize) -> Result<Counterexamples> {
        let latest = "SELECT counterexample FROM judgements WHERE problem = ? AND counterexample IS NOT NULL \
                      GROUP BY counterexample ORDER BY max(judged_at) DESC, max(id) DESC LIMIT ?";
        let last = "SELECT counterexample IS NOT NULL FROM judgements WHERE problem = ? AND verdict != 'CE' \
                    ORDER BY judged_at DESC, id DESC LIMIT 1";
        self.0.read(|data| {
            let mut query = data.prepare(latest)?;
            let inputs =
                query.query_map(params![problem, most as i64], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
            let is_from_the_last = data.query_one(last, [problem], |row| row.get(0)).optional()?.unwrap_or(false);
            Ok(Counterexamples { inputs, is_from_the_last })
        })
    }

    fn latest(&self, draft: Draft) -> Result<Latest> {
        self.0.read(|data| drafts::latest(data, draft))
    }

    fn versions(&self, draft: Draft, skipped: usize, most: usize) -> Result<Vec<Version>> {
        self.0.read(|data| drafts::versions(data, draft, skipped, most))
    }

    fn save(&self, draft: Draft, version: &Version) -> Result<()> {
        self.0.write(|data| drafts::save(data, draft, version))
    }

    fn note_opening(&self, opening: &Opening) -> Result<()> {
        self.0.write(|data| practice::insert_opening(data, opening))
    }

    fn openings(&self) -> Result<Vec<Opening>> {
        self.0.read(practice::openings)
    }

    fn sittings(&self) -> Result<Vec<Sitting>> {
        self.0.read(practice::sittings)
    }

    fn change_sittings(&self, change: &mut dyn FnMut(&mut Vec<Sitting>) -> Result<()>) -> Result<()> {
        self.0.write(|data| {
            let mut sittings = practice::sittings(data)?;
            match change(&mut sittings) {
                Ok(()) => practice::save_sittings(data, &sittings).map(Ok),
                refusal => Ok(refusal),
            }
        })?
    }

    fn export(&self) -> Result<Archive> {
        self.0.read(moving::export)
    }

    fn import(&self, archive: &Archive) -> Result<Added> {
        self.0.write(|data| moving::import(data, archive))
    }

    fn archive_in(&self, file: &[u8]) -> Result<Archive> {
        moving::read_archive(file)
    }

    fn remember_page(&self, submission: &Submission, page: &str) -> bool {
        self.0.remember_page(&key_of(submission), page)
    }

    fn recall_page(&self, submission: &Submission) -> Option<String> {
        self.0.recall_page(&key_of(submission))
    }

    fn hold_unkept(&self, submission: Option<Value>) {
        self.0.hold_unkept(submission);
    }

    fn unkept(&self) -> Option<Value> {
        self.0.unkept()
    }
}

/// Ids begin again in a new history.
fn key_of(Submission { entry, source, .. }: &Submission) -> String {
    digest([entry.id.to_string(), entry.judged_at.to_string()].iter().chain(source))
}

/// A short name for these parts. Ids of imported drafts are made with it, so it never changes.
pub fn digest<P: AsRef<[u8]>>(parts: impl IntoIterator<Item = P>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.as_ref().len() as u64).to_le_bytes());
        hash.update(part);
    }
    hash.finalize()[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}
