//! ice-storm: squares of a sheet of ice are turned, and ice with few icy neighbours melts.

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<IceStorm>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "ice-storm",
    number: 20058,
    title: Text::new("Firestorms on the ice", "마법사 상어와 파이어스톰"),
    level: League::Gold.rank(3),
    topics: &[Topic::Rotation, Topic::Bfs],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 1\n5 1 0 2\n3 4 0 0\n2 6 1 7\n1 2 0 3\n1\n", "2 3\n1 2 3 1\n4 0 5 2\n2 3 1 0\n6 1 0 4\n2 0 1\n"],
    tests: shapes::TESTS,
    compact: Text::new("each cell's ice, in reading order", "각 칸의 얼음의 양(행 순서)"),
    state: &[
        ("ice", "The ice on each cell"),
        ("total", "Its sum"),
        ("largest", "The number of cells in the largest chunk"),
    ],
};

const N: Field = Field::size("N", 2..=6, "the grid's side is 2^N", "격자 한 변의 길이는 2^N");
const Q: Field = Field::steps("Q", 1..=1000, "number of storms", "파이어스톰의 횟수");
const A: Field = Field::new("A", 0..=100, "the ice on a cell", "한 칸의 얼음의 양");
const L: Field = Field::new("L", 0..=6, "a storm's level", "파이어스톰의 단계");

const LONGEST_SIDE: usize = 64;

type Ice = Grid<i16>;
/// A set of cells: for each row, a bit for each column from 0.
type Cells = [u64; LONGEST_SIDE];

struct Input {
    ice: Ice,
    levels: Vec<usize>,
}

impl Format for IceStorm {
    fn read(form: &mut Form) -> Result<Input> {
        let highest = form.size(N)?;
        form.size(Q)?;
        let Grid { area, cells } = form.grid([1usize << highest; 2], 1, |form, _| form.int(A))?;
        let levels = form.list(Q, |form| form.size(L.at_most(highest, "N")))?;
        Ok(Input { ice: Grid { area, cells: cells.into_iter().map(|amount| amount as i16).collect() }, levels })
    }
}

#[derive(Clone)]
struct Sheet {
    ice: Ice,
    storms: usize,
}

struct IceStorm {
    /// Is told the side of the squares.
    turn: fn(&mut Ice, usize),
    /// The cells that have too few neighbours with ice.
    exposed: fn(&Self, &Ice) -> Cells,
    outside_is_ice: bool,
    melts_at_level_zero: bool,
    melts_below_zero: bool,
    negative_is_ice: bool,
    /// The second line, from the number of cells in the largest chunk.
    reported: fn(usize) -> i64,
    needs_a_chunk: bool,
}

/// In each square, a cell takes the ice of the one that `source` gives for its row, its column and the last index.
#[inline]
fn rearrange(ice: &mut Ice, side: usize, source: impl Fn(usize, usize, usize) -> (usize, usize)) {
    let (old, columns, last) = (ice.cells.clone(), ice.columns, side - 1);
    let offset = |row, column| {
        let (from_row, from_column) = source(row, column, last);
        from_row * columns + from_column
    };
    for (row, line) in ice.cells.chunks_mut(columns).enumerate() {
        let band = &old[(row & !last) * columns..];
        for (column, cell) in line.iter_mut().enumerate() {
            *cell = band[(column & !last) + offset(row & last, column & last)];
        }
    }
}

fn turn_clockwise(ice: &mut Ice, side: usize) {
    rearrange(ice, side, |row, column, last| (last - column, row));
}

impl IceStorm {
    #[inline]
    fn is_ice(&self, amount: i16) -> bool {
        amount > 0 || amount < 0 && self.negative_is_ice
    }

    /// A whole row at once.
    fn exposed_at_once(&self, ice: &Ice) -> Cells {
        let (side, outside) = (ice.rows, if self.outside_is_ice { u64::MAX } else { 0 });
        // With a row of the outside above and below.
        let mut icy = [outside; LONGEST_SIDE + 2];
        for (bits, line) in icy[1..].iter_mut().zip(ice.lines()) {
            *bits = line.iter().rfold(0, |bits, &amount| bits << 1 | u64::from(self.is_ice(amount)));
        }
        let (mut exposed, whole_row) = ([0; LONGEST_SIDE], u64::MAX >> (LONGEST_SIDE - side));
        for (row, rows) in icy[..side + 2].windows(3).enumerate() {
            let (above, own, below) = (rows[0], rows[1], rows[2]);
            let (left, right) = (own << 1 | outside & 1, own >> 1 | outside & 1 << (side - 1));
            let has_three = above & below & (left | right) | left & right & (above | below);
            exposed[row] = !has_three & if self.melts_below_zero { whole_row } else { own };
        }
        exposed
    }

    /// The first of the largest. It is empty if no ice is left.
    fn largest_chunk(&self, ice: &Ice) -> Vec<Pos> {
        let (mut seen, mut largest) = (Grid::filled(ice.area, false), Vec::new());
        for (at, &amount) in ice.iter() {
            if self.is_ice(amount) && !seen[at] {
                let chunk = flood(&mut seen, at, |_, next| self.is_ice(ice[next]));
                if chunk.len() > largest.len() {
                    largest = chunk.into_iter().map(|(at, _)| at).collect();
                }
            }
        }
        largest
    }
}

fn total(ice: &Ice) -> i64 {
    ice.cells.iter().map(|&amount| i64::from(amount)).sum()
}

impl Rules for IceStorm {
    type Input = Input;
    type State = Sheet;
    /// The storm's level.
    type Action = usize;
    /// A cell that lost ice.
    type Event = Pos;

    const RIGHT: Self = Self {
        turn: turn_clockwise,
        exposed: Self::exposed_at_once,
        outside_is_ice: false,
        melts_at_level_zero: true,
        melts_below_zero: false,
        negative_is_ice: false,
        reported: |cells| cells as i64,
        needs_a_chunk: false,
    };

    fn start(&self, input: &Input) -> Sheet {
        Sheet { ice: input.ice.clone(), storms: 0 }
    }

    fn step(&self, input: &Input, sheet: &mut Sheet, level: usize, log: &mut Log<Self>) -> Ran {
        log.phase(&story::TURN, sheet);
        (self.turn)(&mut sheet.ice, 1 << level);

        log.phase(&story::MELT, sheet);
        if level > 0 || self.melts_at_level_zero {
            for (row, columns) in (1..).zip((self.exposed)(self, &sheet.ice)) {
                for at in members(columns).map(|column| Pos::new(row, 1 + column as i64)) {
                    sheet.ice[at] -= 1;
                    log.event(|| at);
                }
            }
        }
        sheet.storms += 1;

        if sheet.storms == input.levels.len() {
            log.phase(&story::MEASURE, sheet);
            if self.needs_a_chunk && self.largest_chunk(&sheet.ice).is_empty() {
                return Err(Halt::Crash);
            }
        }
        Ok(())
    }
}

impl Simulation for IceStorm {
    fn actions(input: &Input) -> impl Iterator<Item = usize> {
        input.levels.iter().copied()
    }

    fn answer(&self, _: &Input, Sheet { ice, .. }: &Sheet) -> String {
        format!("{}\n{}\n", total(ice), (self.reported)(self.largest_chunk(ice).len()))
    }
}
