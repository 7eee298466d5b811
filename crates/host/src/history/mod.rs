//! The user's history and drafts in SQLite, with the pages of submissions in the cache.

mod drafts;
mod file;
mod judgements;
mod moving;
mod practice;

use std::collections::HashMap;
use std::env;

use app::{
    Added, Archive, Counterexamples, Draft, Entry, Latest, Opening, Sitting, Standing, Store, Submission, Version,
};
use base::error::Result;
use jiff::Timestamp;
use judge::Verdict;
use rusqlite::{OptionalExtension, Row, params};

use crate::cache;
use file::File;
use judgements::{COLUMNS, OLDEST_FIRST, STANDINGS, entry_of, of_problem, submission_of};
pub use moving::read_archive;

/// The user's own. Its file is looked for at each use, and need not exist.
pub struct History;

impl Store for History {
    fn place(&self) -> String {
        File::of_user().map(|file| file.path.to_string_lossy().into_owned()).unwrap_or_default()
    }

    fn is_on(&self) -> bool {
        !env::var("SIMJUDGE_HISTORY")
            .is_ok_and(|setting| ["off", "0", "false", "no"].contains(&setting.trim().to_lowercase().as_str()))
    }

    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn record(&self, submission: &Submission) -> Result<i64> {
        File::of_user()?.write(|data| judgements::insert(data, submission))
    }

    fn update_cause(&self, id: i64, submission: &Submission) -> Result<()> {
        File::of_user()?.write(|data| judgements::update_cause(data, id, submission))
    }

    fn entries(&self, problem: Option<&str>) -> Result<Vec<Entry>> {
        let query = format!("SELECT {COLUMNS} FROM judgements WHERE {} {OLDEST_FIRST}", of_problem(problem));
        File::of_user()?.read(|data| data.prepare(&query)?.query_map([problem], entry_of)?.collect())
    }

    fn latest_submissions(&self, problem: Option<&str>, most: usize) -> Result<Vec<Submission>> {
        let which = of_problem(problem);
        let query = format!("SELECT * FROM judgements WHERE {which} ORDER BY judged_at DESC, id DESC LIMIT {most}");
        File::of_user()?.read(|data| data.prepare(&query)?.query_map([problem], submission_of)?.collect())
    }

    fn submission(&self, id: i64) -> Result<Option<Submission>> {
        File::of_user()?
            .read(|data| data.query_one("SELECT * FROM judgements WHERE id = ?", [id], submission_of).optional())
    }

    fn standings(&self) -> Result<HashMap<String, Standing>> {
        let standing = |row: &Row| Ok((row.get(0)?, if row.get(1)? { Standing::Solved } else { Standing::Tried }));
        File::of_user()?
            .read(|data| data.prepare(STANDINGS)?.query_map([Verdict::Accepted.code()], standing)?.collect())
    }

    fn counterexamples(&self, problem: &str, most: usize) -> Result<Counterexamples> {
        let latest = "SELECT counterexample FROM judgements WHERE problem = ? AND counterexample IS NOT NULL \
                      GROUP BY counterexample ORDER BY max(judged_at) DESC, max(id) DESC LIMIT ?";
        let last = "SELECT counterexample IS NOT NULL FROM judgements WHERE problem = ? AND verdict != 'CE' \
                    ORDER BY judged_at DESC, id DESC LIMIT 1";
        File::of_user()?.read(|data| {
            let mut query = data.prepare(latest)?;
            let inputs =
                query.query_map(params![problem, most as i64], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
            let is_from_the_last = data.query_one(last, [problem], |row| row.get(0)).optional()?.unwrap_or(false);
            Ok(Counterexamples { inputs, is_from_the_last })
        })
    }

    fn latest(&self, draft: Draft) -> Result<Latest> {
        File::of_user()?.latest(draft)
    }

    fn versions(&self, draft: Draft, skipped: usize, most: usize) -> Result<Vec<Version>> {
        File::of_user()?.versions(draft, skipped, most)
    }

    fn save(&self, draft: Draft, version: &Version) -> Result<()> {
        File::of_user()?.save(draft, version)
    }

    fn note_opening(&self, opening: &Opening) -> Result<()> {
        File::of_user()?.write(|data| practice::insert_opening(data, opening))
    }

    fn openings(&self) -> Result<Vec<Opening>> {
        File::of_user()?.read(practice::openings)
    }

    fn sittings(&self) -> Result<Vec<Sitting>> {
        File::of_user()?.read(practice::sittings)
    }

    fn change_sittings(&self, change: &mut dyn FnMut(&mut Vec<Sitting>) -> Result<()>) -> Result<()> {
        File::of_user()?.write(|data| {
            let mut sittings = practice::sittings(data)?;
            match change(&mut sittings) {
                Ok(()) => practice::save_sittings(data, &sittings).map(Ok),
                refusal => Ok(refusal),
            }
        })?
    }

    fn export(&self) -> Result<Archive> {
        File::of_user()?.read(moving::export)
    }

    fn import(&self, archive: &Archive) -> Result<Added> {
        File::of_user()?.write(|data| moving::import(data, archive))
    }

    fn remember_page(&self, submission: &Submission, page: &str) -> bool {
        cache::remember(&key_of(submission), page)
    }

    fn recall_page(&self, submission: &Submission) -> Option<String> {
        cache::recall(&key_of(submission))
    }
}

/// Ids begin again in a new history, and a new program may have another kind of page.
fn key_of(Submission { entry, source, .. }: &Submission) -> String {
    let names = [entry.id.to_string(), entry.judged_at.to_string(), cache::own_identity()];
    cache::digest(names.iter().chain(source))
}
