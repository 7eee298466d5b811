//! taxi: a taxi carries the nearest passenger each time, and earns back twice the fuel of the ride.

mod input;
mod mistakes;
mod shapes;
mod story;

use std::iter::repeat;

use crate::kit::*;
use input::{Input, Passenger};

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Taxi>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "taxi",
    number: 19238,
    title: Text::new("A taxi that earns its fuel", "스타트 택시"),
    level: League::Gold.rank(2),
    topics: &[Topic::Bfs, Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: [
        "4 3 7\n0 0 0 0\n0 1 1 0\n0 0 0 0\n0 1 0 0\n3 3\n3 1 1 2\n2 4 1 1\n1 1 4 1\n",
        "3 2 4\n0 1 0\n0 1 0\n0 0 0\n1 1\n2 1 3 1\n1 3 3 3\n",
    ],
    tests: shapes::TESTS,
    compact: Text::new("row column fuel", "행 열 연료"),
    state: &[
        ("row, column", "Where the taxi is"),
        ("fuel", "What is in its tank"),
        ("waiting", "The numbers of the passengers who still wait, from 1 in the order of the input"),
        ("failed", "Whether the day has failed"),
    ],
};

#[derive(Clone)]
struct Day {
    at: Pos,
    fuel: i64,
    waiting: Grid<Option<Passenger>>,
    aboard: Option<Passenger>,
    undelivered: usize,
    ending: Option<Ending>,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    /// With the fuel as the answer.
    Done,
    Failed,
}

/// A drive that was made, or for which the fuel was too little. A phase that found no way has none.
struct Leg {
    passenger: Passenger,
    route: Vec<Pos>,
    nearest: Vec<Pos>,
    fuel_before: i64,
}

struct Taxi {
    first_cell: fn(Pos) -> Pos,
    is_on_the_map: fn(&Passenger, &Input) -> bool,
    search_order: [Way4; 4],
    sees_own_cell: bool,
    chooses: fn(&[Pos]) -> Option<&Pos>,
    /// What comes of finding no way to a passenger, and to a destination.
    without_passenger: fn() -> Ran<Ending>,
    without_destination: fn() -> Ran<Ending>,
    /// It is told the fuel, and the length of the ride.
    is_enough_for_ride: fn(i64, i64) -> bool,
    /// It is told the way to the passenger, and the length of the ride.
    refill: fn(i64, i64) -> i64,
    clears_visited: bool,
}

impl Rules for Taxi {
    type Input = Input;
    type State = Day;
    type Action = ();
    type Event = Leg;

    const RIGHT: Self = Self {
        first_cell: |at| at,
        is_on_the_map: |_, _| true,
        search_order: Way4::ALL,
        sees_own_cell: true,
        chooses: |nearest| nearest.iter().min(),
        without_passenger: || Ok(Ending::Failed),
        without_destination: || Ok(Ending::Failed),
        is_enough_for_ride: |fuel, ride| fuel >= ride,
        refill: |_, ride| 2 * ride,
        clears_visited: true,
    };

    fn start(&self, input: &Input) -> Day {
        let mut waiting = Grid::filled(input.is_wall.area, None);
        for passenger in input.passengers.iter().filter(|passenger| (self.is_on_the_map)(passenger, input)) {
            waiting[passenger.from] = Some(*passenger);
        }
        let at = (self.first_cell)(input.start);
        Day { at, fuel: input.fuel, waiting, aboard: None, undelivered: input.passengers.len(), ending: None }
    }

    fn step(&self, input: &Input, day: &mut Day, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::FETCH, day);
        if !input.is_wall.contains(day.at) {
            return Err(Halt::Crash);
        }
        let fuel_before = day.fuel;
        day.ending = self.fetch(input, day, log)?;
        if let Some(passenger) = day.aboard {
            log.phase(&story::RIDE, day);
            day.ending = self.deliver(input, day, passenger, fuel_before - day.fuel, log)?;
        }
        Ok(())
    }

    fn is_over(&self, _: &Input, day: &Day) -> bool {
        day.ending.is_some()
    }
}

impl Taxi {
    fn fetch(&self, input: &Input, day: &mut Day, log: &mut Log<Self>) -> Ran<Option<Ending>> {
        let found = self.search(input, day, |at| day.waiting[at].is_some() && (self.sees_own_cell || at != day.at));
        let Some(passenger) = (self.chooses)(&found.nearest).and_then(|&at| day.waiting[at]) else {
            return (self.without_passenger)().map(Some);
        };
        let distance = plan_leg(found, passenger, passenger.from, day, log);
        if day.fuel < distance {
            return Ok(Some(Ending::Failed));
        }
        day.fuel -= distance;
        day.at = passenger.from;
        day.aboard = day.waiting[day.at].take();
        Ok(None)
    }

    fn deliver(
        &self,
        input: &Input,
        day: &mut Day,
        passenger: Passenger,
        approach: i64,
        log: &mut Log<Self>,
    ) -> Ran<Option<Ending>> {
        let found = self.search(input, day, |at| at == passenger.to);
        if found.nearest.is_empty() {
            return (self.without_destination)().map(Some);
        }
        let ride = plan_leg(found, passenger, passenger.to, day, log);
        if !(self.is_enough_for_ride)(day.fuel, ride) {
            return Ok(Some(Ending::Failed));
        }
        day.fuel += (self.refill)(approach, ride) - ride;
        (day.at, day.aboard) = (passenger.to, None);
        day.undelivered -= 1;
        Ok((day.undelivered == 0).then_some(Ending::Done))
    }

    fn search(&self, Input { is_wall, passengers, .. }: &Input, day: &Day, is_sought: impl Fn(Pos) -> bool) -> Found {
        // The first trip's searches visit every cell that the taxi can reach.
        let can_search = self.clears_visited || day.undelivered == passengers.len();
        find_nearest(is_wall.area, day.at, self.search_order, |at| can_search && !is_wall[at], is_sought)
    }
}

/// Logs the drive to `goal`, and gives its length.
fn plan_leg(found: Found, passenger: Passenger, goal: Pos, day: &Day, log: &mut Log<Taxi>) -> i64 {
    let length = found.route(goal).count() as i64 - 1;
    log.event(|| Leg { passenger, route: found.route(goal).collect(), nearest: found.nearest, fuel_before: day.fuel });
    length
}

impl Simulation for Taxi {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, day: &Day) -> String {
        format!("{}\n", if day.has_failed() { -1 } else { day.fuel })
    }
}

impl Day {
    fn has_failed(&self) -> bool {
        self.ending == Some(Ending::Failed)
    }
}
