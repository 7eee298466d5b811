//! array-sorting: the rows or the columns of an array are replaced by their tallies, until a cell holds a value.

mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<ArraySorting>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "array-sorting",
    number: 17140,
    title: Text::new("Sorting an array by counts", "이차원 배열과 연산"),
    level: League::Gold.rank(4),
    topics: &[Topic::Ordering],
    sibling: None,
    milliseconds: 500,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 4 2\n4 4 4\n7 5 7\n6 9 8\n", "4 1 2\n4 4 4\n7 5 7\n5 9 8\n"],
    tests: shapes::TESTS,
    compact: Text::new("rows columns A[r][c]", "행수 열수 A[r][c]"),
    state: &[("array", "Its rows")],
};

const ROW: Field = Field::new("r", 1..=100, "the watched row", "확인할 행");
const COLUMN: Field = Field::new("c", 1..=100, "the watched column", "확인할 열");
const WANTED: Field = Field::new("k", 1..=100, "the wanted value", "목표 값");
const VALUE: Field = Field::new("A", 1..=100, "a number of the first array", "처음 배열에 들어 있는 수");

const FIRST_SIDE: usize = 3;
/// No input is known to reach it: a search of 112,900 arrays found no line longer than 42.
const LONGEST_LINE: usize = 100;

struct Input {
    watched: Pos,
    wanted: i64,
    array: Grid<i64>,
}

impl Format for ArraySorting {
    fn read(form: &mut Form) -> Result<Input> {
        let (watched, wanted) = (Pos::new(form.int(ROW)?, form.int(COLUMN)?), form.int(WANTED)?);
        Ok(Input { watched, wanted, array: form.grid([FIRST_SIDE; 2], 1, |form, _| form.int(VALUE))? })
    }
}

#[derive(Clone)]
struct State {
    array: Grid<i64>,
    seconds: u64,
}

/// A value, and how often a line holds it. Neither is above the longest line.
#[derive(Clone, Copy, Default)]
struct Tally {
    value: u8,
    count: u8,
}

/// An array's rows, or its columns.
#[derive(Clone, Copy)]
struct Lines {
    count: usize,
    length: usize,
    /// How far it is in reading order to the next line, and to the next place on a line.
    strides: (usize, usize),
}

impl Lines {
    fn of(Area { rows, columns, .. }: Area, is_row: bool) -> Self {
        match is_row {
            true => Self { count: rows, length: columns, strides: (columns, 1) },
            false => Self { count: columns, length: rows, strides: (1, columns) },
        }
    }

    #[inline]
    fn cell(self, line: usize, place: usize) -> usize {
        line * self.strides.0 + place * self.strides.1
    }
}

struct ArraySorting {
    sorts_rows: fn(Area) -> bool,
    counts_zeros: bool,
    reads_past_zeros: bool,
    sorts_by_count: bool,
    written: fn(Tally) -> [u8; 2],
    /// Whether the array shrinks with its lines. By itself this changes no answer.
    shrinks: bool,
    clears_old_numbers: bool,
    looks_at: fn(Pos) -> Pos,
    checks_bounds: bool,
    first_test: u64,
    last_test: u64,
}

/// The line through the watched cell, or else the first, as it was and as it is written.
struct Rewritten {
    is_row: bool,
    number: usize,
    old: Vec<i64>,
    new: Vec<i64>,
}

impl Rules for ArraySorting {
    type Input = Input;
    type State = State;
    type Action = ();
    type Event = Rewritten;

    const RIGHT: Self = Self {
        sorts_rows: |area| area.rows >= area.columns,
        counts_zeros: false,
        reads_past_zeros: true,
        sorts_by_count: true,
        written: |tally| [tally.value, tally.count],
        shrinks: true,
        clears_old_numbers: true,
        looks_at: |at| at,
        checks_bounds: true,
        first_test: 0,
        last_test: 100,
    };

    fn start(&self, input: &Input) -> State {
        State { array: input.array.clone(), seconds: 0 }
    }

