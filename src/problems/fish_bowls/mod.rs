//! fish-bowls: a row of bowls is rolled up and folded, and neighbours share their fish, until the row is nearly even.

mod column;
mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;

use crate::kit::*;
use column::Column;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Bowls>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "fish-bowls",
    number: 23291,
    title: Text::new("Tidying the fish bowls", "어항 정리"),
    level: League::Platinum.rank(5),
    topics: &[Topic::Rotation, Topic::Spreading],
    sibling: None,
    milliseconds: 2000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["4 3\n2 19 6 2\n", "8 9\n30 4 12 4 21 7 16 9\n"],
    tests: shapes::TESTS,
    compact: Text::new("each bowl's fish, from the left", "왼쪽부터 각 어항의 물고기 수"),
    state: &[
        ("columns", "From the left, the fish in each column of bowls, from its bottom"),
        ("rounds", "The number of rounds begun"),
    ],
};

const N: Field = Field::size("N", 4..=100, "number of bowls", "어항의 수");
const K: Field = Field::new("K", 0..=10, "the difference to reach", "목표로 하는 물고기 수 차이");
const FISH: Field = Field::new("fish", 1..=10_000, "the fish in a bowl", "어항에 든 물고기의 수");

struct Input {
    fish: Vec<i64>,
    tolerance: i64,
}

impl Format for Bowls {
    fn read(form: &mut Form) -> Result<Input> {
        let fault =
            |count| text!("N must be a multiple of 4, but it is {count}", "N은 4의 배수여야 하는데 {count}입니다");
        form.int_where(N, |count| count % 4 == 0, fault)?;
        let tolerance = form.int(K)?;
        Ok(Input { fish: form.row(N, |form, _| form.int(FISH))?, tolerance })
    }
}

struct Bowls {
    least_rounds: i64,
    tolerance_is_enough: bool,
    most_fed: usize,
    /// The single bowls that must be left over beside a block that has been set down.
    spare_bowls: usize,
    shares_at_once: bool,
    flatten: fn(&Columns) -> Vec<i64>,
    /// What is done to the left half before it is set on the right.
    half_turn: fn(&mut Columns),
}

/// From the left.
type Columns = Vec<Column>;

#[derive(Clone)]
struct Shelf {
    columns: Columns,
    rounds: i64,
}

impl Shelf {
    fn fish(&self) -> impl Iterator<Item = i64> {
        self.columns.iter().flat_map(|column| column.iter().copied())
    }

    fn fewest(&self) -> i64 {
        self.fish().min().expect("there are bowls")
    }

    fn most(&self) -> i64 {
        self.fish().max().expect("there are bowls")
    }
}

/// A column, and a level in it, both from 0.
type Bowl = (usize, usize);

enum Event {
    Fed(Bowl),
    /// So many layers were set on the bowls below.
    Raised(usize),
    Passed {
        from: Bowl,
        to: Bowl,
        fish: i64,
    },
}

fn in_a_row(fish: &[i64]) -> Columns {
    fish.iter().map(|&fish| Column::single(fish)).collect()
}

impl Bowls {
    fn feed(&self, shelf: &mut Shelf, log: &mut Log<Self>) {
        log.phase(&story::FEED, shelf);
        shelf.rounds += 1;
        let fewest = shelf.fewest();
        let emptiest = shelf.columns.iter_mut().enumerate().filter(|(_, column)| column[0] == fewest);
        for (index, column) in emptiest.take(self.most_fed) {
            column[0] += 1;
            log.event(|| Event::Fed((index, 0)));
        }
    }

    fn roll(&self, shelf: &mut Shelf, log: &mut Log<Self>) {
        // The first block is the leftmost bowl alone.
        let mut width = 1;
        while shelf.columns[0].len() + self.spare_bowls <= shelf.columns.len() - width {
            log.phase(&story::ROLL, shelf);
            let (block, floor) = shelf.columns.split_at_mut(width);
            for column in block.iter().rev() {
                floor.iter_mut().zip(column.iter()).for_each(|(below, &fish)| below.push(fish));
            }
            log.event(|| Event::Raised(width));
            let height = block[0].len();
            shelf.columns.drain(..width);
            width = height;
        }
    }

