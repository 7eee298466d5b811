//! heaters: heaters warm a room with walls in it, until every watched cell is warm enough.

mod input;
mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;
use std::mem::swap;
use std::rc::Rc;

use crate::kit::slips::Indexing;
use crate::kit::*;
use input::Input;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Heaters>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "heaters",
    number: 23289,
    title: Text::new("Heaters in a room with walls", "온풍기 안녕!"),
    level: League::Platinum.rank(5),
    topics: &[Topic::Spreading],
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

/// What is the same in every round. A cell goes by its index in reading order.
struct Fixtures {
    walls: Walls,
    /// What the heaters add.
    gains: Grid<i64>,
    /// The neighbours between which heat passes.
    pairs: Vec<(usize, usize)>,
    /// The outermost cells, and whether each is a corner.
    rim: Vec<(usize, bool)>,
}

#[derive(Clone)]
struct Room {
    fixtures: Rc<Fixtures>,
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
    indexing: Indexing,
}

impl Rules for Heaters {
    type Input = Input;
    type State = Room;
    type Action = ();
    /// Heat that passed from one cell to another, which may be none.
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
        indexing: Indexing::Right,
    };

    fn start(&self, input: &Input) -> Room {
        let area = input.codes.area;
        let (walls, mut gains) = (self.walls(input), Grid::filled(area, 0));
        input.heaters().for_each(|(at, way)| self.blow(&walls, at, way, &mut gains));
        let temperatures = Grid::from_fn(area, |at| (self.first_temperature)(input.codes[at]));
        let rim = area.positions().filter(|&at| area.is_on_rim(at));
        let rim = rim.map(|at| (area.index_of(at), area.corners().contains(&at))).collect();
        Room {
            fixtures: Rc::new(Fixtures { pairs: self.pairs(&walls), walls, gains, rim }),
            temperatures,
            watched: input.watched().collect(),
            rounds: 0,
            is_warm: false,
        }
    }

    fn step(&self, input: &Input, room: &mut Room, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::WIND, room);
        self.survives_walls(input)?;
        (self.still_watched)(&mut room.watched, &|&at| room.rounds > 0 && room.temperatures[at] >= input.wanted);
        room.temperatures.cells.iter_mut().zip(&room.fixtures.gains.cells).for_each(|(cell, gain)| *cell += gain);

        log.phase(&story::EXCHANGE, room);
        self.exchange(room, log);

        log.phase(&story::COOL, room);
        let cells = &mut room.temperatures.cells[..];
        for &(cell, is_corner) in &room.fixtures.rim {
            cells[cell] = (self.cooled)(cells[cell], is_corner);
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
        let area = input.codes.area;
        let mut walls = Grid::filled(area, [false; 4]);
        for (index, &(at, way)) in input.walls.iter().enumerate() {
            let is_kept = self.keeps_both_walls_of_a_cell || input.walls[index + 1..].iter().all(|later| later.0 != at);
            if is_kept && let [Some(one), Some(other)] = [at, at.next(way)].map(|at| self.indexing.cell(at, area)) {
                walls[one][way as usize] = true;
                walls[other][way.reversed() as usize] = true;
            }
        }
        walls
    }

    fn survives_walls(&self, input: &Input) -> Ran {
        self.indexing.survives(input.walls.iter().flat_map(|&(at, way)| [at, at.next(way)]), input.codes.area)
    }

    fn pairs(&self, walls: &Walls) -> Vec<(usize, usize)> {
        let mut pairs = Vec::with_capacity(2 * walls.size());
        for at in walls.positions() {
            for way in [Way4::East, Way4::South] {
                if is_open(walls, at, way) || !self.walls_stop_exchange && walls.contains(at.next(way)) {
                    pairs.push((walls.index_of(at), walls.index_of(at.next(way))));
                }
            }
        }
        pairs
    }

    /// The wind advances a line of cells at a time.
    fn blow(&self, walls: &Walls, heater: Pos, way: Way4, gains: &mut Grid<i64>) {
        let (mut line, mut next) = (vec![heater.next(way)], Vec::new());
        for strength in (1..=FIRST_STRENGTH).rev() {
            for at in line.drain(..) {
                gains[at] += strength;
                let mut reach = |to| {
                    if !(self.heats_once && next.contains(&to)) {
                        next.push(to);
                    }
                };
                if is_open(walls, at, way) {
                    reach(at.next(way));
                }
                for side in [way.turned(-1), way.turned(1)] {
                    if (self.passes_diagonally)(walls, at, way, side) {
                        reach(at.next(side).next(way));
                    }
                }
            }
            swap(&mut line, &mut next);
        }
    }

    fn exchange(&self, Room { fixtures, temperatures, .. }: &mut Room, log: &mut Log<Self>) {
        let (before, columns) = (temperatures.cells.clone(), temperatures.columns);
        let (before, cells) = (&before[..], &mut temperatures.cells[..]);
        let at = |cell: usize| Pos::from_indices(1 + cell / columns, 1 + cell % columns);
        for &(one, other) in &fixtures.pairs {
            let seen = if self.exchanges_at_once { before } else { &*cells };
            let flow = (seen[one] - seen[other]) / 4;
            cells[one] -= flow;
            cells[other] += flow;
            log.event(|| if flow > 0 { (at(one), at(other), flow) } else { (at(other), at(one), -flow) });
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
