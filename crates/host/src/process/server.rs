//! A process that stays alive, and runs a program each time that it is asked, as `toolkit::serving` describes.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::watch::Watch;
use super::{Cancel, TICK, interrupt, system};
use judge::limits::Limits;
use toolkit::serving::{Reply, framed};

/// What a server may use to start.
const START_UP: Duration = Duration::from_secs(2);

pub struct Server {
    /// Absent only while it is dropped.
    tree: Option<system::Tree>,
    requests: ChildStdin,
    replies: Receiver<Reply>,
    /// Its CPU time at the last look.
    pub cpu: Duration,
    /// How long it rested in the last run.
    pub rest: Duration,
    last_look: Instant,
    pub runs: usize,
}

impl Server {
    /// A reply with more than `most_bytes` on either stream ends it.
    pub fn start(mut command: Command, most_bytes: usize, limits: &Limits, cancel: Cancel) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let ((to_starter, started), (to_asker, replies)) = (mpsc::channel(), mpsc::channel());
        // On Linux a child ends with the thread that started it, so that is the one that listens to it.
        thread::spawn(move || {
            let mut tree = system::Tree::spawn(command);
            let stdout = tree.as_mut().ok().and_then(|tree| tree.child.stdout.take());
            to_starter
                .send(tree)
                .ok()
                .and(stdout)
                .and_then(|stdout| listen(BufReader::new(stdout), most_bytes, &to_asker))
        });
        let mut tree = started.recv().map_err(io::Error::other)??;
        let requests = tree.child.stdin.take().expect("it is piped");
        let last_look = Instant::now();
        let mut server =
            Self { tree: Some(tree), requests, replies, cpu: Duration::ZERO, rest: Duration::ZERO, last_look, runs: 0 };
        server.receive(&limits.with_time(START_UP), cancel).ok_or(io::ErrorKind::Other)?;
        Ok(server)
    }

    /// Gives nothing unless the run ends by itself within `limits`. The server is then of no more use.
    pub fn ask(&mut self, request: &str, limits: &Limits, cancel: Cancel) -> Option<Reply> {
        self.requests.write_all(framed(request).as_bytes()).ok()?;
        let reply = self.receive(limits, cancel)?;
        self.runs += 1;
        Some(reply)
    }

    fn receive(&mut self, limits: &Limits, cancel: Cancel) -> Option<Reply> {
        let (tree, mut watch) = (self.tree.as_ref()?, Watch::new(Instant::now()));
        let most_cpu = self.cpu + limits.time;
        loop {
            let reply = self.replies.recv_timeout(TICK);
            // A look costs more than a small run, and no limit can be reached between two ticks.
            if self.last_look.elapsed() >= TICK {
                self.last_look = Instant::now();
                watch.look(self.last_look, tree.usage());
                self.cpu = self.cpu.max(watch.cpu);
            }
            self.rest = watch.rest;
            if watch.broken_limit(limits, most_cpu).is_some() || interrupt::check().is_err() {
                return None;
            }
            match reply {
                Ok(reply) => return Some(reply),
                Err(RecvTimeoutError::Timeout) if !cancel() => {}
                Err(_) => return None,
            }
        }
    }
}

/// Ends at the first thing that is no reply.
fn listen(mut stream: impl BufRead, most_bytes: usize, asker: &Sender<Reply>) -> Option<()> {
    loop {
        asker.send(Reply::read(&mut stream, most_bytes)?).ok()?;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(tree) = self.tree.take() {
            tree.kill();
            // It has been killed, and there is no one to tell if it cannot be waited for.
            let _ = tree.reap();
        }
    }
}
