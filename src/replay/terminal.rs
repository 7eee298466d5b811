//! A scene as lines of text. Pictures are ASCII, because Korean consoles draw other symbols twice as wide.

use crate::columns::{SCREEN, block_width, centred, padded, side_by_side, width, wrapped};
use crate::scene::{Body, Cell, Compass, Grid, Panel, Piece, Ring, Rings, Role, Scene, window};
use crate::text::{Lang, Text, text};

const GAP: usize = 4;
const RING_COLUMNS: usize = 9;
const MOST_RINGS: usize = 8;
const MESHING: &str = "><";
const NOT_MESHING: &str = "||";

pub fn draw(step: u64, scene: &Scene, lang: Lang) -> Vec<String> {
    let variables = scene.variables.iter().map(|shown| format!("{}: {}", shown.label.get(lang), shown.value.get(lang)));
    let heading = text!("== Step {step} ==", "== {step}단계 ==").get(lang).to_owned();
    let mut lines = vec![[heading].into_iter().chain(variables).collect::<Vec<_>>().join("   ")];
    lines.extend(wrapped(scene.caption.get(lang), SCREEN));

    let mut row: Vec<Vec<String>> = Vec::new();
    for block in scene.panels.iter().filter_map(|panel| block(panel, lang)) {
        if row.iter().map(|block| block_width(block) + GAP).sum::<usize>() + block_width(&block) > SCREEN {
            lines.extend(side_by_side(&std::mem::take(&mut row), GAP));
        }
        row.push(block);
    }
    lines.extend(side_by_side(&row, GAP));
    lines.extend(scene.panels.iter().filter_map(|panel| legend(panel, lang)));
    lines
}

fn block(panel: &Panel, lang: Lang) -> Option<Vec<String>> {
    let mut title = panel.title.get(lang).to_owned();
    let picture = match &panel.body {
        Body::Grid(grid) => grid_lines(grid, lang),
        Body::Rings(rings) => {
            let shown = window(rings.focus, MOST_RINGS, rings.rings.len());
            if shown.len() < rings.rings.len() {
                title += &format!(" {}-{}", rings.first + shown.start, rings.first + shown.end - 1);
            }
            let ring = |index: usize| ring_lines(rings.first + index, &rings.rings[index], &panel.legend, lang);
            side_by_side(&shown.map(ring).collect::<Vec<_>>(), 0)
        }
        // Text cannot show a solid, and a net says the same.
        Body::Cube(_) => return None,
    };
    Some([title].into_iter().chain(picture).collect())
}

fn legend(panel: &Panel, lang: Lang) -> Option<String> {
    let entries: Vec<String> = match &panel.body {
        Body::Grid(grid) => {
            // Each sample is one that the picture holds.
            let cells = || {
                grid.cells.iter().enumerate().filter_map(|(index, cell)| Some((piece_on(grid, index), cell.as_ref()?)))
            };
            let piece = cells()
                .find_map(|(piece, cell)| Some(format!("{} {}", under(piece?, &cell.value), piece?.name.get(lang))));
            let roles = panel.legend.iter().filter_map(|(role, meaning)| {
                let (_, cell) = cells().find(|(piece, cell)| piece.is_none() && cell.role == Some(*role))?;
                Some(format!("{}{} {}", cell.value, sign(*role), meaning.get(lang)))
            });
            piece.into_iter().chain(roles).collect()
        }
        Body::Rings(Rings { rings, .. }) if rings.len() > 1 => {
            let meaning = text!(
                "For the next step: {MESHING} meshing, {NOT_MESHING} not meshing",
                "다음 단계에서: {MESHING} 맞물림, {NOT_MESHING} 맞물리지 않음"
            );
            vec![meaning.get(lang).to_owned()]
        }
        _ => Vec::new(),
    };
    (!entries.is_empty()).then(|| format!("({})", entries.join(", ")))
}

fn sign(role: Role) -> char {
    match role {
        Role::Active | Role::Counted | Role::Changed => '*',
        Role::Blocked => '#',
    }
}

fn under(piece: &Piece, value: &str) -> String {
    match piece.heading {
        Some(Compass::North) => format!("^{value}^"),
        Some(Compass::East) => format!(">{value}>"),
        Some(Compass::South) => format!("v{value}v"),
        Some(Compass::West) => format!("<{value}<"),
        None => format!("[{value}]"),
    }
}

fn piece_on(grid: &Grid, index: usize) -> Option<&Piece> {
    let (top, left) = grid.origin.unwrap_or_default();
    let at = (top + (index / grid.columns) as i64, left + (index % grid.columns) as i64);
    grid.piece.as_ref().filter(|piece| (piece.row, piece.column) == at)
}

fn grid_lines(grid: &Grid, lang: Lang) -> Vec<String> {
    let (top, left) = grid.origin.unwrap_or_default();
    let word = |(index, cell): (usize, &Option<Cell>)| {
        let Some(Cell { value, name, role }) = cell else { return String::new() };
        let value = name.as_ref().map_or(value.clone(), |name| format!("{} {value}", name.get(lang)));
        match piece_on(grid, index) {
            Some(piece) => under(piece, &value),
            None => format!(" {value}{}", role.map_or(' ', sign)),
        }
    };
    let words: Vec<String> = grid.cells.iter().enumerate().map(word).collect();
    let columns = words.iter().map(|word| width(word)).max().unwrap_or(0);
    let line = |words: &[String]| words.iter().map(|word| centred(word, columns)).collect::<String>();
    let rows = words.chunks(grid.columns).map(line);
    if grid.origin.is_none() {
        return rows.collect();
    }
    // A long column number shows its last digits.
    let numbers: Vec<_> = (left..).take(grid.columns).map(|column| format!("{:>2} ", column % 100)).collect();
    let margin = (top + (words.len() / grid.columns) as i64 - 1).to_string().len();
    let header = format!("{:margin$}  {}", "", line(&numbers));
    let rule = format!("{:margin$} +{}", "", "-".repeat(columns * grid.columns));
    [header, rule].into_iter().chain((top..).zip(rows).map(|(row, cells)| format!("{row:margin$} |{cells}"))).collect()
}

fn ring_lines(number: usize, ring: &Ring, legend: &[(Role, Text)], lang: Lang) -> Vec<String> {
    let marks: Vec<char> = ring.marks.chars().collect();
    let contact = ring.meshes.map_or("", |meshes| if meshes { MESHING } else { NOT_MESHING });
    let turn = match ring.turned.signum() {
        1 => Text::new("cw", "시계"),
        -1 => Text::new("ccw", "반시계"),
        _ => Text::default(),
    };
    let role = legend.iter().find(|(role, _)| ring.role == Some(*role)).map_or("", |(_, meaning)| meaning.get(lang));
    let lines = [
        centred(&number.to_string(), 5),
        format!("{} {} {}", marks[7], marks[0], marks[1]),
        format!("{} o {} {contact}", marks[6], marks[2]),
        format!("{} {} {}", marks[5], marks[4], marks[3]),
        centred(turn.get(lang), 5),
        role.to_owned(),
    ];
    lines.iter().map(|line| padded(line, RING_COLUMNS)).collect()
}
