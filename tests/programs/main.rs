//! The second tier: real programs, judged on whole suites. `cargo test --test programs [NAME]` runs it.

mod cases;
#[allow(dead_code, reason = "the first tier uses the rest")]
#[path = "../suite/support.rs"]
mod support;

fn main() {
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), cases::trials()).exit();
}
