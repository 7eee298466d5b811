//! Runs the built `simjudge` as a user would. One test program, so that it links once.

mod checking;
mod docs;
mod exam_format;
mod files;
mod further;
mod generating;
#[cfg(unix)]
mod guarding;
mod history;
#[cfg(unix)]
mod interrupting;
mod judging;
mod learner;
mod messages;
mod moving;
mod practising;
#[cfg(unix)]
mod processes;
mod released;
mod replaying;
mod reviewing;
mod serving;
#[cfg(unix)]
mod setting_up;
mod solving;
mod support;
#[cfg(unix)]
mod timing;
mod toolchains;