    fn fold(&self, shelf: &mut Shelf, log: &mut Log<Self>) {
        log.phase(&story::FOLD, shelf);
        let mut left: Columns = shelf.columns.drain(..shelf.columns.len() / 2).collect();
        (self.half_turn)(&mut left);
        log.event(|| Event::Raised(left[0].len()));
        for (below, above) in shelf.columns.iter_mut().zip(&left) {
            above.iter().for_each(|&fish| below.push(fish));
        }
    }

    fn share(&self, shelf: &mut Shelf, log: &mut Log<Self>) {
        log.phase(&story::SHARE, shelf);
        let (before, columns) = (shelf.columns.clone(), &mut shelf.columns[..]);
        let mut even_out = |one: Bowl, other: Bowl| {
            let seen = if self.shares_at_once { &before } else { &*columns };
            let fish = (seen[one.0][one.1] - seen[other.0][other.1]) / 5;
            if fish != 0 {
                columns[one.0][one.1] -= fish;
                columns[other.0][other.1] += fish;
                let (from, to) = if fish > 0 { (one, other) } else { (other, one) };
                log.event(|| Event::Passed { from, to, fish: fish.abs() });
            }
        };
        for (x, column) in before.iter().enumerate() {
            let (height, next_height) = (column.len(), before.get(x + 1).map_or(0, |next| next.len()));
            for y in 0..height {
                if y < next_height {
                    even_out((x, y), (x + 1, y));
                }
                if y + 1 < height {
                    even_out((x, y), (x, y + 1));
                }
            }
        }
    }

    fn lay_out(&self, shelf: &mut Shelf, phase: &'static Phase<Self>, log: &mut Log<Self>) {
        log.phase(phase, shelf);
        shelf.columns = in_a_row(&(self.flatten)(&shelf.columns));
    }
}

impl Rules for Bowls {
    type Input = Input;
    type State = Shelf;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        least_rounds: 0,
        tolerance_is_enough: true,
        most_fed: usize::MAX,
        spare_bowls: 0,
        shares_at_once: true,
        flatten: |columns| {
            let mut row = Vec::with_capacity(columns.len() * columns[0].len());
            columns.iter().for_each(|column| row.extend_from_slice(column));
            row
        },
        half_turn: |half| {
            half.reverse();
            half.iter_mut().for_each(|column| column.reverse());
        },
    };

    fn start(&self, input: &Input) -> Shelf {
        Shelf { columns: in_a_row(&input.fish), rounds: 0 }
    }

    fn step(&self, input: &Input, shelf: &mut Shelf, (): (), log: &mut Log<Self>) -> Ran {
        self.feed(shelf, log);
        self.roll(shelf, log);
        self.share(shelf, log);
        self.lay_out(shelf, &story::FLATTEN, log);
        self.fold(shelf, log);
        self.fold(shelf, log);
        self.share(shelf, log);
        self.lay_out(shelf, &story::CHECK, log);
        // No difference is below 0, so waiting for the fuel to run out would only waste time.
        let is_hopeless = !self.tolerance_is_enough && input.tolerance == 0 && shelf.most() == shelf.fewest();
        if is_hopeless { Err(Halt::Endless) } else { Ok(()) }
    }

    fn is_over(&self, input: &Input, shelf: &Shelf) -> bool {
        let largest_allowed = input.tolerance - i64::from(!self.tolerance_is_enough);
        shelf.rounds >= self.least_rounds && shelf.most() - shelf.fewest() <= largest_allowed
    }
}

impl Simulation for Bowls {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, shelf: &Shelf) -> String {
        format!("{}\n", shelf.rounds)
    }
}
