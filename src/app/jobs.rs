//! Runs and judgements. The answer is a line of JSON for each step of progress, and then one with the result.
//! When the page stops listening, the work is cancelled.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{App, Refusal, Shared, submissions};
use crate::error::{Error, Result};
use crate::input::Tier;
use crate::judge::source::Source;
use crate::judge::{Progress, interrupt, languages};
use crate::report::{self, Request, Subject};
use crate::text::{Text, printable, text};
use crate::{engine, history, lookup};

/// A job that was just cancelled needs a moment to stop its program.
const WAIT_FOR_A_TURN: Duration = Duration::from_secs(2);
const PROGRESS_EVERY: Duration = Duration::from_millis(60);

#[derive(Deserialize)]
pub struct Job {
    #[serde(flatten)]
    code: Code,
    /// For a run. Without one, it is of the examples.
    input: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Code {
    File { file: String },
    Typed { language: String, source: String },
}

impl Code {
    fn subject(&self, app: &App) -> Result<Subject> {
        let (language, text) = match self {
            Self::File { file } => return app.folder.open(file),
            Self::Typed { language, source } => (language, source),
        };
        let name = printable(language);
        let language = languages::by_id(language)
            .ok_or_else(|| Error::usage(text!("there is no language \"{name}\"", "\"{name}\" 언어는 없습니다")))?;
        let mut source = Source::new(language.usual_name, text.as_bytes())?;
        source.folder.clone_from(&app.folder.root);
        Ok(Subject::Source(source, language))
    }
}

#[derive(Clone, Default, Serialize)]
struct Status {
    activity: Text,
    done: usize,
    total: Option<usize>,
}

impl Progress for Mutex<Status> {
    fn begin(&self, activity: Text, total: Option<usize>) {
        *self.lock().expect("no holder panics") = Status { activity, done: 0, total };
    }

    fn count_run(&self) {
        self.lock().expect("no holder panics").done += 1;
    }
}

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

pub async fn run(
    State(app): Shared,
    Path(id): Path<String>,
    Json(Job { code, input }): Json<Job>,
) -> std::result::Result<Response, Refusal> {
    start(app, move |app, progress| {
        let problem = lookup::find(&id)?;
        let cases = match input {
            Some(input) => vec![engine::parse(problem, input.as_bytes(), Tier::Official)?],
            None => engine::examples(problem).into(),
        };
        Ok(json!(report::run(&Request::new(problem, code.subject(app)?), &cases, progress)?))
    })
    .await
}

pub async fn judge(
    State(app): Shared,
    Path(id): Path<String>,
    Json(Job { code, .. }): Json<Job>,
) -> std::result::Result<Response, Refusal> {
    start(app, move |app, progress| {
        let request = Request::new(lookup::find(&id)?, code.subject(app)?);
        let file = if let Code::File { file } = &code { Some(file.as_str()) } else { None };
        let (judgement, kept) = history::judge(request, file, true, progress)?;
        submissions::publish(app, &judgement, file, kept)
    })
    .await
}

async fn start(
    app: Arc<App>,
    work: impl FnOnce(&App, &dyn Progress) -> Result<Value> + Send + 'static,
) -> std::result::Result<Response, Refusal> {
    let Ok(Ok(turn)) = tokio::time::timeout(WAIT_FOR_A_TURN, Arc::clone(&app.turn).acquire_owned()).await else {
        let busy = text!(
            "Another program is being judged. Try again when it is done.",
            "다른 프로그램을 채점하고 있습니다. 끝난 뒤에 다시 시도하세요."
        );
        return Err(Refusal(StatusCode::TOO_MANY_REQUESTS, busy));
    };
    let (status, is_cancelled) = (Arc::new(Mutex::new(Status::default())), Arc::new(AtomicBool::new(false)));
    let (told, guard) = (Arc::clone(&status), CancelOnDrop(Arc::clone(&is_cancelled)));
    let job = tokio::task::spawn_blocking(move || {
        let result = interrupt::cancellable(is_cancelled, || work(&app, &*told));
        drop(turn);
        result
    });
    let lines = futures_util::stream::unfold(Some((job, status, guard)), |running| async move {
        let (mut job, status, guard) = running?;
        let (line, running) = match tokio::time::timeout(PROGRESS_EVERY, &mut job).await {
            Ok(Ok(Ok(result))) => (json!({"result": result}), None),
            Ok(Ok(Err(error))) => (json!({"error": error.text()}), None),
            Ok(Err(panic)) => (json!({"error": Text::neutral(panic)}), None),
            Err(_) => {
                let now = status.lock().expect("no holder panics").clone();
                (json!({"progress": now}), Some((job, status, guard)))
            }
        };
        Some((Ok::<_, Infallible>(format!("{line}\n")), running))
    });
    Ok(([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response())
}
