//! baby-shark: a shark eats the nearest smaller fish, and grows, until it can reach no more.

mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;
use std::mem::replace;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<BabyShark>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "baby-shark",
    number: 16236,
    title: Text::new("A baby shark eats and grows", "아기 상어"),
    level: League::Gold.rank(3),
    topics: &[Topic::Bfs, Topic::Ordering],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3\n0 2 1\n1 4 0\n0 0 9\n", "4\n1 5 0 0\n6 0 3 1\n0 9 2 0\n1 0 0 1\n"],
    tests: shapes::TESTS,
    compact: Text::new("row column size eaten seconds", "행 열 크기 먹은물고기수 시간"),
    state: &[
        ("row, column", "Where the shark is"),
        ("size, eaten", "Its size, and the fish that it has eaten since it last grew"),
        ("seconds", "The time so far"),
        ("fish", "The rows of the sea: each fish's size, or 0"),
    ],
};

const N: Field = Field::size("N", 2..=20, "the side of the sea", "공간의 크기");
const CELL: Field =
    Field::new("cell", 0..=SHARK, "0, a fish's size up to 6, or 9", "0은 빈 칸, 1~6은 물고기의 크기, 9는 아기 상어");

const LARGEST_FISH: i64 = 6;
const SHARK: i64 = 9;
const FIRST_SIZE: i64 = 2;

struct Input {
    cells: Grid<i64>,
    start: Pos,
}

impl Format for BabyShark {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        let (last, mut start) = (Area::from_one(side, side).last(), None);
        let cells = form.grid([N, N], 1, |form, at| {
            let is_last_chance = at == last && start.is_none();
            let fits = |code| if code == SHARK { start.is_none() } else { code <= LARGEST_FISH && !is_last_chance };
            let code = form.int_where(CELL, fits, |code| match code {
                SHARK => text!("there is a second shark on {at}", "{at} 칸에 아기 상어가 또 있습니다"),
                ..=LARGEST_FISH => text!("there is no shark (9)", "아기 상어(9)가 없습니다"),
                _ => text!("the fish on {at} is larger than 6", "{at} 칸에 있는 물고기의 크기가 6보다 큽니다"),
            })?;
            start = start.or((code == SHARK).then_some(at));
            Ok(code)
        })?;
        Ok(Input { cells, start: start.expect("the last cell is the shark if no other is") })
    }
}

#[derive(Clone)]
struct Sea {
    fish: Grid<i64>,
    shark: Pos,
    size: i64,
    eaten: i64,
    seconds: usize,
    is_done: bool,
}

enum Event {
    /// The route runs from the chosen fish back to the shark.
    Chose {
        route: Vec<Pos>,
        nearest: Vec<Pos>,
    },
    Ate {
        fish: i64,
        has_grown: bool,
    },
}

struct BabyShark {
    /// What the first cell holds once the shark has left it, and what the cell of a meal holds while it is there.
    first_cell: i64,
    own_cell: i64,
    /// Both are told a fish's size, and the shark's.
    passes: fn(i64, i64) -> bool,
    eats: fn(i64, i64) -> bool,
    search_order: [Way4; 4],
    chooses: fn(&[Pos]) -> Option<&Pos>,
    restarts_count: bool,
    gives_up_on_far_fish: bool,
    clears_visited: bool,
}

impl Rules for BabyShark {
    type Input = Input;
    type State = Sea;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        first_cell: 0,
        own_cell: 0,
        passes: |fish, shark| fish <= shark,
        eats: |fish, shark| fish < shark,
        search_order: Way4::ALL,
        chooses: |nearest| nearest.iter().min(),
        restarts_count: true,
        gives_up_on_far_fish: true,
        clears_visited: true,
    };

    fn start(&self, &Input { ref cells, start }: &Input) -> Sea {
        let mut fish = cells.clone();
        fish[start] = self.first_cell;
        Sea { fish, shark: start, size: FIRST_SIZE, eaten: 0, seconds: 0, is_done: false }
    }

    fn step(&self, input: &Input, sea: &mut Sea, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::CHOOSE, sea);
        let found = self.look_around(sea);
        let Some(&prey) = (self.chooses)(&found.nearest) else {
            sea.is_done = self.gives_up_on_far_fish || self.edible(sea).next().is_none();
            return Ok(());
        };
        let distance = found.route(prey).count() - 1;
        log.event(|| Event::Chose { route: found.route(prey).collect(), nearest: found.nearest });

        log.phase(&story::EAT, sea);
        sea.seconds += distance;
        if sea.shark != input.start {
            sea.fish[sea.shark] = 0;
        }
        sea.shark = prey;
        let fish = replace(&mut sea.fish[prey], self.own_cell);
        sea.eaten += 1;
        let has_grown = sea.eaten == sea.size;
        if has_grown {
            sea.size += 1;
            sea.eaten = if self.restarts_count { 0 } else { sea.eaten };
        }
        log.event(|| Event::Ate { fish, has_grown });
        Ok(())
    }

    fn is_over(&self, _: &Input, sea: &Sea) -> bool {
        sea.is_done
    }
}

impl BabyShark {
    fn is_edible(&self, sea: &Sea, at: Pos) -> bool {
        sea.fish[at] > 0 && (self.eats)(sea.fish[at], sea.size)
    }

    fn edible(&self, sea: &Sea) -> impl Iterator<Item = Pos> {
        sea.fish.positions().filter(|&at| self.is_edible(sea, at))
    }

    /// The nearest fish that the shark can eat.
    fn look_around(&self, sea: &Sea) -> Found {
        // The first search visits every cell that the second could enter.
        let can_search = self.clears_visited || sea.seconds == 0;
        let is_open = |at| can_search && (self.passes)(sea.fish[at], sea.size);
        find_nearest(sea.fish.area, sea.shark, self.search_order, is_open, |at| self.is_edible(sea, at))
    }
}

impl Simulation for BabyShark {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, sea: &Sea) -> String {
        format!("{}\n", sea.seconds)
    }
}
