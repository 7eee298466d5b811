//! Runs the built `simjudge` as a user would. One test program, so that it links once.

mod checking;
mod docs;
mod files;
mod generating;
mod history;
mod judging;
mod messages;
mod practising;
#[cfg(unix)]
mod processes;
mod released;
mod replaying;
mod serving;
mod solving;
mod support;
#[cfg(unix)]
mod timing;
mod toolchains;
