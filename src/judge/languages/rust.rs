//! Rust, as one file with no dependencies.

use super::toolchain::Toolchain;
use super::{EXECUTABLE, Language, Recipe, Word};
use crate::error::Result;
use crate::judge::limits::Allowance;
use crate::judge::source::{Source, Syntax, code_only, pattern};

const FILE: &str = "submitted.rs";

pub const RUST: Language = Language {
    id: "rust",
    title: "Rust",
    extensions: &["rs"],
    usual_name: "solution.rs",
    echo: r#"fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap()); }"#,
    syntax: Syntax::Braces,
    allowance: Allowance::NONE,
    toolchain: &TOOLS,
    recipe: |source, _| recipe(source),
};

static TOOLS: Toolchain =
    Toolchain { title: "Rust", commands: &["rustc"], version_flag: "--version", sources: ["https://rustup.rs"; 3] };

fn recipe(source: &Source) -> Result<Recipe> {
    let compiler = TOOLS.find()?;
    let arguments = format!("--edition 2021 -O -A warnings {FILE} -o {EXECUTABLE}");
    let reads_elsewhere =
        pattern(r"\b(?:include\w*|\w*env)\s*!|\bpath\s*=").is_match(&code_only(&source.text, Syntax::Braces));
    Ok(Recipe {
        reads_elsewhere,
        ..Recipe::new(FILE, &source.text, compiler, &arguments, vec![Word::Built(EXECUTABLE)])
    })
}
