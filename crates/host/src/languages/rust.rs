//! Rust, as one file with no dependencies.

use super::tools::Tools;
use super::{EXECUTABLE, Recipe, Setup, Word};
use base::error::Result;
use base::text::pattern;
use judge::Source;
use toolkit::syntax::Parsed;

const FILE: &str = "submitted.rs";

pub const RUST: Setup = Setup {
    echo: r#"fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap()); }"#,
    grammar: tree_sitter_rust::LANGUAGE,
    tools: &TOOLS,
    recipe: |source, parsed, _| recipe(source, parsed),
};

static TOOLS: Tools =
    Tools { title: "Rust", commands: &["rustc"], version_flag: "--version", sources: ["https://rustup.rs"; 3] };

fn recipe(source: &Source, parsed: &Parsed) -> Result<Recipe> {
    let compiler = TOOLS.find()?;
    let arguments = format!("--edition 2021 -O -A warnings {FILE} -o {EXECUTABLE}");
    let reads_elsewhere = pattern(r"\b(?:include\w*|\w*env)\s*!|\bpath\s*=").is_match(&parsed.code);
    Ok(Recipe {
        reads_elsewhere,
        ..Recipe::new(FILE, &source.text, compiler, &arguments, vec![Word::Built(EXECUTABLE)])
    })
}
