//! Export and import. An import only adds, all at once or not at all, and a second one of the same file adds nothing.

use std::collections::HashMap;

use app::{Added, Archive, ArchivedDraft, Submission};
use base::error::{Error, Result};
use base::text::text;
use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::drafts::{insert_version, version_of};
use super::judgements::{self, OLDEST_FIRST, submission_of};
use super::schema::{SCHEMA, in_memory};
use super::{digest, practice};

/// Takes an export, or the file of a history itself.
pub fn read_archive(bytes: &[u8]) -> Result<Archive> {
    if !bytes.starts_with(b"SQLite format 3\0") {
        return Archive::from_bytes(bytes);
    }
    in_memory(bytes).and_then(|mut copy| SCHEMA.read_checked(&mut copy, export)).map_err(|cause| {
        Error::usage(text!(
            "nothing was imported: {cause}",
            "아무것도 가져오지 않았습니다: {cause}",
            cause = cause.text()
        ))
    })
}

pub fn export(data: &Transaction) -> rusqlite::Result<Archive> {
    let draft = |row: &Row| {
        let (problem, kind, is_latest) = (row.get("problem")?, row.get("kind")?, row.get("is_latest")?);
        Ok(ArchivedDraft { problem, kind, is_latest, version: version_of(row)? })
    };
    Ok(Archive {
        judgements: all_judgements(data)?,
        drafts: data
            .prepare("SELECT * FROM draft_versions ORDER BY number")?
            .query_map([], draft)?
            .collect::<rusqlite::Result<_>>()?,
        openings: practice::openings(data)?,
        sittings: practice::sittings(data)?,
    })
}

fn all_judgements(data: &Transaction) -> rusqlite::Result<Vec<Submission>> {
    data.prepare(&format!("SELECT * FROM judgements {OLDEST_FIRST}"))?.query_map([], submission_of)?.collect()
}

pub fn import(data: &Transaction, archive: &Archive) -> rusqlite::Result<Added> {
    let mut added = Added { judgements: import_judgements(data, &archive.judgements)?, ..Added::default() };
    for draft in &archive.drafts {
        added.drafts += usize::from(import_draft(data, draft, &archive.drafts)?);
    }
    for opening in &archive.openings {
        practice::insert_opening(data, opening)?;
    }
    let mut sittings = practice::sittings(data)?;
    for theirs in &archive.sittings {
        match sittings.iter_mut().find(|own| own.began_at == theirs.began_at) {
            Some(own) => own.merge(theirs),
            None => {
                sittings.push(theirs.clone());
                added.sittings += 1;
            }
        }
    }
    practice::save_sittings(data, &sittings)?;
    Ok(added)
}

/// Ids differ from history to history. Two judgements in one second may be alike in all else, so they are counted.
fn import_judgements(data: &Transaction, theirs: &[Submission]) -> rusqlite::Result<usize> {
    let identity = |Submission { entry, source, .. }: &Submission| {
        digest([serde_json::json!([
            entry.judged_at.as_second(),
            entry.problem,
            entry.verdict,
            entry.time_ms,
            entry.file,
            source
        ])
        .to_string()])
    };
    let mut unmatched = HashMap::<String, usize>::new();
    for own in all_judgements(data)? {
        *unmatched.entry(identity(&own)).or_default() += 1;
    }
    let mut added = 0;
    for submission in theirs {
        match unmatched.get_mut(&identity(submission)) {
            Some(count @ 1..) => *count -= 1,
            _ => {
                judgements::insert(data, submission)?;
                added += 1;
            }
        }
    }
    Ok(added)
}

/// Says whether it was new. It becomes the latest only if the archive has seen the one that is the latest here.
fn import_draft(data: &Transaction, draft: &ArchivedDraft, all: &[ArchivedDraft]) -> rusqlite::Result<bool> {
    let ArchivedDraft { problem, kind, .. } = draft;
    let of_the_draft = "SELECT * FROM draft_versions WHERE problem = ? AND kind = ?";
    let with_id = |id: &str| {
        data.query_one(&format!("{of_the_draft} AND id = ?"), params![problem, kind, id], version_of).optional()
    };
    let mut version = draft.version.clone();
    // Every history of version 1 gave its drafts the same id.
    if with_id(&version.id)?.is_some_and(|own| own.edits == version.edits && own.text != version.text) {
        version.id = digest([&version.id, &version.text]);
    }
    if with_id(&version.id)?.is_some_and(|own| own.edits >= version.edits) {
        return Ok(false);
    }
    let latest =
        data.query_one(&format!("{of_the_draft} AND is_latest"), params![problem, kind], version_of).optional()?;
    let is_latest = match latest {
        None => draft.is_latest,
        Some(own) => {
            let mut theirs =
                all.iter().filter(|other| (&other.problem, &other.kind) == (problem, kind)).map(|other| &other.version);
            let has_seen_it =
                theirs.any(|other| other.id == own.id && (other.edits > own.edits || other.text == own.text));
            own.id == version.id || draft.is_latest && has_seen_it
        }
    };
    insert_version(data, [problem, kind], &version, is_latest)?;
    Ok(true)
}
