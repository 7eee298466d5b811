//! fishing: an angler walks along a tank in which sharks bounce off the walls and eat one another.

mod fast;
mod mistakes;
mod shapes;
mod story;

use std::iter::repeat_n;

use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::Indexing;
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Fishing>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "fishing",
    number: 17143,
    title: Text::new("Fishing for sharks", "낚시왕"),
    level: League::Gold.rank(1),
    topics: &[Topic::Pieces],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3 2 3\n2 1 1 3 4\n3 1 3 3 7\n1 2 0 1 2\n", "3 4 4\n1 2 2 2 5\n3 4 4 4 9\n3 1 1 3 6\n2 3 5 1 3\n"],
    tests: shapes::TESTS,
    compact: Text::new("sharks caught", "상어수 잡은크기합"),
    state: &[
        ("angler", "The angler's column; 0 at the start"),
        ("sharks", "Each one's `row`, `column`, `speed`, `direction` (1 to 4) and `size`, in the input's order"),
        ("caught", "The total size of the sharks caught"),
    ],
};

const R: Field = Field::size("R", 2..=100, "number of rows", "행의 수");
const C: Field = Field::size("C", 2..=100, "number of columns", "열의 수");
const M: Field = Field::size("M", 0..=10_000, "number of sharks", "상어의 수");
const ROW: Field = Field::index("r", 1, R, "a shark's row", "상어의 행");
const COLUMN: Field = Field::index("c", 1, C, "a shark's column", "상어의 열");
const SPEED: Field = Field::new("s", 0..=1000, "a speed", "속력");
const WAY: Field = Field::new("d", 1..=4, "a direction", "이동 방향");
const SIZE: Field = Field::new("z", 1..=10_000, "a size", "크기");

const WAYS: [Way4; 4] = [North, South, East, West];

#[derive(Clone, Copy)]
struct Shark {
    at: Pos,
    /// Where its last move began.
    from: Pos,
    speed: i64,
    way: Way4,
    size: i64,
}

struct Input {
    area: Area,
    sharks: Vec<Shark>,
}

impl Format for Fishing {
    fn read(form: &mut Form) -> Result<Input> {
        let area = Area::from_one(form.size(R)?, form.size(C)?);
        form.size(M.at_most(area.size(), "R*C"))?;
        let (mut taken, mut is_size_taken) = (Grid::filled(area, false), vec![false; SIZE.most as usize + 1]);
        let fault = |size| text!("two sharks have the size {size}", "크기가 {size}인 상어가 둘입니다");
        let sharks = form.lines(M, |form, _| {
            let at = form.free_cell([ROW, COLUMN], &mut taken)?;
            let (speed, way) = (form.int(SPEED)?, form.code(WAY, &WAYS)?);
            let size = form.int_where(SIZE, |size| !is_size_taken[size as usize], fault)?;
            is_size_taken[size as usize] = true;
            Ok(Shark { at, from: at, speed, way, size })
        })?;
        Ok(Input { area, sharks })
    }
}

#[derive(Clone)]
struct Tank {
    angler: i64,
    /// In the input's order.
    sharks: Vec<Shark>,
    caught: i64,
}

struct Fishing {
    first_way: fn(Way4) -> Way4,
    catches_first: bool,
    steps: fn(&Shark, Area) -> i64,
    keeps_new_way: bool,
    meets_unmoved_sharks: bool,
    /// Whether a shark that arrives eats the one that is there.
    beats: fn(&Shark, &Shark) -> bool,
    indexing: Indexing,
}

enum Event {
    Caught(Shark),
    Ate { eater: Shark, eaten: Shark },
}

