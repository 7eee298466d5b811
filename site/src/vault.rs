//! The history in a browser. It is the same SQLite file as on a disk. It is read and changed in memory, and the system
//! keeps its bytes in IndexedDB.

use std::sync::Mutex;

use base::error::Result;
use base::text::{Text, text};
use history::schema::{SCHEMA, explained, in_memory};
use history::{Query, Vault};
use jiff::Timestamp;
use rusqlite::{Connection, MAIN_DB};
use serde_json::{Value, json};

use crate::browser::{self, ask, ask_with_bytes};

#[derive(Default)]
pub struct InBrowser {
    held: Mutex<Option<Held>>,
}

struct Held {
    /// Each write gives the stored file a new one.
    stamp: String,
    connection: Connection,
}

/// The file as it is stored now. Its bytes come only if they are not those that are held.
fn refreshed(held: Option<Held>) -> Result<Held> {
    let known = held.as_ref().map(|held| &held.stamp);
    let (stamp, file): (String, _) = ask_with_bytes("load-history", json!({"known": known}), &[])?;
    match held {
        Some(held) if held.stamp == stamp => Ok(held),
        _ => Ok(Held { stamp, connection: in_memory(&file)? }),
    }
}

impl InBrowser {
    /// A change that could not be stored is forgotten here too.
    fn write_alone<T>(&self, change: impl Query<T>) -> Result<T> {
        let mut held = self.held.lock().expect("no holder panics");
        let Held { mut connection, .. } = refreshed(held.take())?;
        let result = SCHEMA.write(&mut connection, change)?;
        let (stamp, _) =
            ask_with_bytes("store-history", json!({}), &connection.serialize(MAIN_DB).map_err(explained)?)?;
        *held = Some(Held { stamp, connection });
        Ok(result)
    }
}

impl Vault for InBrowser {
    fn place(&self) -> Text {
        text!(
            "this browser. Clearing its site data erases the history, so export it now and then.",
            "이 브라우저. 사이트 데이터를 지우면 기록도 사라지니 가끔 내보내 두세요."
        )
    }

    fn is_on(&self) -> bool {
        true
    }

    fn now(&self) -> Timestamp {
        Timestamp::from_millisecond(browser::milliseconds_since_1970() as i64).unwrap_or_default()
    }

    fn read<T: Default>(&self, query: impl Query<T>) -> Result<T> {
        let mut held = self.held.lock().expect("no holder panics");
        let fresh = refreshed(held.take())?;
        SCHEMA.read(&mut held.insert(fresh).connection, query)
    }

    fn write<T>(&self, change: impl Query<T>) -> Result<T> {
        ask::<()>("lock-history", json!({}))?;
        let written = self.write_alone(change);
        browser::tell("unlock-history", json!({}));
        written
    }

    fn remember_page(&self, key: &str, page: &str) -> bool {
        ask::<()>("remember-page", json!({"key": key, "page": page})).is_ok()
    }

    fn recall_page(&self, key: &str) -> Option<String> {
        ask("recall-page", json!({"key": key})).ok()?
    }

    fn hold_unkept(&self, submission: Option<Value>) {
        browser::tell("hold-unkept", json!({"submission": submission}));
    }

    fn unkept(&self) -> Option<Value> {
        ask("unkept", json!({})).ok()?
    }
}
