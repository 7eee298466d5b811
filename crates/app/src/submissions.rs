//! Past judgements. The store holds each one's verdict, code and cause, and its page for as long as it may.

use base::columns::clipped;
use base::error::{Error, Result};
use base::text::{Text, text};
use engine::Problem;
use judge::{Verdict, languages};
use problems::lookup::find;
use report::{Finding, Judgement};
use serde_json::{Value, json};

use crate::review::described;
use crate::{Entry, Kept, Origin, Service, Submission};

/// The id of a submission that is not in the history.
const UNKEPT: &str = "latest";
/// A row of the history has room for so much of a cause.
const LEAD_COLUMNS: usize = 140;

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
            self.store.hold_unkept(None);
            return Ok(json!(submission.entry.id));
        }
        let submission = Submission::of(judgement, origin, self.store.now());
        let whole = json!({"submission": submission, "film": film, "warning": warning, "verdicts": verdict_names()});
        self.store.hold_unkept(Some(whole));
        Ok(json!(UNKEPT))
    }

    /// The id of the problem's last submission, and how the user stands with it.
    pub(crate) fn last_submission(&self, id: &str) -> Result<Value> {
        let id = self.for_practice(id)?.facts().id;
        let standing = self.store.standings().unwrap_or_default().remove(id).unwrap_or_default();
        let last = if self.store.unkept().is_some_and(|unkept| unkept["submission"]["problem"] == id) {
            json!(UNKEPT)
        } else {
            json!(self.store.latest_submissions(Some(id), 1).unwrap_or_default().first().map(|last| last.entry.id))
        };
        Ok(json!({"id": last, "standing": standing}))
    }

    /// The latest `most`, of one problem or of all.
    pub(crate) fn submissions(&self, problem: Option<&str>, most: usize) -> Result<Value> {
        let facts = problem.map(find).transpose()?.map(|problem| problem.facts());
        let latest = self.store.latest_submissions(facts.map(|facts| facts.id), most.saturating_add(1))?;
        let titles: Value = languages::ALL.iter().map(|language| (language.id, language.title)).collect();
        Ok(json!({
            "rows": latest.iter().take(most).map(row).collect::<Vec<_>>(),
            "has_more": latest.len() > most,
            "title": facts.map(|facts| &facts.title),
            "verdicts": verdict_names(),
            "languages": titles,
            "path": self.store.place(),
            "is_on": self.store.is_on(),
        }))
    }

    pub(crate) fn review(&self) -> Result<Value> {
        Ok(json!(crate::review(&*self.store)?))
    }

    pub(crate) fn export(&self) -> Result<String> {
        Ok(self.store.export()?.to_text())
    }

    pub(crate) fn import(&self, file: &[u8]) -> Result<Value> {
        Ok(json!({"message": self.store.import(&self.store.archive_in(file)?)?.sentence()}))
    }

    pub(crate) fn submission(&self, id: &str) -> Result<Value> {
        let found = match id.parse() {
            Ok(id) => self.store.submission(id)?.map(|submission| {
                let film = self.store.recall_page(&submission);
                json!({"film": film, "submission": submission, "verdicts": verdict_names()})
            }),
            Err(_) if id == UNKEPT => self.store.unkept(),
            Err(_) => None,
        };
        found.ok_or_else(|| Error::usage(text!("There is no such submission.", "제출 기록을 찾을 수 없습니다.")))
    }
}

/// An imported history may have a problem that this release does not know.
fn row(submission: &Submission) -> Value {
    let entry = &submission.entry;
    let problem = problems::all().find(|problem| problem.facts().id == entry.problem);
    json!({
        "entry": entry,
        "title": problem.map_or(Text::neutral(&entry.problem), |problem| problem.facts().title.clone()),
        "cause": problem.and_then(|problem| titles_of_mistakes(problem, entry)).or_else(|| first_lead(submission)),
    })
}

fn titles_of_mistakes(problem: &dyn Problem, entry: &Entry) -> Option<Text> {
    let (ids, separator) =
        if entry.mistakes.is_empty() { (&entry.combined_mistakes, " + ") } else { (&entry.mistakes, " / ") };
    let titles: Vec<_> = ids.iter().filter_map(|id| described(problem, id)).map(|(_, title)| title).collect();
    (!titles.is_empty()).then(|| Text::join(&titles, separator))
}

fn first_lead(Submission { entry, cause, .. }: &Submission) -> Option<Text> {
    if entry.verdict == Verdict::Accepted.code() {
        return None;
    }
    let Finding { label, body, listing, .. } = cause.as_ref()?.findings.iter().find(|finding| !finding.is_aside)?;
    Some(Text::build(|lang| {
        // Of a traceback or a compiler's complaint, this line says most.
        let error = listing.get(lang).lines().find(|line| line.contains("Error") || line.contains("error"));
        let whole = [label.get(lang), body.get(lang), error.unwrap_or_default()].join(" ");
        clipped(&whole.split_whitespace().collect::<Vec<_>>().join(" "), LEAD_COLUMNS)
    }))
}

fn verdict_names() -> Value {
    Verdict::ALL.iter().map(|verdict| (verdict.code(), json!(verdict.name()))).collect()
}
