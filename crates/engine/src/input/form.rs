//! A problem declares its input by reading it from a [`Form`], in plain Rust.
//!
//! The values come from a person's text, or are proposed by a generator or by the shrinker. Text that
//! breaks a limit is refused with its line. A proposal that breaks one is moved to a value that fits.
//! So whatever gets through is legal, and the form has written it down in the exact layout.

use std::collections::VecDeque;

use super::{Field, Gap, Place, Scanner, Tape};
use base::error::{Error, Result};
use base::plane::{Area, Grid, Pos};
use base::text::{Text, text};

/// The place of one value in an input.
pub struct Slot<'a> {
    /// With the bounds that it has here.
    pub field: &'a Field,
    /// The lists around it, outermost first: the size that each follows, if any.
    pub lists: &'a [Option<&'static str>],
    /// Its index in each of those lists, from 0.
    pub path: &'a [usize],
}

enum Source<'s, 'a> {
    Text(&'s mut Scanner<'a>),
    Proposals(&'s mut dyn FnMut(&Slot) -> i64),
}

/// The length of a list: a size that has been read, or a plain number.
#[derive(Clone, Copy)]
pub enum Count {
    Size(&'static str),
    Fixed(usize),
}

impl From<Field> for Count {
    fn from(field: Field) -> Self {
        Self::Size(field.name)
    }
}

impl From<usize> for Count {
    fn from(length: usize) -> Self {
        Self::Fixed(length)
    }
}

/// What is known of an input once it has been read.
#[derive(Clone, Default)]
pub struct Filled {
    /// In the exact layout.
    pub text: String,
    /// The largest value of each size.
    pub sizes: Vec<(&'static str, u64)>,
    pub values: usize,
    /// How far its values are from their plainest, in all.
    pub weight: u64,
    /// The number of steps, if the input states it.
    pub steps: Option<u64>,
}

pub struct Form<'s, 'a> {
    source: Source<'s, 'a>,
    /// `solve` has no use for these two.
    filled: Option<Filled>,
    tape: Option<&'s mut Tape>,
    /// The latest value of each size.
    sizes: Vec<(&'static str, usize)>,
    lists: Vec<Option<&'static str>>,
    path: Vec<usize>,
    /// What is left of a token of several letters.
    letters: VecDeque<i64>,
    starts_line: bool,
    may_wrap: bool,
    /// Whether the text runs on where its first line should end, as `echo` makes it. Unknown until then.
    is_flat: Option<bool>,
    is_for_a_test: bool,
}

impl<'s, 'a> Form<'s, 'a> {
    pub fn from_text(scanner: &'s mut Scanner<'a>) -> Self {
        Self::new(Source::Text(scanner))
    }

    pub fn from_proposals(propose: &'s mut dyn FnMut(&Slot) -> i64) -> Self {
        Self::new(Source::Proposals(propose))
    }

    fn new(source: Source<'s, 'a>) -> Self {
        let (sizes, lists, path, letters) = Default::default();
        Self {
            is_for_a_test: matches!(source, Source::Proposals(_)),
            source,
            filled: None,
            tape: None,
            sizes,
            lists,
            path,
            letters,
            starts_line: true,
            may_wrap: false,
            is_flat: None,
        }
    }

    /// For text that we made ourselves.
    pub fn for_a_test(self) -> Self {
        Self { is_for_a_test: true, ..self }
    }

    /// Whether a generator or the shrinker is making the input. A person's need only be legal.
    pub fn is_for_a_test(&self) -> bool {
        self.is_for_a_test
    }

    pub fn recording(self, tape: &'s mut Tape) -> Self {
        Self { tape: Some(tape), ..self }
    }

    /// Reads a whole input, and writes it down.
    pub fn fill<T>(mut self, read: impl FnOnce(&mut Form) -> Result<T>) -> Result<(T, Filled)> {
        self.filled = Some(Filled::default());
        let input = read(&mut self)?;
        self.next_line()?;
        Ok((input, self.filled.unwrap_or_default()))
    }

    /// The next value on the line.
    pub fn int(&mut self, field: Field) -> Result<i64> {
        self.int_where(field, |_| true, |_| Text::default())
    }

    pub fn size(&mut self, field: Field) -> Result<usize> {
        self.int(field).map(|size| size as usize)
    }

    /// Reads a code or a word, and gives its meaning. The first meaning is that of the least code.
    pub fn code<T: Copy>(&mut self, field: Field, meanings: &[T]) -> Result<T> {
        self.int(field).map(|code| meanings[(code - field.least) as usize])
    }

