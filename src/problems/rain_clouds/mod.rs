//! rain-clouds: clouds drift over a grid of baskets, rain into them, and rise again from the fuller ones.

mod mistakes;
mod shapes;
mod story;

use std::mem::take;

use crate::kit::Way8::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
use crate::kit::slips::Directions;
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<RainClouds>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "rain-clouds",
    number: 21610,
    title: Text::new("Rain clouds over baskets", "마법사 상어와 비바라기"),
    level: League::Gold.rank(5),
    topics: &[Topic::Pieces, Topic::Spreading],
    sibling: None,
    milliseconds: 1000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: ["3 1\n0 1 0\n4 0 0\n2 0 1\n4 1\n", "4 2\n3 0 0 1\n0 2 0 0\n1 0 5 0\n0 0 1 2\n1 5\n6 2\n"],
    tests: shapes::TESTS,
    compact: Text::new("water, row by row", "물의 양(행 순서대로)"),
    state: &[("water", "The rows of the grid"), ("clouds", "Each cloud's `row` and `column`, in reading order")],
};

const N: Field = Field::size("N", 2..=50, "the side of the grid", "격자의 크기");
const M: Field = Field::steps("M", 1..=100, "number of commands", "이동 명령의 수");
const WATER: Field = Field::new("A", 0..=100, "a basket's water", "바구니에 든 물의 양");
const WAY: Field = Field::new("d", 1..=8, "a direction", "방향");
const DISTANCE: Field = Field::new("s", 1..=50, "a distance", "거리");

const WAYS: [Way8; 8] = [West, NorthWest, North, NorthEast, East, SouthEast, South, SouthWest];
const WATER_IN_A_CLOUD: i64 = 2;

#[derive(Clone, Copy)]
struct Command {
    way: Way8,
    distance: i64,
}

struct Input {
    water: Grid<i64>,
    commands: Vec<Command>,
}

impl Format for RainClouds {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        form.size(M)?;
        let water = form.grid([N, N], 1, |form, _| form.int(WATER))?;
        let commands =
            form.lines(M, |form, _| Ok(Command { way: form.code(WAY, &WAYS)?, distance: form.int(DISTANCE)? }))?;
        Ok(Input { water, commands })
    }
}

#[derive(Clone)]
struct Weather {
    water: Grid<i64>,
    clouds: Vec<Pos>,
    /// Where no cloud can form.
    barred: Grid<bool>,
}

enum Event {
    Moved(Way8),
    Copied { at: Pos, gain: i64 },
}

struct RainClouds {
    /// From the south-west corner. Their order matters only to a mistake.
    first_clouds: [(i64, i64); 4],
    way_for: fn(Way8) -> Ran<Way8>,
    lands: fn(Pos, Area) -> Ran<Pos>,
    rains_before_copying: bool,
    /// The basket that is looked at for a diagonal neighbour, which may be off the grid.
    looks_at: fn(Pos, Area) -> Pos,
    /// It is told where a cloud was, and where it rains.
    bars: fn(Pos, Pos) -> Pos,
    clears_bars: bool,
    least_for_a_cloud: i64,
    directions: Directions,
    diagonals: Directions,
}

impl Rules for RainClouds {
    type Input = Input;
    type State = Weather;
    type Action = Command;
    type Event = Event;

    const RIGHT: Self = Self {
        first_clouds: [(0, 0), (0, 1), (-1, 0), (-1, 1)],
        way_for: Ok,
        lands: |to, grid| Ok(grid.wrapped(to)),
        rains_before_copying: true,
        looks_at: |diagonal, _| diagonal,
        bars: |_, rained| rained,
        clears_bars: true,
        least_for_a_cloud: WATER_IN_A_CLOUD,
        directions: Directions::RIGHT,
        diagonals: Directions::RIGHT,
    };

    fn start(&self, Input { water, .. }: &Input) -> Weather {
        let corner = Pos::from_indices(water.rows, 1);
        let clouds = self.first_clouds.map(|offset| corner.shifted(offset)).to_vec();
        Weather { water: water.clone(), clouds, barred: Grid::filled(water.area, false) }
    }

    fn step(&self, _: &Input, weather: &mut Weather, command: Command, log: &mut Log<Self>) -> Ran {
        log.phase(&story::MOVE, weather);
        let way = (self.way_for)(command.way)?;
        if self.clears_bars {
            weather.barred.cells.fill(false);
        }
        for cloud in &mut weather.clouds {
            let to = (self.lands)(self.directions.moved(*cloud, way, command.distance), weather.water.area)?;
            weather.barred[(self.bars)(*cloud, to)] = true;
            *cloud = to;
        }
        log.event(|| Event::Moved(way));

        if self.rains_before_copying {
            log.phase(&story::RAIN, weather);
            weather.clouds.iter().for_each(|&at| weather.water[at] += 1);
        }

        log.phase(&story::COPY, weather);
        for at in take(&mut weather.clouds) {
            let gain = i64::from(!self.rains_before_copying) + self.wet_diagonals(&weather.water, at);
            weather.water[at] += gain;
            log.event(|| Event::Copied { at, gain });
        }

        log.phase(&story::RISE, weather);
        for at in weather.water.positions() {
            if weather.water[at] >= self.least_for_a_cloud && !weather.barred[at] {
                weather.water[at] -= WATER_IN_A_CLOUD;
                weather.clouds.push(at);
            }
        }
        Ok(())
    }
}

impl RainClouds {
    fn wet_diagonals(&self, water: &Grid<i64>, at: Pos) -> i64 {
        let diagonals = Way8::DIAGONAL.iter().map(|&way| self.diagonals.next(at, way));
        let baskets = diagonals.filter_map(|diagonal| water.get((self.looks_at)(diagonal, water.area)));
        baskets.filter(|&&amount| amount > 0).count() as i64
    }
}

impl Simulation for RainClouds {
    fn actions(input: &Input) -> impl Iterator<Item = Command> {
        input.commands.iter().copied()
    }

    fn answer(&self, _: &Input, weather: &Weather) -> String {
        format!("{}\n", total_water(weather))
    }
}

fn total_water(weather: &Weather) -> i64 {
    weather.water.cells.iter().sum()
}
