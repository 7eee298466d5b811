//! The user's code: its drafts, its files, and running and judging it. Each answer is JSON, as `web/server.js` describes it.

use base::error::{Error, Result};
use base::text::{printable, text};
use judge::{Host, Progress, Source, Subject, languages};
use problems::lookup::{self, find};
use report::{Judgement, Request};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Draft, DraftKind, Folder, Kept, Origin, Store, Version, keeping};

const VERSIONS_A_PAGE: usize = 20;

pub struct Service {
    pub(crate) store: Box<dyn Store>,
    folder: Box<dyn Folder>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Code {
    File { file: String },
    Typed { language: String, source: String },
}

/// What is to be judged.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Entrant {
    OfAnExam { exam: i64 },
    Own(Code),
}

impl Service {
    pub fn new(store: Box<dyn Store>, folder: Box<dyn Folder>) -> Self {
        Self { store, folder }
    }

    pub(crate) fn draft(&self, id: &str, kind: DraftKind) -> Result<Value> {
        Ok(json!(self.store.latest(draft_of(id, kind)?)?))
    }

    /// If it is not kept here, the page goes on holding it.
    pub(crate) fn save_draft(&self, id: &str, kind: DraftKind, version: &Version) -> Result<Value> {
        let draft = draft_of(id, kind)?;
        Ok(json!({"kept": self.store.is_on() && self.store.save(draft, version).is_ok()}))
    }

    pub(crate) fn versions(&self, id: &str, kind: DraftKind, skipped: usize) -> Result<Value> {
        let versions = self.store.versions(draft_of(id, kind)?, skipped, VERSIONS_A_PAGE)?;
        Ok(json!({"has_more": versions.len() == VERSIONS_A_PAGE, "versions": versions}))
    }

    pub(crate) fn files(&self) -> Value {
        let mut files = Vec::new();
        for path in self.folder.sources() {
            let Some(name) = path.to_str() else { continue };
            let problem = lookup::surely_named_by(&path).problem().ok();
            files.push(json!({"name": name, "problem": problem.map(|problem| problem.facts().id)}));
        }
        json!({"folder": self.folder.root().to_string_lossy().trim_start_matches(r"\\?\"), "files": files})
    }

    pub(crate) fn file(&self, name: &str) -> Result<Value> {
        let Subject::Source(source, language) = self.folder.open(name)? else { unreachable!("it is a file") };
        Ok(json!({"source": source.text, "language": language.id}))
    }

    /// Without an input, it runs the examples.
    pub(crate) fn run(
        &self,
        id: &str,
        code: &Code,
        input: Option<&str>,
        host: &dyn Host,
        progress: &dyn Progress,
    ) -> Result<Value> {
        let problem = self.for_practice(id)?;
        let cases: Vec<_> =
            input.iter().map(|input| engine::parse_either(problem, input.as_bytes())).collect::<Result<_>>()?;
        Ok(json!(report::run(&Request::new(problem, self.subject(code)?), &cases, host, progress)?))
    }

    /// A run on one input, as a film with the program's own steps.
    pub(crate) fn step_through(
        &self,
        id: &str,
        code: &Code,
        input: &str,
        host: &dyn Host,
        progress: &dyn Progress,
    ) -> Result<Value> {
        let problem = self.for_practice(id)?;
        let case = engine::parse_either(problem, input.as_bytes())?;
        let film = report::film_of_a_run(&Request::new(problem, self.subject(code)?), &case, host, progress)?;
        Ok(json!({"film": replay::packed(&film)}))
    }

    pub(crate) fn judge(
        &self,
        id: &str,
        entrant: &Entrant,
        host: &dyn Host,
        progress: &dyn Progress,
        announce: &dyn Fn(Value),
    ) -> Result<Value> {
        let origin = Origin { judged_by: "app", file: None, exam: None };
        let (request, origin) = match entrant {
            Entrant::OfAnExam { exam } => (self.exam_request(*exam, id)?, Origin { exam: Some(*exam), ..origin }),
            Entrant::Own(code) => {
                let file = if let Code::File { file } = code { Some(file.as_str()) } else { None };
                (Request::new(self.for_practice(id)?, self.subject(code)?), Origin { file, ..origin })
            }
        };
        let request = Request { wants_own_run: true, ..request };
        let tell = |so_far: &Judgement, kept: &Kept| {
            // The last publication tells of a fault.
            if let Ok(id) = self.publish(so_far, origin, kept) {
                announce(id);
            }
        };
        let (judgement, kept) = keeping::judge(request, origin, Some(&*self.store), host, progress, &tell)?;
        Ok(json!({"id": self.publish(&judgement, origin, &kept)?}))
    }

    pub(crate) fn subject(&self, code: &Code) -> Result<Subject> {
        let (language, text) = match code {
            Code::File { file } => return self.folder.open(file),
            Code::Typed { language, source } => (language, source),
        };
        let name = printable(language);
        let language = languages::by_id(language)
            .ok_or_else(|| Error::usage(text!("there is no language \"{name}\"", "\"{name}\" 언어는 없습니다")))?;
        let mut source = Source::new(language.usual_name, text.as_bytes())?;
        source.folder = self.folder.root().to_owned();
        Ok(Subject::Source(source, language))
    }
}

fn draft_of(id: &str, kind: DraftKind) -> Result<Draft> {
    Ok(Draft { problem: find(id)?.facts().id, kind })
}
