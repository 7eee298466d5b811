//! Past judgements. The store holds each one's verdict, code and cause, and its page for as long as it may.

use base::error::{Error, Result};
use base::text::text;
use judge::{Verdict, languages};
use report::Judgement;
use serde_json::{Value, json};

use crate::{Archive, Kept, Origin, Service, Submission};

/// The id of a submission that is not in the history.
const UNKEPT: &str = "latest";

impl Service {
    /// Makes a judgement's page ready, and gives the id under which it is.
    pub(crate) fn publish(&self, judgement: &Judgement, origin: Origin, kept: &Kept) -> Result<Value> {
        let film = replay::packed(&report::film(judgement)?);
        let (submission, warning) = match kept {
            Kept::As(id) => (self.store.submission(*id).unwrap_or_default(), None),
            Kept::Off => (None, None),
            Kept::Not(warning) => (None, Some(warning)),
        };
        if let Some(submission) = submission.filter(|submission| self.store.remember_page(submission, &film)) {
            return Ok(json!(submission.entry.id));
        }
        let submission = Submission::of(judgement, origin, self.store.now());
        let whole = json!({"submission": submission, "film": film, "warning": warning, "verdicts": verdict_names()});
        *self.unkept.lock().expect("no holder panics") = Some(whole);
        Ok(json!(UNKEPT))
    }

    pub fn submissions(&self) -> Result<Value> {
        let titles: Value = languages::ALL.iter().map(|language| (language.id, language.title)).collect();
        Ok(json!({
            "entries": self.store.entries(None)?,
            "verdicts": verdict_names(),
            "languages": titles,
            "path": self.store.place(),
            "is_on": self.store.is_on(),
        }))
    }

    pub fn review(&self) -> Result<Value> {
        Ok(json!(crate::review(&*self.store)?))
    }

    pub fn export(&self) -> Result<String> {
        Ok(self.store.export()?.to_text())
    }

    pub fn import(&self, archive: &Archive) -> Result<Value> {
        Ok(json!({"message": self.store.import(archive)?.sentence()}))
    }

    pub fn submission(&self, id: &str) -> Result<Value> {
        let found = match id.parse() {
            Ok(id) => self.store.submission(id)?.map(|submission| {
                let film = self.store.recall_page(&submission);
                json!({"film": film, "submission": submission, "verdicts": verdict_names()})
            }),
            Err(_) if id == UNKEPT => self.unkept.lock().expect("no holder panics").clone(),
            Err(_) => None,
        };
        found.ok_or_else(|| Error::usage(text!("There is no such submission.", "제출 기록을 찾을 수 없습니다.")))
    }
}

fn verdict_names() -> Value {
    Verdict::ALL.iter().map(|verdict| (verdict.code(), json!(verdict.name()))).collect()
}
