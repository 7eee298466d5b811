//! fireballs: fireballs fly over a grid whose edges are joined, and those that meet split into four.

mod fast;
mod mistakes;
mod shapes;
mod story;

use std::iter::repeat_n;
use std::mem::take;

use crate::kit::slips::Directions;
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Fireballs>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "fireballs",
    number: 20056,
    title: Text::new("Fireballs that merge and split", "마법사 상어와 파이어볼"),
    level: League::Gold.rank(4),
    topics: &[Topic::Pieces],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4 3 1\n1 2 9 1 4\n2 4 8 2 2\n4 1 3 5 7\n", "5 2 2\n3 1 14 2 2\n5 5 12 7 7\n"],
    tests: shapes::TESTS,
    compact: Text::new("fireballs mass", "파이어볼수 질량합"),
    state: &[
        ("fireballs", "Each one's `row`, `column`, `mass`, `speed` and `direction` (0 to 7), in reading order"),
        ("mass", "Their total mass"),
    ],
};

const N: Field = Field::size("N", 4..=50, "the side of the grid", "격자의 크기");
const M: Field = Field::size("M", 0..=2500, "number of fireballs", "파이어볼의 수");
const K: Field = Field::steps("K", 1..=1000, "number of rounds", "이동 명령의 수");
const ROW: Field = Field::index("r", 1, N, "a row", "행");
const COLUMN: Field = Field::index("c", 1, N, "a column", "열");
const MASS: Field = Field::new("m", 1..=1000, "a mass", "질량");
const SPEED: Field = Field::new("s", 1..=1000, "a speed", "속력");
const WAY: Field = Field::new("d", 0..=7, "a direction", "방향");

#[derive(Clone, Copy)]
struct Ball {
    at: Pos,
    mass: i64,
    speed: i64,
    way: Way8,
}

struct Input {
    grid: Area,
    balls: Vec<Ball>,
    rounds: usize,
}

impl Format for Fireballs {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        form.size(M.at_most(side * side, "N*N"))?;
        let rounds = form.size(K)?;
        let grid = Area::from_one(side, side);
        let mut taken = Grid::filled(grid, false);
        let balls = form.lines(M, |form, _| {
            let at = form.free_cell([ROW, COLUMN], &mut taken)?;
            Ok(Ball { at, mass: form.int(MASS)?, speed: form.int(SPEED)?, way: form.code(WAY, &Way8::ALL)? })
        })?;
        Ok(Input { grid, balls, rounds })
    }
}

struct Fireballs {
    first_speed: fn(i64, Area) -> i64,
    lands: fn(Pos, Area) -> Ran<Pos>,
    lone_ball_stays: bool,
    part_mass: fn(&[Ball]) -> i64,
    parts_go_straight: fn(&[Ball]) -> bool,
    part_starts: fn(&Ball, Area) -> Pos,
    least_mass: i64,
    directions: Directions,
}

/// Fireballs that met, and one of the four parts that they became.
struct Split {
    count: usize,
    at: Pos,
    part: Ball,
}

impl Rules for Fireballs {
    type Input = Input;
    type State = Vec<Ball>;
    type Action = ();
    type Event = Split;

    const RIGHT: Self = Self {
        first_speed: |speed, _| speed,
        lands: |to, grid| Ok(grid.wrapped(to)),
        lone_ball_stays: true,
        part_mass: |met| total_mass(met) / 5,
        parts_go_straight: |met| met.iter().all(|ball| ball.way.is_diagonal() == met[0].way.is_diagonal()),
        part_starts: |part, _| part.at,
        least_mass: 1,
        directions: Directions::RIGHT,
    };

    fn start(&self, input: &Input) -> Vec<Ball> {
        input.balls.iter().map(|&ball| Ball { speed: (self.first_speed)(ball.speed, input.grid), ..ball }).collect()
    }

    fn step(&self, &Input { grid, .. }: &Input, balls: &mut Vec<Ball>, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::FLY, balls);
        for ball in balls.iter_mut() {
            ball.at = (self.lands)(self.directions.moved(ball.at, ball.way, ball.speed), grid)?;
        }
        balls.sort_by_cached_key(|ball| grid.index_of(ball.at) as u32);

        log.phase(&story::SPLIT, balls);
        for met in take(balls).chunk_by(|one, other| one.at == other.at) {
            if let [alone] = *met {
                balls.extend(self.lone_ball_stays.then_some(alone));
                continue;
            }
            let (at, mass) = (met[0].at, (self.part_mass)(met));
            let speed = met.iter().map(|ball| ball.speed).sum::<i64>() / met.len() as i64;
            let ways = if (self.parts_go_straight)(met) { Way8::STRAIGHT } else { Way8::DIAGONAL };
            let parts = ways.map(|way| Ball { at, mass, speed, way });
            if mass >= self.least_mass {
                balls.extend(parts.map(|part| Ball { at: (self.part_starts)(&part, grid), ..part }));
            }
            log.event(|| Split { count: met.len(), at, part: parts[0] });
        }
        Ok(())
    }
}

impl Simulation for Fireballs {
    const FAST: Option<Solver<Self>> = Some(fast::mass);

    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.rounds)
    }

    fn answer(&self, _: &Input, balls: &Vec<Ball>) -> String {
        format!("{}\n", total_mass(balls))
    }
}

fn total_mass(balls: &[Ball]) -> i64 {
    balls.iter().map(|ball| ball.mass).sum()
}
