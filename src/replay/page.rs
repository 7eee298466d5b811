//! One HTML file that holds the player and a film.
//!
//! Users' text is only in the film, which is in Base64, and the player writes it as text nodes.

use std::io::{BufWriter, Write};

use base64::Engine;
use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::Film;
use crate::text::{Lang, Text};

const STYLES: [&str; 8] = [
    include_str!("player/theme.css"),
    include_str!("player/page.css"),
    include_str!("player/stage.css"),
    include_str!("player/grid.css"),
    include_str!("player/atlas.css"),
    include_str!("player/discs.css"),
    include_str!("player/cube.css"),
    include_str!("player/rings.css"),
];

/// Each comes after those that it imports.
const MODULES: [&str; 13] = [
    include_str!("player/film.js"),
    include_str!("player/dom.js"),
    include_str!("player/words.js"),
    include_str!("player/pieces.js"),
    include_str!("player/lead.js"),
    include_str!("player/tiles.js"),
    include_str!("player/atlas.js"),
    include_str!("player/discs.js"),
    include_str!("player/grid.js"),
    include_str!("player/cube.js"),
    include_str!("player/rings.js"),
    include_str!("player/stage.js"),
    include_str!("player/player.js"),
];

pub fn page(film: &Film, lang: Lang) -> String {
    // The modules become one, so their imports go.
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import "));
    let script = lines.collect::<Vec<_>>().join("\n");
    let style = STYLES.join("\n");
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

fn packed(film: &Film) -> String {
    let pack = || -> std::io::Result<Vec<u8>> {
        let mut encoder = BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::default()));
        serde_json::to_writer(&mut encoder, film)?;
        encoder.flush()?;
        encoder.into_inner()?.finish()
    };
    base64::engine::general_purpose::STANDARD.encode(pack().expect("writing to memory succeeds"))
}
