//! The ways in which a program's value may stand for a facet.

use std::collections::{BTreeMap, BTreeSet};

use super::held::{Held, Way, is_a_name};
use super::picture::{Mark, Picture};
use base::plane::{Area, Pos};

/// Rows and columns before a board's first: a border, or indexes from 1.
const PADDINGS: [(usize, usize); 5] = [(0, 0), (1, 1), (1, 0), (0, 1), (2, 2)];
/// From the program's numbering to the statement's.
const SHIFTS: [i64; 3] = [0, 1, -1];
const MOST_FIELDS: usize = 7;
const DIRECTIONS: usize = 4;

#[derive(Clone, Debug)]
pub enum Reading {
    Shifted(i64),
    /// The program's own codes for the directions.
    Coded(BTreeMap<Mark, Mark>),
    Board {
        padding: (usize, usize),
        /// A value of the program's own, such as -1 for an empty cell, and what the rules have there.
        alias: Option<(Mark, Mark)>,
        /// Whether the cell of the one moving piece is left out.
        hides_lead: bool,
    },
    /// A list of flags stands for the list of their places, which count from this number.
    Flags {
        first: i64,
        is_reversed: bool,
    },
    Pieces(Pieces),
}

#[derive(Clone, Copy, Debug)]
pub struct Pieces {
    pub holder: Holder,
    shift: i64,
    /// A field, and the value by which it marks a piece that is gone.
    spent: Option<(usize, i64)>,
    /// The field that is summed, and its shift. Without one, pieces are counted.
    load: Option<(usize, i64)>,
}

/// How a program holds pieces. Each way gives records of numbers.
#[derive(Clone, Copy, Debug)]
pub enum Holder {
    /// Records in a list, with their row and column in these fields.
    Listed(usize, usize),
    /// A board of records, or of lists of them.
    OnBoard,
    /// A board, or a list of cells, whose lists of numbers are a piece each.
    Heaps { is_board: bool },
    /// A board on which this value stands for a piece.
    Marked(i64),
    /// A board of the pieces' numbers, which count from 0. An empty cell has -1.
    Numbered,
}

/// The marks that a program's values have, each with the number of inputs on which it appears.
pub type Marks = BTreeMap<Mark, usize>;

impl Reading {
    /// In each of these lists, the plainest come first.
    pub fn of_singles(is_direction: bool, theirs: &Marks, right: &BTreeSet<Mark>) -> Vec<Self> {
        let mut readings = SHIFTS.map(Self::Shifted).to_vec();
        if is_direction && theirs.len() <= right.len() && right.len() <= DIRECTIONS {
            readings.extend(codes(theirs, right));
        }
        readings
    }

    pub fn of_boards(theirs: &Marks, right: &BTreeSet<Mark>) -> Vec<Self> {
        let mut foreign: Vec<_> =
            theirs.iter().filter(|(mark, _)| **mark != Mark::ZERO && !right.contains(mark)).collect();
        foreign.sort_by_key(|(_, inputs)| std::cmp::Reverse(**inputs));
        let most_inputs = theirs.values().max().copied().unwrap_or(0);
        let meanings: BTreeSet<_> = right.first().into_iter().chain(right.last()).chain([&Mark::ZERO]).collect();
        let mut aliases = vec![None];
        for (own, _) in foreign.into_iter().filter(|(_, inputs)| 2 * **inputs >= most_inputs).take(2) {
            aliases.extend(meanings.iter().map(|&meant| Some((own.clone(), meant.clone()))));
        }
        let mut readings = Vec::new();
        for alias in aliases {
            for hides_lead in [false, true] {
                readings.extend(PADDINGS.map(|padding| Self::Board { padding, alias: alias.clone(), hides_lead }));
            }
        }
        if theirs.keys().all(|mark| matches!(mark, Mark::Number(0 | 1))) {
            for is_reversed in [false, true] {
                readings.extend([1, 0].map(|first| Self::Flags { first, is_reversed }));
            }
        }
        readings
    }

    pub fn of_pieces() -> Vec<Self> {
        let mut holders: Vec<_> = (0..4).map(|row| Holder::Listed(row, row + 1)).collect();
        holders.extend([Holder::Heaps { is_board: true }, Holder::Heaps { is_board: false }, Holder::OnBoard]);
        holders.extend([1, 2, -1].map(Holder::Marked));
        holders.extend([Holder::Listed(1, 0), Holder::Listed(2, 1), Holder::Numbered]);
        let with_shifts = |holder| SHIFTS.map(|shift| Self::Pieces(Pieces { holder, shift, spent: None, load: None }));
        holders.into_iter().flat_map(with_shifts).collect()
    }

    /// For a reading that finds the cells of some pieces: itself, and the same with each mark of a piece that is gone.
    pub fn with_spent_marks(&self) -> Vec<Self> {
        let mut readings = vec![self.clone()];
        if let Self::Pieces(pieces @ Pieces { holder: Holder::Listed(..), .. }) = *self {
            for field in 0..MOST_FIELDS {
                readings.extend([0, 1, -1].map(|mark| Self::Pieces(Pieces { spent: Some((field, mark)), ..pieces })));
            }
        }
        readings
    }

