#![no_main]

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use app::{Asking, Folder, Service};
use base::error::Result;
use base::text::Text;
use history::schema::{SCHEMA, in_memory};
use history::{History, Query, Vault};
use jiff::Timestamp;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

struct InMemory(Mutex<rusqlite::Connection>);

impl Vault for InMemory {
    fn place(&self) -> Text {
        Text::default()
    }

    fn is_on(&self) -> bool {
        true
    }

    fn now(&self) -> Timestamp {
        Timestamp::UNIX_EPOCH
    }

    fn read<T: Default>(&self, query: impl Query<T>) -> Result<T> {
        SCHEMA.read(&mut self.0.lock().unwrap(), query)
    }

    fn write<T>(&self, change: impl Query<T>) -> Result<T> {
        SCHEMA.write(&mut self.0.lock().unwrap(), change)
    }

    fn remember_page(&self, _: &str, _: &str) -> bool {
        false
    }

    fn recall_page(&self, _: &str) -> Option<String> {
        None
    }

    fn hold_unkept(&self, _: Option<Value>) {}

    fn unkept(&self) -> Option<Value> {
        None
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

    fn open(&self, _: &str) -> Result<judge::Subject> {
        unreachable!("no file is asked for")
    }
}

/// With its checksum made right, so that the fuzzer gets past that.
fn sealed(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut whole = serde_json::from_slice::<Value>(bytes).ok()?.as_object()?.clone();
    let digest = Sha256::digest(whole.get("content")?.to_string());
    whole.insert("sha256".into(), json!(digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>()));
    Some(json!(whole).to_string().into())
}

// What is imported can be shown, and a second import adds nothing.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = sealed(bytes).unwrap_or(bytes.to_vec());
    let service = Service::new(Box::new(History(InMemory(in_memory(&[]).unwrap().into()))), Box::new(NoFolder));
    let query = HashMap::from([("most".to_owned(), "9".to_owned())]);
    let ask = |method, path| service.answer(Asking { method, path, query: &query, body: &file }, &|_| None);
    if ask("POST", "history").is_err() {
        return;
    }
    let once = ask("GET", "history").unwrap();
    ask("POST", "history").unwrap();
    assert_eq!(ask("GET", "history").unwrap(), once);
    for screen in ["problems", "submissions", "review", "exams"] {
        ask("GET", screen).unwrap();
    }
});
