//! What the page asks, as a method and a path. Any host carries these. They are for that page, and may change with it.

use std::collections::HashMap;

use base::error::{Error, Result};
use base::text::Text;
use judge::{Host, Progress};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::problems::LackOf;
use crate::{Code, DraftKind, Service};

/// A host's answer to a job while another goes on. One program runs at a time, so that its times are fair.
pub const BUSY: Text = Text::new(
    "Another program is being judged. Try again when it is done.",
    "다른 프로그램을 채점하고 있습니다. 끝난 뒤에 다시 시도하세요.",
);

pub struct Asking<'a> {
    pub method: &'a str,
    pub path: &'a str,
    pub query: &'a HashMap<String, String>,
    pub body: &'a [u8],
}

#[derive(Deserialize)]
struct Replayed {
    input: String,
}

#[derive(Deserialize)]
struct Order {
    #[serde(flatten)]
    code: Code,
    /// For a run. Without one, it is of the examples.
    input: Option<String>,
}

/// Our page makes no such request, so the words are not translated.
fn malformed(cause: impl ToString) -> Error {
    Error::usage(Text::neutral(cause))
}

fn parsed<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body).map_err(malformed)
}

fn number(text: &str) -> Result<usize> {
    text.parse::<u32>().map(|number| number as usize).map_err(malformed)
}

fn exam_id(text: &str) -> Result<i64> {
    text.parse().map_err(malformed)
}

fn draft_kind(name: &str) -> Result<DraftKind> {
    name.to_owned().try_into().map_err(malformed)
}

impl Service {
    /// For all that runs no program.
    pub fn answer(&self, Asking { method, path, query, body }: Asking, lack_of: LackOf) -> Result<Value> {
        let parts: Vec<_> = path.split('/').collect();
        let field = |name: &str| query.get(name).map(String::as_str);
        let count = |name: &str| number(field(name).unwrap_or_default());
        match (method, &parts[..]) {
            ("GET", ["problems"]) => Ok(self.problems()),
            ("GET", ["problems", id]) => self.problem(id, lack_of),
            ("GET", ["problems", id, "drafts", kind]) => self.draft(id, draft_kind(kind)?),
            ("PUT", ["problems", id, "drafts", kind]) => self.save_draft(id, draft_kind(kind)?, &parsed(body)?),
            ("GET", ["problems", id, "drafts", kind, "versions"]) => {
                self.versions(id, draft_kind(kind)?, count("skipped")?)
            }
            ("POST", ["problems", id, "replay"]) => self.replay(id, &parsed::<Replayed>(body)?.input),
            ("GET", ["problems", id, "last"]) => self.last_submission(id),
            ("POST", ["problems", id, "hints", which]) => self.hint(id, number(which)?),
            ("POST", ["problems", id, "solution"]) => self.solution(id),
            ("GET", ["problems", id, "paper"]) => self.exam_problem(id, lack_of),
            ("GET", ["exams"]) => self.exams(),
            ("POST", ["exams"]) => self.begin_exam(&parsed(body)?),
            ("GET", ["exams", id]) => self.exam(exam_id(id)?),
            ("POST", ["exams", id]) => self.act_in_exam(exam_id(id)?, &parsed(body)?),
            ("GET", ["review"]) => self.review(),
            ("GET", ["history"]) => self.export().map(Value::String),
            ("POST", ["history"]) => self.import(body),
            ("GET", ["files"]) => Ok(self.files()),
            ("GET", ["file"]) => self.file(field("name").unwrap_or_default()),
            ("GET", ["submissions"]) => self.submissions(field("problem"), count("most")?),
            ("GET", ["submissions", id]) => self.submission(id),
            _ => Err(malformed(format!("{method} {path}"))),
        }
    }

    /// For a POST to `problems/ID/JOB`. `announce` is given a submission's id once it has a verdict, and again each time
    /// that more of its cause is known.
    pub fn work(
        &self,
        [id, job]: [&str; 2],
        body: &[u8],
        host: &dyn Host,
        progress: &dyn Progress,
        announce: &dyn Fn(Value),
    ) -> Result<Value> {
        if job == "judge" {
            return self.judge(id, &parsed(body)?, host, progress, announce);
        }
        let Order { code, input } = parsed(body)?;
        match job {
            "run" => self.run(id, &code, input.as_deref(), host, progress),
            "steps" => self.step_through(id, &code, &input.unwrap_or_default(), host, progress),
            "samples" => self.run_samples(id, &code, host, progress),
            _ => Err(malformed(job)),
        }
    }
}
