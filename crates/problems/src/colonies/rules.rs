//! The rules of colonies. One step is one round.

use super::input::Input;
use super::story;
use crate::kit::*;

#[derive(Clone)]
pub struct Dish {
    /// The number of the colony on each cell, or 0.
    pub numbers: Grid<usize>,
    pub rounds_done: usize,
    pub score: usize,
}

pub struct Colony {
    pub number: usize,
    /// In reading order.
    pub cells: Vec<Pos>,
}

/// A colony's cells, counted from the top left of the smallest rectangle that holds them.
pub struct Outline {
    pub bounds: Area,
    pub cells: Vec<(i64, i64)>,
}

impl Colony {
    fn outline(&self) -> Outline {
        let [top, bottom] = [self.cells[0].row, self.cells[self.cells.len() - 1].row];
        let left = self.cells.iter().map(|at| at.column).fold(i64::MAX, i64::min);
        let right = self.cells.iter().map(|at| at.column).fold(i64::MIN, i64::max);
        let bounds = Area::from_zero((bottom - top + 1) as usize, (right - left + 1) as usize);
        Outline { bounds, cells: self.cells.iter().map(|at| (at.row - top, at.column - left)).collect() }
    }
}

pub enum Event {
    Split(usize),
    LeftOut(usize),
    /// The two numbers of cells.
    Touch([usize; 2]),
}

pub struct Colonies {
    pub is_whole: fn(&Grid<usize>, &Colony) -> bool,
    pub order: fn(&Colony) -> (i64, i64),
    /// It is told the new dish, and where the outline's top left would be.
    pub fits: fn(&Grid<usize>, &Outline, Pos) -> bool,
    pub first_place: fn(&Self, &Grid<usize>, &Outline) -> Option<Pos>,
    pub contacts: fn(&Grid<usize>) -> Vec<[usize; 2]>,
}

impl Rules for Colonies {
    type Input = Input;
    type State = Dish;
    type Action = Area;
    type Event = Event;

    const RIGHT: Self = Self { is_whole, order, fits, first_place, contacts };

    fn start(&self, input: &Input) -> Dish {
        Dish { numbers: Grid::filled(input.dish, 0), rounds_done: 0, score: 0 }
    }

    fn step(&self, _: &Input, dish: &mut Dish, rectangle: Area, log: &mut Log<Self>) -> Ran {
        log.phase(&story::ADD, dish);
        add(dish, rectangle);
        log.phase(&story::SPLIT, dish);
        remove_the_split(self, dish, log);
        log.phase(&story::PACK, dish);
        pack(self, dish, log);
        log.phase(&story::SCORE, dish);
        dish.score = score(self, dish, log);
        log.print(dish.score);
        Ok(())
    }
}

fn colonies(dish: &Dish) -> Vec<Colony> {
    let mut colonies: Vec<_> = (0..=dish.rounds_done).map(|number| Colony { number, cells: Vec::new() }).collect();
    for (at, &number) in dish.numbers.iter().filter(|(_, number)| **number != 0) {
        colonies[number].cells.push(at);
    }
    colonies.retain(|colony| !colony.cells.is_empty());
    colonies
}

/// Rule 1: the new colony takes its whole rectangle.
fn add(dish: &mut Dish, rectangle: Area) {
    dish.rounds_done += 1;
    for at in rectangle.positions() {
        dish.numbers[at] = dish.rounds_done;
    }
}

/// Rule 2: a colony in several pieces is removed.
fn remove_the_split(rules: &Colonies, dish: &mut Dish, log: &mut Log<Colonies>) {
    for colony in colonies(dish) {
        if !(rules.is_whole)(&dish.numbers, &colony) {
            colony.cells.iter().for_each(|&at| dish.numbers[at] = 0);
            log.event(|| Event::Split(colony.number));
        }
    }
}

fn is_whole(numbers: &Grid<usize>, colony: &Colony) -> bool {
    let piece = flood(&mut Grid::filled(numbers.area, false), colony.cells[0], |_, to| numbers[to] == colony.number);
    piece.len() == colony.cells.len()
}

/// Rule 3: the largest moves first, and of equal ones the older.
fn order(colony: &Colony) -> (i64, i64) {
    (-(colony.cells.len() as i64), colony.number as i64)
}

fn pack(rules: &Colonies, dish: &mut Dish, log: &mut Log<Colonies>) {
    let mut colonies = colonies(dish);
    colonies.sort_by_key(rules.order);
    dish.numbers.cells.fill(0);
    for colony in colonies {
        let outline = colony.outline();
        let Some(corner) = (rules.first_place)(rules, &dish.numbers, &outline) else {
            log.event(|| Event::LeftOut(colony.number));
            continue;
        };
        for &offset in &outline.cells {
            dish.numbers[corner.shifted(offset)] = colony.number;
        }
    }
}

/// Rule 4: only its real cells must be empty.
pub fn fits(numbers: &Grid<usize>, outline: &Outline, corner: Pos) -> bool {
    outline.cells.iter().all(|&offset| numbers[corner.shifted(offset)] == 0)
}

/// Rule 5: the first place in reading order, if there is any.
pub fn first_place(rules: &Colonies, numbers: &Grid<usize>, outline: &Outline) -> Option<Pos> {
    corners(numbers.area, outline).positions().find(|&corner| (rules.fits)(numbers, outline, corner))
}

/// Where its top left can be, with all of it in the dish.
pub fn corners(dish: Area, outline: &Outline) -> Area {
    Area::from_zero(dish.rows - outline.bounds.rows + 1, dish.columns - outline.bounds.columns + 1)
}

/// Rule 6: each pair that touches adds the product of its sizes.
fn score(rules: &Colonies, dish: &Dish, log: &mut Log<Colonies>) -> usize {
    let mut sizes = vec![0; dish.rounds_done + 1];
    dish.numbers.cells.iter().for_each(|&number| sizes[number] += 1);
    let mut score = 0;
    for [one, other] in (rules.contacts)(&dish.numbers) {
        score += sizes[one] * sizes[other];
        log.event(|| Event::Touch([sizes[one], sizes[other]]));
    }
    score
}

fn contacts(numbers: &Grid<usize>) -> Vec<[usize; 2]> {
    let mut pairs = shared_sides(numbers);
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// The two colonies at each side between two, the smaller number first.
pub fn shared_sides(numbers: &Grid<usize>) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for (at, &one) in numbers.iter() {
        for next in [at.next(Way4::East), at.next(Way4::South)] {
            let other = numbers.get(next).copied().unwrap_or(0);
            if one != other && one != 0 && other != 0 {
                pairs.push([one.min(other), one.max(other)]);
            }
        }
    }
    pairs
}

impl Simulation for Colonies {
    fn actions(input: &Input) -> impl Iterator<Item = Area> {
        input.rectangles.iter().copied()
    }

    fn answer(&self, _: &Input, _: &Dish) -> String {
        String::new()
    }
}
