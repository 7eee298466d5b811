//! fish-copies: fish swim, a shark eats the most that it can, and copies of the fish appear.

mod mistakes;
mod shapes;
mod story;

use std::iter::repeat_n;

use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::Directions;
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<FishCopies>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "fish-copies",
    number: 23290,
    title: Text::new("A shark and copied fish", "마법사 상어와 복제"),
    level: League::Gold.rank(1),
    topics: &[Topic::Pieces, Topic::Backtracking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["2 1\n1 1 3\n4 4 1\n2 2\n", "3 3\n1 2 7\n3 4 5\n3 4 2\n4 1\n"],
    tests: shapes::TESTS,
    compact: Text::new("fish shark-row shark-column", "물고기수 상어행 상어열"),
    state: &[
        ("fish", "The fish of one cell and direction: `row`, `column`, `direction` (1 to 8) and `count`"),
        ("shark", "Its `row` and `column`"),
        ("smells", "The cells that have a smell, in reading order"),
    ],
};

const M: Field = Field::size("M", 1..=10, "number of fish", "물고기의 수");
const S: Field = Field::steps("S", 1..=100, "number of rounds", "연습 횟수");
const FISH_ROW: Field = Field::new("fx", 1..=4, "a fish's row", "물고기의 행");
const FISH_COLUMN: Field = Field::new("fy", 1..=4, "a fish's column", "물고기의 열");
const WAY: Field = Field::new("d", 1..=8, "a fish's direction", "물고기의 방향");
const SHARK_ROW: Field = Field::new("sx", 1..=4, "the shark's row", "상어의 행");
const SHARK_COLUMN: Field = Field::new("sy", 1..=4, "the shark's column", "상어의 열");

const GRID: Area = Area::from_one(4, 4);
const MOST_FISH: u128 = 1_000_000;
/// In the order of their codes.
const WAYS: [Way8; 8] = {
    use Way8::*;
    [West, NorthWest, North, NorthEast, East, SouthEast, South, SouthWest]
};

/// How many fish of each cell face each way. A mistake may double them a hundred times.
type Shoals = Grid<[u128; 8]>;

struct Input {
    fish: Shoals,
    shark: Pos,
    rounds: usize,
}

impl Format for FishCopies {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(M)?;
        let (rounds, mut fish) = (form.size(S)?, no_fish());
        form.lines(M, |form, _| {
            let at = Pos::new(form.int(FISH_ROW)?, form.int(FISH_COLUMN)?);
            fish[at][form.code(WAY, &WAYS)? as usize] += 1;
            Ok(())
        })?;
        Ok(Input { fish, shark: Pos::new(form.int(SHARK_ROW)?, form.int(SHARK_COLUMN)?), rounds })
    }
}

#[derive(Clone)]
struct Sea {
    fish: Shoals,
    shark: Pos,
    /// For each cell, the round in which its smell vanishes.
    smells_until: Grid<u64>,
    /// The rounds whose old smells have vanished.
    rounds: u64,
}

impl Sea {
    fn smells(&self, at: Pos) -> bool {
        self.smells_until[at] > self.rounds
    }
}

/// The cell on which the shark starts, and the three that it steps onto.
type Path = [Pos; 4];

struct FishCopies {
    copies_before_moving: bool,
    /// In eighths of a turn, clockwise.
    turn: i8,
    stuck_fish_stay: bool,
    step_order: [Way4; 4],
    may_take: fn(&Path) -> bool,
    eats_first_cell: bool,
    counts_a_cell_once: bool,
    /// Whether a catch beats the best of the earlier paths, if there is one.
    is_better: fn(u128, Option<u128>) -> bool,
    smell_needs_a_catch: bool,
    smell_rounds: u64,
    fish_directions: Directions,
    shark_directions: Directions,
}

enum Event {
    Swam { turned: u128, stuck: u128 },
    Hunted { path: Path, eaten: u128 },
    Faded(Pos),
    Copied(u128),
}