    /// Likewise, with each field as their load.
    pub fn with_loads(&self) -> Vec<Self> {
        let mut readings = Vec::new();
        if let Self::Pieces(pieces) = *self {
            for shift in [0, 1] {
                readings.extend(
                    (0..MOST_FIELDS).map(|field| Self::Pieces(Pieces { load: Some((field, shift)), ..pieces })),
                );
            }
        }
        readings
    }

    pub fn hides_lead(&self) -> bool {
        matches!(self, Self::Board { hides_lead: true, .. })
    }

    /// Whether a value that is read as a board lacks some of its rows or columns.
    pub fn is_too_small(&self, value: &Held, area: Area) -> bool {
        let Self::Board { padding, .. } = self else { return false };
        let Held::List(rows) = value else { return false };
        let Some(Held::List(last_row)) = rows.get(padding.0 + area.rows - 1) else {
            return matches!(rows.first(), Some(Held::List(_))) && rows.len() < padding.0 + area.rows;
        };
        last_row.len() < padding.1 + area.columns
    }

    pub fn picture(&self, value: &Held, area: Area) -> Option<Picture> {
        match self {
            Self::Shifted(shift) => {
                Some(Picture::single(Mark::Number(Mark::of(value)?.number()?.checked_add(*shift)?)))
            }
            Self::Coded(codes) => Some(Picture::single(codes.get(&Mark::of(value)?)?.clone())),
            Self::Board { padding, alias, .. } => board_picture(value, area, *padding, alias.as_ref()),
            Self::Flags { first, is_reversed } => {
                let flags = (*first..).zip(Mark::row(value, 0, usize::MAX).filter(|_| area.rows == 1)?);
                let mut places: Vec<_> =
                    flags.filter(|(_, flag)| *flag != Mark::ZERO).map(|(place, _)| place).collect();
                if *is_reversed {
                    places.reverse();
                }
                let cells =
                    (0..).zip(places).map(|(column, place)| (area.first.shifted((0, column)), Mark::Number(place)));
                Some(Picture::new(cells))
            }
            Self::Pieces(pieces) => {
                let mut cells = Vec::new();
                for (at, numbers, _) in pieces.records(value)? {
                    let load = pieces.load.map_or(Some(1), |(field, shift)| numbers.get(field)?.checked_add(shift))?;
                    cells.push((at, Mark::Number(load)));
                }
                Some(Picture::new(cells))
            }
        }
    }

    /// The program's own indexes of a cell, if it has the facet as a board.
    pub fn way_to(&self, value: &Held, area: Area, at: Pos) -> Option<Vec<Way>> {
        let (row, column) = match self {
            Self::Board { padding, .. } => {
                (at.row - area.first.row + padding.0 as i64, at.column - area.first.column + padding.1 as i64)
            }
            Self::Pieces(pieces) if pieces.is_a_board() => (at.row - pieces.shift, at.column - pieces.shift),
            _ => return None,
        };
        let (row, column) = (usize::try_from(row).ok()?, usize::try_from(column).ok()?);
        if !has_rows(value, area) {
            return Some(vec![value.way_to(row * area.columns + column)]);
        }
        Some(vec![value.way_to(row), value.items().get(row)?.way_to(column)])
    }

    /// The items of a list of pieces that lie on a cell.
    pub fn pieces_on<'a>(&self, value: &'a Held, at: Pos) -> Vec<&'a Held> {
        let Self::Pieces(pieces) = self else { return Vec::new() };
        let records = pieces.records(value).unwrap_or_default().into_iter();
        records.filter(|(own, ..)| *own == at).map(|(.., item)| item).collect()
    }
}

fn codes(theirs: &Marks, right: &BTreeSet<Mark>) -> Vec<Reading> {
    let mut books = vec![BTreeMap::<Mark, Mark>::new()];
    for own in theirs.keys() {
        let mut longer = Vec::new();
        for book in &books {
            for meant in right.iter().filter(|meant| !book.values().any(|taken| taken == *meant)) {
                longer.push(book.clone().into_iter().chain([(own.clone(), meant.clone())]).collect());
            }
        }
        books = longer;
    }
    books.into_iter().map(Reading::Coded).collect()
}

/// Otherwise it is flat: one row, or all the rows in a line.
fn has_rows(value: &Held, area: Area) -> bool {
    let items = value.items();
    let may_be_words = area.rows > 1 && area.columns > 1 && items.iter().any(|item| matches!(item, Held::Word(_)));
    items.iter().any(|item| !item.is_plain()) || may_be_words && items.len() != area.size()
}

