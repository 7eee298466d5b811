//! ladder: up to three rungs are added to a ladder game, so that every line leads back to itself.

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Ladder>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "ladder",
    number: 15684,
    title: Text::new("Rigging a ladder game", "사다리 조작"),
    level: League::Gold.rank(3),
    topics: &[Topic::Backtracking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["4 3 4\n2 2\n1 1\n1 3\n", "3 2 2\n1 1\n2 2\n"],
    tests: shapes::TESTS,
    compact: Text::new("added end1 end2 ...", "추가한수 도착1 도착2 ..."),
    state: &[
        ("rungs", "A row for each level, with 1 at each b that has a rung to line b + 1, and 0 elsewhere"),
        ("added", "How many of them are new"),
        ("ends", "The line on which each walker ends, from 1"),
    ],
};

const MOST_LINES: usize = 10;
const MOST_LEVELS: usize = 30;

const N: Field = Field::size("N", 2..=MOST_LINES as i64, "number of lines", "세로선의 수");
/// No more fit without touching.
const M: Field = Field::size("M", 0..=(MOST_LEVELS * MOST_LINES / 2) as i64, "number of rungs", "가로선의 수");
const H: Field = Field::size("H", 1..=MOST_LEVELS as i64, "number of levels", "가로선을 놓을 수 있는 높이의 수");
const LEVEL: Field = Field::index("a", 1, H, "a rung's level", "가로선의 높이");
const LINE: Field = Field::index("b", 1, N, "the line at its left end", "가로선의 왼쪽 세로선");

/// A rung is a position: its level, and the line at its left end. Each level has a bit for each such line.
#[derive(Clone, Copy, Default)]
struct Rungs([u16; MOST_LEVELS]);

/// For each line from the left, the walker who is on it, from 0.
type Walkers = [u8; MOST_LINES];

impl Rungs {
    fn has(&self, at: Pos) -> bool {
        self.0[at.row as usize - 1] >> at.column & 1 == 1
    }

    fn add(&mut self, at: Pos) {
        self.0[at.row as usize - 1] |= 1 << at.column;
    }

    /// Whether none lies on the place, or on those up to `left` and `right` places beside it.
    #[inline]
    fn is_clear(&self, at: Pos, [left, right]: [i64; 2]) -> bool {
        self.0[at.row as usize - 1] & ((2 << (at.column + right)) - (1 << (at.column - left))) == 0
    }

    /// A rung makes the walkers on its two lines change places.
    fn walked(&self, levels: usize) -> Walkers {
        let mut walkers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        for &level in &self.0[..levels] {
            members(level).for_each(|line| walkers.swap(line - 1, line));
        }
        walkers
    }

    /// No fewer new rungs can do. Wherever one goes, it exchanges the ends of two walkers.
    fn exchanges_needed(&self, levels: usize) -> usize {
        let (mut walkers, mut exchanges, mut line) = (self.walked(levels), 0, 0);
        while line < MOST_LINES {
            match walkers[line] as usize {
                home if home == line => line += 1,
                home => {
                    (walkers[line], walkers[home]) = (walkers[home], walkers[line]);
                    exchanges += 1;
                }
            }
        }
        exchanges
    }
}

struct Input {
    lines: usize,
    levels: usize,
    rungs: Rungs,
    rung_count: usize,
}

const BOTH_SIDES: [i64; 2] = [1, 1];

impl Format for Ladder {
    fn read(form: &mut Form) -> Result<Input> {
        let lines = form.size(N)?;
        let rung_count = form.size(M.at_most(MOST_LEVELS * (lines / 2), "H*floor(N/2)"))?;
        let has_room = |levels| rung_count <= levels as usize * (lines / 2);
        let levels = form.int_where(H, has_room, |_| {
            text!(
                "M rungs cannot fit on H levels without touching",
                "가로선 M개를 H개의 높이에 서로 연속하지 않게 놓을 수 없습니다"
            )
        })?;
        let mut rungs = Rungs::default();
        form.lines(M, |form, _| {
            let fault = |at| {
                text!(
                    "the rung {at} repeats or touches another",
                    "{at} 자리의 가로선이 다른 가로선과 겹치거나 연속합니다"
                )
            };
            let at =
                form.cell_where([LEVEL, LINE.at_most(lines - 1, "N-1")], |at| rungs.is_clear(at, BOTH_SIDES), fault)?;
            rungs.add(at);
            Ok(())
        })?;
        Ok(Input { lines, levels: levels as usize, rungs, rung_count })
    }
}

