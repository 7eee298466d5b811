//! How to talk to a server: something that stays alive, and runs a program each time that it is asked.
//!
//! A request is a line with a length, and then that many bytes of input. The reply is the program's standard output,
//! a zero byte, a line with the exit status and a length, and then that many bytes of its standard error. So a
//! program can write straight into the reply. The server greets with an empty reply when it has started.
//! Anything else ends it.

use std::io::{BufRead, Read};

pub struct Reply {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn framed(request: &str) -> String {
    format!("{}\n{request}", request.len())
}

impl Reply {
    /// Nothing if it is no reply, or has more than `most_bytes` on either stream.
    pub fn read(stream: &mut impl BufRead, most_bytes: usize) -> Option<Self> {
        let mut stdout = Vec::new();
        stream.by_ref().take(most_bytes as u64).read_until(0, &mut stdout).ok()?;
        stdout.pop().filter(|&last| last == 0)?;
        let mut line = String::new();
        stream.by_ref().take(64).read_line(&mut line).ok()?;
        let (status, length) = line.trim_end().split_once(' ')?;
        let mut stderr = vec![0; length.parse().ok().filter(|&length| length <= most_bytes)?];
        stream.read_exact(&mut stderr).ok()?;
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Some(Self { status: status.parse().ok()?, stdout, stderr })
    }
}
