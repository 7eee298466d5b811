//! What the user has judged: each verdict with its source, its counterexample and its cause.

use base::text::Text;
use jiff::Timestamp;
use report::{Finding, Judgement};
use serde::{Deserialize, Serialize};

/// One line of `history --json`. A field may be added, and is never removed or renamed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Entry {
    pub id: i64,
    #[serde(serialize_with = "as_text", deserialize_with = "from_text")]
    pub judged_at: Timestamp,
    pub problem: String,
    pub verdict: String,
    pub passed: i64,
    pub total: i64,
    pub further: i64,
    pub time_ms: i64,
    pub memory_bytes: Option<i64>,
    pub language: Option<String>,
    pub file: Option<String>,
    pub format: String,
    /// As in `judge --json`.
    pub mistakes: Vec<String>,
    pub combined_mistakes: Vec<String>,
    /// The mock exam that it is from.
    pub exam: Option<i64>,
    /// The command that judged it: `app`, `judge` or `check`. Absent in an older history.
    pub judged_by: Option<String>,
}

/// Where a program came from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub judged_by: &'static str,
    pub file: Option<&'a str>,
    pub exam: Option<i64>,
}

/// A report as it was told, in both languages.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cause {
    pub headline: Text,
    pub findings: Vec<Finding>,
    /// False if the search for it was cut short.
    pub is_finished: bool,
    /// The lines of the source that the findings point at.
    #[serde(default)]
    pub marked_lines: Vec<usize>,
}

fn from_text<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Timestamp, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

fn as_text<S: serde::Serializer>(time: &Timestamp, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(time)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Submission {
    #[serde(flatten)]
    pub entry: Entry,
    /// Absent for a command.
    pub source: Option<String>,
    pub counterexample: Option<String>,
    /// Absent in an older history.
    pub cause: Option<Cause>,
}

impl Submission {
    /// Its id is 0 until it has been kept.
    pub fn of(judgement: &Judgement, Origin { judged_by, file, exam }: Origin, judged_at: Timestamp) -> Self {
        let explanation = judgement.explanation();
        let entry = Entry {
            id: 0,
            judged_at,
            problem: judgement.problem.facts().id.to_owned(),
            verdict: judgement.verdict().code().to_owned(),
            passed: judgement.passed as i64,
            total: judgement.total as i64,
            further: judgement.further as i64,
            time_ms: judgement.time.as_millis() as i64,
            memory_bytes: Some(judgement.memory as i64).filter(|&bytes| bytes > 0),
            language: judgement.language.map(|language| language.id.to_owned()),
            file: file.map(str::to_owned),
            format: judgement.format.id().to_owned(),
            mistakes: explanation.iter().flat_map(|found| found.mistake_ids()).map(str::to_owned).collect(),
            combined_mistakes: explanation
                .iter()
                .flat_map(|found| &found.combined)
                .map(|slip| slip.id.to_owned())
                .collect(),
            exam,
            judged_by: Some(judged_by.to_owned()),
        };
        let source = judgement.subject.source().map(|source| source.text.clone());
        let cause = Cause {
            headline: Text::join(&[judgement.verdict().name(), report::headline(judgement)], ""),
            findings: report::findings(judgement),
            is_finished: explanation.is_none_or(|found| found.is_finished && found.was_looked_into),
            marked_lines: judgement.marked_lines(),
        };
        Self { entry, source, counterexample: counterexample_of(judgement), cause: Some(cause) }
    }
}

/// An input that takes a whole limit to fail would hold up every later judgement, and is not kept.
fn counterexample_of(judgement: &Judgement) -> Option<String> {
    let failure = &judgement.explanation()?.failure;
    (!failure.attempt.verdict.is_costly()).then(|| failure.case.text())
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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

/// The inputs on which earlier programs failed.
#[derive(Default)]
pub struct Counterexamples {
    /// The latest first.
    pub inputs: Vec<String>,
    /// Whether the first is from the last program that compiled.
    pub is_from_the_last: bool,
}
