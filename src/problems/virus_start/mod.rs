//! virus-start: M of a lab's dormant viruses are activated, so that they fill its empty cells soonest.

mod fast;
mod input;
mod mistakes;
mod shapes;
mod story;

use crate::kit::*;
use input::{EMPTY, Lab, VIRUS, WALL};

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<VirusStart>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "virus-start",
    number: 17142,
    title: Text::new("Which viruses to wake", "연구소 3"),
    level: League::Gold.rank(3),
    topics: &[Topic::BruteForce, Topic::Bfs],
    sibling: None,
    milliseconds: 250,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "5 2\n2 0 0 1 2\n0 1 0 1 1\n0 0 2 0 0\n1 1 0 1 0\n2 0 0 1 2\n",
        "4 1\n0 2 2 0\n1 1 1 0\n1 2 1 1\n1 1 1 1\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("activated seconds", "활성화한수 시간"),
    state: &[
        ("active", "The `row` and `column`, from 0, of each virus that was chosen"),
        ("times", "For each cell, row by row, the second at which the virus reaches it, or -1"),
        ("seconds", "The time that this choice takes. It is `null` until the spread"),
    ],
};

const NEVER: i16 = -1;

#[derive(Clone)]
struct Trial {
    /// A bit for each of the lab's viruses.
    chosen: u16,
    spread: Option<Spread>,
}

#[derive(Clone)]
struct Spread {
    /// When each cell is reached, by its index in the lab.
    times: Vec<i16>,
    /// When the last cell that counts is reached.
    seconds: i16,
    empty_left: usize,
}

impl Trial {
    fn active(&self, lab: &Lab) -> impl Iterator<Item = Pos> {
        members(self.chosen).map(|virus| lab.viruses[virus])
    }
}

#[derive(Clone, Copy)]
enum Deed {
    Activate(usize),
    Spread,
}

struct VirusStart {
    start_together: bool,
    /// The seconds that it takes to enter a dormant virus. It is absent if that cannot be done.
    waking: Option<i16>,
    waking_counts: bool,
    must_wake_all: bool,
    stops_when_idle: bool,
    /// The result of a choice that leaves an empty cell, from the time that it took.
    failure: fn(i64) -> Option<i64>,
    /// The result if there is no empty cell.
    without_empty: Option<i64>,
    first_second: i16,
}

impl Rules for VirusStart {
    type Input = Lab;
    type State = Trial;
    type Action = Deed;
    type Event = ();

    const RIGHT: Self = Self {
        start_together: true,
        waking: Some(1),
        waking_counts: false,
        must_wake_all: false,
        stops_when_idle: false,
        failure: |_| None,
        without_empty: Some(0),
        first_second: 0,
    };

    fn start(&self, _: &Lab) -> Trial {
        Trial { chosen: 0, spread: None }
    }

    fn step(&self, lab: &Lab, trial: &mut Trial, deed: Deed, log: &mut Log<Self>) -> Ran {
        if let Deed::Activate(virus) = deed {
            log.phase(&story::ACTIVATE, trial);
            trial.chosen |= 1 << virus;
            return Ok(());
        }
        log.phase(&story::SPREAD, trial);
        let sources: Vec<_> = trial.active(lab).map(|at| lab.codes.index_of(at)).collect();
        let mut spread = Spread { times: vec![NEVER; lab.codes.size()], seconds: 0, empty_left: lab.empty };
        sources.iter().for_each(|&source| spread.times[source] = self.first_second);
        for sources in sources.chunks(if self.start_together { sources.len() } else { 1 }) {
            self.spread_from(lab, sources, &mut spread);
        }
        trial.spread = Some(spread);
        Ok(())
    }

    fn is_over(&self, _: &Lab, trial: &Trial) -> bool {
        trial.spread.is_some()
    }
}

impl VirusStart {
    fn spread_from(&self, lab: &Lab, sources: &[usize], Spread { times, seconds, empty_left }: &mut Spread) {
        let (codes, width) = (&lab.codes.cells[..], lab.codes.columns);
        let (mut queue, mut head) = (Vec::with_capacity(codes.len()), 0);
        queue.extend_from_slice(sources);
        while let Some(&cell) = queue.get(head) {
            let now = times[cell];
            if self.stops_when_idle && now > self.first_second.max(*seconds) {
                return;
            }
            for next in [cell - width, cell + width, cell - 1, cell + 1] {
                let time = match (codes[next], self.waking) {
                    _ if times[next] != NEVER => continue,
                    (WALL, _) | (VIRUS, None) => continue,
                    (VIRUS, Some(waking)) => now + waking,
                    _ => now + 1,
                };
                times[next] = time;
                queue.push(next);
                *empty_left -= usize::from(codes[next] == EMPTY);
                if codes[next] == EMPTY || self.waking_counts {
                    *seconds = time.max(*seconds);
                }
            }
            head += 1;
        }
    }
}

impl Search for VirusStart {
    const GOALS: &[Goal] = &[Goal::Least];
    const FAST: Option<Solver<Self>> = Some(fast::solve);

    fn choices(&self, lab: &Lab, trial: &Trial) -> impl Iterator<Item = Deed> {
        // Each set is chosen in reading order only, and leaves enough viruses for the rest of it.
        let wanted = lab.to_activate - trial.chosen.count_ones() as usize;
        let first = (u16::BITS - trial.chosen.leading_zeros()) as usize;
        let viruses = if wanted == 0 { 0..0 } else { first..lab.viruses.len() + 1 - wanted };
        viruses.map(Deed::Activate).chain((wanted == 0).then_some(Deed::Spread))
    }

    fn score(&self, lab: &Lab, trial: &Trial) -> Option<i64> {
        let Spread { times, seconds, empty_left } = trial.spread.as_ref()?;
        let sleeps = |&at: &Pos| times[lab.codes.index_of(at)] == NEVER;
        if lab.empty == 0 && self.without_empty != Some(0) {
            self.without_empty
        } else if *empty_left > 0 || self.must_wake_all && lab.viruses.iter().any(sleeps) {
            (self.failure)((*seconds).into())
        } else {
            Some((*seconds).into())
        }
    }

    fn recount(lab: &Lab, deeds: &[Deed]) -> Text {
        let cell =
            |deed: &Deed| if let Deed::Activate(virus) = deed { Some(lab.viruses[*virus].to_string()) } else { None };
        let cells = deeds.iter().filter_map(cell).collect::<Vec<_>>().join(", ");
        text!("activate {cells}, counting from 0.", "{cells} 칸의 바이러스를 활성화합니다(행과 열은 0부터).")
    }
}
