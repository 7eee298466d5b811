//! A process tree on Unix is a process group.

#![allow(unsafe_code)]

use std::io;
use std::mem::MaybeUninit;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, RwLock};
use std::time::Duration;

use libc::pid_t;

#[cfg(target_os = "linux")]
use super::linux as flavour;
#[cfg(target_os = "macos")]
use super::macos as flavour;
use super::watch::Usage;
use crate::judge::limits::STACK_BYTES;
use crate::text::{Text, text};

/// The leaders of the trees that are running.
static LEADERS: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());
/// Shared while a tree starts, so that none slips past a pause.
static STARTING: RwLock<()> = RwLock::new(());

/// Stops every program, calls `wait`, and lets them go on. They are in groups of their own, which Ctrl-Z misses.
pub fn pause_all(wait: impl FnOnce()) {
    let _nothing_starts = STARTING.write();
    // While this is held no leader is reaped, so its id cannot pass to another process.
    let leaders = LEADERS.lock().expect("no holder panics");
    let signal_all = |number| leaders.iter().for_each(|&leader| signal_tree(leader, number));
    signal_all(libc::SIGSTOP);
    wait();
    signal_all(libc::SIGCONT);
}

pub struct Tree {
    pub child: Child,
}

impl Tree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // SAFETY: between fork and exec, the hook only makes system calls, which take no lock and allocate nothing.
        unsafe { command.process_group(0).pre_exec(set_limits) };
        let _starting = STARTING.read();
        let tree = Self { child: flavour::spawn(command)? };
        LEADERS.lock().expect("no holder panics").push(tree.leader());
        Ok(tree)
    }

    fn leader(&self) -> pid_t {
        self.child.id() as pid_t
    }

    /// Leaves the leader unreaped, so that its id cannot pass to another process before [`Tree::kill`].
    pub fn wait_for_exit(&self) {
        let mut info = MaybeUninit::zeroed();
        // SAFETY: `info` is valid for the write.
        let _ = retry(|| unsafe {
            libc::waitid(libc::P_PID, self.child.id(), info.as_mut_ptr(), libc::WEXITED | libc::WNOWAIT)
        });
    }

    pub fn usage(&self) -> Usage {
        let add = |sum: Usage, one: Usage| Usage {
            cpu: sum.cpu + one.cpu,
            memory: sum.memory + one.memory,
            is_busy: sum.is_busy.max(one.is_busy),
        };
        members(self.leader()).into_iter().map(flavour::usage).fold(Usage::default(), add)
    }

    pub fn kill(&self) {
        signal_tree(self.leader(), libc::SIGKILL);
    }

    /// The leader's status, its CPU time with that of the children it waited for, and its peak memory.
    pub fn reap(self) -> io::Result<(ExitStatus, Usage)> {
        LEADERS.lock().expect("no holder panics").retain(|&leader| leader != self.leader());
        let reaped = reap(self.leader());
        flavour::sweep_after(self.leader());
        reaped
    }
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

/// A large stack, as far as the system allows, and no core dump.
fn set_limits() -> io::Result<()> {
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
    Ok(())
}

pub fn describe(status: ExitStatus) -> Text {
    match (status.signal(), status.code().unwrap_or_default()) {
        (Some(libc::SIGSEGV), _) => text!("a bad memory access (SIGSEGV)", "잘못된 메모리 접근(SIGSEGV)"),
        (Some(libc::SIGFPE), _) => text!("an arithmetic fault (SIGFPE)", "산술 오류(SIGFPE)"),
        (Some(libc::SIGABRT), _) => text!("an abort (SIGABRT)", "비정상 종료(SIGABRT)"),
        (Some(signal), _) => text!("signal {signal}", "시그널 {signal}"),
        (None, code) => text!("exit status {code}", "종료 코드 {code}"),
    }
}
