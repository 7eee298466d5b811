//! JavaScript, with Node.js. Its build is a syntax check.

use super::tools::Tools;
use super::{Recipe, Setup, Word, plain};
use base::error::Result;
use base::text::pattern;
use judge::Source;
use judge::limits::{Limits, MEGABYTE};
use toolkit::syntax::Parsed;

const PRELOAD: &str = "dev-stdin.cjs";
/// In KB, as on the original judge. On macOS it must stay below what the system gives.
const STACK: &str = if cfg!(target_os = "macos") { "--stack-size=61440" } else { "--stack-size=65536" };

pub const JAVASCRIPT: Setup = Setup {
    echo: "console.log(require('fs').readFileSync('/dev/stdin', 'utf8'));",
    grammar: tree_sitter_javascript::LANGUAGE,
    tools: &TOOLS,
    recipe,
};

static TOOLS: Tools = Tools {
    title: "Node.js",
    commands: &["node", "nodejs"],
    version_flag: "--version",
    sources: ["winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"],
};

fn recipe(source: &Source, parsed: &Parsed, limits: &Limits) -> Result<Recipe> {
    let node = TOOLS.find()?;
    // The extension decides the kind of module, so that no `package.json` further up can.
    let imports = pattern(r"(?m)(?:^|;)\s*(?:import|export)[\s{*]").is_match(&parsed.code);
    let file = if imports || source.name.ends_with(".mjs") { "submitted.mjs" } else { "submitted.cjs" };
    let heap = format!("--max-old-space-size={}", limits.memory / MEGABYTE);
    let launch =
        vec![plain(&node.path), plain(heap), plain(STACK), plain("--require"), Word::Built(PRELOAD), Word::Script];
    let mut recipe = Recipe::new(file, &source.text, node, &format!("--check {file}"), launch);
    recipe.files.push((PRELOAD.to_owned(), include_str!("dev-stdin.cjs").to_owned()));
    Ok(recipe)
}