fn board_picture(value: &Held, area: Area, padding: (usize, usize), alias: Option<&(Mark, Mark)>) -> Option<Picture> {
    let mut rows = Vec::new();
    if has_rows(value, area) {
        for row in value.items().into_iter().skip(padding.0).take(area.rows) {
            rows.push(Mark::row(row, padding.1, area.columns)?);
        }
    } else if padding.0 > 0 || value.is_plain() {
        return None;
    } else if area.rows == 1 {
        rows.push(Mark::row(value, padding.1, area.columns)?);
    } else {
        let flat = Mark::row(value, padding.1, usize::MAX).filter(|flat| flat.len() == area.size())?;
        rows.extend(flat.chunks(area.columns).map(<[_]>::to_vec));
    }
    let mut cells = Vec::new();
    for (row, marks) in (0..).zip(rows) {
        for (column, mark) in (0..).zip(marks) {
            let meant = alias.filter(|(own, _)| *own == mark).map_or(mark, |(_, meant)| meant.clone());
            if meant != Mark::ZERO {
                cells.push((area.first.shifted((row, column)), meant));
            }
        }
    }
    Some(Picture::new(cells))
}

impl Pieces {
    pub fn is_a_board(&self) -> bool {
        !matches!(self.holder, Holder::Listed(..) | Holder::Heaps { is_board: false })
    }

    /// Each piece's cell, all its numbers, and the item that it is in.
    fn records<'a>(&self, value: &'a Held) -> Option<Vec<(Pos, Vec<i64>, &'a Held)>> {
        let (row_field, column_field) =
            if let Holder::Listed(row, column) = self.holder { (row, column) } else { (0, 1) };
        let mut records = Vec::new();
        for (start, item) in if self.is_a_board() { self.cells_of(value)? } else { entries_of(value)? } {
            for numbers in self.spread(start, item) {
                if self.spent.is_some_and(|(field, mark)| numbers.get(field) == Some(&mark)) {
                    continue;
                }
                let row = numbers.get(row_field)?.checked_add(self.shift)?;
                let column = numbers.get(column_field)?.checked_add(self.shift)?;
                records.push((Pos::new(row, column), numbers, item));
            }
        }
        Some(records)
    }

    /// Each cell that holds something, after its row and column.
    fn cells_of<'a>(&self, board: &'a Held) -> Option<Vec<(Vec<i64>, &'a Held)>> {
        let Held::List(rows) = board else { return None };
        let mut cells = Vec::new();
        for (row, items) in (0..).zip(rows) {
            let Held::List(items) = items else { return None };
            for (column, cell) in (0..).zip(items) {
                let has_a_piece = match self.holder {
                    Holder::Numbered => Mark::of(cell)?.number()? >= 0,
                    _ if is_blank(cell, 1) => false,
                    Holder::Marked(mark) => Mark::of(cell)? == Mark::Number(mark),
                    _ => true,
                };
                cells.extend(has_a_piece.then(|| (vec![row, column], cell)));
            }
        }
        Some(cells)
    }

    /// One record that begins with `start`, or one for each piece if the item ends with a list of them.
    fn spread(&self, mut start: Vec<i64>, item: &Held) -> Vec<Vec<i64>> {
        let mut rest = item;
        if start.is_empty()
            && let Some((last, first)) = item.items().split_last()
        {
            first.iter().for_each(|field| flatten(field, &mut start));
            rest = last;
        }
        let is_heap = matches!(self.holder, Holder::Heaps { .. });
        let pieces = match rest {
            Held::List(items) if is_heap || items.iter().all(|item| !item.is_plain()) => items.as_slice(),
            _ => std::slice::from_ref(rest),
        };
        let mut records = Vec::new();
        for piece in pieces {
            let mut record = start.clone();
            flatten(piece, &mut record);
            records.push(record);
        }
        records
    }
}

/// The items of a list or a dictionary, each after the numbers of its key if that is a cell.
fn entries_of(value: &Held) -> Option<Vec<(Vec<i64>, &Held)>> {
    /// Two zeros may be the first cell, but more are an unused place in an array.
    const LEAST_ZEROS: usize = 3;
    let mut entries = Vec::new();
    for (index, item) in value.items().into_iter().enumerate() {
        let mut start = Vec::new();
        if let Way::Key(key) = value.way_to(index) {
            if is_a_name(&key) {
                return None;
            }
            start.extend(
                key.split(|letter: char| letter != '-' && !letter.is_ascii_digit()).flat_map(str::parse::<i64>),
            );
        }
        if start.len() < 2 {
            start.clear();
        }
        if !is_blank(item, LEAST_ZEROS) {
            (!item.is_plain() || !start.is_empty()).then_some(())?;
            entries.push((start, item));
        }
    }
    (!value.is_plain()).then_some(entries)
}

fn is_blank(value: &Held, least_zeros: usize) -> bool {
    if value.is_plain() {
        return matches!(Mark::of(value), Some(Mark::Nothing | Mark::Number(0)));
    }
    let items = value.items();
    items.is_empty() || items.len() >= least_zeros.max(2) && items.iter().all(|item| is_blank(item, 0))
}

fn flatten(value: &Held, numbers: &mut Vec<i64>) {
    match Mark::of(value) {
        Some(mark) => numbers.extend(mark.number()),
        None => value.items().into_iter().for_each(|item| flatten(item, numbers)),
    }
}
