//! A browser as the app's host. This crate is compiled to WebAssembly, and runs in a worker.
//!
//! ```text
//! page  <-->  system (JavaScript)  <-->  this crate, twice: the desk answers at once, and the other does jobs
//!               |
//!               +-->  IndexedDB, Clang, and the sandboxes in which programs run
//! ```
//!
//! The code is synchronous, as everywhere else. Its worker sleeps while the system does what it has asked.

mod browser;
pub mod c_family;
mod machine;
mod program;
mod python;
mod sandbox;
mod vault;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use app::{Asking, Folder, Service};
use base::error::{Error, Result};
use base::text::{Text, text};
use history::History;
use judge::{Progress, Subject, Toolchain};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use machine::Browser;
use vault::InBrowser;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Plain {
        method: String,
        path: String,
        query: HashMap<String, String>,
    },
    /// A job, while another goes on.
    Busy {},
}

#[derive(Deserialize)]
pub struct Job {
    problem: String,
    name: String,
}

/// The core is linked twice, so that the list and a statement need not wait for all that judges.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code, reason = "the browser calls it by this name")]
#[unsafe(export_name = "serve")]
extern "C" fn exported() {
    if cfg!(feature = "jobs") { serve(work) } else { serve(answer) }
}

/// Takes requests until its worker is ended.
pub fn serve<T: DeserializeOwned>(take: impl Fn(&Service, T, &[u8]) -> Result<Value>) {
    std::panic::set_hook(Box::new(|panic| browser::tell("panic", json!({"cause": panic.to_string()}))));
    let service = Service::new(Box::new(History(InBrowser::default())), Box::new(NoFolder));
    while let Ok((request, body)) = browser::receive() {
        let outcome = match take(&service, request, &body) {
            Ok(result) => json!({"result": result}),
            Err(error) if error.is_interruption() || browser::is_cancelled() => json!({"cancelled": true}),
            Err(error) => json!({"error": error.text()}),
        };
        browser::tell("outcome", outcome);
    }
}

pub fn answer(service: &Service, request: Request, body: &[u8]) -> Result<Value> {
    let Request::Plain { method, path, query } = request else { return Err(Error::usage(app::BUSY)) };
    service.answer(Asking { method: &method, path: &path, query: &query, body }, &|language| Browser.lack_of(language))
}

pub fn work(service: &Service, Job { problem, name }: Job, body: &[u8]) -> Result<Value> {
    let announce = |id| browser::tell("known", json!({"id": id}));
    service.work([&problem, &name], body, &Browser, &Telling, &announce)
}

struct Telling;

impl Progress for Telling {
    fn begin(&self, activity: Text, runs: Option<usize>) {
        browser::tell("begin", json!({"activity": activity, "total": runs}));
    }

    fn count_run(&self) {
        browser::tell("count", json!({}));
    }
}

struct NoFolder;

impl Folder for NoFolder {
    fn root(&self) -> &Path {
        Path::new("")
    }

    fn sources(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn open(&self, _: &str) -> Result<Subject> {
        Err(Error::usage(text!(
            "The site reads no files. Paste the code.",
            "사이트에서는 파일을 읽지 않습니다. 코드를 붙여 넣으세요."
        )))
    }
}
