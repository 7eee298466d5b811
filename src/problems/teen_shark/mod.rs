//! teen-shark: a shark eats its way through 16 fish that swim between its moves, for the largest sum of their numbers.

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<TeenShark>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "teen-shark",
    number: 19236,
    title: Text::new("A young shark among swimming fish", "청소년 상어"),
    level: League::Gold.rank(1),
    topics: &[Topic::Pieces, Topic::Backtracking],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "5 7 12 3 1 5 9 8\n14 2 3 6 16 1 7 4\n2 7 10 5 6 3 13 1\n8 4 15 8 4 2 11 6\n",
        "9 2 1 7 2 7 3 5\n4 1 5 3 6 4 7 5\n8 6 10 8 11 2 12 3\n13 7 14 1 15 1 16 3\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("total row column direction", "합 행 열 방향"),
    state: &[
        ("fish, directions", "The rows of the fish's numbers and of their directions, with 0 where there is no fish"),
        ("shark", "Its `row` and `column`, from 0, and its `direction`. It is `null` until the shark enters"),
        ("total", "The sum of the numbers that it has eaten"),
    ],
};

const NUMBER: Field = Field::new("a", 1..=16, "a fish's number", "물고기의 번호");
const DIRECTION: Field = Field::new("b", 1..=8, "a fish's direction", "물고기의 방향");

const SIDE: usize = 4;
const SEA: Area = Area::from_zero(SIDE, SIDE);
const FISH: usize = SIDE * SIDE;
/// The change in row and in column for each direction, from 1.
const OFFSETS: [(i64, i64); 8] = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

#[derive(Clone, Copy)]
struct Fish {
    number: u8,
    /// Its direction, less 1.
    way: u8,
}

/// In reading order.
type Shoal = [Option<Fish>; FISH];

impl Format for TeenShark {
    fn read(form: &mut Form) -> Result<Shoal> {
        let mut is_taken = [false; FISH + 1];
        let rows = form.lines(SIDE, |form, _| {
            form.row(2 * SIDE, |form, index| {
                if index % 2 == 1 {
                    return form.int(DIRECTION);
                }
                let fault =
                    |number| text!("there are two fish with number {number}", "{number}번 물고기가 두 마리입니다");
                let number = form.int_where(NUMBER, |number| !is_taken[number as usize], fault)?;
                is_taken[number as usize] = true;
                Ok(number)
            })
        })?;
        let values = rows.concat();
        Ok(std::array::from_fn(|cell| {
            Some(Fish { number: values[2 * cell] as u8, way: values[2 * cell + 1] as u8 - 1 })
        }))
    }
}

#[derive(Clone, Copy)]
struct Meal {
    at: Pos,
    fish: Fish,
}

#[derive(Clone)]
struct Sea {
    shoal: Shoal,
    /// The shark is where it had the last, and has that fish's direction.
    meals: Vec<Meal>,
}

impl Sea {
    fn fish_on(&self, at: Pos) -> Option<Fish> {
        SEA.contains(at).then(|| self.shoal[SEA.index_of(at)])?
    }
}

#[derive(Clone, Copy)]
struct Bite {
    at: Pos,
    /// How many meals it follows. That is all of them, unless a search has turned back without restoring the fish.
    after: usize,
}

/// One fish's move.
struct Swim {
    fish: Fish,
    from: Pos,
    to: Pos,
    /// The direction in which it swam.
    way: u8,
}

struct TeenShark {
    offsets: [(i64, i64); 8],
    /// What is added to a direction to turn it.
    turn: u8,
    /// Whether a fish keeps the direction that it turned to. It is told whether the fish swaps with another.
    keeps_turn: fn(bool) -> bool,
    swaps_directions: bool,
    leaves_cells_blocked: bool,
    passes_empty_cells: bool,
    /// Narrows down the fish in the shark's way, which come nearest first.
    considers: fn(&mut Vec<Meal>),
    restores_fish: bool,
    first_counted: usize,
}

impl Rules for TeenShark {
    type Input = Shoal;
    type State = Sea;
    type Action = Bite;
    type Event = Swim;

    const RIGHT: Self = Self {
        offsets: OFFSETS,
        turn: 1,
        keeps_turn: |_| true,
        swaps_directions: true,
        leaves_cells_blocked: false,
        passes_empty_cells: true,
        considers: |_| {},
        restores_fish: true,
        first_counted: 0,
    };

    fn start(&self, shoal: &Shoal) -> Sea {
        Sea { shoal: *shoal, meals: Vec::new() }
    }

