//! The page's own files, which are part of the program. Their paths are those in `crates/`, so imports work as written.

use std::borrow::Cow;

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
    embedded!("../web/": "frame.css" "lists.css" "statement.css" "solving.css" "exams.css" "panes.css");

/// `build.rs` bundles the first.
const EDITOR_MODULES: &[(&str, &str)] = &[
    ("editor.js", include_str!(concat!(env!("OUT_DIR"), "/editor.js"))),
    ("change.js", include_str!("../editor/change.js")),
];

/// The styles that `style.css` imports, as one sheet. The site's bundler makes the same of it.
fn whole_style() -> String {
    let mut whole = String::new();
    for import in include_str!("../web/style.css").lines() {
        let is_named = |name: &str| import.contains(&format!("/{name}")) || import.contains(&format!("\"{name}"));
        let (_, style) = replay::STYLES.iter().chain(STYLES).find(|(name, _)| is_named(name)).expect("it is embedded");
        whole += style;
    }
    whole
}

/// Its media type and its text.
pub fn file(path: &str) -> Option<(&'static str, Cow<'static, str>)> {
    let (modules, name) = match path.rsplit_once('/')? {
        ("app/web", "style.css") => return Some(("text/css; charset=utf-8", whole_style().into())),
        ("app/web", name) => (MODULES, name),
        ("app/editor", name) => (EDITOR_MODULES, name),
        ("replay/player", name) => (replay::MODULES, name),
        _ => return None,
    };
    let (_, text) = modules.iter().find(|(known, _)| *known == name)?;
    Some(("text/javascript; charset=utf-8", (*text).into()))
}

#[test]
fn every_style_is_imported_once() {
    let whole = whole_style();
    for (name, style) in replay::STYLES.iter().chain(STYLES) {
        assert_eq!(whole.matches(style).count(), 1, "{name}");
    }
}