    fn step(&self, input: &Input, state: &mut State, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::SORT, state);
        if !self.checks_bounds && state.seconds >= self.first_test && self.seen(input, state).is_none() {
            return Err(Halt::Crash);
        }
        let is_row = (self.sorts_rows)(state.array.area);
        let sorted = self.with_lines_sorted(&state.array, is_row);
        log.event(|| {
            let watched = if is_row { input.watched.row } else { input.watched.column } as usize;
            let number = if watched <= Lines::of(sorted.area, is_row).count { watched } else { 1 };
            let line = |array: &Grid<i64>| {
                let lines = Lines::of(array.area, is_row);
                (0..lines.length).map(|place| array.cells[lines.cell(number - 1, place)]).collect()
            };
            Rewritten { is_row, number, old: line(&state.array), new: line(&sorted) }
        });
        state.array = sorted;
        state.seconds += 1;

        log.phase(&story::CHECK, state);
        Ok(())
    }

    fn is_over(&self, input: &Input, state: &State) -> bool {
        self.is_found(input, state) || state.seconds == self.last_test
    }
}

impl ArraySorting {
    fn with_lines_sorted(&self, array: &Grid<i64>, is_row: bool) -> Grid<i64> {
        let old = Lines::of(array.area, is_row);
        let (mut tallies, mut longest) = (vec![([Tally::default(); LONGEST_LINE + 1], 0); old.count], 1);
        for (line, (tallies, kinds)) in tallies.iter_mut().enumerate() {
            *kinds = self.tally(&array.cells, old, line, tallies).min(LONGEST_LINE / 2);
            longest = longest.max(2 * *kinds);
        }
        let length = if self.shrinks { longest } else { longest.max(old.length) };
        let area = if is_row { Area::from_one(old.count, length) } else { Area::from_one(length, old.count) };
        let (mut sorted, new) = (Grid::filled(area, 0), Lines::of(area, is_row));
        if !self.clears_old_numbers {
            array.iter().filter(|&(at, _)| area.contains(at)).for_each(|(at, &number)| sorted[at] = number);
        }
        let cells = &mut sorted.cells[..];
        for (line, (tallies, kinds)) in tallies.iter().enumerate() {
            for (index, &tally) in tallies[..*kinds].iter().enumerate() {
                let [first, second] = (self.written)(tally);
                cells[new.cell(line, 2 * index)] = first.into();
                cells[new.cell(line, 2 * index + 1)] = second.into();
            }
        }
        sorted
    }

    /// Writes a line's tallies in their order, and gives their number.
    fn tally(&self, cells: &[i64], lines: Lines, line: usize, tallies: &mut [Tally]) -> usize {
        let (mut counts, mut kinds) = ([0u8; LONGEST_LINE + 1], 0);
        // A value that is thought to have been met gets no tally.
        counts[0] = u8::from(!self.counts_zeros || !self.reads_past_zeros);
        for place in 0..lines.length {
            let value = cells[lines.cell(line, place)] as u8;
            if !self.reads_past_zeros && value == 0 {
                break;
            }
            // It is overwritten unless the value is new, which is quicker than a branch.
            tallies[kinds].value = value;
            kinds += usize::from(counts[usize::from(value)] == 0);
            counts[usize::from(value)] += 1;
        }
        let tallies = &mut tallies[..kinds];
        tallies.iter_mut().for_each(|tally| tally.count = counts[usize::from(tally.value)]);
        if self.sorts_by_count {
            tallies.sort_unstable_by_key(|tally| u16::from_be_bytes([tally.count, tally.value]));
        } else {
            tallies.sort_unstable_by_key(|tally| tally.value);
        }
        kinds
    }

    /// Nothing if the watched cell is outside the array.
    fn seen(&self, input: &Input, state: &State) -> Option<i64> {
        state.array.get((self.looks_at)(input.watched)).copied()
    }

    fn is_found(&self, input: &Input, state: &State) -> bool {
        state.seconds >= self.first_test && self.seen(input, state) == Some(input.wanted)
    }
}

impl Simulation for ArraySorting {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, input: &Input, state: &State) -> String {
        if self.is_found(input, state) { format!("{}\n", state.seconds) } else { "-1\n".to_owned() }
    }
}