    fn step(&self, _: &Shoal, sea: &mut Sea, Bite { at, after }: Bite, log: &mut Log<Self>) -> Ran {
        log.phase(&story::EAT, sea);
        let fish = sea.shoal[SEA.index_of(at)].take().expect("the shark goes only to a fish");
        sea.meals.truncate(after);
        sea.meals.push(Meal { at, fish });
        for number in 1..=FISH as u8 {
            if let Some(cell) = sea.shoal.iter().position(|fish| fish.is_some_and(|fish| fish.number == number)) {
                log.phase(&story::SWIM, sea);
                let swim = self.swim(sea, Pos::from_indices(cell / SIDE, cell % SIDE));
                log.event(|| swim);
            }
        }
        Ok(())
    }
}

impl TeenShark {
    fn swim(&self, sea: &mut Sea, from: Pos) -> Swim {
        let fish = sea.fish_on(from).expect("it was found there");
        let blocked = &sea.meals[if self.leaves_cells_blocked { 0 } else { sea.meals.len() - 1 }..];
        let is_open = |at| SEA.contains(at) && blocked.iter().all(|meal| meal.at != at);
        let ahead = |way: u8| from.shifted(self.offsets[way as usize]);
        let Some(way) = (0..8).map(|turns| (fish.way + turns * self.turn) % 8).find(|&way| is_open(ahead(way))) else {
            return Swim { fish, from, to: from, way: fish.way };
        };
        let to = ahead(way);
        let mut other = sea.fish_on(to);
        let mut swimmer = Fish { way: if (self.keeps_turn)(other.is_some()) { way } else { fish.way }, ..fish };
        if let Some(other) = other.as_mut().filter(|_| !self.swaps_directions) {
            std::mem::swap(&mut swimmer.way, &mut other.way);
        }
        sea.shoal[SEA.index_of(from)] = other;
        sea.shoal[SEA.index_of(to)] = Some(swimmer);
        Swim { fish, from, to, way }
    }

    /// The fish that the shark can go to from a meal, from some distance on.
    fn prey(&self, sea: &Sea, shark: Meal, nearest: i64) -> Vec<Meal> {
        let (down, across) = self.offsets[shark.fish.way as usize];
        let line = (nearest..SIDE as i64).map(|distance| shark.at.shifted((down * distance, across * distance)));
        let line = line.take_while(|&at| self.passes_empty_cells || sea.fish_on(at).is_some());
        let mut prey = line.filter_map(|at| Some(Meal { at, fish: sea.fish_on(at)? })).collect();
        (self.considers)(&mut prey);
        prey
    }

    /// The next bite of a depth-first search whose branches all eat from one shoal.
    fn bite_without_restoring(&self, sea: &Sea) -> Option<Bite> {
        (0..sea.meals.len()).rev().find_map(|index| {
            let shark = sea.meals[index];
            let tried = sea.meals.get(index + 1).map_or(0, |next| cells_between(shark.at, next.at));
            self.prey(sea, shark, tried + 1).first().map(|meal| Bite { at: meal.at, after: index + 1 })
        })
    }

    fn total(&self, sea: &Sea) -> i64 {
        sea.meals.iter().skip(self.first_counted).map(|meal| i64::from(meal.fish.number)).sum()
    }
}

/// Along a row, a column or a diagonal.
fn cells_between(from: Pos, to: Pos) -> i64 {
    (to.row - from.row).abs().max((to.column - from.column).abs())
}

impl Search for TeenShark {
    const GOALS: &[Goal] = &[Goal::Most];

    fn choices(&self, _: &Shoal, sea: &Sea) -> impl Iterator<Item = Bite> {
        let after = sea.meals.len();
        let bites: Vec<_> = match sea.meals.last() {
            None => vec![Bite { at: SEA.first, after }],
            Some(_) if !self.restores_fish => self.bite_without_restoring(sea).into_iter().collect(),
            Some(&shark) => self.prey(sea, shark, 1).into_iter().map(|meal| Bite { at: meal.at, after }).collect(),
        };
        bites.into_iter()
    }

    fn score(&self, _: &Shoal, sea: &Sea) -> Option<i64> {
        (!sea.meals.is_empty()).then(|| self.total(sea))
    }

    fn recount(shoal: &Shoal, bites: &[Bite]) -> Text {
        let mut sea = Self::RIGHT.start(shoal);
        for &bite in bites {
            Self::RIGHT.step(shoal, &mut sea, bite, &mut Log::unwatched()).expect("a step ends");
        }
        let numbers = sea.meals.iter().map(|meal| meal.fish.number.to_string()).collect::<Vec<_>>().join(", ");
        text!("the shark eats fish {numbers}.", "상어가 {numbers}번 물고기를 차례로 먹습니다.")
    }
}
