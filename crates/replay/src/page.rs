//! One HTML file that holds the player and a film.
//!
//! Users' text is only in the film, which is in Base64, and the player writes it as text nodes.

use std::collections::BTreeMap;
use std::io::{BufWriter, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::json;

use super::Film;
use base::text::{Lang, Text};

/// The names and texts of some files in a folder beside the caller.
#[macro_export]
macro_rules! embedded {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!($folder, $name)))),*]
    };
}

pub const STYLES: &[(&str, &str)] = embedded!("../player/":
    "theme.css" "page.css" "report.css" "stage.css" "grid.css" "atlas.css" "discs.css" "cube.css" "rings.css"
    "stepper.css"
);
pub const MODULES: &[(&str, &str)] = embedded!("../player/":
    "film.js" "dom.js" "update.js" "words.js" "pieces.js" "legibility.js" "lead.js" "tiles.js" "atlas.js" "discs.js" "grid.js" "cube.js"
    "rings.js" "stage.js" "player.js" "own-run.js" "values.js" "stepper.js" "report.js" "page.js"
);

pub fn page(film: &Film, lang: Lang) -> String {
    let style = STYLES.iter().map(|(_, style)| *style).collect::<Vec<_>>().join("\n");
    let tag = Text::new("en", "ko");
    include_str!("../player/page.html")
        .replace(r#"<html lang="en">"#, &format!(r#"<html lang="{}">"#, tag.get(lang)))
        .replace("<!-- style -->", &format!("<style>\n{style}</style>"))
        .replace("<!-- script -->", &scripts())
        .replace("<!-- film -->", &format!(r#"<script id="film" type="text/plain">{}</script>"#, packed(film)))
}

/// The modules stay modules. An import map holds each as an address that is its own text.
fn scripts() -> String {
    let mut imports = BTreeMap::new();
    for (name, text) in MODULES {
        // Such an address has no folder, so a relative import could not be resolved from it.
        let text = text.replace(r#" from "./"#, r#" from "player/"#);
        imports.insert(
            format!("player/{name}"),
            format!("data:text/javascript;charset=utf-8;base64,{}", STANDARD.encode(text)),
        );
    }
    let map = json!({"imports": imports});
    format!(r#"<script type="importmap">{map}</script><script type="module">import "player/page.js";</script>"#)
}

/// Whether a file that starts with these bytes is a page, of this release or of an earlier one.
pub fn is_page(start: &[u8]) -> bool {
    start.starts_with(b"<!doctype html>") && String::from_utf8_lossy(start).contains("<title>simjudge</title>")
}

pub fn packed(film: &Film) -> String {
    let pack = || -> std::io::Result<Vec<u8>> {
        let mut encoder = BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::default()));
        serde_json::to_writer(&mut encoder, film)?;
        encoder.flush()?;
        encoder.into_inner()?.finish()
    };
    STANDARD.encode(pack().expect("writing to memory succeeds"))
}
