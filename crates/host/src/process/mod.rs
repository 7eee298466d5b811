//! Runs one command under limits, and leaves none of its processes behind.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
pub mod meter;
mod server;
#[cfg(unix)]
mod undertaker;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

use std::io;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::interrupt;
use judge::limits::Limits;
use judge::{Cancel, Ending, Execution};
pub use server::Server;
#[cfg(unix)]
use unix as system;
#[cfg(unix)]
pub use unix::pause_all;
use watch::Watch;
#[cfg(windows)]
use windows as system;
#[cfg(windows)]
pub use windows::is_alone_in_its_console;

/// How often time, memory, Ctrl-C and cancellation are looked at.
const TICK: Duration = Duration::from_millis(10);
/// How long to wait for a pipe that a process beyond our reach still holds open.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

/// A program runs on for this share of its limit, to tell a near miss from a clear one.
pub const GRACE: f64 = 0.2;

enum Event {
    Exited,
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// What the watching threads have reported so far.
#[derive(Default)]
struct Seen {
    has_exited: bool,
    stdout: Option<Vec<u8>>,
    stderr: Option<Vec<u8>>,
}

impl Seen {
    fn receive(&mut self, events: &Receiver<Event>, patience: Duration) -> bool {
        let Ok(event) = events.recv_timeout(patience) else { return false };
        match event {
            Event::Exited => self.has_exited = true,
            Event::Stdout(bytes) => self.stdout = Some(bytes),
            Event::Stderr(bytes) => self.stderr = Some(bytes),
        }
        true
    }

    fn flood(&self, limits: &Limits) -> Option<Ending> {
        self.stdout.as_ref().filter(|bytes| bytes.len() as u64 > limits.output).map(|_| Ending::TooMuchOutput)
    }
}

/// Fails with [`io::ErrorKind::Interrupted`] after Ctrl-C.
pub fn run(command: Command, stdin: Stdio, limits: &Limits, cancel: Cancel) -> io::Result<Execution> {
    run_tree(command, stdin, limits, cancel, system::Tree::spawn)
}

/// The same, for a program that starts no other. It begins sooner, since nothing is done about its orphans.
pub fn run_childless(command: Command, stdin: Stdio, limits: &Limits, cancel: Cancel) -> io::Result<Execution> {
    #[cfg(unix)]
    return run_tree(command, stdin, limits, cancel, system::Tree::spawn_childless);
    #[cfg(not(unix))]
    run(command, stdin, limits, cancel)
}

/// The same, with the exact peak of memory however small it is. On Linux that costs a second process.
pub fn run_measured(command: Command, stdin: Stdio, limits: &Limits, cancel: Cancel) -> io::Result<Execution> {
    #[cfg(target_os = "linux")]
    return meter::run(&command, stdin, limits, cancel);
    #[cfg(not(target_os = "linux"))]
    run(command, stdin, limits, cancel)
}

fn run_tree(
    mut command: Command,
    stdin: Stdio,
    limits: &Limits,
    cancel: Cancel,
    spawn: impl FnOnce(Command) -> io::Result<system::Tree>,
) -> io::Result<Execution> {
    interrupt::check()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut tree = spawn(command)?;
    let mut watch = Watch::new(Instant::now());

    let (sender, events) = mpsc::channel();
    let (stdout, stderr) = tree.child.stdout.take().zip(tree.child.stderr.take()).expect("both are piped");
    let (to_stdout, to_stderr, most) = (sender.clone(), sender.clone(), limits.output);
    thread::spawn(move || to_stdout.send(Event::Stdout(capture::start(stdout, most + 1))));
    thread::spawn(move || to_stderr.send(Event::Stderr(capture::both_ends(stderr))));

    let (mut seen, most_cpu) = (Seen::default(), limits.time.mul_f64(1.0 + GRACE));
    let stopped = thread::scope(|scope| {
        scope.spawn(|| {
            tree.wait_for_exit();
            sender.send(Event::Exited)
        });
        let outcome = loop {
            if !seen.receive(&events, TICK) {
                watch.look(Instant::now(), tree.usage());
            }
            if seen.has_exited {
                break None;
            }
            let unwanted = (cancel() || interrupt::check().is_err()).then_some(Ending::Cancelled);
            if let Some(ending) = seen.flood(limits).or(watch.broken_limit(limits, most_cpu)).or(unwanted) {
                break Some(ending);
            }
        };
        tree.kill();
        outcome
    });
    let (status, usage) = tree.reap()?;
    watch.look(Instant::now(), usage);
    interrupt::check()?;
    while (seen.stdout.is_none() || seen.stderr.is_none()) && seen.receive(&events, PIPE_PATIENCE) {}

    let (time, memory) = (watch.cpu, watch.memory);
    let ending = stopped.or(seen.flood(limits)).or(watch.broken_limit(limits, most_cpu)).unwrap_or(match status {
        _ if time > limits.time => Ending::OnlyJustLate,
        _ if status.success() => Ending::Finished,
        _ => Ending::Crashed(system::describe(status)),
    });
    let text = |bytes: Option<Vec<u8>>| String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned();
    Ok(Execution {
        ending,
        time,
        rest: watch.rest,
        memory,
        stdout: text(seen.stdout),
        numbered: None,
        stderr: text(seen.stderr),
        is_warm: false,
    })
}

/// Returns our own free memory to the system, and from now on each large block as soon as it is freed.
pub fn give_back_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    linux::trim_heaps();
}

/// Runs a compiler or another tool that reads no input.
pub fn run_tool(command: Command) -> io::Result<Execution> {
    run(command, Stdio::null(), &Limits::FOR_TOOLS, &|| false)
}
