//! The rules of whale. One step is the visit of one more cell.

use std::iter::repeat;

use super::input::Input;
use super::story;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

#[derive(Clone)]
pub struct Voyage {
    pub at: Pos,
    pub way: Way4,
    /// When each cell was first visited, from 1, or 0.
    pub visit: Grid<u16>,
    pub visits: u16,
}

pub struct Swim {
    pub route: Vec<Pos>,
    pub nearest: Vec<Pos>,
}

pub struct Whale {
    /// It is told the way that the whale faces.
    pub choices: fn(Way4) -> [Way4; 4],
    pub route_order: [Way4; 4],
    pub nearest_targets: fn(&Self, &Input, &Voyage) -> Vec<Pos>,
    pub choose: fn(&[Pos]) -> Option<&Pos>,
    pub route: fn(&Self, &Input, [Pos; 2]) -> Option<Vec<Pos>>,
    /// It is told the way that the whale faced, and its route.
    pub way_after: fn(Way4, &[Pos]) -> Option<Way4>,
}

impl Rules for Whale {
    type Input = Input;
    type State = Voyage;
    type Action = ();
    type Event = Swim;

    const RIGHT: Self = Self {
        choices: |way| [way, way.turned(-1), way.turned(1), way.reversed()],
        route_order: [West, South, East, North],
        nearest_targets,
        choose: |nearest| nearest.iter().min_by_key(|at| (at.row, at.column)),
        route,
        way_after,
    };

    fn start(&self, input: &Input) -> Voyage {
        let mut visit = Grid::filled(input.is_sea.area, 0);
        visit[input.start] = 1;
        Voyage { at: input.start, way: input.way, visit, visits: 1 }
    }

    fn step(&self, input: &Input, voyage: &mut Voyage, (): (), log: &mut Log<Self>) -> Ran {
        let from = voyage.at;
        if let Some(way) = way_to_a_new_neighbour(self, input, voyage) {
            log.phase(&story::EXPLORE, voyage);
            voyage.at = from.next(way);
            voyage.way = way;
            log.event(|| Swim { route: vec![from, voyage.at], nearest: Vec::new() });
        } else {
            log.phase(&story::SEEK, voyage);
            let nearest = (self.nearest_targets)(self, input, voyage);
            voyage.at = *(self.choose)(&nearest).expect("some sea is unvisited");
            let route = (self.route)(self, input, [from, voyage.at]).expect("all the sea is joined");
            voyage.way = (self.way_after)(voyage.way, &route).expect("a route joins neighbours");
            log.event(|| Swim { route, nearest });
        }
        voyage.visits += 1;
        voyage.visit[voyage.at] = voyage.visits;
        Ok(())
    }

    fn is_over(&self, input: &Input, voyage: &Voyage) -> bool {
        usize::from(voyage.visits) == input.seas
    }
}

pub fn is_new(input: &Input, voyage: &Voyage, at: Pos) -> bool {
    input.is_sea.get(at) == Some(&true) && voyage.visit[at] == 0
}

/// Rule 1: ahead, to its left, to its right, or behind.
fn way_to_a_new_neighbour(rules: &Whale, input: &Input, voyage: &Voyage) -> Option<Way4> {
    (rules.choices)(voyage.way).into_iter().find(|&way| is_new(input, voyage, voyage.at.next(way)))
}

/// Rule 2: the nearest unvisited cells, by sea.
fn nearest_targets(rules: &Whale, input: &Input, voyage: &Voyage) -> Vec<Pos> {
    find_nearest(input.is_sea.area, voyage.at, rules.route_order, |at| input.is_sea[at], |at| voyage.visit[at] == 0)
        .nearest
}

/// Rule 3: the shortest route that prefers left, down, right and up.
fn route(rules: &Whale, input: &Input, ends: [Pos; 2]) -> Option<Vec<Pos>> {
    shortest_route(input.is_sea.area, ends, rules.route_order, &|at| input.is_sea[at])
}

/// Rule 4: it faces the way of its last move.
fn way_after(_: Way4, route: &[Pos]) -> Option<Way4> {
    let [before, target] = *route.last_chunk()?;
    before.way_to(target)
}

impl Simulation for Whale {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, voyage: &Voyage) -> String {
        let mut cells = voyage.visit.cells_where(|&visit| visit > 0);
        cells.sort_unstable_by_key(|&at| voyage.visit[at]);
        cells.iter().map(|at| format!("{} {}\n", at.row, at.column)).collect()
    }
}
