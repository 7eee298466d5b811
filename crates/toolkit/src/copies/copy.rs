//! A copy of a program, which is a [`Server`]. One that a run has ended is started again.
//!
//! A request has three lines, and then the input:
//!
//! ```text
//! EDIT FUEL SIDE MOST_VISITS WINDOW_START WINDOW_END [PACKAGE]     the edit is -1 to count visits, and -2 for none
//! main best                                                        the only variable to record, or nothing
//! 0010110                                                          a 1 for each muted place
//! ```
//!
//! The reply's status is 0 if the run ended well, 1 if it crashed, 2 if its fuel ran out and 3 if a guard ended it.
//! In place of standard error comes the record, and last `=` and the fuel that was burnt.

use std::time::Duration;

use base::error::Result;
use base::text::text;
use judge::inspector::{Allowance, CopyEnd, CopyRun, Hindrance, Place, Reply, Version, Watcher, Watching};
use judge::record::Record;

use super::{Original, Server, TIME_TO_SET_UP};
use crate::serving;

/// A JVM's first run loads much of the JDK.
const TIME_TO_WARM_UP: Duration = Duration::from_secs(1);

#[derive(PartialEq)]
enum State {
    Ended,
    Cold,
    Warm,
}

pub struct Copy {
    server: Box<dyn Server>,
    state: State,
    /// A request that is made first after each start.
    setup: Option<String>,
    /// In names that the copy tells, each of ours with the user's own.
    stand_ins: Vec<(String, String)>,
}

impl Copy {
    /// With what it replies to the setup.
    pub fn start(original: &Original, server: Box<dyn Server>, setup: Option<String>) -> Reply<(Self, String)> {
        let mut copy = Self { server, state: State::Ended, setup, stand_ins: original.stand_ins.clone() };
        let failure = Hindrance::Failed(text!("its copy did not start", "사본을 시작하지 못했습니다"));
        Ok(copy.restart()?.map(|reply| (copy, reply)).ok_or(failure))
    }

    fn restart(&mut self) -> Result<Option<String>> {
        if !self.server.start()? {
            return Ok(None);
        }
        self.state = State::Cold;
        match self.setup.clone() {
            Some(setup) => Ok(self.ask_the_server(&setup, TIME_TO_SET_UP)?.map(|reply| reply.stdout)),
            None => Ok(Some(String::new())),
        }
    }

    fn ask_the_server(&mut self, request: &str, time: Duration) -> Result<Option<serving::Reply>> {
        let reply = self.server.ask(request, time)?;
        self.state = if reply.is_some() { State::Warm } else { State::Ended };
        Ok(reply)
    }

    pub fn ask(&mut self, request: &str, time: Duration) -> Result<Option<serving::Reply>> {
        if self.state == State::Ended && self.restart()?.is_none() {
            return Ok(None);
        }
        self.ask_the_server(request, if self.state == State::Cold { time + TIME_TO_WARM_UP } else { time })
    }

    /// `package` is for Java, and otherwise empty.
    pub fn run(
        &mut self,
        input: &str,
        allowance: Allowance,
        version: Version,
        watching: &Watching,
        package: &str,
    ) -> Result<CopyRun> {
        self.server.write_input_files(input)?;
        let request = self.request(allowance.fuel, version, watching, package) + input;
        let Some(reply) = self.ask(&request, allowance.time)? else { return Ok(CopyRun::stopped()) };
        let end = match reply.status {
            0 => CopyEnd::Printed(reply.stdout),
            2 => CopyEnd::OutOfFuel,
            3 => CopyEnd::ReachedOut,
            _ => CopyEnd::Crashed,
        };
        let mut record = reply.stderr;
        for (stand_in, own) in &self.stand_ins {
            record = record.replace(stand_in, own);
        }
        let burnt = record.rsplit('=').next().and_then(|last| last.parse().ok()).unwrap_or(0);
        Ok(CopyRun { end, burnt, record: Record(record) })
    }

    fn request(&self, fuel: u64, version: Version, watching: &Watching, package: &str) -> String {
        let edit = match version {
            Version::Unedited => -2,
            Version::Counting => -1,
            Version::Edited(edit) => edit as i64,
        };
        let Watching { window, most_visits, muted, only, side } = watching;
        // Java has no unsigned numbers.
        let [most_visits, end] = [*most_visits, window.end].map(|number| number.min(i64::MAX as u64));
        let mut only = only.clone().unwrap_or_default();
        if let Some((stand_in, own)) = self.stand_ins.iter().find(|(_, own)| only.split(' ').any(|name| name == own)) {
            only = only.replace(own, stand_in);
        }
        let muted: String = muted.iter().map(|&is_muted| if is_muted { '1' } else { '0' }).collect();
        format!("{edit} {fuel} {side} {most_visits} {} {end} {package}\n{only}\n{muted}\n", window.start)
    }
}

pub struct WatchedCopy {
    pub copy: Copy,
    pub places: Vec<Place>,
}

impl Watcher for WatchedCopy {
    fn places(&self) -> &[Place] {
        &self.places
    }

    fn run(&mut self, input: &str, allowance: Allowance, watching: &Watching) -> Result<CopyRun> {
        self.copy.run(input, allowance, Version::Unedited, watching, "")
    }
}
