//! heaters: heaters warm a room with walls in it, until every watched cell is warm enough.

mod input;
mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;
use std::rc::Rc;

use crate::kit::*;
use input::Input;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Heaters>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "heaters",
    number: 23289,
    title: Text::new("Heaters in a room with walls", "온풍기 안녕!"),
    sibling: None,
    milliseconds: 2000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["2 3 4\n1 0 0\n0 0 5\n0\n", "3 4 2\n0 0 5 0\n1 0 0 5\n0 0 0 0\n2\n2 2 0\n2 3 1\n"],
    tests: shapes::TESTS,
    compact: Text::new("temperatures, row by row", "온도(행 순서대로)"),
    state: &[("temperatures", "The rows of the room"), ("rounds", "The rounds that have been counted")],
};

const FIRST_STRENGTH: i64 = 5;

/// For each cell, whether a wall closes each of its sides.
type Walls = Grid<[bool; 4]>;

type IsWarm<'a> = dyn Fn(&Pos) -> bool + 'a;

#[derive(Clone)]
struct Room {
    walls: Rc<Walls>,
    /// What the heaters add, which is the same in every round.
    gains: Rc<Grid<i64>>,
    temperatures: Grid<i64>,
    watched: Vec<Pos>,
    rounds: u64,
    is_warm: bool,
}

struct Heaters {
    keeps_both_walls_of_a_cell: bool,
    first_temperature: fn(i64) -> i64,
    /// Whether wind that blows the first way gets from a cell to the one ahead and to that side.
    passes_diagonally: fn(&Walls, Pos, Way4, Way4) -> bool,
    heats_once: bool,
    exchanges_at_once: bool,
    walls_stop_exchange: bool,
    /// A rim cell's temperature after cooling. It is told whether the cell is a corner.
    cooled: fn(i64, bool) -> i64,
    /// The cells that are still watched in the next round, given those of this one and which are warm.
    still_watched: fn(&mut Vec<Pos>, &IsWarm),
    last_round: u64,
}

impl Rules for Heaters {
    type Input = Input;
    type State = Room;
    type Action = ();
    /// Heat that passed from one cell to another.
    type Event = (Pos, Pos, i64);

    const RIGHT: Self = Self {
        keeps_both_walls_of_a_cell: true,
        first_temperature: |_| 0,
        passes_diagonally: |walls, at, way, side| is_open(walls, at, side) && is_open(walls, at.next(side), way),
        heats_once: true,
        exchanges_at_once: true,
        walls_stop_exchange: true,
        cooled: |temperature, _| (temperature - 1).max(0),
        still_watched: |_, _| {},
        last_round: 100,
    };

    fn start(&self, input: &Input) -> Room {
        let area = input.codes.area;
        let (walls, mut gains) = (self.walls(input), Grid::filled(area, 0));
        input.heaters().for_each(|(at, way)| self.blow(&walls, at, way, &mut gains));
        let temperatures = Grid::from_fn(area, |at| (self.first_temperature)(input.codes[at]));
        Room {
            walls: Rc::new(walls),
            gains: Rc::new(gains),
            temperatures,
            watched: input.watched().collect(),
            rounds: 0,
            is_warm: false,
        }
    }

    fn step(&self, input: &Input, room: &mut Room, (): (), log: &mut Log<Self>) -> Ran {
        let area = input.codes.area;
        log.phase(&story::WIND, room);
        (self.still_watched)(&mut room.watched, &|&at| room.rounds > 0 && room.temperatures[at] >= input.wanted);
        room.temperatures.cells.iter_mut().zip(&room.gains.cells).for_each(|(cell, gain)| *cell += gain);

        log.phase(&story::EXCHANGE, room);
        self.exchange(room, log);

        log.phase(&story::COOL, room);
        for at in area.positions().filter(|&at| area.is_on_rim(at)) {
            room.temperatures[at] = (self.cooled)(room.temperatures[at], area.corners().contains(&at));
        }

        log.phase(&story::CHECK, room);
        room.rounds += 1;
        room.is_warm = coldest_watched(room).0 >= input.wanted;
        Ok(())
    }

    fn is_over(&self, _: &Input, room: &Room) -> bool {
        room.is_warm || room.rounds == self.last_round
    }
}

impl Heaters {
    fn walls(&self, input: &Input) -> Walls {
        let mut walls = Grid::filled(input.codes.area, [false; 4]);
        for (index, &(at, way)) in input.walls.iter().enumerate() {
            if self.keeps_both_walls_of_a_cell || input.walls[index + 1..].iter().all(|later| later.0 != at) {
                walls[at][way as usize] = true;
                walls[at.next(way)][way.reversed() as usize] = true;
            }
        }
        walls
    }

    /// The wind advances a line of cells at a time.
    fn blow(&self, walls: &Walls, heater: Pos, way: Way4, gains: &mut Grid<i64>) {
        let mut line = vec![heater.next(way)];
        for strength in (1..=FIRST_STRENGTH).rev() {
            let mut next = Vec::new();
            for &at in &line {
                gains[at] += strength;
                next.extend(is_open(walls, at, way).then_some(at.next(way)));
                let sides = [way.turned(-1), way.turned(1)].into_iter();
                let open = sides.filter(|&side| (self.passes_diagonally)(walls, at, way, side));
                next.extend(open.map(|side| at.next(side).next(way)));
            }
            if self.heats_once {
                next.sort();
                next.dedup();
            }
            line = next;
        }
    }

    fn exchange(&self, Room { walls, temperatures, .. }: &mut Room, log: &mut Log<Self>) {
        let before = temperatures.clone();
        for at in before.positions() {
            for way in [Way4::East, Way4::South] {
                let next = at.next(way);
                if !before.contains(next) || self.walls_stop_exchange && !is_open(walls, at, way) {
                    continue;
                }
                let seen = if self.exchanges_at_once { &before } else { &*temperatures };
                let flow = (seen[at] - seen[next]) / 4;
                temperatures[at] -= flow;
                temperatures[next] += flow;
                if flow != 0 {
                    log.event(|| if flow > 0 { (at, next, flow) } else { (next, at, -flow) });
                }
            }
        }
    }
}

impl Simulation for Heaters {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, room: &Room) -> String {
        format!("{}\n", if room.is_warm { room.rounds } else { 101 })
    }
}

fn is_open(walls: &Walls, at: Pos, way: Way4) -> bool {
    walls.contains(at.next(way)) && !walls[at][way as usize]
}

fn coldest_watched(room: &Room) -> (i64, Pos) {
    room.watched.iter().map(|&at| (room.temperatures[at], at)).min().expect("a cell is watched")
}
