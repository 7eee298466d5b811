//! The page's own files, which are part of the program. Their paths are those in `crates/`, so imports work as written.

use replay::embedded;

pub const SHELL: &str = include_str!("../web/index.html");
const MODULES: &[(&str, &str)] = embedded!("../web/":
    "carrier.js" "server.js" "words.js" "parts.js" "memory.js" "outbox.js" "draft.js" "versions.js"
    "problems.js" "statement.js" "code.js"
    "search.js" "tabs.js" "splitter.js" "panes.js" "outcome.js" "own-input.js" "replays.js" "verdict.js" "latest.js"
    "jobs.js" "runs.js" "solving.js" "submission.js" "history.js" "moving.js" "help.js" "review.js"
    "exams.js" "room.js" "results.js" "main.js"
);
const STYLES: &[(&str, &str)] =
    embedded!("../web/": "style.css" "frame.css" "lists.css" "statement.css" "solving.css" "exams.css" "panes.css");

/// `build.rs` bundles the first.
const EDITOR_MODULES: &[(&str, &str)] = &[
    ("editor.js", include_str!(concat!(env!("OUT_DIR"), "/editor.js"))),
    ("change.js", include_str!("../editor/change.js")),
];

/// Its media type and its text.
pub fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let (folder, name) = path.rsplit_once('/')?;
    let is_a_style = name.ends_with(".css");
    let files = match (folder, is_a_style) {
        ("app/web", false) => MODULES,
        ("app/web", true) => STYLES,
        ("app/editor", false) => EDITOR_MODULES,
        ("replay/player", false) => replay::MODULES,
        ("replay/player", true) => replay::STYLES,
        _ => return None,
    };
    let (_, text) = files.iter().find(|(known, _)| *known == name)?;
    Some((if is_a_style { "text/css; charset=utf-8" } else { "text/javascript; charset=utf-8" }, text))
}
