//! Tells code from comments and string literals, which is all that the inspections need.

use std::sync::LazyLock;

use regex_lite::{Match, Regex};

#[derive(Clone, Copy)]
pub enum Syntax {
    /// C and the languages that borrowed its comments.
    Braces,
    Python,
}

/// A missing closing quote ends at the end of the line or file, so that the search stays linear.
const QUOTED: &str = r#""""(?s:.*?)(?:"""|\z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"#;

static BRACES: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"//.*|/\*(?s:.*?)(?:\*/|\z)|`[^`]*`?|{QUOTED}")));
static PYTHON: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"#.*|'''(?s:.*?)(?:'''|\z)|{QUOTED}")));

pub fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("the pattern is valid")
}

fn comments_and_literals(text: &str, syntax: Syntax) -> impl Iterator<Item = Match<'_>> {
    match syntax {
        Syntax::Braces => BRACES.find_iter(text),
        Syntax::Python => PYTHON.find_iter(text),
    }
}

/// String literals, with their quotes.
pub fn literals(text: &str, syntax: Syntax) -> impl Iterator<Item = Match<'_>> {
    comments_and_literals(text, syntax).filter(|found| found.as_str().starts_with(['"', '\'', '`']))
}

/// The text with a space for each byte of a comment or literal, so that positions stay.
pub fn code_only(text: &str, syntax: Syntax) -> String {
    let mut code = String::with_capacity(text.len());
    for found in comments_and_literals(text, syntax) {
        code.push_str(&text[code.len()..found.start()]);
        code.extend(found.as_str().bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    code.push_str(&text[code.len()..]);
    code
}
