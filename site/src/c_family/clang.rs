//! The runs of Clang for one program. `workers/clang.js` makes them.

use std::time::Duration;

use base::error::Result;
use base::text::{Text, pattern};
use judge::limits::STACK_BYTES;
use rewrite::Dialect;
use serde::Deserialize;
use serde_json::json;
use toolkit::c_family::{ALL_HEADERS, CPP_17, CPP_20, DEFINITIONS, LENIENT_C, LENIENT_CPP, stand_in};

use super::arrays::Zeroed;
use super::names::Hidden;
use super::{parse, widths};
use crate::browser;
use crate::sandbox::Folder;

const HEADER: (&str, &str) = ("browser.h", include_str!("../../runtime/browser.h"));
/// The functions that the sandbox has, and the library has not.
const IMPORTS: (&str, &str) = ("imports.txt", "system\n");
/// On a judge these two crash. Here a null pointer leads to ordinary memory.
const TRAPPING: &str = "-fsanitize=null,return -fsanitize-trap=all";
const TARGET: &str = "-fno-exceptions -D_WASI_EMULATED_PROCESS_CLOCKS -I include";
const LINKING: &str = "-o program -lc-printscan-long-double -lwasi-emulated-process-clocks \
    -Wl,--allow-undefined-file=imports.txt,--fatal-warnings,--stack-first";
/// Clang takes about so many times as long here as on a computer. A budget is not charged for that.
const SLOWNESS: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    C,
    Cpp17,
    Cpp20,
}

#[derive(Clone)]
pub struct Recipe {
    version: Version,
    /// The library's headers that the source begins with. They are precompiled, and kept from edit to edit.
    opening: String,
    hidden: Hidden,
    zeroed: Zeroed,
    is_widened: bool,
}

#[derive(Deserialize)]
pub struct Said {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
    milliseconds: f64,
}

impl Said {
    pub fn effort(&self) -> Duration {
        browser::duration_of(self.milliseconds) / SLOWNESS
    }
}

/// Up to the first line that could change what a header means.
fn opening_of(code: &str) -> String {
    let harmless = pattern(r"^\s*(?:#\s*pragma\b.*|#\s*define\s+_CRT_\w+.*)?\s*$");
    let inclusion = pattern(r"^\s*#\s*include\s*<([\w/.+]+)>\s*$");
    let mut opening = String::new();
    for line in code.lines() {
        match inclusion.captures(line) {
            Some(found) => opening += &format!("#include <{}>\n", &found[1]),
            None if harmless.is_match(line) => {}
            None => break,
        }
    }
    opening
}

fn words(arguments: &str) -> Vec<&str> {
    arguments.split_whitespace().collect()
}

impl Recipe {
    /// `code` has no comments and no literals.
    pub fn new(version: Version, code: &str) -> Self {
        let is_usual = version == Version::Cpp17;
        Self {
            version,
            opening: if is_usual { opening_of(code) } else { String::new() },
            hidden: if version == Version::C { Hidden::default() } else { Hidden::in_program(code) },
            zeroed: Zeroed::default(),
            is_widened: true,
        }
    }

    pub fn dialect(&self) -> Dialect {
        if self.version == Version::C { Dialect::C } else { Dialect::Cpp }
    }

    pub fn file(&self) -> &'static str {
        if self.version == Version::C { "submitted.c" } else { "submitted.cpp" }
    }

    pub fn keep_widths(&mut self) {
        self.is_widened = false;
    }

    pub fn with_zeroed(&self, zeroed: Zeroed) -> Self {
        Self { zeroed, ..self.clone() }
    }

    /// The same, for a build whose headers mean something else.
    pub fn without_opening(&self) -> Self {
        Self { opening: String::new(), ..self.clone() }
    }

    pub fn widens(&self, text: &str) -> bool {
        widths::widened(text, &parse(text, self.dialect()), self.dialect()) != text
    }

    /// Every line stays where it was.
    pub fn rewritten(&self, text: &str) -> String {
        let text = self.zeroed.filled(text, &parse(text, self.dialect()).code);
        let text = self.hidden.renamed(&text, &parse(&text, self.dialect()).code);
        if self.is_widened { widths::widened(&text, &parse(&text, self.dialect()), self.dialect()) } else { text }
    }

    pub fn in_users_terms(&self, message: &str, name: &str) -> String {
        Hidden::restored(message).replace(self.file(), name)
    }

    /// Runs Clang with the language's options and these, and gives the file `program` if it makes one.
    pub fn run(&self, options: &str, mut files: Folder) -> Result<(Said, Vec<u8>)> {
        let language = match self.version {
            Version::C => format!("clang {LENIENT_C}"),
            Version::Cpp17 => format!("clang++ {CPP_17} {LENIENT_CPP}"),
            Version::Cpp20 => format!("clang++ {CPP_20} {LENIENT_CPP}"),
        };
        let common = format!("{language} {DEFINITIONS} {TARGET} {TRAPPING}");
        files.extend([HEADER, IMPORTS].map(|(name, text)| (name.to_owned(), text.to_owned())));
        files.insert(format!("include/{ALL_HEADERS}"), stand_in());
        let arguments = format!("{common} {options}");
        let mut opening = None;
        if !self.opening.is_empty() {
            // It is made at one level of optimisation, and serves for all. A file would be written far more slowly.
            let making = format!("{common} -w -O2 -fpch-instantiate-templates -x c++-header opening.h -o -");
            opening = Some(json!({"text": self.opening, "words": words(&making)}));
        }
        browser::ask_with_bytes("compile", json!({"words": words(&arguments), "files": files, "opening": opening}), &[])
    }

    /// `options` name any other files to compile.
    pub fn link(&self, options: &str, text: &str, mut files: Folder) -> Result<(Said, Vec<u8>)> {
        let file = self.file();
        files.insert(file.to_owned(), self.rewritten(text));
        let streams = if self.version != Version::C && pattern(r"\bcin\b").is_match(text) { "streams.o" } else { "" };
        self.run(
            &format!("-w -include {} {options} {file} {streams} {LINKING},-z,stack-size={STACK_BYTES}", HEADER.0),
            files,
        )
    }

    pub fn build(&self, text: &str) -> Result<std::result::Result<Vec<u8>, String>> {
        // The library would link without a `main`, and crash.
        let has_main = pattern(r"\bmain\b").is_match(&parse(text, self.dialect()).code);
        let options = if has_main { "-O2 -s" } else { "-Wl,--export=main" };
        let (said, program) = self.link(options, text, Folder::new())?;
        Ok(if said.succeeded { Ok(program) } else { Err(said.stderr) })
    }

    /// Only reads the source, at its own widths.
    pub fn read(&self, options: &str, text: &str) -> Result<Said> {
        let file = self.file();
        let text = Self { is_widened: false, ..self.clone() }.rewritten(text);
        Ok(self.run(&format!("{options} -fsyntax-only {file}"), [(file.to_owned(), text)].into())?.0)
    }

    pub fn check(&self, text: &str) -> Result<std::result::Result<(), Text>> {
        let said = self.read("-w", text)?;
        Ok(if said.succeeded { Ok(()) } else { Err(Text::neutral(said.stderr)) })
    }
}

#[test]
fn the_opening_ends_where_the_program_could_change_a_header() {
    let code = "#define _CRT_SECURE_NO_WARNINGS\n#include<vector>\n\n# include <bits/stdc++.h> \n#define int long\n#include <set>\n";
    assert_eq!(opening_of(code), "#include <vector>\n#include <bits/stdc++.h>\n");
}
