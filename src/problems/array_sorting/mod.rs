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
const VALUE: Field = Field::new("A", 1..=100, "a number of the first array", "처음 배열의 수");

const FIRST_SIDE: usize = 3;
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

/// A value, and how often a line holds it.
#[derive(Clone, Copy)]
struct Tally {
    value: i64,
    count: i64,
}

struct ArraySorting {
    sorts_rows: fn(Area) -> bool,
    /// The numbers of a line that are counted.
    counted: fn(&[i64]) -> Vec<i64>,
    rank: fn(&Tally) -> (i64, i64),
    written: fn(Tally) -> [i64; 2],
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
        counted: |line| line.iter().copied().filter(|&value| value != 0).collect(),
        rank: |tally| (tally.count, tally.value),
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
        let lines = if is_row { state.array.clone() } else { transposed(&state.array) };
        let sorted = self.with_rows_sorted(&lines);
        log.event(|| {
            let watched = if is_row { input.watched.row } else { input.watched.column } as usize;
            let number = if watched <= lines.rows { watched } else { 1 };
            let line = |array: &Grid<i64>| array.lines().nth(number - 1).expect("it is a line").to_vec();
            Rewritten { is_row, number, old: line(&lines), new: line(&sorted) }
        });
        state.array = if is_row { sorted } else { transposed(&sorted) };
        state.seconds += 1;

        log.phase(&story::CHECK, state);
        Ok(())
    }

    fn is_over(&self, input: &Input, state: &State) -> bool {
        self.is_found(input, state) || state.seconds == self.last_test
    }
}

impl ArraySorting {
    fn with_rows_sorted(&self, array: &Grid<i64>) -> Grid<i64> {
        let rows: Vec<_> = array.lines().map(|row| self.sorted(row)).collect();
        let columns = rows.iter().map(Vec::len).fold(if self.shrinks { 1 } else { array.columns }, usize::max);
        let mut cells = Vec::with_capacity(array.rows * columns);
        for (new, old) in rows.iter().zip(array.lines()) {
            let end = cells.len() + columns;
            cells.extend(new);
            if !self.clears_old_numbers {
                cells.extend(old.iter().skip(new.len()));
            }
            cells.resize(end, 0);
        }
        Grid { area: Area::from_one(array.rows, columns), cells }
    }

    fn sorted(&self, line: &[i64]) -> Vec<i64> {
        let mut values = (self.counted)(line);
        values.sort_unstable();
        let runs = values.chunk_by(i64::eq);
        let mut tallies: Vec<_> = runs.map(|run| Tally { value: run[0], count: run.len() as i64 }).collect();
        tallies.sort_unstable_by_key(self.rank);
        tallies.into_iter().flat_map(self.written).take(LONGEST_LINE).collect()
    }

    /// Nothing if the watched cell is outside the array.
    fn seen(&self, input: &Input, state: &State) -> Option<i64> {
        state.array.get((self.looks_at)(input.watched)).copied()
    }

    fn is_found(&self, input: &Input, state: &State) -> bool {
        state.seconds >= self.first_test && self.seen(input, state) == Some(input.wanted)
    }
}

fn transposed(array: &Grid<i64>) -> Grid<i64> {
    let mut cells = Vec::with_capacity(array.size());
    for column in 0..array.columns {
        cells.extend(array.lines().map(|row| row[column]));
    }
    Grid { area: Area::from_one(array.columns, array.rows), cells }
}

impl Simulation for ArraySorting {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, input: &Input, state: &State) -> String {
        if self.is_found(input, state) { format!("{}\n", state.seconds) } else { "-1\n".to_owned() }
    }
}
