//! Judges many files, several at once, and remembers each verdict by all that it depends on.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use serde::{Deserialize, Serialize};

use super::{Keeper, Row, State};
use base::error::Result;
use base::text::text;
use host::files::open_subject;
use host::languages::setup;
use host::{Computer, cache, interrupt};
use judge::languages::{self, Language, PYPY};
use judge::{Progress, Silent, Verdict, parallel};
use report::Request;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tally {
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    pub further: usize,
}

/// Changes when this program or the language's tools are replaced.
fn identity(language: &Language) -> String {
    let runners = [language].into_iter().chain((language.id == "python").then_some(&PYPY));
    let tools: Vec<_> =
        runners.flat_map(|runner| setup(runner).tools.candidates()).map(|tool| tool.identity()).collect();
    format!("{} {tools:?}", cache::own_identity())
}

pub fn judge_all(
    rows: &mut [Row],
    jobs: usize,
    again: bool,
    keeper: Option<&Keeper>,
    progress: &dyn Progress,
) -> Result<()> {
    let identities: HashMap<_, _> = languages::ALL.map(|language| (language.id, OnceLock::new())).into();
    let mut due: Vec<_> = rows.iter_mut().filter(|row| matches!(row.state, State::Due)).collect();
    // A problem's tests are then drawn only once.
    due.sort_by_key(|row| row.problem.map(|problem| problem.facts().id));
    let due: Vec<_> = due.into_iter().map(Mutex::new).collect();
    let count = due.len();
    progress.begin(text!("Judging {count} files", "파일 {count}개 채점 중"), Some(count));
    let judge = |row: &Row| -> Result<Tally> {
        let request = Request::new(row.problem.expect("it can be judged"), open_subject(&row.path, None)?);
        let (source, language) = request.subject.source().zip(request.subject.language()).expect("it is a file");
        let tools = identities[language.id].get_or_init(|| identity(language));
        let key = cache::digest([request.problem.facts().id, language.id, tools, &source.text]);
        let is_enough = |tally: &Tally| {
            !again && keeper.is_none_or(|keeper| keeper.has(request.problem.facts().id, &source.text, tally.verdict))
        };
        if let Some(tally) = cache::recall(&key).and_then(|kept| serde_json::from_str(&kept).ok()).filter(is_enough) {
            return Ok(tally);
        }
        let judgement = report::judge(
            &Request { jobs: Some(if count == 1 { jobs } else { 1 }), budget: None, ..request },
            &Computer::default(),
            &Silent,
            &|_| {},
        )?;
        // A time-out that was cut short may have had a worse fault behind it.
        interrupt::check()?;
        keeper.map_or(Ok(()), |keeper| keeper.keep(&judgement, &row.path))?;
        let tally = Tally {
            verdict: judgement.verdict(),
            passed: judgement.passed,
            total: judgement.total,
            further: judgement.further,
        };
        // These may come from a library or a header that is missing today, and they are quick to find again.
        let may_pass_later = matches!(tally.verdict, Verdict::CompileError | Verdict::RuntimeError);
        if judgement.depends_on_source_alone && !may_pass_later {
            cache::remember(&key, &serde_json::json!(tally).to_string());
        }
        Ok(tally)
    };
    parallel::first(&Computer::default(), jobs, 0..count, |index, _| {
        let mut row = due[index].lock().expect("no holder panics");
        row.state = judge(&row).map_or_else(|error| State::NotJudged(error.text()), State::Judged);
        progress.count_run();
        Ok(interrupt::check().map(|()| None::<()>)?)
    })?;
    Ok(())
}
