//! Runs the built `simjudge` as a user would. One test program, so that it links once.

mod judging;
mod programs;
mod support;
