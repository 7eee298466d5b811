//! A process tree on Unix is a process group.

#![allow(unsafe_code)]

use std::io;
use std::mem::MaybeUninit;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use libc::pid_t;

#[cfg(target_os = "linux")]
use super::linux as flavour;
#[cfg(target_os = "macos")]
use super::macos as flavour;
use crate::judge::limits::STACK_BYTES;
use crate::text::{Text, text};

pub struct Tree {
    pub child: Child,
}

impl Tree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // SAFETY: between fork and exec, the hook only makes system calls, which take no lock and allocate nothing.
        unsafe { command.process_group(0).pre_exec(set_limits) };
        flavour::spawn(command).map(|child| Self { child })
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

    /// The resident bytes of the whole tree now.
    pub fn memory(&self) -> u64 {
        self.members().into_iter().map(flavour::resident_bytes).sum()
    }

    fn members(&self) -> Vec<pid_t> {
        let (mut members, mut visited) = (vec![self.leader()], 0);
        while let Some(&member) = members.get(visited) {
            members.extend(flavour::children(member));
            visited += 1;
        }
        members
    }

    pub fn kill(&self) {
        // A member may have left the group, and can be found only while its parent lives.
        let members = self.members();
        kill(-self.leader());
        members.into_iter().for_each(kill);
    }

    /// The leader's status and peak memory.
    pub fn reap(self) -> io::Result<(ExitStatus, u64)> {
        let reaped = reap(self.leader());
        flavour::sweep_after(self.leader());
        reaped
    }
}

pub fn kill(target: pid_t) {
    // SAFETY: `kill` touches no memory.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

pub fn reap(child: pid_t) -> io::Result<(ExitStatus, u64)> {
    let (mut status, mut usage) = (0, MaybeUninit::<libc::rusage>::zeroed());
    // SAFETY: both pointers are valid for the writes.
    retry(|| unsafe { libc::wait4(child, &mut status, 0, usage.as_mut_ptr()) })?;
    // SAFETY: `wait4` has filled it in.
    let peak = unsafe { usage.assume_init() }.ru_maxrss as u64;
    Ok((ExitStatus::from_raw(status), peak * flavour::MAXRSS_UNIT))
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
