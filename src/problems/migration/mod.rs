//! migration: neighbouring countries open their borders and share out their people, day after day.

mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Migration>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "migration",
    number: 16234,
    title: Text::new("People move across open borders", "인구 이동"),
    level: League::Gold.rank(4),
    topics: &[Topic::Bfs],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 10 25\n12 37\n60 46\n", "3 5 12\n8 20 70\n41 27 64\n35 90 52\n"],
    tests: shapes::TESTS,
    compact: Text::new("populations, row by row", "인구(행 순서대로)"),
    state: &[("populations", "The rows of the land"), ("days", "The days on which people have moved")],
};

const N: Field = Field::size("N", 1..=50, "the side of the land", "땅의 크기");
const L: Field = Field::new("L", 1..=100, "the least difference that opens a border", "국경선이 열리는 최소 인구 차이");
const R: Field =
    Field::new("R", 1..=100, "the greatest difference that opens a border", "국경선이 열리는 최대 인구 차이");
const PEOPLE: Field = Field::new("A", 0..=100, "a population", "인구수");

const MOST_DAYS: usize = 2000;

struct Input {
    least: i64,
    most: i64,
    people: Grid<i64>,
}

impl Format for Migration {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        let least = form.int(L)?;
        let fault = |most| text!("R = {most} is less than L = {least}", "R({most})이 L({least})보다 작습니다");
        let most = form.int_where(R, |most| most >= least, fault)?;
        Ok(Input { least, most, people: form.grid([N, N], 1, |form, _| form.int(PEOPLE))? })
    }
}

/// The unions of one day, numbered from 0.
#[derive(Clone)]
struct Unions {
    of: Grid<Option<u16>>,
    count: u16,
}

impl Unions {
    fn none(area: Area) -> Self {
        Self { of: Grid::filled(area, None), count: 0 }
    }

    fn found(&mut self) -> Option<u16> {
        self.count += 1;
        Some(self.count - 1)
    }
}

#[derive(Clone)]
struct Land {
    people: Grid<i64>,
    unions: Unions,
    days: usize,
    is_settled: bool,
}

/// What one union shares out.
#[derive(Clone, Copy, Default)]
struct Pool {
    people: i64,
    countries: i64,
}

struct Migration {
    reaches_least: fn(i64, i64) -> bool,
    is_within_most: fn(i64, i64) -> bool,
    find_unions: fn(&Self, &Input, &Grid<i64>) -> Unions,
    /// The union with which a union's people are shared out, if they are.
    pool_of: fn(u16) -> Option<u16>,
    /// What a day with so many unions adds to the answer.
    days_for: fn(usize) -> usize,
    counts_last_day: bool,
    clears_visited: bool,
}

impl Rules for Migration {
    type Input = Input;
    type State = Land;
    type Action = ();
    type Event = Pool;

    const RIGHT: Self = Self {
        reaches_least: |difference, least| difference >= least,
        is_within_most: |difference, most| difference <= most,
        find_unions: Self::connected_unions,
        pool_of: Some,
        days_for: |_| 1,
        counts_last_day: false,
        clears_visited: true,
    };

    fn start(&self, input: &Input) -> Land {
        Land { people: input.people.clone(), unions: Unions::none(input.people.area), days: 0, is_settled: false }
    }

    fn step(&self, input: &Input, land: &mut Land, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::OPEN, land);
        // The first day's search visits every country.
        let can_search = self.clears_visited || land.days == 0;
        land.unions =
            if can_search { (self.find_unions)(self, input, &land.people) } else { Unions::none(land.people.area) };
        if land.unions.count == 0 {
            land.is_settled = true;
            land.days += usize::from(self.counts_last_day);
            return Ok(());
        }

        log.phase(&story::MOVE, land);
        self.share_out(land, log);
        land.days += (self.days_for)(land.unions.count.into());
        log.promise(land.days <= MOST_DAYS, || {
            text!("people move on more than {MOST_DAYS} days", "인구 이동이 {MOST_DAYS}일보다 오래 이어집니다")
        })
    }

    fn is_over(&self, _: &Input, land: &Land) -> bool {
        land.is_settled
    }
}

impl Migration {
    fn is_open(&self, input: &Input, one: i64, other: i64) -> bool {
        let difference = (one - other).abs();
        (self.reaches_least)(difference, input.least) && (self.is_within_most)(difference, input.most)
    }

    fn connected_unions(&self, input: &Input, people: &Grid<i64>) -> Unions {
        let opens = |at: Pos, next: Pos| people.get(next).is_some_and(|&other| self.is_open(input, people[at], other));
        let (mut unions, mut waiting) = (Unions::none(people.area), Vec::new());
        for first in people.positions() {
            // A union's first country in reading order has no partner above it or to its left.
            let has_partner = || opens(first, first.shifted((0, 1))) || opens(first, first.shifted((1, 0)));
            if unions.of[first].is_some() || !has_partner() {
                continue;
            }
            unions.of[first] = unions.found();
            waiting.push(first);
            while let Some(at) = waiting.pop() {
                for next in at.neighbours() {
                    if unions.of.get(next) == Some(&None) && opens(at, next) {
                        unions.of[next] = unions.of[first];
                        waiting.push(next);
                    }
                }
            }
        }
        unions
    }

    fn share_out(&self, Land { people, unions, .. }: &mut Land, log: &mut Log<Self>) {
        let mut pools = vec![Pool::default(); unions.count.into()];
        for (&population, union) in people.cells.iter().zip(&mut unions.of.cells) {
            *union = union.and_then(self.pool_of);
            if let Some(union) = *union {
                pools[usize::from(union)].people += population;
                pools[usize::from(union)].countries += 1;
            }
        }
        for (population, union) in people.cells.iter_mut().zip(&unions.of.cells) {
            if let Some(union) = *union {
                *population = pools[usize::from(union)].people / pools[usize::from(union)].countries;
            }
        }
        pools.into_iter().filter(|pool| pool.countries > 0).for_each(|pool| log.event(|| pool));
    }
}

impl Simulation for Migration {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, land: &Land) -> String {
        format!("{}\n", land.days)
    }
}
