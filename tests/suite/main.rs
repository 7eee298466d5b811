//! Runs the built `simjudge` as a user would. One test program, so that it links once.

mod docs;
mod files;
mod generating;
mod judging;
mod messages;
#[cfg(unix)]
mod processes;
mod released;
mod replaying;
mod solving;
mod support;
#[cfg(unix)]
mod timing;
