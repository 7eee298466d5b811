//! A process tree on Unix is a process group.

#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::sync::{LazyLock, Mutex, Once, RwLock};
use std::time::Duration;

use libc::pid_t;

#[cfg(target_os = "linux")]
use super::linux as flavour;
#[cfg(target_os = "macos")]
use super::macos as flavour;
use super::undertaker::Undertaker;
use super::watch::Usage;
use base::text::{Text, text};
use judge::limits::STACK_BYTES;
use toolkit::endings;

/// The leader of each tree that is running, and its members at the last look.
static TREES: Mutex<BTreeMap<pid_t, Vec<pid_t>>> = Mutex::new(BTreeMap::new());
/// A system with no shell has none.
static UNDERTAKER: LazyLock<Option<Undertaker>> = LazyLock::new(|| Undertaker::hire(flavour::spawn).ok());
/// Shared while a tree starts, so that none slips past a pause.
static STARTING: RwLock<()> = RwLock::new(());

/// Stops every program, calls `wait`, and lets them go on. They are in groups of their own, which Ctrl-Z misses.
pub fn pause_all(wait: impl FnOnce()) {
    let _nothing_starts = STARTING.write();
    // While this is held no leader is reaped, so its id cannot pass to another process.
    let trees = TREES.lock().expect("no holder panics");
    let signal_all = |number| trees.keys().for_each(|&leader| signal_tree(leader, number));
    signal_all(libc::SIGSTOP);
    wait();
    signal_all(libc::SIGCONT);
}

fn change_trees(change: impl FnOnce(&mut BTreeMap<pid_t, Vec<pid_t>>)) {
    let mut trees = TREES.lock().expect("no holder panics");
    change(&mut trees);
    if let Some(undertaker) = &*UNDERTAKER {
        let groups = trees.keys().map(|leader| -leader);
        undertaker.entrust(groups.chain(trees.values().flatten().copied()));
    }
}

pub struct Tree {
    pub child: Child,
    /// Where the leader reports, if it is only a meter that starts the program.
    report: Option<PathBuf>,
}

impl Tree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        Self::spawn_childless(flavour::bound_to_us(command))
    }

    /// With no hook to run in the child, the system need not copy this process for it, which is costly in a small run.
    pub fn spawn_childless(mut command: Command) -> io::Result<Self> {
        static LIMITS_ARE_SET: Once = Once::new();
        LIMITS_ARE_SET.call_once(set_limits);
        command.process_group(0);
        LazyLock::force(&UNDERTAKER);
        let _starting = STARTING.read();
        let tree = Self { child: flavour::spawn(command)?, report: None };
        tree.note_members(Vec::new());
        Ok(tree)
    }

    #[cfg(target_os = "linux")]
    pub fn spawn_meter(meter: Command, report: PathBuf) -> io::Result<Self> {
        Ok(Self { report: Some(report), ..Self::spawn(meter)? })
    }

    fn note_members(&self, members: Vec<pid_t>) {
        change_trees(|trees| drop(trees.insert(self.leader(), members)));
    }

    fn leader(&self) -> pid_t {
        self.child.id() as pid_t
    }

    /// Leaves the leader unreaped, so that its id cannot pass to another process before [`Tree::kill`].
    pub fn wait_for_exit(&self) {
        let mut info = MaybeUninit::<libc::siginfo_t>::zeroed();
        let options = libc::WEXITED | libc::WNOWAIT;
        // SAFETY: `info` is valid for the write.
        while retry(|| unsafe { libc::waitid(libc::P_PID, self.child.id(), info.as_mut_ptr(), options) }).is_ok() {
            // SAFETY: `waitid` has filled it in.
            if has_ended(unsafe { info.assume_init_ref() }.si_code) {
                return;
            }
            std::thread::sleep(super::TICK);
        }
    }

    pub fn usage(&self) -> Usage {
        let add = |sum: Usage, one: Usage| Usage {
            cpu: sum.cpu + one.cpu,
            memory: sum.memory + one.memory,
            is_busy: sum.is_busy.max(one.is_busy),
        };
        let members = members(self.leader());
        let of_the_program = if self.report.is_some() { &members[1..] } else { &members[..] };
        let usage = of_the_program.iter().copied().map(flavour::usage).fold(Usage::default(), add);
        self.note_members(members);
        usage
    }

    pub fn kill(&self) {
        signal_tree(self.leader(), libc::SIGKILL);
    }

    /// The leader's status, its CPU time with that of the children it waited for, and its peak memory if known.
    pub fn reap(self) -> io::Result<(ExitStatus, Usage)> {
        change_trees(|trees| drop(trees.remove(&self.leader())));
        let reaped = reap(self.leader());
        flavour::sweep_after(self.leader());
        #[cfg(target_os = "linux")]
        if let Some(measured) = self.report.as_deref().and_then(super::meter::read) {
            return measured;
        }
        let (status, usage) = reaped?;
        Ok((status, Usage { memory: flavour::own_peak(usage.memory), ..usage }))
    }
}

