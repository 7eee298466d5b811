//! One HTML file that holds the player and a film.
//!
//! Users' text is only in the film, which is in Base64, and the player writes it as text nodes.

use std::io::{BufWriter, Write};

use base64::Engine;
use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::Film;
use crate::text::{Lang, Text};

/// The names and texts of some files in a folder beside the caller.
macro_rules! embedded {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!($folder, $name)))),*]
    };
}
pub(crate) use embedded;

pub const STYLES: &[(&str, &str)] = embedded!("player/":
    "theme.css" "page.css" "report.css" "stage.css" "grid.css" "atlas.css" "discs.css" "cube.css" "rings.css"
);
/// Each comes after those that it imports.
pub const MODULES: &[(&str, &str)] = embedded!("player/":
    "film.js" "dom.js" "update.js" "words.js" "pieces.js" "lead.js" "tiles.js" "atlas.js" "discs.js" "grid.js" "cube.js"
    "rings.js" "stage.js" "player.js" "report.js" "page.js"
);

pub fn page(film: &Film, lang: Lang) -> String {
    // The modules become one, so their imports go.
    let lines = MODULES.iter().flat_map(|(_, module)| module.lines()).filter(|line| !line.starts_with("import "));
    let script = lines.collect::<Vec<_>>().join("\n");
    let style = STYLES.iter().map(|(_, style)| *style).collect::<Vec<_>>().join("\n");
    let tag = Text::new("en", "ko");
    include_str!("player/page.html")
        .replace(r#"<html lang="en">"#, &format!(r#"<html lang="{}">"#, tag.get(lang)))
        .replace("<!-- style -->", &format!("<style>\n{style}</style>"))
        .replace("<!-- script -->", &format!("<script type=\"module\">\n{script}\n</script>"))
        .replace("<!-- film -->", &format!(r#"<script id="film" type="text/plain">{}</script>"#, packed(film)))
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
    base64::engine::general_purpose::STANDARD.encode(pack().expect("writing to memory succeeds"))
}