    /// A value that must also be `allowed`. `fault` tells a person why theirs is not.
    pub fn int_where(
        &mut self,
        field: Field,
        allowed: impl Fn(i64) -> bool,
        fault: impl FnOnce(i64) -> Text,
    ) -> Result<i64> {
        let field = self.bounded(field);
        let slot = Slot { field: &field, lists: &self.lists, path: &self.path };
        let place = if self.starts_line || self.may_wrap { Place::Anywhere } else { Place::SameLine };
        let value = match &mut self.source {
            Source::Text(scanner) if field.is_letter => {
                if self.letters.is_empty() {
                    self.letters = scanner.letters(place, &field)?;
                }
                self.letters.pop_front().expect("a token has a letter")
            }
            Source::Text(scanner) => scanner.field(place, &field)?,
            Source::Proposals(propose) => {
                let least = if field.is_size { field.plainest } else { field.least };
                let proposed = propose(&slot).min(field.most).max(least);
                let mut downward = (field.least..=proposed).rev().chain(proposed + 1..=field.most);
                downward.find(|&value| allowed(value)).unwrap_or(proposed)
            }
        };
        if let Some(tape) = &mut self.tape {
            tape.record(&slot, value);
        }
        self.note(&field, value);
        self.require(allowed(value), || fault(value))?;
        Ok(value)
    }

    /// A row and a column, for a cell that must be `allowed`.
    pub fn cell_where(
        &mut self,
        [row, column]: [Field; 2],
        allowed: impl Fn(Pos) -> bool,
        fault: impl FnOnce(Pos) -> Text,
    ) -> Result<Pos> {
        let Field { least, most, .. } = self.bounded(column);
        // A person is told of the whole cell, but a proposed row must leave some column.
        let is_text = matches!(self.source, Source::Text(_));
        let has_room = |row| is_text || (least..=most).any(|column| allowed(Pos::new(row, column)));
        let row = self.int_where(row, has_room, |_| text!("no cell is left", "남은 칸이 없습니다"))?;
        let at = |column| Pos::new(row, column);
        self.int_where(column, |column| allowed(at(column)), |column| fault(at(column))).map(at)
    }

    /// A cell that is not yet `taken`, and is from now on.
    pub fn free_cell(&mut self, fields: [Field; 2], taken: &mut Grid<bool>) -> Result<Pos> {
        self.take_cell(fields, taken, |at| text!("the cell {at} is already taken", "{at} 칸은 앞에서 이미 나왔습니다"))
    }

    /// The same, where `taken` began with cells of other kinds, which `fault` names.
    pub fn take_cell(
        &mut self,
        fields: [Field; 2],
        taken: &mut Grid<bool>,
        fault: impl FnOnce(Pos) -> Text,
    ) -> Result<Pos> {
        let at = self.cell_where(fields, |at| !taken[at], fault)?;
        taken[at] = true;
        Ok(at)
    }

    /// A guarantee about what has been read. A generator whose input breaks it draws again.
    pub fn require(&self, holds: bool, fault: impl FnOnce() -> Text) -> Result<()> {
        match &self.source {
            _ if holds => Ok(()),
            Source::Text(scanner) => Err(scanner.error(fault())),
            Source::Proposals(_) => Err(Error::usage(fault())),
        }
    }

    /// Keeps generators and the shrinker to inputs on which every fair reading of the statement has one answer.
    pub fn require_unambiguous(&self, readings_agree: impl FnOnce() -> bool) -> Result<()> {
        self.require(!self.is_for_a_test || readings_agree(), || {
            text!("readings of the statement differ on this input", "문제의 해석에 따라 답이 달라지는 입력입니다")
        })
    }

    /// Ends the line, unless it is empty. Lists do this by themselves.
    pub fn next_line(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.starts_line, true) {
            return Ok(());
        }
        if let Some(filled) = &mut self.filled {
            filled.text.push('\n');
        }
        if let (Source::Text(scanner), None) = (&mut self.source, self.is_flat) {
            self.is_flat = Some(scanner.gap()? == Gap::SameLine);
        }
        Ok(())
    }

    /// Items that each begin a line. `item` is told its index.
    pub fn lines<T>(
        &mut self,
        count: impl Into<Count>,
        mut item: impl FnMut(&mut Self, usize) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.next_line()?;
        self.each(count.into(), |form, index| {
            let item = item(form, index)?;
            form.next_line().map(|()| item)
        })
    }

