//! Ctrl-C only raises a flag, so that every run can end its processes and remove its files.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// Also catches a request to terminate, and a closed terminal.
pub fn catch() -> io::Result<()> {
    ctrlc::set_handler(|| REQUESTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

pub fn check() -> io::Result<()> {
    if REQUESTED.load(Ordering::Relaxed) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}
