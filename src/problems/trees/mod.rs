//! trees: trees eat, die and seed on a square of land, season by season.

mod mistakes;
mod shapes;
mod story;

use std::iter::repeat_n;

use crate::kit::slips::Indexing;
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Trees>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "trees",
    number: 16235,
    title: Text::new("Trees through the seasons", "나무 재테크"),
    level: League::Gold.rank(3),
    topics: &[Topic::Pieces, Topic::Ordering],
    sibling: None,
    milliseconds: 300,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 2 1\n1 1\n1 1\n1 2 4\n2 1 7\n", "2 2 3\n3 9\n1 2\n1 2 4\n2 2 2\n"],
    tests: shapes::TESTS,
    compact: Text::new("trees food", "나무수 양분합"),
    state: &[
        ("food", "The rows of the land"),
        ("trees", "The living trees of one cell and age: `row`, `column`, `age` and `count`"),
        ("alive", "The number of living trees"),
    ],
};

const N: Field = Field::size("N", 1..=10, "the side of the land", "땅의 크기");
const M: Field = Field::size("M", 1..=100, "number of trees", "나무의 수");
const K: Field = Field::steps("K", 1..=1000, "number of years", "몇 년이 지나는지");
const SUPPLY: Field = Field::new("A", 1..=100, "the food that a cell gains in winter", "겨울에 추가되는 양분");
const ROW: Field = Field::index("x", 1, N, "a tree's row", "나무의 행");
const COLUMN: Field = Field::index("y", 1, N, "a tree's column", "나무의 열");
const AGE: Field = Field::new("z", 1..=10, "a tree's age", "나무의 나이");

const SEEDING_AGE: i64 = 5;

struct Input {
    supply: Grid<i64>,
    /// A cell and an age.
    planted: Vec<(Pos, i64)>,
    years: usize,
}

impl Format for Trees {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        form.size(M.at_most(side * side, "N*N"))?;
        let years = form.size(K)?;
        let supply = form.grid([N, N], 1, |form, _| form.int(SUPPLY))?;
        let mut taken = Grid::filled(supply.area, false);
        let planted = form.lines(M, |form, _| Ok((form.free_cell([ROW, COLUMN], &mut taken)?, form.int(AGE)?)))?;
        Ok(Input { supply, planted, years })
    }
}

/// The trees of one age on one cell.
#[derive(Clone, Copy)]
struct Cohort {
    age: i64,
    count: i64,
}

#[derive(Clone)]
struct Plot {
    food: i64,
    /// Oldest first.
    living: Vec<Cohort>,
    /// Those that died this spring, until summer.
    dead: Vec<Cohort>,
}

type Land = Grid<Plot>;

struct Trees {
    stands_at: fn(Pos) -> Pos,
    /// Is told the cell's winter supply.
    first_food: fn(i64) -> i64,
    youngest_eats_first: bool,
    /// What a meal must leave in the cell.
    spare_food: i64,
    dead_rot_at_once: bool,
    compost: fn(&[Cohort]) -> i64,
    seeds_to: &'static [Way8],
    indexing: Indexing,
}

impl Rules for Trees {
    type Input = Input;
    type State = Land;
    type Action = ();
    /// The food that a cell gained in summer, or the saplings that it gained in autumn.
    type Event = (Pos, i64);

    const RIGHT: Self = Self {
        stands_at: |at| at,
        first_food: |_| 5,
        youngest_eats_first: true,
        spare_food: 0,
        dead_rot_at_once: false,
        compost: |dead| dead.iter().map(|cohort| cohort.age / 2 * cohort.count).sum(),
        seeds_to: &Way8::ALL,
        indexing: Indexing::Right,
    };

    fn start(&self, Input { supply, planted, .. }: &Input) -> Land {
        let bare = |at| Plot { food: (self.first_food)(supply[at]), living: Vec::new(), dead: Vec::new() };
        let mut land = Grid::from_fn(supply.area, bare);
        for &(at, age) in planted {
            if let Some(at) = self.indexing.cell((self.stands_at)(at), supply.area) {
                land[at].living.push(Cohort { age, count: 1 });
            }
        }
        land
    }

    fn step(&self, input: &Input, land: &mut Land, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::SPRING, land);
        self.survives_planting(input)?;
        land.cells.iter_mut().for_each(|plot| self.feed(plot));

        log.phase(&story::SUMMER, land);
        for (at, plot) in land.area.positions().zip(&mut land.cells).filter(|(_, plot)| !plot.dead.is_empty()) {
            let compost = if self.dead_rot_at_once { 0 } else { (self.compost)(&plot.dead) };
            plot.food += compost;
            plot.dead.clear();
            log.event(|| (at, compost));
        }

        log.phase(&story::AUTUMN, land);
        let saplings = self.saplings(land);
        for (at, &count) in saplings.iter().filter(|&(_, &count)| count > 0) {
            land[at].living.push(Cohort { age: 1, count });
            log.event(|| (at, count));
        }

        log.phase(&story::WINTER, land);
        land.cells.iter_mut().zip(&input.supply.cells).for_each(|(plot, supply)| plot.food += supply);
        Ok(())
    }
}

impl Trees {
    fn survives_planting(&self, input: &Input) -> Ran {
        self.indexing.survives(input.planted.iter().map(|&(at, _)| at), input.supply.area)
    }

    fn feed(&self, Plot { food, living, dead }: &mut Plot) {
        for turn in 0..living.len() {
            let index = if self.youngest_eats_first { living.len() - 1 - turn } else { turn };
            let Cohort { age, count } = living[index];
            let fed = self.eat(living[index], food);
            living[index] = Cohort { age: age + 1, count: fed };
            if fed < count {
                dead.push(Cohort { age, count: count - fed });
            }
        }
        living.retain(|cohort| cohort.count > 0);
    }

    /// Gives the number of trees that found enough.
    fn eat(&self, Cohort { age, count }: Cohort, food: &mut i64) -> i64 {
        let mut fed = count.min((*food - self.spare_food) / age);
        *food -= fed * age;
        if self.dead_rot_at_once {
            for _ in 0..count - fed {
                let eats = *food - self.spare_food >= age;
                *food += if eats { -age } else { age / 2 };
                fed += i64::from(eats);
            }
        }
        fed
    }

    fn saplings(&self, land: &Land) -> Grid<i64> {
        let mut saplings = Grid::filled(land.area, 0);
        for (at, plot) in land.iter() {
            let parents = parents(plot);
            if parents == 0 {
                continue;
            }
            for &way in self.seeds_to {
                if land.contains(at.next(way)) {
                    saplings[at.next(way)] += parents;
                }
            }
        }
        saplings
    }
}

impl Simulation for Trees {
    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.years)
    }

    fn answer(&self, _: &Input, land: &Land) -> String {
        format!("{}\n", alive(land))
    }
}

fn parents(plot: &Plot) -> i64 {
    plot.living.iter().filter(|cohort| cohort.age % SEEDING_AGE == 0).map(|cohort| cohort.count).sum()
}

fn headcount(cohorts: &[Cohort]) -> i64 {
    cohorts.iter().map(|cohort| cohort.count).sum()
}

fn alive(land: &Land) -> i64 {
    land.cells.iter().map(|plot| headcount(&plot.living)).sum()
}
