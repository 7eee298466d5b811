//! Runs one command under limits, and leaves none of its processes behind.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::interrupt;
use super::limits::Limits;
use crate::text::Text;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

/// How often memory, Ctrl-C and cancellation are looked at.
const TICK: Duration = Duration::from_millis(10);
/// How long to wait for a pipe that a process beyond our reach still holds open.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

/// Says whether the result of a run is no longer wanted.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// It ended badly by itself, in this way.
    Crashed(Text),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    Cancelled,
}

#[derive(Clone)]
pub struct Execution {
    pub ending: Ending,
    pub time: Duration,
    /// Peak resident bytes, or 0 where the system does not tell.
    pub memory: u64,
    pub stdout: String,
    /// Its start and its end, if it is long.
    pub stderr: String,
}

impl Execution {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Finished
    }

    /// How the program ended, if it ended badly by itself.
    pub fn crash(&self) -> Option<Text> {
        match &self.ending {
            Ending::Crashed(how) => Some(how.clone()),
            _ => None,
        }
    }
}

enum Event {
    Exited(Instant),
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// What the watching threads have reported so far.
#[derive(Default)]
struct Seen {
    exit: Option<Instant>,
    stdout: Option<Vec<u8>>,
    stderr: Option<Vec<u8>>,
}

impl Seen {
    fn receive(&mut self, events: &Receiver<Event>, patience: Duration) -> bool {
        let Ok(event) = events.recv_timeout(patience) else { return false };
        match event {
            Event::Exited(at) => self.exit = Some(at),
            Event::Stdout(bytes) => self.stdout = Some(bytes),
            Event::Stderr(bytes) => self.stderr = Some(bytes),
        }
        true
    }

    fn broken_limit(&self, limits: &Limits, time: Duration, memory: u64) -> Option<Ending> {
        if self.stdout.as_ref().is_some_and(|bytes| bytes.len() as u64 > limits.output) {
            Some(Ending::TooMuchOutput)
        } else if memory > limits.memory {
            Some(Ending::OutOfMemory)
        } else {
            (time > limits.time).then_some(Ending::OutOfTime)
        }
    }
}

/// Fails with [`io::ErrorKind::Interrupted`] after Ctrl-C.
pub fn run(mut command: Command, stdin: Stdio, limits: &Limits, cancel: Cancel) -> io::Result<Execution> {
    interrupt::check()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut tree = system::Tree::spawn(command)?;
    let start = Instant::now();

    let (sender, events) = mpsc::channel();
    let (stdout, stderr) = tree.child.stdout.take().zip(tree.child.stderr.take()).expect("both are piped");
    let (to_stdout, to_stderr, most) = (sender.clone(), sender.clone(), limits.output);
    thread::spawn(move || to_stdout.send(Event::Stdout(capture::start(stdout, most + 1))));
    thread::spawn(move || to_stderr.send(Event::Stderr(capture::both_ends(stderr))));

    let (mut seen, mut memory) = (Seen::default(), 0);
    let (stopped, time) = thread::scope(|scope| {
        scope.spawn(|| {
            tree.wait_for_exit();
            sender.send(Event::Exited(Instant::now()))
        });
        let outcome = loop {
            if !seen.receive(&events, TICK) {
                memory = memory.max(tree.memory());
            }
            if let Some(exit) = seen.exit {
                break (None, exit - start);
            }
            let unwanted = (cancel() || interrupt::check().is_err()).then_some(Ending::Cancelled);
            if let Some(ending) = seen.broken_limit(limits, start.elapsed(), memory).or(unwanted) {
                break (Some(ending), start.elapsed());
            }
        };
        tree.kill();
        outcome
    });
    let (status, peak) = tree.reap()?;
    interrupt::check()?;
    while (seen.stdout.is_none() || seen.stderr.is_none()) && seen.receive(&events, PIPE_PATIENCE) {}

    let memory = memory.max(peak);
    let own_ending = if status.success() { Ending::Finished } else { Ending::Crashed(system::describe(status)) };
    let ending = stopped.or(seen.broken_limit(limits, time, memory)).unwrap_or(own_ending);
    let text = |bytes: Option<Vec<u8>>| super::source::decode_output(&bytes.unwrap_or_default());
    Ok(Execution { ending, time, memory, stdout: text(seen.stdout), stderr: text(seen.stderr) })
}

/// Runs a compiler or another tool that reads no input.
pub fn run_tool(command: Command) -> io::Result<Execution> {
    run(command, Stdio::null(), &Limits::FOR_TOOLS, &|| false)
}
