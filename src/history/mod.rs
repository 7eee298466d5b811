//! What the user has judged: each verdict with its source and its counterexample, and the app's drafts.

mod store;

use std::collections::HashMap;
use std::env;

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use crate::engine::Problem;
use crate::error::Result;
use crate::judge::{Progress, Verdict};
use crate::report::{self, Judgement, Request};
use crate::text::{Text, text};
pub use store::Store;

/// So many of a problem's latest counterexamples run before its tests.
const COUNTEREXAMPLES: i64 = 5;
const COLUMNS: &str = "id, judged_at, problem, verdict, passed, total, time_ms, memory_bytes, language, file";

/// One line of `history --json`. A field may be added, and is never removed or renamed.
#[derive(Serialize)]
pub struct Entry {
    pub id: i64,
    #[serde(serialize_with = "as_text")]
    pub judged_at: Timestamp,
    pub problem: String,
    pub verdict: String,
    pub passed: i64,
    pub total: i64,
    pub time_ms: i64,
    pub memory_bytes: Option<i64>,
    pub language: Option<String>,
    pub file: Option<String>,
}

fn as_text<S: serde::Serializer>(time: &Timestamp, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_str(time)
}

impl Entry {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            judged_at: Timestamp::from_second(row.get("judged_at")?).unwrap_or_default(),
            problem: row.get("problem")?,
            verdict: row.get("verdict")?,
            passed: row.get("passed")?,
            total: row.get("total")?,
            time_ms: row.get("time_ms")?,
            memory_bytes: row.get("memory_bytes")?,
            language: row.get("language")?,
            file: row.get("file")?,
        })
    }
}

#[derive(Serialize)]
pub struct Submission {
    #[serde(flatten)]
    pub entry: Entry,
    /// Absent for a command.
    pub source: Option<String>,
    pub counterexample: Option<String>,
}

