//! The help that was opened and the mock exams, as rows.

use app::{Opening, Sitting};
use rusqlite::{Row, Transaction, params};

use super::judgements::from_json;

pub fn openings(data: &Transaction) -> rusqlite::Result<Vec<Opening>> {
    let opening = |row: &Row| {
        Ok(Opening { problem: row.get("problem")?, kind: row.get("kind")?, opened_at: row.get("opened_at")? })
    };
    data.prepare("SELECT * FROM openings ORDER BY opened_at, problem, kind")?.query_map([], opening)?.collect()
}

pub fn insert_opening(data: &Transaction, Opening { problem, kind, opened_at }: &Opening) -> rusqlite::Result<()> {
    data.execute("INSERT OR IGNORE INTO openings VALUES (?, ?, ?)", params![problem, kind, opened_at]).map(drop)
}

pub fn sittings(data: &Transaction) -> rusqlite::Result<Vec<Sitting>> {
    data.prepare("SELECT sitting FROM sittings ORDER BY began_at")?
        .query_map([], |row| from_json(row, "sitting"))?
        .collect()
}

pub fn save_sittings(data: &Transaction, sittings: &[Sitting]) -> rusqlite::Result<()> {
    let save = "INSERT INTO sittings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET sitting = ?2 WHERE sitting != ?2";
    for sitting in sittings {
        data.execute(save, params![sitting.began_at, serde_json::json!(sitting).to_string()])?;
    }
    Ok(())
}