/// On macOS, `waitid` also returns for a child that was only stopped, as by Ctrl-Z.
fn has_ended(code: libc::c_int) -> bool {
    matches!(code, libc::CLD_EXITED | libc::CLD_KILLED | libc::CLD_DUMPED)
}

fn members(leader: pid_t) -> Vec<pid_t> {
    let (mut members, mut visited) = (vec![leader], 0);
    while let Some(&member) = members.get(visited) {
        members.extend(flavour::children(member));
        visited += 1;
    }
    members
}

fn signal_tree(leader: pid_t, number: libc::c_int) {
    // A member may have left the group, and can be found only while its parent lives.
    let members = members(leader);
    [-leader].into_iter().chain(members).for_each(|target| signal(target, number));
}

pub fn signal(target: pid_t, number: libc::c_int) {
    // SAFETY: `kill` touches no memory.
    unsafe { libc::kill(target, number) };
}

pub fn reap(child: pid_t) -> io::Result<(ExitStatus, Usage)> {
    let (mut status, mut usage) = (0, MaybeUninit::<libc::rusage>::zeroed());
    // SAFETY: both pointers are valid for the writes.
    retry(|| unsafe { libc::wait4(child, &mut status, 0, usage.as_mut_ptr()) })?;
    // SAFETY: `wait4` has filled it in.
    let usage = unsafe { usage.assume_init() };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let (cpu, memory) = (time(usage.ru_utime) + time(usage.ru_stime), usage.ru_maxrss as u64 * flavour::MAXRSS_UNIT);
    Ok((ExitStatus::from_raw(status), Usage { cpu, memory, is_busy: Some(true) }))
}

fn retry(mut call: impl FnMut() -> i32) -> io::Result<()> {
    while call() < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

/// A large stack, as far as the system allows, and no core dump. Programs inherit these from us.
fn set_limits() {
    for (resource, wanted) in [(libc::RLIMIT_STACK, STACK_BYTES), (libc::RLIMIT_CORE, 0)] {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: `limit` is valid for the write and for the read.
        unsafe {
            if libc::getrlimit(resource, &mut limit) == 0 {
                limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                libc::setrlimit(resource, &limit);
            }
        }
    }
}

pub fn describe(status: ExitStatus) -> Text {
    match (status.signal(), status.code().unwrap_or_default()) {
        (Some(libc::SIGSEGV), _) => endings::BAD_ACCESS,
        (Some(libc::SIGFPE), _) => endings::ARITHMETIC,
        (Some(libc::SIGABRT), _) => endings::ABORT,
        (Some(signal), _) => text!("signal {signal}", "시그널 {signal}"),
        (None, code) => endings::exit_status(code),
    }
}

#[test]
fn a_stopped_child_has_not_ended() {
    let codes = [libc::CLD_STOPPED, libc::CLD_CONTINUED, libc::CLD_EXITED, libc::CLD_KILLED];
    assert_eq!(codes.map(has_ended), [false, false, true, true]);
}
