//! Carries the page's requests, which are under `/internal`, to the service.

use std::collections::HashMap;
use std::sync::Arc;

use app::{Asking, MOST_ARCHIVE_BYTES, assets};
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router, middleware};
use base::error::Error;
use judge::Toolchain;

use super::{Answer, App, Shared, guard, jobs};
use crate::Computer;

/// A source of 1 MB, with room for JSON's escapes.
const MOST_REQUEST_BYTES: usize = 3 << 20;

type Fields = Query<HashMap<String, String>>;

pub fn routes(app: Arc<App>) -> Router {
    let running = |job| post(move |app, id, body| jobs::run(app, id, job, body));
    let moving = any(|app, method, query, body| answer(app, method, Path("history".to_owned()), query, body));
    let internal = Router::new()
        .route("/problems/{id}/run", running("run"))
        .route("/problems/{id}/steps", running("steps"))
        .route("/problems/{id}/samples", running("samples"))
        .route("/problems/{id}/judge", post(jobs::judge).get(jobs::follow).delete(jobs::cancel))
        .route("/problems/{id}/saved", post(jobs::judge_a_save))
        .route("/history", moving.layer(DefaultBodyLimit::max(MOST_ARCHIVE_BYTES)))
        .route("/{*path}", any(answer));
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
async fn answer(
    State(app): Shared,
    method: Method,
    Path(path): Path<String>,
    Query(query): Fields,
    body: Bytes,
) -> Answer {
    let work = move || {
        let asking = Asking { method: method.as_str(), path: &path, query: &query, body: &body };
        app.service.answer(asking, &|language| Computer::default().lack_of(language))
    };
    let done = tokio::task::spawn_blocking(work).await.map_err(|panic| Error::from(std::io::Error::other(panic)))?;
    Ok(Json(done?))
}

async fn asset(Path(path): Path<String>) -> Response {
    match assets::file(&path) {
        Some((kind, text)) => ([(CONTENT_TYPE, kind)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