impl Rules for FishCopies {
    type Input = Input;
    type State = Sea;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        copies_before_moving: true,
        turn: -1,
        stuck_fish_stay: true,
        step_order: [North, West, South, East],
        may_take: |_| true,
        eats_first_cell: false,
        counts_a_cell_once: true,
        is_better: |catch, best| Some(catch) > best,
        smell_needs_a_catch: true,
        smell_rounds: 2,
        fish_directions: Directions::RIGHT,
        shark_directions: Directions::RIGHT,
    };

    fn start(&self, input: &Input) -> Sea {
        Sea { fish: input.fish.clone(), shark: input.shark, smells_until: Grid::filled(GRID, 0), rounds: 0 }
    }

    fn step(&self, _: &Input, sea: &mut Sea, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::SWIM, sea);
        let moved = self.after_swimming(sea, log);
        let unmoved = std::mem::replace(&mut sea.fish, moved);
        let copies = if self.copies_before_moving { unmoved } else { sea.fish.clone() };

        log.phase(&story::HUNT, sea);
        if let Some(path) = self.best_path(sea) {
            self.hunt(path, sea, log);
        }

        log.phase(&story::FADE, sea);
        sea.rounds += 1;
        for at in GRID.positions().filter(|&at| sea.smells_until[at] == sea.rounds) {
            log.event(|| Event::Faded(at));
        }

        log.phase(&story::COPY, sea);
        let counts = sea.fish.cells.as_flattened_mut();
        counts.iter_mut().zip(copies.cells.as_flattened()).for_each(|(count, copied)| *count += copied);
        log.event(|| Event::Copied(total(&copies)));
        let round = sea.rounds;
        log.promise(total(&sea.fish) <= MOST_FISH, || {
            text!(
                "there are more than {MOST_FISH} fish after round {round}",
                "{round}번째 연습 뒤에 물고기가 {MOST_FISH}마리를 넘습니다"
            )
        })
    }
}

impl FishCopies {
    fn after_swimming(&self, sea: &Sea, log: &mut Log<Self>) -> Shoals {
        let (mut moved, mut turned, mut stuck) = (no_fish(), 0, 0);
        let is_open = |at| GRID.contains(at) && at != sea.shark && !sea.smells(at);
        for (at, way, count) in shoals(&sea.fish) {
            let ahead = |way| self.fish_directions.next(at, way);
            match (0..8).map(|turns| way.turned(turns * self.turn)).find(|&way| is_open(ahead(way))) {
                Some(open) => {
                    moved[ahead(open)][open as usize] += count;
                    turned += if open == way { 0 } else { count };
                }
                None => {
                    moved[at][way as usize] += if self.stuck_fish_stay { count } else { 0 };
                    stuck += count;
                }
            }
        }
        log.event(|| Event::Swam { turned, stuck });
        moved
    }

    fn best_path(&self, sea: &Sea) -> Option<Path> {
        let fish = Grid::from_fn(GRID, |at| sea.fish[at].iter().sum::<u128>());
        let steps = |from: Pos| {
            self.step_order
                .into_iter()
                .map(move |way| self.shark_directions.next(from, way))
                .filter(|&to| GRID.contains(to))
        };
        let mut best = None;
        for first in steps(sea.shark) {
            for second in steps(first) {
                for path in steps(second).map(|third| [sea.shark, first, second, third]).filter(self.may_take) {
                    let cells = self.grazed(&path);
                    let counts = |&index: &usize| !self.counts_a_cell_once || !cells[..index].contains(&cells[index]);
                    let catch = (0..cells.len()).filter(counts).map(|index| fish[cells[index]]).sum();
                    if (self.is_better)(catch, best.map(|(catch, _)| catch)) {
                        best = Some((catch, path));
                    }
                }
            }
        }
        best.map(|(_, path)| path)
    }

    /// The cells of a path whose fish are eaten.
    fn grazed<'a>(&self, path: &'a Path) -> &'a [Pos] {
        if self.eats_first_cell { path } else { &path[1..] }
    }

    fn hunt(&self, path: Path, sea: &mut Sea, log: &mut Log<Self>) {
        let (round, mut eaten) = (sea.rounds + 1, 0);
        for &at in self.grazed(&path) {
            let catch: u128 = std::mem::take(&mut sea.fish[at]).iter().sum();
            if catch > 0 || !self.smell_needs_a_catch {
                sea.smells_until[at] = round + self.smell_rounds;
            }
            eaten += catch;
            sea.shark = at;
        }
        log.event(|| Event::Hunted { path, eaten });
    }
}

impl Simulation for FishCopies {
    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.rounds)
    }

    fn answer(&self, _: &Input, sea: &Sea) -> String {
        format!("{}\n", total(&sea.fish))
    }
}

fn no_fish() -> Shoals {
    Grid::filled(GRID, [0; 8])
}

/// Each cell and direction that has fish, and their number.
fn shoals(fish: &Shoals) -> impl Iterator<Item = (Pos, Way8, u128)> {
    let all = fish.iter().flat_map(|(at, counts)| WAYS.map(|way| (at, way, counts[way as usize])));
    all.filter(|&(_, _, count)| count > 0)
}

fn total(fish: &Shoals) -> u128 {
    fish.cells.as_flattened().iter().sum()
}
