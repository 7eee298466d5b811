//! The calls to the browser, which is this crate's operating system. `workers/core.js` has the other side.
//!
//! A message has a name, fields and perhaps bytes. A reply is a line of JSON, and then bytes.

#![allow(unsafe_code, reason = "these are the system calls")]

use std::io;
use std::time::Duration;

use base::error::{Error, Result};
use base::text::Text;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[link(wasm_import_module = "browser")]
unsafe extern "C" {
    #[link_name = "send_message"]
    fn send(text: *const u8, text_length: usize, bytes: *const u8, bytes_length: usize);
    /// Gives the reply's length.
    safe fn await_reply() -> usize;
    fn take_reply(room: *mut u8);
    pub safe fn is_cancelled() -> bool;
    /// Without the time spent in `await_reply`.
    safe fn own_milliseconds() -> f64;
    pub safe fn milliseconds_since_1970() -> f64;
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Reply<T> {
    Done(T),
    Failed(Text),
    Cancelled {},
}

fn post(message: &Value, bytes: &[u8]) {
    let text = message.to_string();
    // SAFETY: the browser only reads the two slices, and only during the call.
    unsafe { send(text.as_ptr(), text.len(), bytes.as_ptr(), bytes.len()) }
}

/// It has no reply.
pub fn tell(name: &str, fields: Value) {
    post(&json!({"tell": name, "fields": fields}), &[]);
}

pub fn ask<T: DeserializeOwned>(name: &str, fields: Value) -> Result<T> {
    Ok(ask_with_bytes(name, fields, &[])?.0)
}

pub fn ask_with_bytes<T: DeserializeOwned>(name: &str, fields: Value, bytes: &[u8]) -> Result<(T, Vec<u8>)> {
    post(&json!({"ask": name, "fields": fields}), bytes);
    receive()
}

/// A reply, or the next request, which has the same form.
pub fn receive<T: DeserializeOwned>() -> Result<(T, Vec<u8>)> {
    let mut reply = vec![0; await_reply()];
    // SAFETY: the browser writes as many bytes as it has just said.
    unsafe { take_reply(reply.as_mut_ptr()) }
    let line_end = reply.iter().position(|&byte| byte == b'\n').expect("a reply has a line");
    let line: Vec<_> = reply.drain(..=line_end).collect();
    match serde_json::from_slice(&line).map_err(io::Error::other)? {
        Reply::Done(value) => Ok((value, reply)),
        Reply::Failed(text) => Err(Error::usage(text)),
        Reply::Cancelled {} => Err(io::Error::from(io::ErrorKind::Interrupted).into()),
    }
}

pub fn own_time() -> Duration {
    duration_of(own_milliseconds())
}

pub fn duration_of(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}
