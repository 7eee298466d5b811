//! conveyor: robots ride and walk along a belt, and wear its cells out.

mod fast;
mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Conveyor>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "conveyor",
    number: 20055,
    title: Text::new("Robots on a conveyor belt", "컨베이어 벨트 위의 로봇"),
    level: League::Gold.rank(5),
    topics: &[Topic::Rotation],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 2\n2 1 3 1\n", "4 3\n2 3 1 4 2 3 2 1\n"],
    tests: shapes::TESTS,
    compact: Text::new("durabilities, by position", "내구도(위치 순서대로)"),
    state: &[
        ("durabilities", "Those of the cells at positions 1 to 2N"),
        ("robots", "The positions that hold a robot, in ascending order"),
    ],
};

const N: Field = Field::size("N", 2..=100, "the length of the belt's upper side", "컨베이어 벨트의 길이");
const K: Field = Field::new("K", 1..=200, "the worn-out cells that stop it", "종료 기준(내구도가 0인 칸의 개수)");
const DURABILITY: Field = Field::new("A", 1..=1000, "a cell's durability", "칸의 내구도");

struct Input {
    length: usize,
    limit: usize,
    durabilities: Vec<i64>,
}

impl Format for Conveyor {
    fn read(form: &mut Form) -> Result<Input> {
        let length = form.size(N)?;
        let limit = form.size(K.at_most(2 * length, "2*N"))?;
        let durabilities = form.row(2 * length, |form, _| form.int(DURABILITY))?;
        Ok(Input { length, limit, durabilities })
    }
}

/// A cell of the belt.
#[derive(Clone, Copy)]
struct Plate {
    durability: u16,
    /// Robots are numbered from 1, as they are loaded.
    robot: Option<u32>,
}

#[derive(Clone)]
struct Belt {
    /// By position, from 0.
    plates: Vec<Plate>,
    loaded: u32,
    rounds: u64,
    has_stopped: bool,
}

struct Conveyor {
    unloads_after_turn: bool,
    unloads_after_walk: bool,
    /// Whether a robot that was not unloaded goes underneath, and not straight back to position 1.
    robots_turn_with_the_loop: bool,
    oldest_walks_first: bool,
    last_step_wears: bool,
    counts_the_underside: bool,
    stops: fn(usize, usize) -> bool,
}

/// Each has a robot's number, and some the position from 0 that the robot stepped on or could not.
enum Event {
    Loaded(u32),
    Stepped(u32, usize),
    BehindRobot(u32, usize),
    BehindWornCell(u32, usize),
    Left(u32),
}

impl Rules for Conveyor {
    type Input = Input;
    type State = Belt;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        unloads_after_turn: true,
        unloads_after_walk: true,
        robots_turn_with_the_loop: true,
        oldest_walks_first: true,
        last_step_wears: true,
        counts_the_underside: true,
        stops: |worn, limit| worn >= limit,
    };

    fn start(&self, input: &Input) -> Belt {
        let plates = input.durabilities.iter().map(|&durability| Plate { durability: durability as u16, robot: None });
        Belt { plates: plates.collect(), loaded: 0, rounds: 0, has_stopped: false }
    }

    fn step(&self, input: &Input, belt: &mut Belt, (): (), log: &mut Log<Self>) -> Ran {
        let exit = input.length - 1;
        log.phase(&story::TURN, belt);
        belt.rounds += 1;
        belt.plates.rotate_right(1);
        if !self.robots_turn_with_the_loop {
            belt.plates[0].robot = belt.plates[exit + 1].robot.take();
        }
        if self.unloads_after_turn {
            unload(&mut belt.plates[exit], log);
        }

        log.phase(&story::WALK, belt);
        for turn in 0..exit {
            let from = if self.oldest_walks_first { exit - 1 - turn } else { turn };
            if let Some(robot) = belt.plates[from].robot {
                self.walk(robot, from, &mut belt.plates[..=exit], log);
            }
        }
        if self.unloads_after_walk {
            unload(&mut belt.plates[exit], log);
        }

        log.phase(&story::LOAD, belt);
        if let Plate { durability: durability @ 1.., robot: None } = belt.plates[0] {
            belt.loaded += 1;
            belt.plates[0] = Plate { durability: durability - 1, robot: Some(belt.loaded) };
            log.event(|| Event::Loaded(belt.loaded));
        }

        log.phase(&story::CHECK, belt);
        belt.has_stopped = (self.stops)(self.worn_out(input, belt), input.limit);
        Ok(())
    }

    fn is_over(&self, _: &Input, belt: &Belt) -> bool {
        belt.has_stopped
    }
}

impl Conveyor {
    fn walk(&self, robot: u32, from: usize, upper_side: &mut [Plate], log: &mut Log<Self>) {
        let to = from + 1;
        if upper_side[to].robot.is_some() {
            log.event(|| Event::BehindRobot(robot, to));
        } else if upper_side[to].durability == 0 {
            log.event(|| Event::BehindWornCell(robot, to));
        } else {
            upper_side[to].robot = upper_side[from].robot.take();
            upper_side[to].durability -= u16::from(self.last_step_wears || to + 1 < upper_side.len());
            log.event(|| Event::Stepped(robot, to));
        }
    }

    fn worn_out(&self, input: &Input, belt: &Belt) -> usize {
        let counted = if self.counts_the_underside { &belt.plates } else { &belt.plates[..input.length] };
        counted.iter().filter(|plate| plate.durability == 0).count()
    }
}

fn unload(exit: &mut Plate, log: &mut Log<Conveyor>) {
    if let Some(robot) = exit.robot.take() {
        log.event(|| Event::Left(robot));
    }
}

impl Simulation for Conveyor {
    const FAST: Option<Solver<Self>> = Some(fast::rounds);

    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, belt: &Belt) -> String {
        format!("{}\n", belt.rounds)
    }
}
