//! Lays out text in terminal columns, where a Korean letter takes two.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The width that reports and statements are laid out for.
pub const SCREEN: usize = 80;

/// A position or a sum, which reads badly on two lines.
static FORMULA: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\(-?\d+, -?\d+\)|-?\w+( [-+*/x] \d+)+( = -?\d+)?").expect("the pattern is valid"));
const GLUE: &str = "\u{a0}";

pub fn width(text: &str) -> usize {
    text.width()
}

pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

pub fn centred(text: &str, columns: usize) -> String {
    padded(&(" ".repeat(columns.saturating_sub(text.width()) / 2) + text), columns)
}

pub fn clipped(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used + 3 <= columns
    };
    text.chars().take_while(fits).chain("...".chars()).collect()
}

/// Breaks at spaces only, as Korean prose does too. Lines that start with a space are diagrams, and stay.
pub fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        if paragraph.starts_with(' ') {
            lines.push(paragraph.to_owned());
            continue;
        }
        let is_list_item = paragraph.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok());
        let options = textwrap::Options::new(columns)
            .subsequent_indent(if is_list_item { "   " } else { "" })
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        let glued = FORMULA.replace_all(paragraph, |formula: &Captures| formula[0].replace(' ', GLUE));
        lines.extend(textwrap::wrap(&glued, options).into_iter().map(|line| line.replace(GLUE, " ")));
    }
    lines
}

/// Puts blocks of lines next to each other.
pub fn side_by_side(blocks: &[Vec<String>], gap: usize) -> Vec<String> {
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<_> = blocks.iter().map(|block| block_width(block) + gap).collect();
    let line = |row: usize| {
        let pieces =
            blocks.iter().zip(&widths).map(|(block, &width)| padded(block.get(row).map_or("", |line| line), width));
        pieces.collect::<String>().trim_end().to_owned()
    };
    (0..height).map(line).collect()
}

/// Side by side as far as they fit, and then on further shelves below.
pub fn shelved(blocks: impl IntoIterator<Item = Vec<String>>, gap: usize, columns: usize) -> Vec<Vec<String>> {
    let mut shelves: Vec<Vec<Vec<String>>> = Vec::new();
    let used = |shelf: &[Vec<String>]| shelf.iter().map(|block| block_width(block) + gap).sum::<usize>();
    for block in blocks {
        match shelves.last_mut().filter(|shelf| used(shelf) + block_width(&block) <= columns) {
            Some(shelf) => shelf.push(block),
            None => shelves.push(vec![block]),
        }
    }
    shelves.iter().map(|shelf| side_by_side(shelf, gap)).collect()
}

/// Lines up the cells of some rows. An empty column takes no room.
pub fn table(rows: impl Iterator<Item = Vec<String>>, gap: usize) -> Vec<String> {
    let mut columns: Vec<Vec<String>> = Vec::new();
    for row in rows {
        columns.resize(row.len(), Vec::new());
        columns.iter_mut().zip(row).for_each(|(column, cell)| column.push(cell));
    }
    columns.retain(|column| block_width(column) > 0);
    side_by_side(&columns, gap)
}

pub fn block_width(block: &[String]) -> usize {
    block.iter().map(|line| line.width()).max().unwrap_or(0)
}
