//! Carries the page's requests to the service. The routes under `/internal` are for that page, and may change with it.

use std::sync::Arc;

use crate::Computer;
use crate::history::read_archive;
use app::{Deed, DraftKind, MOST_ARCHIVE_BYTES, Service, Version, Wish, assets};
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use base::error::{Error, Result};
use serde::Deserialize;
use serde_json::Value;

use super::{Answer, App, Shared, guard, jobs};

/// A source of 1 MB, with room for JSON's escapes.
const MOST_REQUEST_BYTES: usize = 3 << 20;

type DraftName = Path<(String, DraftKind)>;

#[derive(Deserialize)]
struct Page {
    skipped: u32,
}

#[derive(Deserialize)]
struct Rows {
    problem: Option<String>,
    most: u32,
}

#[derive(Deserialize)]
struct Replayed {
    input: String,
}

#[derive(Deserialize)]
struct Wanted {
    name: String,
}

pub fn routes(app: Arc<App>) -> Router {
    let internal = Router::new()
        .route("/problems", get(|app| answer(app, |service| Ok(service.problems()))))
        .route("/problems/{id}", get(problem))
        .route("/problems/{id}/drafts/{kind}", get(draft).put(save_draft))
        .route("/problems/{id}/drafts/{kind}/versions", get(versions))
        .route("/problems/{id}/replay", post(replay))
        .route("/problems/{id}/run", post(jobs::run))
        .route("/problems/{id}/steps", post(jobs::step_through))
        .route("/problems/{id}/judge", post(jobs::judge).get(jobs::follow).delete(jobs::cancel))
        .route("/problems/{id}/saved", post(jobs::judge_a_save))
        .route("/problems/{id}/last", get(last_submission))
        .route("/problems/{id}/hints/{number}", post(hint))
        .route("/problems/{id}/solution", post(solution))
        .route("/problems/{id}/paper", get(exam_problem))
        .route("/problems/{id}/samples", post(jobs::run_samples))
        .route("/exams", get(|app| answer(app, Service::exams)).post(begin_exam))
        .route("/exams/{id}", get(exam).post(act_in_exam))
        .route("/review", get(|app| answer(app, Service::review)))
        .route("/history", get(export).post(import).layer(DefaultBodyLimit::max(MOST_ARCHIVE_BYTES)))
        .route("/files", get(|app| answer(app, |service| Ok(service.files()))))
        .route("/file", get(file))
        .route("/submissions", get(submissions))
        .route("/submissions/{id}", get(submission));
    Router::new()
        .route("/", get(Html(assets::SHELL)))
        .nest("/internal", internal)
        .fallback(|| async { StatusCode::NOT_FOUND })
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard::demand_token))
        .route("/static/{*path}", get(asset))
        .layer(DefaultBodyLimit::max(MOST_REQUEST_BYTES))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard::keep_strangers_out))
        .with_state(app)
}

/// Does the work on another thread, so that the server goes on answering.
async fn answer(State(app): Shared, work: impl FnOnce(&Service) -> Result<Value> + Send + 'static) -> Answer {
    let work: Box<dyn FnOnce() -> Result<Value> + Send> = Box::new(move || work(&app.service));
    let done = tokio::task::spawn_blocking(work).await.map_err(|panic| Error::from(std::io::Error::other(panic)))?;
    Ok(Json(done?))
}

async fn problem(app: Shared, Path(id): Path<String>) -> Answer {
    answer(app, move |service| service.problem(&id, &Computer::default())).await
}

async fn draft(app: Shared, Path((id, kind)): DraftName) -> Answer {
    answer(app, move |service| service.draft(&id, kind)).await
}

async fn save_draft(app: Shared, Path((id, kind)): DraftName, Json(version): Json<Version>) -> Answer {
    answer(app, move |service| service.save_draft(&id, kind, &version)).await
}

async fn versions(app: Shared, Path((id, kind)): DraftName, Query(Page { skipped }): Query<Page>) -> Answer {
    answer(app, move |service| service.versions(&id, kind, skipped as usize)).await
}

async fn replay(app: Shared, Path(id): Path<String>, Json(Replayed { input }): Json<Replayed>) -> Answer {
    answer(app, move |service| service.replay(&id, &input)).await
}

async fn hint(app: Shared, Path((id, number)): Path<(String, usize)>) -> Answer {
    answer(app, move |service| service.hint(&id, number)).await
}

async fn solution(app: Shared, Path(id): Path<String>) -> Answer {
    answer(app, move |service| service.solution(&id)).await
}

async fn exam_problem(app: Shared, Path(id): Path<String>) -> Answer {
    answer(app, move |service| service.exam_problem(&id, &Computer::default())).await
}

async fn begin_exam(app: Shared, Json(wish): Json<Wish>) -> Answer {
    answer(app, move |service| service.begin_exam(&wish)).await
}

async fn exam(app: Shared, Path(id): Path<i64>) -> Answer {
    answer(app, move |service| service.exam(id)).await
}

async fn act_in_exam(app: Shared, Path(id): Path<i64>, Json(deed): Json<Deed>) -> Answer {
    answer(app, move |service| service.act_in_exam(id, &deed)).await
}

async fn export(app: Shared) -> Answer {
    answer(app, |service| service.export().map(Value::String)).await
}

async fn import(app: Shared, file: Bytes) -> Answer {
    answer(app, move |service| service.import(&read_archive(&file)?)).await
}

async fn file(app: Shared, Query(Wanted { name }): Query<Wanted>) -> Answer {
    answer(app, move |service| service.file(&name)).await
}

async fn submissions(app: Shared, Query(Rows { problem, most }): Query<Rows>) -> Answer {
    answer(app, move |service| service.submissions(problem.as_deref(), most as usize)).await
}

async fn last_submission(app: Shared, Path(id): Path<String>) -> Answer {
    answer(app, move |service| service.last_submission(&id)).await
}

async fn submission(app: Shared, Path(id): Path<String>) -> Answer {
    answer(app, move |service| service.submission(&id)).await
}

async fn asset(Path(path): Path<String>) -> Response {
    match assets::file(&path) {
        Some((kind, text)) => ([(CONTENT_TYPE, kind)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
