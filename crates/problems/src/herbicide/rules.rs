//! The rules of herbicide. One step is one year.

use std::iter::repeat_n;

use super::input::{Input, WALL};
use super::story;
use crate::kit::*;

#[derive(Clone)]
pub struct Forest {
    pub trees: Grid<i64>,
    /// For how many more spreadings a cell is barred.
    pub herbicide: Grid<i64>,
    pub killed: i64,
}

impl Forest {
    pub fn is_wooded(&self, at: Pos) -> bool {
        self.trees.get(at).is_some_and(|&trees| trees > 0)
    }

    pub fn is_free(&self, at: Pos) -> bool {
        self.trees.get(at) == Some(&0) && self.herbicide[at] == 0
    }
}

pub enum Event {
    Gained(Pos),
    /// The covered cells begin with the sprayed one.
    Sprayed {
        covered: Vec<Pos>,
        killed: i64,
    },
}

pub struct Herbicide {
    pub share: fn(i64, usize) -> i64,
    pub receive: fn(i64, i64) -> i64,
    pub spread: fn(&Self, &mut Forest, &mut Log<Self>),
    pub stops_a_ray: fn(i64) -> bool,
    pub may_be_sprayed: fn(i64) -> bool,
    pub is_better: fn(i64, i64) -> bool,
    pub killed_without_trees: i64,
    pub cleared: fn(i64) -> i64,
    /// It is told a covered cell's trees, and whether it is the sprayed cell. It gives the years, if any.
    pub duration: fn(&Input, i64, bool) -> Option<i64>,
}

impl Rules for Herbicide {
    type Input = Input;
    type State = Forest;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        share: |trees, free_neighbours| trees / free_neighbours as i64,
        receive: i64::saturating_add,
        spread,
        stops_a_ray: |trees| trees <= 0,
        may_be_sprayed: |trees| trees > 0,
        is_better: |killed, most_so_far| killed > most_so_far,
        killed_without_trees: 0,
        cleared: |trees| if trees == WALL { WALL } else { 0 },
        duration: |input, _, _| Some(input.duration),
    };

    fn start(&self, input: &Input) -> Forest {
        Forest { trees: input.trees.clone(), herbicide: Grid::filled(input.trees.area, 0), killed: 0 }
    }

    fn step(&self, input: &Input, forest: &mut Forest, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::GROW, forest);
        grow(forest, log);
        log.phase(&story::SPREAD, forest);
        (self.spread)(self, forest, log);
        log.phase(&story::SPRAY, forest);
        for years in &mut forest.herbicide.cells {
            *years = (*years - 1).max(0);
        }
        spray(self, input, forest, log);
        log.promise(forest.killed <= i32::MAX.into(), || {
            text!("the answer must be less than 2^31", "답이 2^31보다 작아야 합니다")
        })
    }
}

/// Rule 1: a wooded cell gains a tree for each wooded neighbour.
fn grow(forest: &mut Forest, log: &mut Log<Herbicide>) {
    for at in forest.trees.positions() {
        if forest.is_wooded(at) {
            let gain = at.neighbours().into_iter().filter(|&next| forest.is_wooded(next)).count() as i64;
            forest.trees[at] = forest.trees[at].saturating_add(gain);
            if gain > 0 {
                log.event(|| Event::Gained(at));
            }
        }
    }
}

/// Rule 2: all wooded cells spread to their free neighbours at once.
fn spread(rules: &Herbicide, forest: &mut Forest, log: &mut Log<Herbicide>) {
    let before = forest.clone();
    for at in before.trees.positions() {
        spread_from(rules, &before, at, &mut forest.trees, log);
    }
}

pub fn spread_from(rules: &Herbicide, before: &Forest, at: Pos, trees: &mut Grid<i64>, log: &mut Log<Herbicide>) {
    if !before.is_wooded(at) {
        return;
    }
    let free = || at.neighbours().into_iter().filter(|&next| before.is_free(next));
    let count = free().count();
    if count == 0 {
        return;
    }
    let share = (rules.share)(before.trees[at], count);
    for next in free() {
        if trees[next] == 0 && share > 0 {
            log.event(|| Event::Gained(next));
        }
        trees[next] = (rules.receive)(trees[next], share);
    }
}

/// Rule 3: a spray covers its cell, and each diagonal up to and with the first cell that is not wooded.
fn cover(rules: &Herbicide, input: &Input, forest: &Forest, centre: Pos, mut visit: impl FnMut(Pos, i64)) {
    visit(centre, forest.trees[centre]);
    for way in Way8::DIAGONAL {
        for length in 1..=input.reach {
            let at = centre.moved(way, length);
            let Some(&trees) = forest.trees.get(at) else { break };
            visit(at, trees);
            if (rules.stops_a_ray)(trees) {
                break;
            }
        }
    }
}

/// Rule 4: the first cell whose spray kills the most.
fn best_spray(rules: &Herbicide, input: &Input, forest: &Forest) -> Option<(Pos, i64)> {
    let mut best = None;
    for (at, &trees) in forest.trees.iter() {
        if (rules.may_be_sprayed)(trees) {
            let mut killed = 0i64;
            cover(rules, input, forest, at, |_, trees| killed = killed.saturating_add(trees.max(0)));
            if best.is_none_or(|(_, most)| (rules.is_better)(killed, most)) {
                best = Some((at, killed));
            }
        }
    }
    best
}

/// Rule 5: the covered cells lose their trees, and have herbicide for C years from now.
fn spray(rules: &Herbicide, input: &Input, forest: &mut Forest, log: &mut Log<Herbicide>) {
    let Some((centre, killed)) = best_spray(rules, input, forest) else {
        forest.killed += rules.killed_without_trees;
        return;
    };
    let mut covered = Vec::new();
    cover(rules, input, forest, centre, |at, _| covered.push(at));
    for &at in &covered {
        if let Some(years) = (rules.duration)(input, forest.trees[at], at == centre) {
            forest.herbicide[at] = years;
        }
        forest.trees[at] = (rules.cleared)(forest.trees[at]);
    }
    forest.killed = forest.killed.saturating_add(killed);
    log.event(|| Event::Sprayed { covered, killed });
}

impl Simulation for Herbicide {
    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.years)
    }

    fn answer(&self, _: &Input, forest: &Forest) -> String {
        format!("{}\n", forest.killed)
    }
}
