//! A board, a net or a graph as text.
//!
//! It is laid out on a lattice twice as fine as the cells, whose odd rows and columns hold the walls
//! and arrows between them. It has such a row or column beyond each edge too. Those that stay empty take no room.

use base::columns::{centred, width};
use base::plane::{Area, Grid, Pos, Way4, Way8};
use base::scene::{Cell, Key, Layout, Lead, Line, Paint, Piece, Role, Stroke, Tiles};
use base::text::{Lang, Text};

/// More pieces on one cell are only counted, unless they are a stack.
const MOST_PIECES: usize = 4;

pub fn lines(tiles: &Tiles, lang: Lang) -> Vec<String> {
    let (area, lattice) = (tiles.cells.area, lattice(tiles, lang));
    let is_board = !matches!(tiles.layout, Layout::Net | Layout::Graph);
    let widest = |column: usize| lattice.lines().map(|row| width(&row[column])).max().unwrap_or(0);
    let mut widths: Vec<_> = (0..lattice.columns).map(widest).collect();
    // Even cells read best, but a few crowded ones must not widen a whole large board.
    let even = widths.iter().copied().max().unwrap_or(0);
    if tiles.layout != Layout::Graph && even * area.columns <= base::columns::SCREEN {
        widths.iter_mut().skip(1).step_by(2).for_each(|width| *width = even);
    }
    let line = |words: &[String]| -> String {
        let drawn =
            |(word, &width): (&String, &usize)| if word == "-" { word.repeat(width) } else { centred(word, width) };
        words.iter().zip(&widths).map(drawn).collect()
    };
    let rows =
        (-1..).zip(lattice.lines()).filter(|(index, row)| index % 2 == 0 || row.iter().any(|word| !word.is_empty()));
    if !is_board {
        return rows.map(|(_, row)| line(row)).collect();
    }
    let margin = area.last().row.to_string().len().max(area.first.row.to_string().len());
    let number = |index: i64, first: i64| (index % 2 == 0).then_some(first + index / 2);
    // A long column number shows its last digits.
    let heading =
        |index| number(index, area.first.column).map_or(String::new(), |column| format!("{:>2} ", column % 100));
    let header =
        format!("{:margin$}  {}", "", line(&(-1..lattice.columns as i64 - 1).map(heading).collect::<Vec<_>>()));
    let rule = format!("{:margin$} +{}", "", "-".repeat(widths.iter().sum()));
    let rows = rows.map(|(index, row)| {
        let number = number(index, area.first.row).map_or(String::new(), |row| row.to_string());
        format!("{number:>margin$} |{}", line(row))
    });
    [header, rule].into_iter().chain(rows).collect()
}

fn lattice(tiles: &Tiles, lang: Lang) -> Grid<String> {
    let area = tiles.cells.area;
    let fine = |at: Pos| Pos::new(2 * (at.row - area.first.row), 2 * (at.column - area.first.column));
    let whole = Area { rows: 2 * area.rows + 1, columns: 2 * area.columns + 1, first: Pos::new(-1, -1) };
    let mut lattice = Grid::filled(whole, String::new());
    for &Line { from, to, stroke } in &tiles.lines {
        let (from, to) = (fine(from), fine(to));
        let length = (from.row - to.row).abs().max((from.column - to.column).abs());
        let way = Way8::ALL.into_iter().find(|&way| from.moved(way, length) == to).expect("a line is straight");
        for along in 1..length {
            lattice[from.moved(way, along)] = match stroke {
                Stroke::Wall => shaft(way.turned(2)).to_owned(),
                Stroke::Arrow(paint) if along + 1 == length => arrow(way, paint),
                Stroke::Arrow(_) => shaft(way).to_owned(),
            };
        }
    }
    for (at, cell) in cells(tiles) {
        lattice[fine(at)] = word(tiles, at, cell, lang);
        if let Some(paint) = cell.paint.filter(|_| tiles.layout == Layout::Points) {
            letter(paint).clone_into(&mut lattice[fine(at).shifted((1, 1))]);
        }
        for (way, sign) in [(Way4::East, "-"), (Way4::South, "|")] {
            if cell.paths[way as usize].is_some() && area.contains(at.next(way)) {
                sign.clone_into(&mut lattice[fine(at).next(way)]);
            }
        }
    }
    lattice
}

fn cells(tiles: &Tiles) -> impl Iterator<Item = (Pos, &Cell)> {
    tiles.cells.iter().filter_map(|(at, cell)| Some((at, cell.as_ref()?)))
}

