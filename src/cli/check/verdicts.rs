//! Judges many files, several at once, and remembers each verdict by all that it depends on.

use std::collections::HashMap;
use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use super::Row;
use crate::error::Result;
use crate::judge::languages::{self, PYPY};
use crate::judge::{Progress, Silent, Verdict, cache, interrupt, parallel};
use crate::report::{self, Request, Subject};
use crate::text::{Text, text};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tally {
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
}

/// For each language, what changes when this program or the language's tools are replaced.
fn identities() -> HashMap<&'static str, String> {
    let own = cache::own_identity();
    let identity = |language: &languages::Language| {
        let toolchains = [language.toolchain].into_iter().chain((language.id == "python").then_some(PYPY.toolchain));
        let tools: Vec<_> = toolchains.flat_map(|toolchain| toolchain.candidates()).map(|tool| tool.identity).collect();
        (language.id, format!("{own} {tools:?}"))
    };
    languages::ALL.into_iter().map(identity).collect()
}

pub fn judge_all(rows: &mut [Row], jobs: usize, again: bool, progress: &dyn Progress) -> Result<()> {
    let identities = identities();
    let due: Vec<_> = rows
        .iter_mut()
        .filter(|row| row.result.as_ref().is_err_and(|reason| *reason == Text::default()))
        .map(Mutex::new)
        .collect();
    let count = due.len();
    progress.begin(text!("Judging {count} files", "파일 {count}개 채점 중"), Some(count));
    let judge = |row: &Row| -> Result<Tally> {
        let request = Request::new(row.problem.expect("it can be judged"), Subject::open(&row.path, None)?);
        let (source, language) = request.subject.source().zip(request.subject.language()).expect("it is a file");
        let key = cache::digest([request.problem.facts().id, language.id, &identities[language.id], &source.text]);
        if let Some(tally) = cache::recall(&key).and_then(|kept| serde_json::from_str(&kept).ok()).filter(|_| !again) {
            return Ok(tally);
        }
        let judgement =
            report::judge(&Request { jobs: if count == 1 { jobs } else { 1 }, budget: None, ..request }, &Silent)?;
        let tally = Tally { verdict: judgement.verdict(), passed: judgement.passed, total: judgement.total };
        if judgement.depends_on_source_alone {
            cache::remember(&key, &serde_json::json!(tally).to_string());
        }
        Ok(tally)
    };
    parallel::first(jobs, 0..count, |index, _| {
        let mut row = due[index].lock().expect("no holder panics");
        row.result = judge(&row).map_err(|error| error.text());
        progress.count_run();
        Ok(interrupt::check().map(|()| None::<()>)?)
    })?;
    Ok(())
}
