//! Runs and judgements. A run ends when its page stops listening. A judgement goes on until it is cancelled, so that
//! a reload loses nothing.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::OwnedSemaphorePermit;

use super::job::Job;
use super::{Answer, App, Refusal, Shared};

/// A job that was just cancelled needs a moment to stop its program.
const WAIT_FOR_A_TURN: Duration = Duration::from_secs(2);

type Lines = std::result::Result<Response, Refusal>;

/// A file, with the text that a page has seen in it.
#[derive(Deserialize, PartialEq)]
pub struct Save {
    file: String,
    source: String,
}

struct CancelOnDrop(Job);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub async fn run(State(app): Shared, Path(id): Path<String>, name: &'static str, body: Bytes) -> Lines {
    let job = Job::start(take_a_turn(&app).await?, move |job| {
        app.service.work([&id, name], &body, &job.computer, job, &drop)
    });
    Ok(job.lines(CancelOnDrop(job.clone())))
}

pub async fn judge(State(app): Shared, Path(id): Path<String>, body: Bytes) -> Lines {
    Ok(begin_judging(&app, id, body).await?.lines(()))
}

/// A later save takes the place of an earlier one that is still being judged.
pub async fn judge_a_save(State(app): Shared, Path(id): Path<String>, Json(save): Json<Save>) -> Lines {
    let mut last_save = app.last_save.lock().await;
    if let Some(job) = judgement_of(&app, &id) {
        if last_save.as_ref().is_some_and(|(known, its_job)| *known == save && its_job.is(&job)) {
            return Ok(job.lines(()));
        }
        job.cancel();
    }
    let job = begin_judging(&app, id, json!({"file": save.file}).to_string().into()).await?;
    *last_save = Some((save, job.clone()));
    Ok(job.lines(()))
}

async fn begin_judging(shared: &Arc<App>, id: String, body: Bytes) -> std::result::Result<Job, Refusal> {
    let problem = problems::lookup::find(&id)?;
    let app = Arc::clone(shared);
    let job = Job::start(take_a_turn(&app).await?, move |job| {
        app.service.work([&id, "judge"], &body, &job.computer, job, &|id| job.announce(id))
    });
    *shared.judgement.lock().expect("no holder panics") = Some((problem.facts().id, job.clone()));
    Ok(job)
}

/// The last judgement, if it is of this problem.
fn judgement_of(app: &App, id: &str) -> Option<Job> {
    let (problem, job) = app.judgement.lock().expect("no holder panics").clone()?;
    (problem == id).then_some(job)
}

pub async fn follow(State(app): Shared, Path(id): Path<String>) -> Response {
    judgement_of(&app, &id).map_or_else(|| "{\"result\":null}\n".into_response(), |job| job.lines(()))
}

pub async fn cancel(State(app): Shared, Path(id): Path<String>) -> Answer {
    if let Some(job) = judgement_of(&app, &id) {
        job.cancel();
    }
    Ok(Json(json!({})))
}

/// A search for a cause gives way, since its verdict is kept and the user has moved on.
async fn take_a_turn(app: &App) -> std::result::Result<OwnedSemaphorePermit, Refusal> {
    if let Some((_, job)) = &*app.judgement.lock().expect("no holder panics")
        && job.has_verdict()
    {
        job.cancel();
    }
    let Ok(Ok(turn)) = tokio::time::timeout(WAIT_FOR_A_TURN, Arc::clone(&app.turn).acquire_owned()).await else {
        return Err(Refusal(StatusCode::TOO_MANY_REQUESTS, app::BUSY));
    };
    Ok(turn)
}