    /// A line of values. `value` reads one, and is told its index.
    pub fn row(
        &mut self,
        count: impl Into<Count>,
        mut value: impl FnMut(&mut Self, usize) -> Result<i64>,
    ) -> Result<Vec<i64>> {
        let count = count.into();
        let (length, mut values) = (self.length(count), Vec::new());
        self.next_line()?;
        self.each(count, |form, index| {
            if let Source::Text(scanner) = &mut form.source
                && index > 0
                && form.letters.is_empty()
                && scanner.gap()? != Gap::SameLine
            {
                let is_one_token = values.len() > 1
                    && scanner.last_token().len() == values.len()
                    && scanner.last_token().parse::<i64>().is_err();
                let letters: Vec<_> = scanner.last_token().chars().collect();
                return Err(if is_one_token {
                    scanner.short_row(&letters, length)
                } else {
                    scanner.short_row(&values, length)
                });
            }
            value(form, index).map(|value| values.push(value))
        })?;
        self.require(self.letters.is_empty(), || {
            text!("the row is too long: expected {length} characters", "줄이 너무 깁니다. {length}글자여야 합니다")
        })?;
        if let (Source::Text(scanner), Some(false)) = (&mut self.source, self.is_flat)
            && scanner.gap()? == Gap::SameLine
        {
            return Err(scanner.long_row(length)?);
        }
        self.next_line().map(|()| values)
    }

    /// A line of commands, which a person's text may break anywhere.
    pub fn list<T>(&mut self, count: impl Into<Count>, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.next_line()?;
        self.may_wrap = true;
        let items = self.each(count.into(), |form, _| item(form))?;
        // A list of nothing is an empty line.
        self.starts_line = false;
        self.may_wrap = false;
        self.next_line().map(|()| items)
    }

    /// Rows of values. `first` is the number of the first row and of the first column.
    pub fn grid(
        &mut self,
        sides: [impl Into<Count>; 2],
        first: i64,
        mut value: impl FnMut(&mut Self, Pos) -> Result<i64>,
    ) -> Result<Grid<i64>> {
        let [rows, columns] = sides.map(Into::into);
        let area = Area { rows: self.length(rows), columns: self.length(columns), first: Pos::new(first, first) };
        let at = |row, column| Pos::from_indices(row, column).shifted((first, first));
        let rows = self.lines(rows, |form, row| form.row(columns, |form, column| value(form, at(row, column))))?;
        Ok(Grid { area, cells: rows.concat() })
    }

    fn each<T>(&mut self, count: Count, mut item: impl FnMut(&mut Self, usize) -> Result<T>) -> Result<Vec<T>> {
        self.lists.push(if let Count::Size(name) = count { Some(name) } else { None });
        let items = (0..self.length(count)).map(|index| {
            self.path.push(index);
            let item = item(self, index);
            self.path.pop();
            item
        });
        let items = items.collect();
        self.lists.pop();
        items
    }

    fn length(&self, count: Count) -> usize {
        match count {
            Count::Size(name) => self.sizes.iter().find(|size| size.0 == name).expect("the size was read first").1,
            Count::Fixed(length) => length,
        }
    }

    fn bounded(&self, mut field: Field) -> Field {
        if let Some(size) = field.index_of {
            field.most = field.most.min(field.least + self.length(Count::Size(size)) as i64 - 1);
        }
        field
    }

    fn note(&mut self, field: &Field, value: i64) {
        let starts_line = std::mem::take(&mut self.starts_line);
        if field.is_size {
            self.sizes.retain(|size| size.0 != field.name);
            self.sizes.push((field.name, value as usize));
        }
        if let Some(filled) = &mut self.filled {
            filled.add(field, value, starts_line);
        }
    }
}

impl Filled {
    fn add(&mut self, field: &Field, value: i64, starts_line: bool) {
        if !starts_line && !field.is_letter {
            self.text.push(' ');
        }
        self.text += &field.spelt(value);
        self.values += 1;
        self.weight += value.abs_diff(field.plainest);
        if field.counts_steps {
            *self.steps.get_or_insert(0) += value as u64;
        }
        if field.is_size {
            match self.sizes.iter_mut().find(|size| size.0 == field.name) {
                Some((_, largest)) => *largest = (value as u64).max(*largest),
                None => self.sizes.push((field.name, value as u64)),
            }
        }
    }
}
