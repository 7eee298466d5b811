//! tornado: a tornado spirals out over sand and scatters it, some of it off the grid.

mod fast;
mod mistakes;
mod shapes;
mod story;

use std::mem::take;

use crate::kit::spiral::Stride;
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Tornado>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "tornado",
    number: 20057,
    title: Text::new("A tornado over sand", "마법사 상어와 토네이도"),
    level: League::Gold.rank(3),
    topics: &[Topic::Spiral, Topic::Spreading],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3\n0 0 0\n0 0 0\n0 200 0\n", "3\n8 0 31\n57 0 0\n0 14 120\n"],
    tests: shapes::TESTS,
    compact: Text::new("row column lost", "행 열 나간모래"),
    state: &[
        ("row, column", "Where the tornado is"),
        ("near", "The sand within two rows and columns of it, as five rows of five, with `null` off the grid"),
        ("sand", "The whole grid if N is at most 15, and else an empty list"),
        ("lost", "The sand that has left the grid"),
    ],
};

const N: Field = Field::size("N", 3..=499, "the side of the grid", "격자의 크기");
const SAND: Field = Field::new("sand", 0..=1000, "the sand on a cell", "칸에 있는 모래의 양");

impl Format for Tornado {
    fn read(form: &mut Form) -> Result<Grid<i64>> {
        let side = spiral::odd_side(form, N)?;
        let centre = spiral::centre(Area::from_one(side, side));
        let fault = |_| text!("the centre must hold no sand", "가운데 칸의 모래는 0이어야 합니다");
        form.grid([N, N], 1, |form, at| form.int_where(SAND, |sand| sand == 0 || at != centre, fault))
    }
}

/// Its cell is measured from the one whose sand is scattered.
#[derive(Clone, Copy)]
struct Share {
    ahead: i64,
    rightward: i64,
    percent: i64,
}

impl Share {
    const fn new(ahead: i64, rightward: i64, percent: i64) -> Self {
        Self { ahead, rightward, percent }
    }

    fn target(self, from: Pos, way: Way4) -> Pos {
        let (down, across) = way.offset();
        from.shifted((self.ahead * down + self.rightward * across, self.ahead * across - self.rightward * down))
    }
}

const SHARES: [Share; 9] = [
    Share::new(2, 0, 5),
    Share::new(1, -1, 10),
    Share::new(1, 1, 10),
    Share::new(0, -1, 7),
    Share::new(0, 1, 7),
    Share::new(0, -2, 2),
    Share::new(0, 2, 2),
    Share::new(-1, -1, 1),
    Share::new(-1, 1, 1),
];

struct Tornado {
    /// The cell that a stride of the spiral enters, and the direction in which its sand is blown.
    course: fn(Stride, Area) -> (Pos, Way4),
    scatters_last_cell: bool,
    /// For each direction.
    shares: [[Share; 9]; 4],
    shares_are_of_whole: bool,
    lost_shares_are_spent: bool,
    /// Is given the whole, and what the shares leave of it.
    rest: fn(i64, i64) -> i64,
    lost_rest_counts: bool,
}

#[derive(Clone)]
struct Desert {
    sand: Grid<i64>,
    at: Pos,
    heading: Way4,
    lost: i64,
}

enum Event {
    Lifted(i64),
    Landed(Pos, i64),
}

impl Desert {
    /// Says whether the sand stays on the grid.
    fn receive(&mut self, at: Pos, amount: i64, log: &mut Log<Tornado>) -> bool {
        log.event(|| Event::Landed(at, amount));
        let is_inside = self.sand.contains(at);
        *(if is_inside { &mut self.sand[at] } else { &mut self.lost }) += amount;
        is_inside
    }
}

impl Rules for Tornado {
    type Input = Grid<i64>;
    type State = Desert;
    type Action = Stride;
    type Event = Event;

    const RIGHT: Self = Self {
        course: |stride, _| (stride.to, stride.way),
        scatters_last_cell: true,
        shares: [SHARES; 4],
        shares_are_of_whole: true,
        lost_shares_are_spent: true,
        rest: |_, left| left,
        lost_rest_counts: true,
    };

    fn start(&self, sand: &Grid<i64>) -> Desert {
        Desert { sand: sand.clone(), at: spiral::centre(sand.area), heading: Way4::West, lost: 0 }
    }

    fn step(&self, grid: &Grid<i64>, desert: &mut Desert, stride: Stride, log: &mut Log<Self>) -> Ran {
        log.phase(&story::SCATTER, desert);
        let (at, way) = (self.course)(stride, grid.area);
        (desert.at, desert.heading) = (at, way);
        if stride.to == grid.first && !self.scatters_last_cell {
            return Ok(());
        }
        let whole = take(&mut desert.sand[at]);
        log.event(|| Event::Lifted(whole));

        let mut left = whole;
        for share in &self.shares[way as usize] {
            let amount = if self.shares_are_of_whole { whole } else { left } * share.percent / 100;
            if desert.receive(share.target(at, way), amount, log) || self.lost_shares_are_spent {
                left -= amount;
            }
        }
        if grid.contains(at.next(way)) || self.lost_rest_counts {
            desert.receive(at.next(way), (self.rest)(whole, left), log);
        }
        Ok(())
    }
}

impl Simulation for Tornado {
    const FAST: Option<Solver<Self>> = Some(fast::lost);

    fn actions(sand: &Grid<i64>) -> impl Iterator<Item = Stride> {
        spiral::strides(sand.area)
    }

    fn answer(&self, _: &Grid<i64>, desert: &Desert) -> String {
        format!("{}\n", desert.lost)
    }
}
