//! The user's history and drafts in a file, with the pages of submissions in the cache.

mod file;

use std::env;
use std::sync::Mutex;

use base::error::Result;
use base::text::Text;
use history::{History, Query, Vault};
use jiff::Timestamp;
use serde_json::Value;

use crate::cache;
use file::File;

/// The user's own. Its file is looked for at each use, and need not exist.
pub const HISTORY: History<OnDisk> = History(OnDisk);

static UNKEPT: Mutex<Option<Value>> = Mutex::new(None);

pub struct OnDisk;

impl Vault for OnDisk {
    fn place(&self) -> Text {
        Text::neutral(File::of_user().map(|file| file.path.to_string_lossy().into_owned()).unwrap_or_default())
    }

    fn is_on(&self) -> bool {
        !env::var("SIMJUDGE_HISTORY")
            .is_ok_and(|setting| ["off", "0", "false", "no"].contains(&setting.trim().to_lowercase().as_str()))
    }

    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn read<T: Default>(&self, query: impl Query<T>) -> Result<T> {
        File::of_user()?.read(query)
    }

    fn write<T>(&self, change: impl Query<T>) -> Result<T> {
        File::of_user()?.write(change)
    }

    fn remember_page(&self, key: &str, page: &str) -> bool {
        cache::remember(&key_for_this_program(key), page)
    }

    fn recall_page(&self, key: &str) -> Option<String> {
        cache::recall(&key_for_this_program(key))
    }

    fn hold_unkept(&self, submission: Option<Value>) {
        *UNKEPT.lock().expect("no holder panics") = submission;
    }

    fn unkept(&self) -> Option<Value> {
        UNKEPT.lock().expect("no holder panics").clone()
    }
}

fn key_for_this_program(key: &str) -> String {
    cache::digest([key, &cache::own_identity()])
}