impl Rules for Fishing {
    type Input = Input;
    type State = Tank;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        first_way: |way| way,
        catches_first: true,
        steps: |shark, _| shark.speed,
        keeps_new_way: true,
        meets_unmoved_sharks: false,
        beats: |arriving, there| arriving.size > there.size,
        indexing: Indexing::Right,
    };

    fn start(&self, input: &Input) -> Tank {
        let sharks = input.sharks.iter().filter_map(|&shark| {
            let at = self.indexing.cell(shark.at, input.area)?;
            Some(Shark { at, from: at, way: (self.first_way)(shark.way), ..shark })
        });
        Tank { angler: 0, sharks: sharks.collect(), caught: 0 }
    }

    fn step(&self, &Input { area, ref sharks }: &Input, tank: &mut Tank, (): (), log: &mut Log<Self>) -> Ran {
        if tank.angler == 0 {
            let read = self.indexing.survives(sharks.iter().map(|shark| shark.at), area);
            read.inspect_err(|_| log.phase(&story::CATCH, tank))?;
        }
        if self.catches_first {
            catch(tank, log);
        }

        log.phase(&story::SWIM, tank);
        tank.sharks.iter_mut().for_each(|shark| self.swim(shark, area));

        log.phase(&story::EAT, tank);
        self.eat(&mut tank.sharks, area, log);

        if !self.catches_first {
            catch(tank, log);
        }
        Ok(())
    }
}

fn catch(tank: &mut Tank, log: &mut Log<Fishing>) {
    log.phase(&story::CATCH, tank);
    tank.angler += 1;
    let below = (0..tank.sharks.len()).filter(|&index| tank.sharks[index].at.column == tank.angler);
    if let Some(nearest) = below.min_by_key(|&index| tank.sharks[index].at.row) {
        let shark = tank.sharks.remove(nearest);
        tank.caught += shark.size;
        log.event(|| Event::Caught(shark));
    }
}

impl Fishing {
    fn swim(&self, shark: &mut Shark, area: Area) {
        shark.from = shark.at;
        let (steps, room) = ((self.steps)(shark, area), room_ahead(shark.at, shark.way, area));
        if steps <= room {
            shark.at = shark.at.moved(shark.way, steps);
            return;
        }
        // From the wall it crosses the tank some whole times, and then takes 1 to `span` steps.
        let (wall, span) = (shark.at.moved(shark.way, room), span(shark.way, area));
        let (crossings, rest) = ((steps - room - 1) / span, (steps - room - 1) % span + 1);
        let (back, way) = if crossings % 2 == 0 { (rest, shark.way.reversed()) } else { (span - rest, shark.way) };
        shark.at = wall.moved(shark.way, -back);
        if self.keeps_new_way {
            shark.way = way;
        }
    }

    fn eat(&self, sharks: &mut Vec<Shark>, area: Area, log: &mut Log<Self>) {
        let (mut holders, mut is_eaten) = (Grid::filled(area, None), vec![false; sharks.len()]);
        if self.meets_unmoved_sharks {
            (0..).zip(&*sharks).for_each(|(index, shark)| holders[shark.from] = Some(index));
        }
        for (index, shark) in (0u16..).zip(&*sharks) {
            if is_eaten[usize::from(index)] {
                continue;
            }
            holders[shark.from].take_if(|holder| *holder == index);
            let Some(other) = holders[shark.at].replace(index) else { continue };
            let wins = (self.beats)(shark, &sharks[usize::from(other)]);
            let (eater, eaten) = if wins { (index, other) } else { (other, index) };
            holders[shark.at] = Some(eater);
            is_eaten[usize::from(eaten)] = true;
            let on_this_cell = |index| Shark { at: shark.at, ..sharks[usize::from(index)] };
            log.event(|| Event::Ate { eater: on_this_cell(eater), eaten: on_this_cell(eaten) });
        }
        let mut is_eaten = is_eaten.into_iter();
        sharks.retain(|_| is_eaten.next() == Some(false));
    }
}

/// The steps from one wall to the opposite one.
fn span(way: Way4, area: Area) -> i64 {
    (if way.is_vertical() { area.rows } else { area.columns }) as i64 - 1
}

fn room_ahead(at: Pos, way: Way4, area: Area) -> i64 {
    match way {
        North => at.row - 1,
        South => area.rows as i64 - at.row,
        West => at.column - 1,
        East => area.columns as i64 - at.column,
    }
}

impl Simulation for Fishing {
    const FAST: Option<Solver<Self>> = Some(fast::caught);

    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.area.columns)
    }

    fn answer(&self, _: &Input, tank: &Tank) -> String {
        format!("{}\n", tank.caught)
    }
}
