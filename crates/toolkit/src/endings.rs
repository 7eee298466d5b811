//! The ways in which a program crashes on a judge.

use base::text::{Text, text};

pub const BAD_ACCESS: Text = Text::new("a bad memory access (SIGSEGV)", "잘못된 메모리 접근(SIGSEGV)");
pub const ARITHMETIC: Text = Text::new("an arithmetic fault (SIGFPE)", "산술 오류(SIGFPE)");
pub const ABORT: Text = Text::new("an abort (SIGABRT)", "비정상 종료(SIGABRT)");

pub fn exit_status(code: i32) -> Text {
    text!("exit status {code}", "종료 코드 {code}")
}
