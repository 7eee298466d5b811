//! Finds what a Java file must be called, and which class to start.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::lexer::{Syntax, code_only, pattern};

/// A longer class name would not fit in a file's name.
const LONGEST_NAME: usize = 80;
const DEEPEST_ENTRY: usize = 8;

static PACKAGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\A\s*package\s+([\w$.\s]+);"));
static TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w$]+|\S"));

pub struct JavaOutline {
    /// The source with ASCII names, since a JVM passes others through the system's code page.
    pub text: String,
    /// Each stand-in, and the name that it stands for.
    pub stand_ins: Vec<(String, String)>,
    /// javac demands the name of the public class.
    pub file_stem: String,
    pub package: Option<String>,
    /// The class that holds `main`, without its package.
    pub entry: Option<String>,
}

impl JavaOutline {
    pub fn new(source: &str) -> Self {
        let (text, stand_ins) = with_ascii_names(source);
        let code = code_only(&text, Syntax::Braces);
        let package = PACKAGE.captures(&code).map(|found| found[1].split_whitespace().collect());
        let tokens: Vec<_> = TOKEN.find_iter(&code).map(|token| token.as_str()).collect();
        let (public, mains) = classes(&tokens);
        let file_stem = public.unwrap_or("Main").to_owned();
        let preference = |main: &MainMethod| (!main.takes_strings, main.class != "Main", main.class != file_stem);
        let entry = mains.into_iter().min_by_key(preference).map(|main| main.class);
        Self { text, stand_ins, file_stem, package, entry }
    }
}

struct MainMethod {
    class: String,
    takes_strings: bool,
}

fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The public top-level class, and every `main`.
fn classes<'a>(tokens: &[&'a str]) -> (Option<&'a str>, Vec<MainMethod>) {
    let (mut public, mut mains) = (None, Vec::new());
    // For each open brace, the class that it begins.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..]
                if name.bytes().all(|b| is_name_part(b.into())) && name.is_ascii() =>
            {
                declared = Some(name);
                public = public.or(declared.filter(|_| is_public && open.is_empty()));
            }
            ["void", "main", "(", ref rest @ ..] if open.len() <= DEEPEST_ENTRY && open.iter().all(Option::is_some) => {
                // Since Java 25, `main` may stand outside any class.
                let path: Vec<_> = open.iter().flatten().copied().collect();
                let class = if path.is_empty() { "Main".to_owned() } else { path.join("$") };
                mains.push(MainMethod { class, takes_strings: rest.iter().take(6).any(|&token| token == "String") });
            }
            [mark @ ("{" | "}" | ";"), ..] => {
                match mark {
                    "{" => open.push(declared),
                    "}" => drop(open.pop()),
                    _ => {}
                }
                (declared, is_public) = (None, false);
            }
            _ => {}
        }
    }
    (public, mains)
}

fn with_ascii_names(source: &str) -> (String, Vec<(String, String)>) {
    let code = code_only(source, Syntax::Braces);
    let (mut text, mut stand_ins, mut copied, mut at) = (String::new(), HashMap::new(), 0, 0);
    for piece in code.split_inclusive(|c| !is_name_part(c)) {
        let name = piece.trim_end_matches(|c| !is_name_part(c));
        if !name.is_ascii() || name.len() > LONGEST_NAME {
            text.push_str(&source[copied..at]);
            copied = at + name.len();
            let fresh = format!("name_{}_0f_ours", stand_ins.len());
            text.push_str(stand_ins.entry(name).or_insert(fresh));
        }
        at += piece.len();
    }
    (text + &source[copied..], stand_ins.into_iter().map(|(name, stand_in)| (stand_in, name.to_owned())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "public static void main(String[] args) {}";

    #[test]
    fn the_entry_class_is_the_one_with_main() {
        for (source, stem, entry) in [
            (format!("class Gear {{ Class<?> c = Gear.class; }} public final class B {{ {MAIN} }}"), "B", Some("B")),
            (format!("public class A {{ static class In {{ {MAIN} }} }}"), "A", Some("A$In")),
            (format!("class Old {{ {MAIN} }} class Main {{ {MAIN} }}"), "Main", Some("Main")),
            (format!("class A {{ void main(int n) {{}} }} class B {{ {MAIN} }}"), "Main", Some("B")),
            (
                format!("/* public class X {{ {MAIN} }} */ class A {{ char c = '{{'; public class B {{}} }}"),
                "Main",
                None,
            ),
        ] {
            let outline = JavaOutline::new(&source);
            assert_eq!((&*outline.file_stem, outline.entry.as_deref()), (stem, entry), "{source}");
        }
    }

    #[test]
    fn korean_names_get_stand_ins_and_korean_strings_stay() {
        let outline = JavaOutline::new(&format!(
            "package 풀이.a; // 주석\npublic class 톱니_1 {{ String s = \"톱니_1\"; {MAIN} }}"
        ));
        assert_eq!(outline.package.as_deref(), Some("name_0_0f_ours.a"));
        assert!(outline.stand_ins.contains(&(outline.entry.unwrap(), "톱니_1".to_owned())));
        assert!(outline.text.contains("\"톱니_1\""));
    }
}
