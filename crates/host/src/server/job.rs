//! One run or judgement, which any number of pages can follow.
//!
//! A follower gets a line of JSON whenever something has changed. Each holds the `progress`, and `known`: null, or the
//! submission's id with a count that grows as more of its cause is found. The last line holds `result`, `error`,
//! `cancelled` or `stopped` instead.

use std::convert::Infallible;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use axum::body::Body;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::{OwnedSemaphorePermit, watch};

use crate::{Computer, interrupt, process};
use base::error::Result;
use base::text::{Text, text};
use judge::{Machine, Progress};

const PROGRESS_EVERY: Duration = Duration::from_millis(60);

#[derive(Clone, Default)]
pub struct Job {
    state: watch::Sender<State>,
    pub computer: Computer,
}

#[derive(Default, Serialize)]
struct State {
    progress: Status,
    known: Option<Known>,
    #[serde(skip)]
    last_line: Option<Value>,
}

#[derive(Default, Serialize)]
struct Status {
    activity: Text,
    done: usize,
    total: Option<usize>,
}

#[derive(Serialize)]
struct Known {
    id: Value,
    count: usize,
}

impl Job {
    /// Does the work on another thread, and then gives up the turn.
    pub fn start(turn: OwnedSemaphorePermit, work: impl FnOnce(&Self) -> Result<Value> + Send + 'static) -> Self {
        let job = Self::default();
        let own = job.clone();
        tokio::task::spawn_blocking(move || {
            let line = match panic::catch_unwind(AssertUnwindSafe(|| work(&own))) {
                Ok(Ok(result)) => json!({"result": result}),
                // Whatever failed then was only stopped with the server.
                Ok(Err(_)) if interrupt::is_requested() => json!({"stopped": true}),
                Ok(Err(error)) if error.is_interruption() || own.computer.is_cancelled() => {
                    json!({"cancelled": true})
                }
                Ok(Err(error)) => json!({"error": error.text()}),
                Err(_) => {
                    json!({"error": text!("simjudge itself failed. Its terminal says why.", "simjudge 자체의 오류입니다. 터미널의 메시지를 확인하세요.")})
                }
            };
            drop(turn);
            own.state.send_modify(|state| state.last_line = Some(line));
            process::give_back_memory();
        });
        job
    }

    pub fn is(&self, other: &Self) -> bool {
        self.state.same_channel(&other.state)
    }

    pub fn cancel(&self) {
        self.computer.cancel();
    }

    pub fn has_verdict(&self) -> bool {
        self.state.borrow().known.is_some()
    }

    /// Says that the submission with this id has a verdict, or more of its cause.
    pub fn announce(&self, id: Value) {
        self.state.send_modify(|state| {
            let count = state.known.as_ref().map_or(1, |known| known.count + 1);
            state.known = Some(Known { id, count });
        });
    }

    /// `held` is dropped when the follower stops listening.
    pub fn lines(&self, held: impl Send + 'static) -> Response {
        let mut changes = self.state.subscribe();
        changes.mark_changed();
        let lines = futures_util::stream::unfold(Some((changes, held)), |following| async move {
            let (mut changes, held) = following?;
            let _ = tokio::time::timeout(PROGRESS_EVERY, changes.changed()).await;
            let (line, has_ended) = {
                let state = changes.borrow_and_update();
                (state.last_line.clone().unwrap_or_else(|| json!(*state)), state.last_line.is_some())
            };
            Some((Ok::<_, Infallible>(format!("{line}\n")), (!has_ended).then_some((changes, held))))
        });
        ([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
    }
}

impl Progress for Job {
    fn begin(&self, activity: Text, total: Option<usize>) {
        self.state.send_modify(|state| state.progress = Status { activity, done: 0, total });
    }

    /// This wakes no follower. They look by themselves.
    fn count_run(&self) {
        self.state.send_if_modified(|state| {
            state.progress.done += 1;
            false
        });
    }
}
