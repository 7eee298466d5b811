//! Judgements, as rows.

use app::{Entry, Submission};
use jiff::Timestamp;
use rusqlite::types::Type;
use rusqlite::{Row, Transaction, params};
use serde::de::DeserializeOwned;
use serde_json::json;

pub const COLUMNS: &str = "id, judged_at, problem, verdict, passed, total, further, time_ms, memory_bytes, language, file, \
                           format, mistakes, combined_mistakes, exam, judged_by";
/// An import gives old judgements new ids.
pub const OLDEST_FIRST: &str = "ORDER BY judged_at, id";

/// Hops through an index from each problem to the next, so it reads two rows a problem however many there are.
pub const STANDINGS: &str = "
    WITH RECURSIVE tried (problem) AS (
        SELECT min(problem) FROM judgements
        UNION ALL
        SELECT (SELECT min(problem) FROM judgements WHERE problem > tried.problem) FROM tried WHERE problem NOT NULL
    )
    SELECT problem, EXISTS (SELECT 1 FROM judgements WHERE problem = tried.problem AND verdict = ?)
    FROM tried WHERE problem NOT NULL";

/// The condition for a parameter that is a problem, or null for all.
pub fn of_problem(problem: Option<&str>) -> &'static str {
    if problem.is_some() { "problem = ?" } else { "? IS NULL" }
}

/// Gives the new id.
pub fn insert(
    data: &Transaction,
    Submission { entry, source, counterexample, cause }: &Submission,
) -> rusqlite::Result<i64> {
    let values = params![
        entry.judged_at.as_second(),
        entry.problem,
        entry.verdict,
        entry.passed,
        entry.total,
        entry.further,
        entry.time_ms,
        entry.memory_bytes,
        entry.language,
        entry.file,
        entry.format,
        json!(entry.mistakes).to_string(),
        json!(entry.combined_mistakes).to_string(),
        entry.exam,
        entry.judged_by,
        counterexample,
        source,
        json!(cause).to_string(),
    ];
    let slots = ", ?".repeat(values.len());
    let insert = format!("INSERT INTO judgements ({COLUMNS}, counterexample, source, cause) VALUES (NULL{slots})");
    data.prepare_cached(&insert)?.insert(values)
}

pub fn update_cause(
    data: &Transaction,
    id: i64,
    Submission { entry, counterexample, cause, .. }: &Submission,
) -> rusqlite::Result<()> {
    let update =
        "UPDATE judgements SET counterexample = ?, mistakes = ?, combined_mistakes = ?, cause = ? WHERE id = ?";
    let [mistakes, combined, cause] =
        [json!(entry.mistakes), json!(entry.combined_mistakes), json!(cause)].map(|value| value.to_string());
    data.execute(update, params![counterexample, mistakes, combined, cause, id]).map(drop)
}

pub fn from_json<T: DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|cause| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, cause.into()))
}

pub fn entry_of(row: &Row) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get("id")?,
        judged_at: Timestamp::from_second(row.get("judged_at")?).unwrap_or_default(),
        problem: row.get("problem")?,
        verdict: row.get("verdict")?,
        passed: row.get("passed")?,
        total: row.get("total")?,
        further: row.get("further")?,
        time_ms: row.get("time_ms")?,
        memory_bytes: row.get("memory_bytes")?,
        language: row.get("language")?,
        file: row.get("file")?,
        format: row.get("format")?,
        mistakes: from_json(row, "mistakes")?,
        combined_mistakes: from_json(row, "combined_mistakes")?,
        exam: row.get("exam")?,
        judged_by: row.get("judged_by")?,
    })
}

pub fn submission_of(row: &Row) -> rusqlite::Result<Submission> {
    Ok(Submission {
        entry: entry_of(row)?,
        source: row.get("source")?,
        counterexample: row.get("counterexample")?,
        cause: from_json(row, "cause")?,
    })
}
