//! macOS lists processes through libproc. It cannot adopt orphans, so one that has left both its
//! group and its parent is beyond reach.

#![allow(unsafe_code)]

use std::io;
use std::mem::MaybeUninit;
use std::process::{Child, Command};

use libc::{c_int, pid_t};

pub const MAXRSS_UNIT: u64 = 1;

pub fn spawn(mut command: Command) -> io::Result<Child> {
    command.spawn()
}

/// Orphans go to `launchd`, so there is none to sweep.
pub fn sweep_after(_reaped: pid_t) {}

pub fn children(parent: pid_t) -> Vec<pid_t> {
    let mut ids: [pid_t; 1024] = [0; 1024];
    // SAFETY: the buffer is as large as the size given.
    unsafe { libc::proc_listchildpids(parent, ids.as_mut_ptr().cast(), size_of_val(&ids) as c_int) };
    ids.into_iter().take_while(|&id| id > 0).collect()
}

pub fn resident_bytes(process: pid_t) -> u64 {
    let mut info = MaybeUninit::<libc::proc_taskinfo>::zeroed();
    // SAFETY: the buffer is as large as the size given, and its zeros are a valid value if the call fails.
    unsafe {
        libc::proc_pidinfo(process, libc::PROC_PIDTASKINFO, 0, info.as_mut_ptr().cast(), size_of_val(&info) as c_int);
        info.assume_init().pti_resident_size
    }
}
