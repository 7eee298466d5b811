//! ramps: each row and column of a map is a road, which is passable if ramps can be laid at all its steps.

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Ramps>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "ramps",
    number: 14890,
    title: Text::new("Roads and ramps", "경사로"),
    level: League::Gold.rank(3),
    topics: &[Topic::Counting],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3 1\n5 4 5\n4 4 3\n5 6 4\n", "4 2\n7 7 8 8\n8 7 7 8\n8 7 7 7\n8 8 7 9\n"],
    tests: shapes::TESTS,
    compact: Text::new("passable", "지나갈수있는길수"),
    state: &[
        ("passable", "The number of passable roads so far"),
        ("ramps", "The `row` and `column`, from 1, of each cell of the latest road that got a ramp"),
    ],
};

const N: Field = Field::size("N", 2..=100, "the side of the map", "지도의 크기");
const L: Field = Field::new("L", 1..=100, "the length of a ramp", "경사로의 길이");
const HEIGHT: Field = Field::new("height", 1..=10, "a cell's height", "칸의 높이");

struct Input {
    heights: Grid<i64>,
    ramp_length: i64,
}

impl Format for Ramps {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        let ramp_length = form.int(L.at_most(side, "N"))?;
        Ok(Input { heights: form.grid([N, N], 1, |form, _| form.int(HEIGHT))?, ramp_length })
    }
}

#[derive(Clone, Copy)]
struct Road {
    start: Pos,
    way: Way4,
}

impl Road {
    /// Places along a road count from 0.
    fn cell(self, place: i64) -> Pos {
        self.start.moved(self.way, place)
    }
}

struct Ramps {
    judges_columns: bool,
    highest_step: i64,
    ramps_go_down: bool,
    extra_length: i64,
    /// What becomes of a ramp's place that lies off a road of this length.
    off_the_map: fn(i64, i64) -> Outside,
    ramps_may_overlap: bool,
    clears_ramps: bool,
}

enum Outside {
    Refused,
    Ignored,
    WrapsTo(i64),
    Crashes,
}

#[derive(Clone)]
struct Survey {
    passable: usize,
    has_ramp: Grid<bool>,
    /// The cells that the latest road's ramps cover, and whether each rises along the road.
    laid: Vec<(Pos, bool)>,
}

/// Why the step between `place` and the next place cannot be passed.
struct Obstacle {
    place: i64,
    fault: Fault,
}

enum Fault {
    TooHigh,
    OffTheMap,
    Uneven(Pos),
    Taken(Pos),
}

impl Ramps {
    /// Takes away all but the first `kept` cells of ramp.
    fn lift(&self, survey: &mut Survey, kept: usize) {
        for (at, _) in survey.laid.drain(kept..) {
            survey.has_ramp[at] &= !self.clears_ramps;
        }
    }

    /// Lays what the step after `place` needs, if it can.
    fn bridge(&self, input: &Input, road: Road, place: i64, survey: &mut Survey) -> Ran<Option<Fault>> {
        let (here, next) = (input.heights[road.cell(place)], input.heights[road.cell(place + 1)]);
        if (here - next).abs() > self.highest_step {
            return Ok(Some(Fault::TooHigh));
        }
        let (rises, side) = (next > here, input.heights.rows as i64);
        if here == next || !(rises || self.ramps_go_down) {
            return Ok(None);
        }
        for away in 0..input.ramp_length + self.extra_length {
            let under = if rises { place - away } else { place + 1 + away };
            let at = match (self.off_the_map)(under, side) {
                _ if (0..side).contains(&under) => road.cell(under),
                Outside::Refused => return Ok(Some(Fault::OffTheMap)),
                Outside::Ignored => break,
                Outside::WrapsTo(place) => road.cell(place),
                Outside::Crashes => return Err(Halt::Crash),
            };
            if input.heights[at] != here.min(next) {
                return Ok(Some(Fault::Uneven(at)));
            }
            if survey.has_ramp[at] && !self.ramps_may_overlap {
                return Ok(Some(Fault::Taken(at)));
            }
            survey.has_ramp[at] = true;
            survey.laid.push((at, rises));
        }
        Ok(None)
    }
}

impl Rules for Ramps {
    type Input = Input;
    type State = Survey;
    type Action = Road;
    type Event = Obstacle;

    const RIGHT: Self = Self {
        judges_columns: true,
        highest_step: 1,
        ramps_go_down: true,
        extra_length: 0,
        off_the_map: |_, _| Outside::Refused,
        ramps_may_overlap: false,
        clears_ramps: true,
    };

    fn start(&self, input: &Input) -> Survey {
        Survey { passable: 0, has_ramp: Grid::filled(input.heights.area, false), laid: Vec::new() }
    }

    fn step(&self, input: &Input, survey: &mut Survey, road: Road, log: &mut Log<Self>) -> Ran {
        log.phase(&story::JUDGE, survey);
        self.lift(survey, 0);
        if road.way.is_vertical() && !self.judges_columns {
            return Ok(());
        }
        for place in 0..input.heights.rows as i64 - 1 {
            let whole_ramps = survey.laid.len();
            if let Some(fault) = self.bridge(input, road, place, survey)? {
                self.lift(survey, whole_ramps);
                log.event(|| Obstacle { place, fault });
                return Ok(());
            }
        }
        survey.passable += 1;
        Ok(())
    }
}

impl Simulation for Ramps {
    fn actions(input: &Input) -> impl Iterator<Item = Road> {
        let numbers = 1..=input.heights.rows as i64;
        let rows = numbers.clone().map(|row| Road { start: Pos::new(row, 1), way: Way4::East });
        rows.chain(numbers.map(|column| Road { start: Pos::new(1, column), way: Way4::South }))
    }

    fn answer(&self, _: &Input, survey: &Survey) -> String {
        format!("{}\n", survey.passable)
    }
}
