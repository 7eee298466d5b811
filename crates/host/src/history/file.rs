//! The one file that simjudge keeps for its user, in SQLite. Nothing here writes to a file that it cannot vouch for.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use etcetera::BaseStrategy;
use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use base::error::{AtPath, Error, Result};
use base::text::text;

const FILE: &str = "history.sqlite3";
/// "SimJ"
const APPLICATION_ID: i64 = 0x5369_6D4A;
/// Other judges hold the file only for the moment of a write.
const PATIENCE: Duration = Duration::from_secs(10);

/// The first makes version 1 from nothing, and each later one the next version. A released one never changes.
const MIGRATIONS: &[&str] = &[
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
];

pub struct File {
    pub path: PathBuf,
    migrations: &'static [&'static str],
}

fn explained(cause: rusqlite::Error) -> Error {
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

fn damaged() -> Error {
    Error::usage(text!(
        "this file is damaged, or is not simjudge's, and is left as it is. Move it away to start a new history",
        "손상되었거나 simjudge의 파일이 아니어서 그대로 둡니다. 다른 곳으로 옮기면 기록을 새로 시작합니다"
    ))
}

fn check_whole(transaction: &Transaction) -> Faulty<()> {
    let verdict: String = transaction.query_one("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(damaged().into()) }
}

fn read_only() -> Error {
    Error::usage(text!("this file is read-only", "읽기 전용 파일입니다"))
}

impl File {
    /// It need not exist yet.
    pub fn of_user() -> Result<Self> {
        let folder = match env::var_os("SIMJUDGE_DATA").filter(|chosen| !chosen.is_empty()) {
            Some(chosen) => std::path::absolute(chosen)?,
            None => etcetera::choose_base_strategy().map_err(io::Error::other)?.data_dir().join("simjudge"),
        };
        Ok(Self::inside(&folder))
    }

    pub fn inside(folder: &Path) -> Self {
        Self { path: folder.join(FILE), migrations: MIGRATIONS }
    }

    /// Gives the default if nothing has been kept yet. An older file is read as if it had been migrated, and stays as it is.
    pub fn read<T: Default>(&self, query: impl FnOnce(&Transaction) -> rusqlite::Result<T>) -> Result<T> {
        if self.path.exists() { self.read_existing(query).at(&self.path) } else { Ok(T::default()) }
    }

    /// For a file that is brought from elsewhere. All of it is checked first, and an error does not name its path.
    pub fn read_checked<T: Default>(&self, query: impl FnOnce(&Transaction) -> rusqlite::Result<T>) -> Result<T> {
        let read = || -> Faulty<T> {
            let mut connection = self.connect(OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            check_whole(&connection.transaction()?)?;
            self.read_existing(query)
        };
        read().map_err(|Fault(error)| error)
    }

    fn read_existing<T: Default>(&self, query: impl FnOnce(&Transaction) -> rusqlite::Result<T>) -> Faulty<T> {
        // Not read-only, because SQLite may have to undo a write that was cut off.
        let mut connection = self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        let transaction = connection.transaction()?;
        match self.version(&transaction)? {
            0 => Ok(T::default()),
            version if version == self.migrations.len() => Ok(query(&transaction)?),
            version => {
                // The file may be read-only, and others may be reading it.
                let mut copy = Connection::open_in_memory()?;
                Backup::new(&transaction, &mut copy)?.step(-1)?;
                let copy = copy.transaction()?;
                self.migrate(&copy, version)?;
                Ok(query(&copy)?)
            }
        }
    }

    /// All of the change is kept, or none of it.
    pub fn write<T>(&self, change: impl FnOnce(&Transaction) -> rusqlite::Result<T>) -> Result<T> {
        let write = || -> Faulty<T> {
            fs::create_dir_all(self.path.parent().expect("it is in a folder")).map_err(Error::from)?;
            if fs::metadata(&self.path).is_ok_and(|file| file.permissions().readonly()) {
                return Err(read_only().into());
            }
            let mut connection = self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let version = self.version(&transaction)?;
            check_whole(&transaction)?;
            self.migrate(&transaction, version)?;
            let result = change(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        write().at(&self.path)
    }

    fn connect(&self, flags: OpenFlags) -> Faulty<Connection> {
        // SQLite takes a file of one byte for an empty one.
        if fs::metadata(&self.path).is_ok_and(|file| file.len() == 1) {
            return Err(damaged().into());
        }
        let connection = Connection::open_with_flags(&self.path, flags)?;
        connection.busy_timeout(PATIENCE)?;
        Ok(connection)
    }

    /// 0 for an empty file.
    fn version(&self, transaction: &Transaction) -> Faulty<usize> {
        let number = |query| transaction.query_one(query, [], |row| row.get::<_, i64>(0));
        let (owner, version) = (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
        if (owner, version, number("SELECT count(*) FROM sqlite_schema")?) == (0, 0, 0) {
            return Ok(0);
        }
        match usize::try_from(version) {
            Ok(version @ 1..) if owner == APPLICATION_ID && version <= self.migrations.len() => Ok(version),
            Ok(1..) if owner == APPLICATION_ID => Err(Error::usage(text!(
                "a newer simjudge wrote this file (format {version}), so it is left as it is. Update simjudge",
                "더 최신 버전의 simjudge가 만든 파일(형식 {version})이어서 그대로 둡니다. simjudge를 업데이트하세요"
            ))
            .into()),
            _ => Err(damaged().into()),
        }
    }

    fn migrate(&self, transaction: &Transaction, version: usize) -> Faulty<()> {
        for (done, migration) in (1..).zip(self.migrations).skip(version) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", done as i64)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADD: &str = "INSERT INTO judgements (judged_at, problem, verdict, passed, total, time_ms, source) \
                       VALUES (0, 'gears', 'AC', 1, 1, 1, hex(randomblob(?)))";

    fn count(store: &File) -> Result<i64> {
        store.read(|data| data.query_one("SELECT count(*) FROM judgements", [], |row| row.get(0)))
    }

    fn with_one_row() -> (tempfile::TempDir, File) {
        let folder = tempfile::tempdir().unwrap();
        let store = File::inside(folder.path());
        store.write(|data| data.execute(ADD, [10])).unwrap();
        (folder, store)
    }

    #[test]
    fn a_later_release_migrates_on_its_first_write_and_all_or_not_at_all() {
        let (_folder, old) = with_one_row();
        let new = |next| File { path: old.path.clone(), migrations: [MIGRATIONS, &[next]].concat().leak() };
        let working = new("ALTER TABLE judgements ADD COLUMN cursor INTEGER DEFAULT 7");
        let cursor =
            || working.read(|data| data.query_one("SELECT cursor FROM judgements", [], |row| row.get::<_, i64>(0)));
        assert!(new("DELETE FROM judgements; nonsense").write(|_| Ok(())).is_err());
        assert_eq!((cursor().unwrap(), count(&old).unwrap()), (7, 1));
        working.write(|_| Ok(())).unwrap();
        assert_eq!(cursor().unwrap(), 7);
        assert!(count(&old).unwrap_err().to_string().contains("newer simjudge"));
    }

    #[test]
    fn a_full_disk_loses_nothing() {
        let (_folder, store) = with_one_row();
        let refusal = store.write(|data| {
            data.pragma_update(None, "max_page_count", 20)?;
            data.execute(ADD, [1_000_000])
        });
        assert!(refusal.unwrap_err().to_string().contains("the disk is full"));
        assert_eq!(count(&store).unwrap(), 1);
    }

    /// A copy of the files in mid-write is what a kill would leave.
    #[test]
    fn a_write_that_was_cut_off_is_undone() {
        let ((folder, store), copy) = (with_one_row(), tempfile::tempdir().unwrap());
        let length = || fs::metadata(&store.path).unwrap().len();
        let before = length();
        let write = store.write(|data| {
            data.execute_batch("PRAGMA cache_size = 1; DELETE FROM judgements")?;
            (0..3).try_for_each(|_| data.execute(ADD, [500_000]).map(drop))?;
            assert!(length() > before, "the file is half written");
            for file in fs::read_dir(&folder).unwrap().flatten() {
                fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
            }
            Ok(())
        });
        write.unwrap();
        assert_eq!((count(&File::inside(copy.path())).unwrap(), count(&store).unwrap()), (1, 3));
    }
}
