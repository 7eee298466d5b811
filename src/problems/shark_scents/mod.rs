//! shark-scents: sharks avoid one another's scent, and the lowest number drives out those that it meets.

mod input;
mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;

use crate::kit::slips::Directions;
use crate::kit::*;
use input::{Input, Shark};

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<SharkScents>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "shark-scents",
    number: 19237,
    title: Text::new("Sharks and their scents", "어른 상어"),
    level: League::Gold.rank(1),
    topics: &[Topic::Pieces, Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "2 2 1\n1 0\n0 2\n4 3\n1 2 3 4\n2 1 4 3\n3 4 1 2\n4 2 1 3\n3 1 2 4\n2 3 4 1\n2 1 3 4\n4 3 2 1\n",
        "3 2 3\n0 0 0\n2 0 0\n0 1 0\n1 3\n3 1 2 4\n3 2 1 4\n3 1 2 4\n4 3 1 2\n2 4 3 1\n1 3 2 4\n1 3 4 2\n3 1 2 4\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("number row column direction, for each shark", "상어마다 번호 행 열 방향"),
    state: &[
        ("sharks", "Each one's `number`, `row`, `column` and `direction` (1 to 4), by number"),
        ("scents", "Each one's `row`, `column`, `owner` and `timer`, in reading order"),
    ],
};

#[derive(Clone, Copy, Default)]
struct Scent {
    owner: usize,
    /// The time at which its timer reaches 0. So no timer needs counting down.
    fades_at: u64,
}

#[derive(Clone)]
struct Sea {
    /// In the order of their numbers.
    sharks: Vec<Shark>,
    scents: Grid<Scent>,
    seconds: u64,
}

impl Sea {
    fn owner(&self, at: Pos) -> Option<usize> {
        let Scent { owner, fades_at } = self.scents[at];
        (fades_at > self.seconds).then_some(owner)
    }
}

struct SharkScents {
    lifetime: fn(u64) -> u64,
    marks_first_cells: bool,
    prefers_no_scent: bool,
    /// The order in which a shark looks for its own scent. It is told the shark's preference.
    way_back: fn([Way4; 4]) -> [Way4; 4],
    turns_on_the_way_back: bool,
    renewed_scent_fades: bool,
    scent_outlives_shark: bool,
    last_second: u64,
    directions: Directions,
}

enum Event {
    Moved { shark: Shark, onto_own_scent: bool },
    Expelled { shark: Shark, by: usize },
    Faded(usize),
}

impl Rules for SharkScents {
    type Input = Input;
    type State = Sea;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        lifetime: |k| k,
        marks_first_cells: true,
        prefers_no_scent: true,
        way_back: |preference| preference,
        turns_on_the_way_back: true,
        renewed_scent_fades: true,
        scent_outlives_shark: true,
        last_second: 1000,
        directions: Directions::RIGHT,
    };

    fn start(&self, input: &Input) -> Sea {
        let scents = Grid::filled(input.area, Scent::default());
        let mut sea = Sea { sharks: input.sharks.clone(), scents, seconds: 0 };
        if self.marks_first_cells {
            self.mark(input, &mut sea);
        }
        sea
    }

    fn step(&self, input: &Input, sea: &mut Sea, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::MOVE, sea);
        for index in 0..sea.sharks.len() {
            sea.sharks[index] = self.moved(sea.sharks[index], input, sea, log);
        }

        log.phase(&story::EXPEL, sea);
        self.expel(sea, log);

        log.phase(&story::SCENT, sea);
        sea.seconds += 1;
        log.event(|| Event::Faded(sea.scents.cells.iter().filter(|scent| scent.fades_at == sea.seconds).count()));
        self.mark(input, sea);
        Ok(())
    }

    fn is_over(&self, _: &Input, sea: &Sea) -> bool {
        sea.sharks.len() == 1 || sea.seconds == self.last_second
    }
}

impl SharkScents {
    fn moved(&self, shark: Shark, input: &Input, sea: &Sea, log: &mut Log<Self>) -> Shark {
        let (preference, own) = (input.preference(&shark), Some(shark.number));
        let ahead = |way: Way4| self.directions.next(shark.at, way);
        let leads_to = |way, owner| input.area.contains(ahead(way)) && sea.owner(ahead(way)) == owner;
        let is_open = |&way: &Way4| leads_to(way, None) || !self.prefers_no_scent && leads_to(way, own);
        let way_back = || (self.way_back)(preference).into_iter().find(|&way| leads_to(way, own));
        // Only a mistake can leave a shark without a move.
        let Some(way) = preference.into_iter().find(is_open).or_else(way_back) else { return shark };
        let onto_own_scent = leads_to(way, own);
        let moved = Shark { at: ahead(way), way, ..shark };
        log.event(|| Event::Moved { shark: moved, onto_own_scent });
        if onto_own_scent && !self.turns_on_the_way_back { Shark { way: shark.way, ..moved } } else { moved }
    }

    fn expel(&self, Sea { sharks, scents, .. }: &mut Sea, log: &mut Log<Self>) {
        let mut holders: Grid<Option<u16>> = Grid::filled(scents.area, None);
        sharks.retain(|&shark| {
            let holder = usize::from(*holders[shark.at].get_or_insert(shark.number as u16));
            if holder == shark.number {
                return true;
            }
            log.event(|| Event::Expelled { shark, by: holder });
            if !self.scent_outlives_shark {
                scents
                    .cells
                    .iter_mut()
                    .filter(|scent| scent.owner == shark.number)
                    .for_each(|scent| scent.fades_at = 0);
            }
            false
        });
    }

    fn mark(&self, input: &Input, sea: &mut Sea) {
        for &Shark { number, at, .. } in &sea.sharks {
            let stays = !self.renewed_scent_fades && sea.owner(at) == Some(number);
            let fades_at = if stays { u64::MAX } else { sea.seconds + (self.lifetime)(input.lifetime) };
            sea.scents[at] = Scent { owner: number, fades_at };
        }
    }
}

impl Simulation for SharkScents {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, sea: &Sea) -> String {
        if sea.sharks.len() == 1 { format!("{}\n", sea.seconds) } else { "-1\n".to_owned() }
    }
}
