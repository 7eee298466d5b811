//! Pieces of sentences.

use base::plane::Grid;
use base::text::{Text, text};

/// A caption tells this many events, and counts the rest.
const MOST_TOLD: usize = 3;

/// Such as "1 fireball" or "2 fireballs", and with a Korean noun and its unit "파이어볼 2개".
pub fn counted(count: usize, [one, many]: [&str; 2], [ko, unit]: [&str; 2]) -> Text {
    let noun = if count == 1 { one } else { many };
    text!("{count} {noun}", "{ko} {count}{unit}")
}

/// The first few sentences, and how many are left out. Gives nothing if there is none.
pub fn the_first_few(mut sentences: impl Iterator<Item = Text>) -> Option<Text> {
    let mut told: Vec<_> = sentences.by_ref().take(MOST_TOLD).collect();
    let untold = sentences.count();
    told.extend((untold > 0).then(|| text!("(And {untold} more.)", "(나머지 {untold}건은 생략)")));
    (!told.is_empty()).then(|| Text::join(&told, " "))
}

/// Such as "1 cell" or "3 cells".
pub fn cells_counted(count: usize) -> Text {
    let noun = if count == 1 { "cell" } else { "cells" };
    text!("{count} {noun}", "{count}칸")
}

/// As an input writes them.
pub fn rows_of(grid: &Grid<i64>) -> String {
    grid.lines().map(|row| spaced(row) + "\n").collect()
}

pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
