//! blizzard: marbles on a spiral are destroyed, close up, explode in runs, and are rewritten.

mod input;
mod mistakes;
mod shapes;
mod story;

use std::ops::Range;

use crate::kit::slips::Directions;
use crate::kit::*;
use input::{Input, Spell};

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Blizzard>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "blizzard",
    number: 21611,
    title: Text::new("A blizzard on a spiral of marbles", "마법사 상어와 블리자드"),
    level: League::Gold.rank(1),
    topics: &[Topic::Spiral, Topic::Gravity],
    sibling: None,
    milliseconds: 1000,
    megabytes: 1024,
    statement: &[statement!()],
    examples: [
        "3 2\n3 3 3\n1 0 2\n1 2 3\n4 1\n2 1\n",
        "5 1\n0 0 0 0 0\n2 3 3 3 0\n2 1 0 1 0\n1 2 2 3 0\n3 0 0 0 0\n4 2\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("score, then the marbles from cell 1", "점수, 그리고 1번 칸부터의 구슬"),
    state: &[
        ("marbles", "From cell 1 to the last marble, with 0 for a gap"),
        ("grid", "The same marbles on their cells, with 0 for none"),
        ("score", "The score so far"),
    ],
};

const GAP: i64 = 0;

struct Blizzard {
    destroyed_score: bool,
    /// Whether a spell takes s off the count of marbles, whatever it hits.
    counts_misses: bool,
    last_cell_slides: bool,
    shortest_blast: usize,
    last_run_explodes: bool,
    most_runs_at_once: usize,
    explodes_again: bool,
    last_run_is_rewritten: bool,
    rewritten: fn(i64, i64) -> [i64; 2],
    /// Cuts the new marbles to this many cells.
    cut: fn(&mut Vec<i64>, usize) -> Ran,
    clears_old_marbles: bool,
    survives_emptiness: bool,
    directions: Directions,
}

#[derive(Clone)]
struct Chain {
    /// From cell 1. The cells after these are empty.
    marbles: Vec<i64>,
    score: i64,
}

enum Event {
    /// The marbles that left these indices, which all had this number.
    Gone(Range<usize>, i64),
    Rewritten {
        runs: usize,
        dropped: usize,
    },
}

impl Blizzard {
    /// Gives the number of empty cells that it hit.
    fn destroy(&self, board: Area, chain: &mut Chain, Spell { way, distance }: Spell, log: &mut Log<Self>) -> usize {
        let mut misses = 0;
        for away in 1..=distance {
            let hit = self.directions.moved(spiral::centre(board), way, away);
            // A mistyped direction may hit the centre, which holds no marble.
            let Some(index) = spiral::number(board, hit).checked_sub(1) else { continue };
            let Some(marble) = chain.marbles.get_mut(index) else {
                misses += 1;
                continue;
            };
            chain.score += if self.destroyed_score { *marble } else { 0 };
            log.event(|| Event::Gone(index..index + 1, *marble));
            *marble = GAP;
        }
        misses
    }

    fn close_up(&self, board: Area, chain: &mut Chain, log: &mut Log<Self>) {
        log.phase(&story::CLOSE, chain);
        if !self.last_cell_slides {
            chain.marbles.truncate(board.size() - 2);
        }
        chain.marbles.retain(|&marble| marble != GAP);
    }

    /// The runs that explode now, as ranges of indices.
    fn blasts(&self, marbles: &[i64]) -> Vec<Range<usize>> {
        let (mut blasts, mut start) = (Vec::new(), 0);
        for run in runs(marbles) {
            let end = start + run.len();
            if run.len() >= self.shortest_blast && (end < marbles.len() || self.last_run_explodes) {
                blasts.push(start..end);
            }
            start = end;
        }
        blasts.truncate(self.most_runs_at_once);
        blasts
    }

    fn rewrite(&self, board: Area, chain: &mut Chain, log: &mut Log<Self>) -> Ran {
        let mut new = Vec::with_capacity(2 * chain.marbles.len());
        runs(&chain.marbles).for_each(|run| new.extend((self.rewritten)(run.len() as i64, run[0])));
        if !self.last_run_is_rewritten {
            new.truncate(new.len().saturating_sub(2));
        }
        let made = new.len();
        (self.cut)(&mut new, board.size() - 1)?;
        log.event(|| Event::Rewritten { runs: made / 2, dropped: made - new.len() });
        if !self.clears_old_marbles {
            new.extend(chain.marbles.iter().skip(new.len()));
        }
        chain.marbles = new;
        Ok(())
    }
}

fn runs(marbles: &[i64]) -> impl Iterator<Item = &[i64]> {
    marbles.chunk_by(|one, other| one == other)
}

impl Rules for Blizzard {
    type Input = Input;
    type State = Chain;
    type Action = Spell;
    type Event = Event;

    const RIGHT: Self = Self {
        destroyed_score: false,
        counts_misses: false,
        last_cell_slides: true,
        shortest_blast: 4,
        last_run_explodes: true,
        most_runs_at_once: usize::MAX,
        explodes_again: true,
        last_run_is_rewritten: true,
        rewritten: |length, number| [length, number],
        cut: |marbles, cells| {
            marbles.truncate(cells);
            Ok(())
        },
        clears_old_marbles: true,
        survives_emptiness: true,
        directions: Directions::RIGHT,
    };

    fn start(&self, input: &Input) -> Chain {
        Chain { marbles: input.marbles.clone(), score: 0 }
    }

    fn step(&self, &Input { board, .. }: &Input, chain: &mut Chain, spell: Spell, log: &mut Log<Self>) -> Ran {
        log.phase(&story::DESTROY, chain);
        let misses = self.destroy(board, chain, spell, log);
        self.close_up(board, chain, log);
        if self.counts_misses {
            chain.marbles.truncate(chain.marbles.len().saturating_sub(misses));
        }

        loop {
            let blasts = self.blasts(&chain.marbles);
            if blasts.is_empty() {
                break;
            }
            log.phase(&story::EXPLODE, chain);
            for blast in blasts {
                let number = chain.marbles[blast.start];
                chain.score += number * blast.len() as i64;
                chain.marbles[blast.clone()].fill(GAP);
                log.event(|| Event::Gone(blast, number));
            }
            self.close_up(board, chain, log);
            if !self.explodes_again {
                break;
            }
        }

        log.phase(&story::REWRITE, chain);
        if chain.marbles.is_empty() && !self.survives_emptiness {
            return Err(Halt::Crash);
        }
        self.rewrite(board, chain, log)
    }
}

impl Simulation for Blizzard {
    fn actions(input: &Input) -> impl Iterator<Item = Spell> {
        input.spells.iter().copied()
    }

    fn answer(&self, _: &Input, chain: &Chain) -> String {
        format!("{}\n", chain.score)
    }
}
