//! What the user types in the app. Nothing that was saved is ever replaced, but by a later edit of the same version.
//!
//! A draft is a list of versions, of which one is the latest. A tab makes a new version when it begins to edit, and
//! saves it again as its count of edits grows. A version's id and that count are a *revision*. A new version becomes
//! the latest only if it is based on the latest revision. Otherwise it is kept beside it.
//!
//! ```text
//! a:7 ── b:3 ── c:1     c is the latest
//!   └─── d:2            d was typed in a tab that had not seen b
//! ```

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DraftKind {
    Code,
    Input,
    /// The code in the mock exam with this id. It starts empty, whatever was written in practice.
    Exam(i64),
}

impl DraftKind {
    pub fn name(self) -> String {
        match self {
            Self::Code => "code".to_owned(),
            Self::Input => "input".to_owned(),
            Self::Exam(id) => format!("exam-{id}"),
        }
    }
}

impl TryFrom<String> for DraftKind {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let exam = name.strip_prefix("exam-").and_then(|id| id.parse().ok()).map(Self::Exam);
        [Self::Code, Self::Input].into_iter().chain(exam).find(|kind| kind.name() == name).ok_or(name)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Draft {
    pub problem: &'static str,
    pub kind: DraftKind,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Version {
    pub id: String,
    pub edits: i64,
    /// The revision that it began from.
    pub base: Option<String>,
    /// In milliseconds since 1970. A draft from a history of version 1 has none.
    pub saved_at: Option<i64>,
    pub language: String,
    pub text: String,
}

impl Version {
    pub fn revision(&self) -> String {
        format!("{}:{}", self.id, self.edits)
    }

    /// Whether it becomes the latest when it is saved after this one.
    pub fn succeeds(&self, latest: &Self) -> bool {
        self.id == latest.id || self.base == Some(latest.revision())
    }
}

#[derive(Default, Serialize)]
pub struct Latest {
    pub latest: Option<Version>,
    /// Whether the last save was kept beside it.
    pub has_rival: bool,
}
