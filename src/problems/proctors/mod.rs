//! proctors: each exam room gets one chief, and as few assistants as will watch the rest.

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Proctors>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "proctors",
    number: 13458,
    title: Text::new("Proctors for an exam", "시험 감독"),
    level: League::Bronze.rank(2),
    topics: &[Topic::Counting],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3\n4 12 13\n6 3\n", "2\n8 21\n2 9\n"],
    tests: shapes::TESTS,
    compact: Text::new("total", "감독관수"),
    state: &[("rooms", "How many rooms have their proctors"), ("total", "The proctors in those rooms")],
};

const N: Field = Field::steps("N", 1..=1_000_000, "number of rooms", "시험장의 수");
const A: Field = Field::new("A", 1..=1_000_000, "the candidates in a room", "한 시험장의 응시자 수");
const B: Field = Field::new("B", 1..=1_000_000, "how many a chief can watch", "총감독관이 감시할 수 있는 응시자 수");
const C: Field =
    Field::new("C", 1..=1_000_000, "how many an assistant can watch", "부감독관이 감시할 수 있는 응시자 수");

/// How many candidates one proctor of each kind can watch.
#[derive(Clone, Copy)]
struct Reach {
    chief: i64,
    assistant: i64,
}

struct Input {
    rooms: Vec<i64>,
    reach: Reach,
}

impl Format for Proctors {
    fn read(form: &mut Form) -> Result<Input> {
        form.size(N)?;
        let rooms = form.row(N, |form, _| form.int(A))?;
        Ok(Input { rooms, reach: Reach { chief: form.int(B)?, assistant: form.int(C)? } })
    }
}

#[derive(Clone, Copy)]
struct Tally {
    rooms: usize,
    total: i64,
}

/// The proctors of one room.
struct Staff {
    chiefs: i64,
    /// The candidates that no chief watches. It is negative if a chief could watch more.
    rest: i64,
    assistants: i64,
}

struct Proctors {
    reach: fn(Reach) -> Reach,
    chiefs: fn(i64, Reach) -> i64,
    /// From the rest, and an assistant's reach.
    assistants: fn(i64, i64) -> i64,
    total_has_32_bits: bool,
}

impl Proctors {
    fn staff(&self, input: &Input, candidates: i64) -> Staff {
        let reach = (self.reach)(input.reach);
        let chiefs = (self.chiefs)(candidates, reach);
        let rest = candidates - chiefs * reach.chief;
        Staff { chiefs, rest, assistants: (self.assistants)(rest, reach.assistant) }
    }
}

fn divided_rounding_up(number: i64, divisor: i64) -> i64 {
    (number + divisor - 1).div_euclid(divisor)
}

impl Rules for Proctors {
    type Input = Input;
    type State = Tally;
    /// The candidates in the next room.
    type Action = i64;
    type Event = ();

    const RIGHT: Self = Self {
        reach: |reach| reach,
        chiefs: |_, _| 1,
        assistants: |rest, each| divided_rounding_up(rest.max(0), each),
        total_has_32_bits: false,
    };

    fn start(&self, _: &Input) -> Tally {
        Tally { rooms: 0, total: 0 }
    }

    fn step(&self, input: &Input, tally: &mut Tally, candidates: i64, log: &mut Log<Self>) -> Ran {
        log.phase(&story::STAFF, tally);
        let Staff { chiefs, assistants, .. } = self.staff(input, candidates);
        tally.rooms += 1;
        tally.total += chiefs + assistants;
        if self.total_has_32_bits {
            tally.total = i64::from(tally.total as i32);
        }
        Ok(())
    }
}

impl Simulation for Proctors {
    fn actions(input: &Input) -> impl Iterator<Item = i64> {
        input.rooms.iter().copied()
    }

    fn answer(&self, _: &Input, tally: &Tally) -> String {
        format!("{}\n", tally.total)
    }
}