#[derive(Clone, Copy)]
struct Rigging {
    rungs: Rungs,
    added: usize,
    latest: Option<Pos>,
    /// At least this many more are needed. It is 0 just when the ladder is rigged.
    lacking: usize,
}

struct Ladder {
    levels: fn(&Input) -> usize,
    /// Whether a new rung is tried on the second place, after one on the first. Each set is tried once.
    follows: fn(Pos, Pos, &Input) -> bool,
    is_tried: fn(Pos, &Input) -> bool,
    clearance: [i64; 2],
    lacking: fn(&Rungs, usize) -> usize,
    gives_up: fn(&Input) -> bool,
    fewest_added: usize,
    most_added: usize,
    keeps_the_first_success: bool,
}

impl Rules for Ladder {
    type Input = Input;
    type State = Rigging;
    type Action = Pos;
    type Event = ();

    const RIGHT: Self = Self {
        levels: |input| input.levels,
        follows: |latest, next, _| next > latest,
        is_tried: |_, _| true,
        clearance: BOTH_SIDES,
        lacking: Rungs::exchanges_needed,
        gives_up: |_| false,
        fewest_added: 0,
        most_added: 3,
        keeps_the_first_success: false,
    };

    fn start(&self, input: &Input) -> Rigging {
        Rigging {
            rungs: input.rungs,
            added: 0,
            latest: None,
            lacking: (self.lacking)(&input.rungs, (self.levels)(input)),
        }
    }

    fn step(&self, input: &Input, rigging: &mut Rigging, rung: Pos, log: &mut Log<Self>) -> Ran {
        log.phase(&story::ADD, rigging);
        rigging.rungs.add(rung);
        rigging.added += 1;
        rigging.latest = Some(rung);
        rigging.lacking = (self.lacking)(&rigging.rungs, (self.levels)(input));
        Ok(())
    }

    /// Only the last rung is pruned. That saves nearly all the work, and what is left still grows with a plain
    /// program's, by which the suite is ordered.
    fn is_over(&self, input: &Input, rigging: &Rigging) -> bool {
        let spare = self.most_added - rigging.added;
        spare == 0 || spare == 1 && rigging.lacking != 1 || (self.gives_up)(input)
    }
}

impl Search for Ladder {
    const GOALS: &[Goal] = &[Goal::Least];

    fn choices(&self, input: &Input, rigging: &Rigging) -> impl Iterator<Item = Pos> {
        let first = Pos::new(rigging.latest.map_or(1, |latest| latest.row), 1);
        let places = Area { rows: (self.levels)(input) + 1 - first.row as usize, columns: input.lines - 1, first };
        places.positions().filter(move |&at| {
            rigging.rungs.is_clear(at, self.clearance)
                && (self.is_tried)(at, input)
                && rigging.latest.is_none_or(|latest| (self.follows)(latest, at, input))
        })
    }

    fn score(&self, input: &Input, rigging: &Rigging) -> Option<i64> {
        let is_rigged = rigging.lacking == 0 && rigging.added >= self.fewest_added && !(self.gives_up)(input);
        is_rigged.then_some(rigging.added as i64)
    }

    fn improves(&self, _: Goal, added: i64, best: Option<i64>) -> bool {
        best.is_none_or(|best| added < best && !self.keeps_the_first_success)
    }

    fn bound(&self, _: &Input, rigging: &Rigging, _: Goal) -> Option<i64> {
        Some((rigging.added + rigging.lacking) as i64)
    }

    fn recount(_: &Input, added: &[Pos]) -> Text {
        if added.is_empty() {
            return text!(
                "every walker already ends on its own line.",
                "아무것도 추가하지 않아도 모두 자기 세로선에 도착합니다."
            );
        }
        let rungs = added.iter().map(Pos::to_string).collect::<Vec<_>>().join(", ");
        text!("add (a, b) = {rungs}.", "(a, b) = {rungs} 자리에 가로선을 추가합니다.")
    }
}
