//! The tables, their migrations, and how a connection is read and written. Nothing here writes to a file that it cannot
//! vouch for.

use std::io;

use base::error::{Error, Result};
use base::text::text;
use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, MAIN_DB, Transaction, TransactionBehavior};

use crate::Query;

/// "SimJ"
const APPLICATION_ID: i64 = 0x5369_6D4A;

/// The first makes version 1 from nothing, and each later one the next version. A released one never changes.
pub const SCHEMA: Schema = Schema(&[
    "
    CREATE TABLE judgements (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        judged_at INTEGER NOT NULL, -- Seconds since 1970, in UTC
        problem TEXT NOT NULL,
        verdict TEXT NOT NULL,
        passed INTEGER NOT NULL,
        total INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        memory_bytes INTEGER,
        language TEXT,
        file TEXT,
        counterexample TEXT,
        source TEXT
    ) STRICT;
    CREATE INDEX judgements_by_problem ON judgements (problem, id);
    CREATE TABLE drafts (problem TEXT PRIMARY KEY, language TEXT NOT NULL, source TEXT NOT NULL) STRICT;
",
    "
    ALTER TABLE judgements ADD COLUMN further INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE draft_versions (
        number INTEGER PRIMARY KEY AUTOINCREMENT, -- In the order of their last saves
        problem TEXT NOT NULL,
        kind TEXT NOT NULL, -- code or input
        id TEXT NOT NULL,
        edits INTEGER NOT NULL,
        base TEXT,
        is_latest INTEGER NOT NULL,
        saved_at INTEGER, -- Milliseconds since 1970, in UTC
        language TEXT NOT NULL,
        text TEXT NOT NULL,
        UNIQUE (problem, kind, id)
    ) STRICT;
    CREATE UNIQUE INDEX latest_drafts ON draft_versions (problem, kind) WHERE is_latest;
    INSERT INTO draft_versions SELECT NULL, problem, 'code', 'first', 0, NULL, 1, NULL, language, source FROM drafts;
    DROP TABLE drafts;
",
    "
    ALTER TABLE judgements ADD COLUMN format TEXT NOT NULL DEFAULT 'plain';
    ALTER TABLE judgements ADD COLUMN mistakes TEXT NOT NULL DEFAULT '[]'; -- JSON, as are combined_mistakes and cause
    ALTER TABLE judgements ADD COLUMN combined_mistakes TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE judgements ADD COLUMN exam INTEGER;
    ALTER TABLE judgements ADD COLUMN cause TEXT NOT NULL DEFAULT 'null';
    CREATE TABLE openings (
        problem TEXT NOT NULL,
        kind TEXT NOT NULL, -- hint or solution
        opened_at INTEGER NOT NULL, -- Seconds since 1970, in UTC
        UNIQUE (problem, kind, opened_at)
    ) STRICT;
    CREATE TABLE sittings (began_at INTEGER PRIMARY KEY, sitting TEXT NOT NULL) STRICT; -- A mock exam, as JSON
",
    "
    ALTER TABLE judgements ADD COLUMN judged_by TEXT;
    DROP INDEX judgements_by_problem;
    CREATE INDEX judgements_by_problem ON judgements (problem, judged_at);
    CREATE INDEX judgements_by_time ON judgements (judged_at);
    CREATE INDEX judgements_by_verdict ON judgements (problem, verdict);
",
]);

/// The migrations of one release.
#[derive(Clone, Copy)]
pub struct Schema(pub &'static [&'static str]);

pub fn explained(cause: rusqlite::Error) -> Error {
    match cause.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => io::Error::from(io::ErrorKind::StorageFull).into(),
        Some(ErrorCode::ReadOnly) => read_only(),
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(),
        _ => io::Error::other(cause).into(),
    }
}

/// Lets `?` take SQLite's errors and our own alike.
struct Fault(Error);

impl From<rusqlite::Error> for Fault {
    fn from(cause: rusqlite::Error) -> Self {
        Self(explained(cause))
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Fault> for Error {
    fn from(Fault(error): Fault) -> Self {
        error
    }
}

type Faulty<T> = std::result::Result<T, Fault>;

pub fn damaged() -> Error {
    Error::usage(text!(
        "this file is damaged, or is not simjudge's, and is left as it is. Move it away to start a new history",
        "손상되었거나 simjudge의 파일이 아니어서 그대로 둡니다. 다른 곳으로 옮기면 기록을 새로 시작합니다"
    ))
}

fn check_whole(transaction: &Transaction) -> Faulty<()> {
    let verdict: String = transaction.query_one("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(damaged().into()) }
}

pub fn read_only() -> Error {
    Error::usage(text!("this file is read-only", "읽기 전용 파일입니다"))
}

/// The bytes of a file, which are then changed in memory alone.
pub fn in_memory(file: &[u8]) -> Result<Connection> {
    let mut connection = Connection::open_in_memory().map_err(explained)?;
    if !file.is_empty() {
        connection.deserialize_read_exact(MAIN_DB, file, file.len(), false).map_err(explained)?;
    }
    Ok(connection)
}

impl Schema {
    /// Gives the default if nothing has been kept yet. An older file is read as if it had been migrated, and stays as it is.
    pub fn read<T: Default>(self, connection: &mut Connection, query: impl Query<T>) -> Result<T> {
        let read = || -> Faulty<T> {
            let transaction = connection.transaction()?;
            match self.version(&transaction)? {
                0 => Ok(T::default()),
                version if version == self.0.len() => Ok(query(&transaction)?),
                version => {
                    // The file may be read-only, and others may be reading it.
                    let mut copy = Connection::open_in_memory()?;
                    Backup::new(&transaction, &mut copy)?.step(-1)?;
                    let copy = copy.transaction()?;
                    self.migrate(&copy, version)?;
                    Ok(query(&copy)?)
                }
            }
        };
        Ok(read()?)
    }

    /// For a file that is brought from elsewhere. All of it is checked first.
    pub fn read_checked<T: Default>(self, connection: &mut Connection, query: impl Query<T>) -> Result<T> {
        check_whole(&connection.transaction().map_err(explained)?)?;
        self.read(connection, query)
    }

    /// All of the change is kept, or none of it.
    pub fn write<T>(self, connection: &mut Connection, change: impl Query<T>) -> Result<T> {
        let write = || -> Faulty<T> {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let version = self.version(&transaction)?;
            check_whole(&transaction)?;
            self.migrate(&transaction, version)?;
            let result = change(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        Ok(write()?)
    }

    /// 0 for an empty file.
    fn version(self, transaction: &Transaction) -> Faulty<usize> {
        let number = |query| transaction.query_one(query, [], |row| row.get::<_, i64>(0));
        let (owner, version) = (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
        if (owner, version, number("SELECT count(*) FROM sqlite_schema")?) == (0, 0, 0) {
            return Ok(0);
        }
        match usize::try_from(version) {
            Ok(version @ 1..) if owner == APPLICATION_ID && version <= self.0.len() => Ok(version),
            Ok(1..) if owner == APPLICATION_ID => Err(Error::usage(text!(
                "a newer simjudge wrote this file (format {version}), so it is left as it is. Update simjudge",
                "더 최신 버전의 simjudge가 만든 파일(형식 {version})이어서 그대로 둡니다. simjudge를 업데이트하세요"
            ))
            .into()),
            _ => Err(damaged().into()),
        }
    }

    fn migrate(self, transaction: &Transaction, version: usize) -> Faulty<()> {
        for (done, migration) in (1..).zip(self.0).skip(version) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", done as i64)?;
        }
        Ok(())
    }
}
