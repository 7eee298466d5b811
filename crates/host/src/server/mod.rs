//! Serves the practice app over HTTP, to this computer alone.

mod guard;
mod job;
mod jobs;
mod routes;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use app::Service;
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use crate::folder::Solutions;
use crate::history::HISTORY;
use crate::{interrupt, process};
use base::error::{Error, Result};
use base::text::{Text, text};
use job::Job;
use jobs::Save;
use routes::routes;

/// The browser keeps the language and the theme by port, so the same one is tried first.
const USUAL_PORT: u16 = 14891;
const MOST_THREADS: usize = 8;
const POLL: Duration = Duration::from_millis(100);

struct App {
    token: String,
    port: u16,
    service: Service,
    /// One program runs at a time, so that its times are fair.
    turn: Arc<Semaphore>,
    /// The last judgement that was begun, with its problem's id. It may still be going on.
    judgement: Mutex<Option<(&'static str, Job)>>,
    /// The last save of a file that was judged, so that the tabs which all notice it share one judgement.
    last_save: tokio::sync::Mutex<Option<(Save, Job)>>,
}

type Shared = axum::extract::State<Arc<App>>;

pub struct Server {
    listener: TcpListener,
    app: Arc<App>,
}

impl Server {
    pub fn bind(folder: &Path, port: Option<u16>) -> Result<Self> {
        let service = Service::new(Box::new(HISTORY), Box::new(Solutions::new(folder)?));
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => bind(port).map_err(|cause| {
                Error::usage(text!(
                    "port {port} cannot be used ({cause}). Choose another, or leave out --port",
                    "{port}번 포트를 쓸 수 없습니다({cause}). 다른 포트를 고르거나 --port를 빼세요"
                ))
            })?,
            None => bind(USUAL_PORT).or_else(|_| bind(0))?,
        };
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|cause| io::Error::other(cause.to_string()))?;
        let (token, port) = (format!("{:032x}", u128::from_le_bytes(secret)), listener.local_addr()?.port());
        let turn = Arc::new(Semaphore::new(1));
        let app = App { token, port, service, turn, judgement: Mutex::default(), last_save: Default::default() };
        Ok(Self { listener, app: Arc::new(app) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.app.port, self.app.token)
    }

    /// Until Ctrl-C. It then waits for the program that is running to be stopped.
    pub fn serve(self) -> Result<()> {
        let runtime =
            tokio::runtime::Builder::new_current_thread().max_blocking_threads(MOST_THREADS).enable_all().build()?;
        process::give_back_memory();
        self.listener.set_nonblocking(true)?;
        runtime.block_on(async {
            // Progress comes in small pieces, which must not wait for one another.
            let listener =
                tokio::net::TcpListener::from_std(self.listener)?.tap_io(|stream| drop(stream.set_nodelay(true)));
            tokio::spawn(axum::serve(listener, routes(Arc::clone(&self.app))).into_future());
            while !interrupt::is_requested() {
                tokio::time::sleep(POLL).await;
            }
            self.app.turn.acquire().await.map_err(io::Error::other)?.forget();
            Ok(())
        })
    }
}

/// The page shows its text.
struct Refusal(StatusCode, Text);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, error.text())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"error": self.1}))).into_response()
    }
}

type Answer = std::result::Result<Json<Value>, Refusal>;
