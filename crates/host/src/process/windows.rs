//! A process tree on Windows is a job object. The program starts suspended, so that it joins the
//! job before it can start a child.

#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{
    HANDLE, INVALID_HANDLE_VALUE, NTSTATUS, RtlNtStatusToDosError, STATUS_ACCESS_VIOLATION,
    STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, INFINITE, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    PROCESS_VM_READ, WaitForSingleObject,
};

use super::watch::Usage;
use base::text::{Text, text};

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 1024],
}

pub struct Tree {
    pub child: Child,
    job: OwnedHandle,
}

impl Tree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // SAFETY: it takes no pointer. Children inherit the mode, so a crash opens no dialog.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let job = new_job()?;
        // In a group of its own, the program leaves Ctrl-C to us.
        let mut child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        // SAFETY: both handles are open.
        let joined = check(unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) });
        if let Err(error) = joined.and_then(|()| resume(&child)) {
            child.kill()?;
            return Err(error);
        }
        Ok(Self { child, job })
    }

    pub fn wait_for_exit(&self) {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), INFINITE) };
    }

    /// Memory is the sum of the working sets. The job's own figure is of committed memory, which a runtime may never touch.
    pub fn usage(&self) -> Usage {
        let mut members = Members { assigned: 0, listed: 0, ids: [0; 1024] };
        let (job, size) = (self.job.as_raw_handle(), size_of_val(&members) as u32);
        // SAFETY: the buffer is as large as the size given.
        unsafe {
            QueryInformationJobObject(
                job,
                JobObjectBasicProcessIdList,
                (&raw mut members).cast(),
                size,
                ptr::null_mut(),
            )
        };
        let open = |&id: &usize| {
            // SAFETY: it takes no pointer.
            owned(unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, 0, id as u32) }).ok()
        };
        let processes = members.ids.iter().take(members.listed as usize).filter_map(open);
        let memory = processes.map(|process| counters(&process).WorkingSetSize as u64).sum();
        Usage { cpu: self.cpu(), memory, is_busy: None }
    }

    /// That of the whole job. Wine leaves it at 0, so there a busy program counts as resting.
    fn cpu(&self) -> Duration {
        let mut job = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (class, size) = (JobObjectBasicAccountingInformation, size_of_val(&job) as u32);
        // SAFETY: the handle is open, and the structure is of the class and the size given.
        unsafe {
            QueryInformationJobObject(self.job.as_raw_handle(), class, (&raw mut job).cast(), size, ptr::null_mut())
        };
        Duration::from_nanos(100 * (job.TotalKernelTime + job.TotalUserTime) as u64)
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// The first process's status and peak memory, and the job's CPU time.
    pub fn reap(mut self) -> io::Result<(ExitStatus, Usage)> {
        let (status, memory) = (self.child.wait()?, counters(&self.child).PeakWorkingSetSize as u64);
        Ok((status, Usage { cpu: self.cpu(), memory, is_busy: Some(true) }))
    }
}

/// Whether the console was made for this process, as by a double click, and so will close with it.
pub fn is_alone_in_its_console() -> bool {
    let mut ids = [0; 2];
    // SAFETY: the buffer holds as many ids as the count given.
    unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) == 1 }
}

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Takes over the handle that a call has just returned.
fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    check(i32::from(!handle.is_null() && handle != INVALID_HANDLE_VALUE))?;
    // SAFETY: the handle is valid, and nothing else closes it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// A job that ends its processes when it is closed, even if we are killed.
fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: null asks for default security and no name.
    let job = owned(unsafe { CreateJobObjectW(ptr::null(), ptr::null()) })?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (handle, size) = (job.as_raw_handle(), size_of_val(&limits) as u32);
    // SAFETY: the structure is of the class and the size given.
    check(unsafe {
        SetInformationJobObject(handle, JobObjectExtendedLimitInformation, (&raw const limits).cast(), size)
    })?;
    Ok(job)
}

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// The standard library keeps a child's thread handle to itself. The documented way to find it lists every thread on
/// the system, which can take a quarter of a second. This call has been in every Windows since XP.
fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the handle is open.
    let status = unsafe { NtResumeProcess(child.as_raw_handle()) };
    // SAFETY: it takes no pointer.
    if status < 0 { Err(io::Error::from_raw_os_error(unsafe { RtlNtStatusToDosError(status) } as i32)) } else { Ok(()) }
}

/// Zeros, if the system does not tell.
fn counters(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and the structure is as large as the size given.
    unsafe {
        K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size_of::<PROCESS_MEMORY_COUNTERS>() as u32)
    };
    counters
}

pub fn describe(status: ExitStatus) -> Text {
    match status.code().unwrap_or_default() {
        STATUS_ACCESS_VIOLATION => text!("a bad memory access (0xC0000005)", "잘못된 메모리 접근(0xC0000005)"),
        STATUS_STACK_OVERFLOW => text!("a stack overflow (0xC00000FD)", "스택 오버플로(0xC00000FD)"),
        STATUS_INTEGER_DIVIDE_BY_ZERO => text!("a division by zero (0xC0000094)", "0으로 나누기(0xC0000094)"),
        code @ ..-1024 => text!("exit status {code:#X}", "종료 코드 {code:#X}"),
        code => toolkit::endings::exit_status(code),
    }
}
