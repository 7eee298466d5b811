//! Breadth-first search for the nearest cells of some kind, with the routes to them.

use std::iter::successors;

use base::plane::{Area, Grid, Pos, Way4};

pub struct Found {
    /// In the order in which the search met them.
    pub nearest: Vec<Pos>,
    last_step: Grid<Option<Way4>>,
}

impl Found {
    /// Backwards, as far as the start.
    pub fn route(&self, to: Pos) -> impl Iterator<Item = Pos> {
        successors(Some(to), |&at| Some(self.last_step.wrapped(at.next(self.last_step[at]?.reversed()))))
    }

    /// Forwards, with both of its ends.
    pub fn route_to(&self, to: Pos) -> Vec<Pos> {
        let mut route: Vec<_> = self.route(to).collect();
        route.reverse();
        route
    }
}

/// Goes one distance at a time, and stops at the first that has a sought cell. Neighbours are tried in `order`.
pub fn find_nearest(
    area: Area,
    start: Pos,
    order: [Way4; 4],
    is_open: impl Fn(Pos) -> bool,
    is_sought: impl Fn(Pos) -> bool,
) -> Found {
    find_nearest_by(area, start, order, Pos::next, is_open, is_sought)
}

/// The same, where a `step` may lead round the edge.
pub fn find_nearest_by(
    area: Area,
    start: Pos,
    order: [Way4; 4],
    step: impl Fn(Pos, Way4) -> Pos,
    is_open: impl Fn(Pos) -> bool,
    is_sought: impl Fn(Pos) -> bool,
) -> Found {
    let mut last_step = Grid::filled(area, None);
    let (mut ring, mut inner_ring) = (vec![start], Vec::new());
    while !ring.is_empty() && !ring.iter().any(|&at| is_sought(at)) {
        inner_ring.append(&mut ring);
        for at in inner_ring.drain(..) {
            for way in order {
                let next = step(at, way);
                if last_step.get(next) == Some(&None) && next != start && is_open(next) {
                    last_step[next] = Some(way);
                    ring.push(next);
                }
            }
        }
    }
    ring.retain(|&at| is_sought(at));
    Found { nearest: ring, last_step }
}

/// With both of its ends. Of several routes, it is the one that always takes the first step in `order` that gets nearer.
pub fn shortest_route(
    area: Area,
    [start, goal]: [Pos; 2],
    order: [Way4; 4],
    is_open: &(impl Fn(Pos) -> bool + ?Sized),
) -> Option<Vec<Pos>> {
    let found = find_nearest(area, start, order, is_open, |at| at == goal);
    found.nearest.first().map(|&goal| found.route_to(goal))
}
