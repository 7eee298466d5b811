//! The rules of store-walk. One step is one minute.

use std::iter::repeat;

use super::input::Input;
use super::story;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

#[derive(Clone)]
pub struct Town {
    pub minute: usize,
    pub is_closed: Grid<bool>,
    /// Those who have entered.
    pub people: Vec<Person>,
}

#[derive(Clone)]
pub struct Person {
    pub at: Pos,
    pub store: Pos,
    pub has_arrived: bool,
    /// The rest of the route that they last chose, from their own cell.
    pub route: Vec<Pos>,
}

/// A person, by their index, who has stepped, arrived or entered in this phase.
pub struct Deed {
    pub person: usize,
    pub from: Pos,
    /// The camps that were nearest.
    pub camps: Vec<Pos>,
}

pub type Act = fn(&StoreWalk, &Input, &mut Town, &mut Log<StoreWalk>) -> Ran;

pub struct StoreWalk {
    pub step_order: [Way4; 4],
    pub is_open: fn(&Input, &Town, Pos) -> bool,
    pub plan: fn(&Self, &Input, &Town, &Person) -> Option<Vec<Pos>>,
    pub walk: Act,
    pub after_walking: Act,
    pub camp_order: [Way4; 4],
    pub nearest_camps: fn(&Self, &Input, &Town, Pos) -> Vec<Pos>,
    pub choose_camp: fn(&[Pos]) -> Option<&Pos>,
}

impl Rules for StoreWalk {
    type Input = Input;
    type State = Town;
    type Action = ();
    type Event = Deed;

    const RIGHT: Self = Self {
        step_order: [North, West, East, South],
        is_open: |_, town, at| !town.is_closed[at],
        plan,
        walk,
        after_walking,
        camp_order: Way4::ALL,
        nearest_camps,
        choose_camp: |camps| camps.iter().min_by_key(|at| (at.row, at.column)),
    };

    fn start(&self, input: &Input) -> Town {
        Town { minute: 0, is_closed: Grid::filled(input.is_camp.area, false), people: Vec::new() }
    }

    fn step(&self, input: &Input, town: &mut Town, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::WALK, town);
        town.minute += 1;
        (self.walk)(self, input, town, log)?;
        (self.after_walking)(self, input, town, log)
    }

    fn is_over(&self, input: &Input, town: &Town) -> bool {
        town.people.len() == input.stores.len() && town.people.iter().all(|person| person.has_arrived)
    }
}

/// Rule 1: everyone on their way takes one step.
fn walk(rules: &StoreWalk, input: &Input, town: &mut Town, log: &mut Log<StoreWalk>) -> Ran {
    for person in 0..town.people.len() {
        take_a_step(rules, input, town, person, log)?;
    }
    Ok(())
}

pub fn take_a_step(rules: &StoreWalk, input: &Input, town: &mut Town, person: usize, log: &mut Log<StoreWalk>) -> Ran {
    if town.people[person].has_arrived {
        return Ok(());
    }
    let route = (rules.plan)(rules, input, town, &town.people[person]);
    let route = promised(route, person, town, log)?;
    let walker = &mut town.people[person];
    log.event(|| Deed { person, from: walker.at, camps: Vec::new() });
    walker.at = route[1];
    walker.route = route[1..].to_vec();
    Ok(())
}

/// The step is the first of a shortest route, chosen afresh.
pub fn plan(rules: &StoreWalk, input: &Input, town: &Town, person: &Person) -> Option<Vec<Pos>> {
    let is_open = |at| (rules.is_open)(input, town, at);
    shortest_route(input.is_camp.area, [person.at, person.store], rules.step_order, &is_open)
}

fn after_walking(rules: &StoreWalk, input: &Input, town: &mut Town, log: &mut Log<StoreWalk>) -> Ran {
    close_stores(town, log);
    enter(rules, input, town, log)
}

/// Rule 2: the stores that were reached close.
pub fn close_stores(town: &mut Town, log: &mut Log<StoreWalk>) {
    log.phase(&story::CLOSE, town);
    for (index, person) in town.people.iter_mut().enumerate() {
        if person.at == person.store && !person.has_arrived {
            person.has_arrived = true;
            town.is_closed[person.store] = true;
            log.event(|| Deed { person: index, from: person.at, camps: Vec::new() });
        }
    }
}

/// Rule 3: the next person enters on the nearest open camp, which closes.
pub fn enter(rules: &StoreWalk, input: &Input, town: &mut Town, log: &mut Log<StoreWalk>) -> Ran {
    let person = town.people.len();
    let Some(&store) = input.stores.get(person) else { return Ok(()) };
    log.phase(&story::ENTER, town);
    let camps = (rules.nearest_camps)(rules, input, town, store);
    let camp = *promised((rules.choose_camp)(&camps), person, town, log)?;
    town.is_closed[camp] = true;
    town.people.push(Person { at: camp, store, has_arrived: false, route: Vec::new() });
    log.event(|| Deed { person, from: camp, camps });
    Ok(())
}

pub fn nearest_camps(rules: &StoreWalk, input: &Input, town: &Town, store: Pos) -> Vec<Pos> {
    let is_open = |at| !town.is_closed[at];
    find_nearest(input.is_camp.area, store, rules.camp_order, is_open, |at| input.is_camp[at]).nearest
}

/// Nobody is cut off under the right rules.
fn promised<T>(found: Option<T>, person: usize, town: &Town, log: &Log<StoreWalk>) -> Ran<T> {
    let number = person + 1;
    let minute = town.minute;
    log.promise(found.is_some(), || {
        text!(
            "in minute {minute}, closed cells cut person {number} off from their store",
            "{minute}분에 {number}번 사람이 편의점으로 가는 길이 끊깁니다"
        )
    })?;
    found.ok_or(Halt::Stranded)
}

impl Simulation for StoreWalk {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, town: &Town) -> String {
        format!("{}\n", town.minute)
    }
}