fn lead_on(tiles: &Tiles, at: Pos) -> Option<&Lead> {
    tiles.lead.as_ref().filter(|lead| lead.at == at)
}

fn word(tiles: &Tiles, at: Pos, cell: &Cell, lang: Lang) -> String {
    let paint = cell.paint.filter(|_| tiles.layout != Layout::Points);
    let ground = if cell.value.is_empty() { paint.map_or("", letter) } else { &cell.value };
    let name = cell.name.as_ref().map_or(String::new(), |name| format!("{} ", name.get(lang)));
    let pieces = match cell.pieces.len() {
        0 => String::new(),
        count if count > MOST_PIECES && tiles.layout != Layout::Stacks => format!("[x{count}]"),
        _ => format!("[{}]", cell.pieces.iter().map(piece).collect::<Vec<_>>().join(" ")),
    };
    let content = Some(format!("{name}{ground}{pieces}")).filter(|content| !content.is_empty());
    let content = content.as_deref().unwrap_or(if cell.is_on_path() { "+" } else { "." });
    match lead_on(tiles, at) {
        Some(lead) => under(lead, content),
        None => format!(" {content}{}", cell.role.map_or(' ', sign)),
    }
}

fn piece(piece: &Piece) -> String {
    let detail = piece.detail.as_ref().map_or(String::new(), |detail| format!("/{detail}"));
    let written = format!("{}{detail}{}", piece.label, piece.heading.map_or("", heading));
    if written.is_empty() { letter(piece.paint).to_owned() } else { written }
}

fn under(lead: &Lead, content: &str) -> String {
    match lead.heading.map(|way| arrow(way, Paint::Grey)) {
        Some(arrow) => format!("{arrow}{content}{arrow}"),
        None => format!("[{content}]"),
    }
}

/// A coloured arrow is doubled.
fn arrow(way: impl Into<Way8>, paint: Paint) -> String {
    let way = way.into();
    heading(way).repeat(if paint == Paint::Grey || way.is_diagonal() { 1 } else { 2 })
}

fn heading(way: Way8) -> &'static str {
    ["^", "^>", ">", "v>", "v", "v<", "<", "^<"][way as usize]
}

fn shaft(way: Way8) -> &'static str {
    ["|", "/", "-", "\\"][way as usize % 4]
}

fn letter(paint: Paint) -> &'static str {
    match paint {
        Paint::White => "w",
        Paint::Yellow => "y",
        Paint::Orange => "o",
        Paint::Red => "r",
        Paint::Green => "g",
        Paint::Blue => "b",
        Paint::Purple => "p",
        Paint::Grey | Paint::Black => "#",
    }
}

fn sign(role: Role) -> char {
    match role {
        Role::Active | Role::Counted | Role::Changed => '*',
        Role::Blocked => '#',
    }
}

/// Each sample is one that the picture holds.
pub fn legend(tiles: &Tiles, keys: &[(Key, Text)], lang: Lang) -> Vec<(String, String)> {
    let shown = |(at, cell): (Pos, &Cell)| word(tiles, at, cell, lang).trim().to_owned();
    let others = || cells(tiles).filter(|&(at, _)| lead_on(tiles, at).is_none());
    let sample = |key: Key| match key {
        Key::Role(role) => others().find(|(_, cell)| cell.role == Some(role)).map(shown),
        Key::Cell(paint) if others().any(|(_, cell)| cell.paint == Some(paint) && cell.value.is_empty()) => {
            Some(letter(paint).to_owned())
        }
        // A plain value explains itself, but one with a name before it does not.
        Key::Cell(_) => others().find(|(_, cell)| cell.paint.is_some() && cell.name.is_some()).map(shown),
        Key::Piece(paint) => {
            let found = cells(tiles).flat_map(|(_, cell)| &cell.pieces).find(|piece| piece.paint == paint);
            found.map(|found| format!("[{}]", piece(found)))
        }
        Key::Arrow(paint) => tiles.shows(key).then(|| arrow(Way4::East, paint)),
        Key::Path(_) => tiles.shows(key).then(|| "+-+".to_owned()),
        Key::Wall => tiles.shows(key).then(|| "| ---".to_owned()),
        Key::Shade => None,
    };
    let lead = cells(tiles).find_map(|(at, cell)| Some((shown((at, cell)), &lead_on(tiles, at)?.name)));
    let entries = lead.into_iter().chain(keys.iter().filter_map(|(key, meaning)| Some((sample(*key)?, meaning))));
    entries.map(|(sample, meaning)| (sample, meaning.get(lang).to_owned())).collect()
}
