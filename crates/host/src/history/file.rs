//! The one file that simjudge keeps for its user.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use base::error::{AtPath, Result};
use etcetera::BaseStrategy;
use history::Query;
use history::schema::{SCHEMA, Schema, damaged, explained, read_only};
use rusqlite::{Connection, OpenFlags};

const FILE: &str = "history.sqlite3";
/// Other judges hold the file only for the moment of a write.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct File {
    pub path: PathBuf,
    schema: Schema,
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

    fn inside(folder: &Path) -> Self {
        Self { path: folder.join(FILE), schema: SCHEMA }
    }

    pub fn read<T: Default>(&self, query: impl Query<T>) -> Result<T> {
        if !self.path.exists() {
            return Ok(T::default());
        }
        // Not read-only, because SQLite may have to undo a write that was cut off.
        let read = || self.schema.read(&mut self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?, query);
        read().at(&self.path)
    }

    pub fn write<T>(&self, change: impl Query<T>) -> Result<T> {
        let write = || {
            fs::create_dir_all(self.path.parent().expect("it is in a folder"))?;
            if fs::metadata(&self.path).is_ok_and(|file| file.permissions().readonly()) {
                return Err(read_only());
            }
            let mut connection = self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
            self.schema.write(&mut connection, change)
        };
        write().at(&self.path)
    }

    fn connect(&self, flags: OpenFlags) -> Result<Connection> {
        // SQLite takes a file of one byte for an empty one.
        if fs::metadata(&self.path).is_ok_and(|file| file.len() == 1) {
            return Err(damaged());
        }
        let connection = Connection::open_with_flags(&self.path, flags).map_err(explained)?;
        connection.busy_timeout(PATIENCE).map_err(explained)?;
        Ok(connection)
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
        let new = |next| File { path: old.path.clone(), schema: Schema([SCHEMA.0, &[next]].concat().leak()) };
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
