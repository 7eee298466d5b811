//! Results go to standard output, and all else to standard error. Colour follows the terminal and `NO_COLOR`.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::text::{Lang, Text};

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const STRONG: Style = Style::new().bold();

pub fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn print_lines(lines: &[String]) -> io::Result<()> {
    anstream::stdout().write_all((lines.join("\n") + "\n").as_bytes())
}

/// A failure to write here has nowhere to be reported.
fn to_standard_error(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn remark(text: &Text, lang: Lang) {
    to_standard_error(text.get(lang));
}

pub fn error(message: &str, lang: Lang) {
    to_standard_error(&format!("{} {message}", styled(BAD, Text::new("error:", "오류:").get(lang))));
}
