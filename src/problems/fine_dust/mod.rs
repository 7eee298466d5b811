//! fine-dust: dust spreads over a room, and a purifier's two loops of wind carry it off.

mod fast;
mod mistakes;
mod shapes;
mod story;

use std::iter::repeat_n;
use std::mem::replace;

use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<FineDust>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "fine-dust",
    number: 17144,
    title: Text::new("Dust and an air purifier", "미세먼지 안녕!"),
    level: League::Gold.rank(4),
    topics: &[Topic::Spreading, Topic::Rotation],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "6 6 1\n0 0 0 0 0 0\n17 0 0 0 0 0\n-1 0 0 0 0 4\n-1 0 0 0 0 0\n0 0 0 30 0 0\n0 0 0 0 0 0\n",
        "7 6 3\n0 0 9 0 0 0\n0 0 0 0 0 0\n0 0 0 0 26 0\n-1 12 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 55 0 0 0 3\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("dust, row by row (0 on the purifier)", "미세먼지(행 순서대로, 공기청정기 칸은 0)"),
    state: &[("dust", "The rows of the room, with 0 on the purifier"), ("total", "All the dust in it")],
};

const R: Field = Field::size("R", 6..=50, "number of rows", "행의 수");
const C: Field = Field::size("C", 6..=50, "number of columns", "열의 수");
const T: Field = Field::steps("T", 1..=1000, "number of seconds", "시간(초)");
const DUST: Field = Field::new("A", PURIFIER..=1000, "a cell's dust, or -1", "미세먼지의 양 또는 -1").plainest_at(0);

const PURIFIER: i64 = -1;
/// The fewest rows above the purifier, and below it.
const MARGIN: i64 = 2;

struct Input {
    dust: Grid<i64>,
    /// Its upper cell and its lower one.
    purifier: [Pos; 2],
    /// The upper and the lower loop, as the wind passes their cells. The purifier is not among them.
    loops: [Vec<Pos>; 2],
    seconds: usize,
}

impl Input {
    fn new(mut dust: Grid<i64>, top: Pos, seconds: usize) -> Self {
        let purifier = [top, top.next(South)];
        purifier.iter().for_each(|&at| dust[at] = 0);
        let loops = [wind_loop(dust.area, purifier[0], North), wind_loop(dust.area, purifier[1], South)];
        Self { dust, purifier, loops, seconds }
    }
}

fn wind_loop(room: Area, purifier: Pos, outward: Way4) -> Vec<Pos> {
    let (mut cells, mut at) = (Vec::new(), purifier);
    for way in [East, outward, West, outward.reversed()] {
        while room.contains(at.next(way)) && at.next(way) != purifier {
            at = at.next(way);
            cells.push(at);
        }
    }
    cells
}

impl Format for FineDust {
    fn read(form: &mut Form) -> Result<Input> {
        let (rows, _, seconds) = (form.size(R)? as i64, form.size(C)?, form.size(T)?);
        let (tops, mut top) = (MARGIN + 1..=rows - MARGIN - 1, None::<Pos>);
        let dust = form.grid([R, C], 1, |form, at| {
            let may_begin = top.is_none() && at.column == 1 && tops.contains(&at.row);
            let is_due = top.map_or(may_begin && at.row == *tops.end(), |top| at == top.next(South));
            let fits = |value| if value == PURIFIER { may_begin || is_due } else { !is_due };
            let value = form.int_where(DUST, fits, |_| misplaced_purifier(rows))?;
            top = top.or((value == PURIFIER).then_some(at));
            Ok(value)
        })?;
        Ok(Input::new(dust, top.expect("the purifier is in its last place if in no other"), seconds))
    }
}

fn misplaced_purifier(rows: i64) -> Text {
    let (first, last) = (MARGIN + 1, rows - MARGIN);
    text!(
        "exactly two cells must be -1, one above the other in column 1, within rows {first} to {last}",
        "-1은 1열의 {first}행부터 {last}행 사이에 위아래로 붙어서 정확히 두 칸 있어야 합니다"
    )
}

struct FineDust {
    spreads_at_once: bool,
    keeps_dust_that_arrived: bool,
    purifier_blocks_spreading: bool,
    /// What the first cell of a loop gets. It is told what that cell had, and what enters the purifier.
    blown_out: fn(i64, i64) -> i64,
    /// A cell of a loop that the wind leaves as it was.
    stuck: Option<mistakes::Stuck>,
    purifier_in_total: i64,
}

impl Rules for FineDust {
    type Input = Input;
    type State = Grid<i64>;
    type Action = ();
    /// For spreading, the cells that sent dust. For the wind, what each loop brought to the purifier.
    type Event = i64;

    const RIGHT: Self = Self {
        spreads_at_once: true,
        keeps_dust_that_arrived: true,
        purifier_blocks_spreading: true,
        blown_out: |_, _| 0,
        stuck: None,
        purifier_in_total: 0,
    };

    fn start(&self, input: &Input) -> Grid<i64> {
        input.dust.clone()
    }

    fn step(&self, input: &Input, dust: &mut Grid<i64>, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::SPREAD, dust);
        let senders = self.spread(input, dust);
        log.event(|| senders);

        log.phase(&story::WIND, dust);
        for (index, cells) in input.loops.iter().enumerate() {
            let stuck = self.stuck.and_then(|stuck| stuck.cell(index, cells));
            let mut carried = (self.blown_out)(dust[cells[0]], dust[cells[cells.len() - 1]]);
            for &at in cells {
                carried = if Some(at) == stuck { dust[at] } else { replace(&mut dust[at], carried) };
            }
            log.event(|| carried);
        }
        Ok(())
    }
}

impl FineDust {
    /// Gives the number of cells that had enough to spread.
    fn spread(&self, input: &Input, dust: &mut Grid<i64>) -> i64 {
        let (before, mut senders) = (dust.clone(), 0);
        let is_blocked = |at: Pos| at.column == 1 && self.purifier_blocks_spreading && input.purifier.contains(&at);
        for (at, &had) in before.iter() {
            if !self.keeps_dust_that_arrived && had > 0 {
                dust[at] = had;
            }
            let share = if self.spreads_at_once { had } else { dust[at] } / 5;
            if share == 0 {
                continue;
            }
            let mut sent = 0;
            for way in Way4::ALL {
                let next = at.shifted(way.offset());
                if before.contains(next) && !is_blocked(next) {
                    dust[next] += share;
                    sent += share;
                }
            }
            dust[at] -= sent;
            senders += 1;
        }
        input.purifier.iter().for_each(|&at| dust[at] = 0);
        senders
    }

    fn total(&self, dust: &Grid<i64>) -> i64 {
        dust.cells.iter().sum::<i64>() + self.purifier_in_total
    }
}

impl Simulation for FineDust {
    const FAST: Option<Solver<Self>> = Some(fast::total);

    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.seconds)
    }

    fn answer(&self, _: &Input, dust: &Grid<i64>) -> String {
        format!("{}\n", self.total(dust))
    }
}