impl Submission {
    /// Its id is 0 until it has been kept.
    pub fn of(judgement: &Judgement, file: Option<&str>) -> Self {
        let entry = Entry {
            id: 0,
            judged_at: Timestamp::now(),
            problem: judgement.problem.facts().id.to_owned(),
            verdict: judgement.verdict().code().to_owned(),
            passed: judgement.passed as i64,
            total: judgement.total as i64,
            time_ms: judgement.time.as_millis() as i64,
            memory_bytes: Some(judgement.memory as i64).filter(|&bytes| bytes > 0),
            language: judgement.language.map(|language| language.id.to_owned()),
            file: file.map(str::to_owned),
        };
        // An input that takes a whole limit to fail would hold up every later judgement.
        let failure = judgement
            .explanation()
            .map(|explanation| &explanation.failure)
            .filter(|failure| !failure.attempt.verdict.is_costly());
        let source = judgement.subject.source().map(|source| source.text.clone());
        Self { entry, source, counterexample: failure.map(|failure| failure.case.text()) }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Draft {
    pub language: String,
    pub source: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    #[default]
    New,
    Tried,
    Solved,
}

impl Standing {
    pub const ALL: [(Self, &str); 3] = [(Self::New, "new"), (Self::Tried, "tried"), (Self::Solved, "solved")];

    pub fn mark(self) -> Text {
        match self {
            Self::New => Text::default(),
            Self::Tried => Text::new("tried", "시도"),
            Self::Solved => Text::new("solved", "해결"),
        }
    }
}

/// What was kept can still be listed while this is off.
pub fn is_on() -> bool {
    !env::var("SIMJUDGE_HISTORY")
        .is_ok_and(|setting| ["off", "0", "false", "no"].contains(&setting.trim().to_lowercase().as_str()))
}

impl Store {
    /// Gives the new entry's id.
    pub fn record(&self, judgement: &Judgement, file: Option<&str>) -> Result<i64> {
        let Submission { entry, source, counterexample } = Submission::of(judgement, file);
        let Entry { judged_at, problem, verdict, passed, total, time_ms, memory_bytes, language, file, .. } = entry;
        let values = params![
            judged_at.as_second(),
            problem,
            verdict,
            passed,
            total,
            time_ms,
            memory_bytes,
            language,
            file,
            counterexample,
            source
        ];
        let insert = format!(
            "INSERT INTO judgements ({COLUMNS}, counterexample, source) VALUES (NULL{})",
            ", ?".repeat(values.len())
        );
        self.write(|data| data.execute(&insert, values).map(|_| data.last_insert_rowid()))
    }

    /// Oldest first.
    pub fn entries(&self, problem: Option<&dyn Problem>) -> Result<Vec<Entry>> {
        let query = format!("SELECT {COLUMNS} FROM judgements WHERE ?1 IS NULL OR problem = ?1 ORDER BY id");
        self.read(|data| {
            data.prepare(&query)?.query_map([problem.map(|problem| problem.facts().id)], Entry::from_row)?.collect()
        })
    }

    pub fn submission(&self, id: i64) -> Result<Option<Submission>> {
        let whole = |row: &Row| {
            Ok(Submission {
                entry: Entry::from_row(row)?,
                source: row.get("source")?,
                counterexample: row.get("counterexample")?,
            })
        };
        self.read(|data| data.query_one("SELECT * FROM judgements WHERE id = ?", [id], whole).optional())
    }

    /// By the problem's id. One that is missing is new.
    pub fn standings(&self) -> Result<HashMap<String, Standing>> {
        let query = "SELECT problem, max(verdict = ?) FROM judgements GROUP BY problem";
        let standing = |row: &Row| Ok((row.get(0)?, if row.get(1)? { Standing::Solved } else { Standing::Tried }));
        self.read(|data| data.prepare(query)?.query_map([Verdict::Accepted.code()], standing)?.collect())
    }

    /// Gives the request the inputs on which earlier programs failed.
    pub fn recall(&self, request: &mut Request) -> Result<()> {
        let id = request.problem.facts().id;
        let latest = "SELECT counterexample FROM judgements WHERE problem = ? AND counterexample IS NOT NULL \
                      GROUP BY counterexample ORDER BY max(id) DESC LIMIT ?";
        let last = "SELECT counterexample IS NOT NULL FROM judgements WHERE problem = ? AND verdict != 'CE' ORDER BY id DESC LIMIT 1";
        (request.counterexamples, request.follows_a_failure) = self.read(|data| {
            let inputs = data
                .prepare(latest)?
                .query_map(params![id, COUNTEREXAMPLES], |row| row.get(0))?
                .collect::<rusqlite::Result<_>>()?;
            Ok((inputs, data.query_one(last, [id], |row| row.get(0)).optional()?.unwrap_or(false)))
        })?;
        Ok(())
    }

    pub fn draft(&self, problem: &dyn Problem) -> Result<Option<Draft>> {
        let draft = |row: &Row| Ok(Draft { language: row.get("language")?, source: row.get("source")? });
        self.read(|data| {
            data.query_one("SELECT * FROM drafts WHERE problem = ?", [problem.facts().id], draft).optional()
        })
    }

    pub fn keep_draft(&self, problem: &dyn Problem, Draft { language, source }: &Draft) -> Result<()> {
        self.write(|data| {
            data.execute("REPLACE INTO drafts VALUES (?, ?, ?)", [problem.facts().id, language, source]).map(drop)
        })
    }
}

/// Judges with the user's history. A store that cannot be used never stops a verdict: it gives a warning instead of an id.
pub fn judge(
    mut request: Request,
    file: Option<&str>,
    is_wanted: bool,
    progress: &dyn Progress,
) -> Result<(Judgement, Kept)> {
    let store =
        (is_wanted && is_on()).then(|| Store::of_user().and_then(|store| store.recall(&mut request).map(|()| store)));
    let judgement = report::judge(&request, progress)?;
    let kept = match store.map(|store| store?.record(&judgement, file)) {
        None => Kept::Off,
        Some(Ok(id)) => Kept::As(id),
        Some(Err(error)) => Kept::Not(text!(
            "The verdict was not kept: {cause}",
            "채점 기록을 남기지 못했습니다: {cause}",
            cause = error.text()
        )),
    };
    Ok((judgement, kept))
}

pub enum Kept {
    As(i64),
    Off,
    Not(Text),
}
