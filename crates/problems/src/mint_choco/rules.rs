//! The rules of mint-choco. One step is one day.

use std::iter::repeat_n;

use super::input::Input;
use super::story;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

/// A bit for each basic food.
pub type Food = u8;
pub const MINT: Food = 1;
pub const CHOCOLATE: Food = 2;
pub const MILK: Food = 4;

#[derive(Clone)]
pub struct Class {
    pub food: Grid<Food>,
    pub faith: Grid<i64>,
    /// Today's, in the order in which they act.
    pub leaders: Vec<Pos>,
    pub was_hit: Grid<bool>,
}

#[derive(Clone, Copy)]
pub struct Leader {
    pub at: Pos,
    pub food: Food,
    /// After the giving.
    pub faith: i64,
    pub followers: i64,
}

pub enum Event {
    /// `cells` is how far it got.
    Acted {
        from: Pos,
        way: Way4,
        power: i64,
        cells: i64,
        converted: usize,
        swayed: Option<Pos>,
    },
    Silenced(Pos),
}

pub struct MintChoco {
    pub leader_of: fn(&Grid<i64>, &[Pos]) -> Pos,
    pub order: fn(&Leader) -> (u32, i64, Pos),
    pub may_act: fn(&Class, Pos) -> bool,
    pub direction: fn(i64) -> Way4,
    pub is_spent: fn(i64) -> bool,
    /// It is told x and y.
    pub converts: fn(i64, i64) -> bool,
    pub forget_the_hits: fn(&mut Class),
    pub printed_foods: [Food; 7],
}

impl Rules for MintChoco {
    type Input = Input;
    type State = Class;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        leader_of,
        order,
        may_act: |class, leader| !class.was_hit[leader],
        direction: |faith| [North, South, West, East][(faith % 4) as usize],
        is_spent: |power| power <= 0,
        converts: |power, faith| power > faith,
        forget_the_hits: |class| class.was_hit.cells.fill(false),
        printed_foods: [
            MINT | CHOCOLATE | MILK,
            MINT | CHOCOLATE,
            MINT | MILK,
            CHOCOLATE | MILK,
            MILK,
            CHOCOLATE,
            MINT,
        ],
    };

    fn start(&self, input: &Input) -> Class {
        let was_hit = Grid::filled(input.food.area, false);
        Class { food: input.food.clone(), faith: input.faith.clone(), leaders: Vec::new(), was_hit }
    }

    fn step(&self, _: &Input, class: &mut Class, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::MORNING, class);
        wake(self, class);
        log.phase(&story::NOON, class);
        gather(self, class);
        log.phase(&story::EVENING, class);
        for leader in class.leaders.clone() {
            if (self.may_act)(class, leader) {
                act(self, class, leader, log);
            } else {
                log.event(|| Event::Silenced(leader));
            }
        }
        log.print(spaced(totals(self, class)));
        Ok(())
    }
}

/// Rule 1: every cell gains 1. Rule 8: yesterday's hits are forgotten.
fn wake(rules: &MintChoco, class: &mut Class) {
    class.faith.cells.iter_mut().for_each(|faith| *faith += 1);
    class.leaders.clear();
    (rules.forget_the_hits)(class);
}

/// Rule 2: each group's members give 1 to its leader.
fn gather(rules: &MintChoco, class: &mut Class) {
    let mut leaders = Vec::new();
    for group in groups(&class.food) {
        let at = (rules.leader_of)(&class.faith, &group);
        for &member in &group {
            class.faith[member] -= 1;
            class.faith[at] += 1;
        }
        leaders.push(Leader { at, food: class.food[at], faith: class.faith[at], followers: group.len() as i64 - 1 });
    }
    leaders.sort_by_cached_key(rules.order);
    class.leaders = leaders.iter().map(|leader| leader.at).collect();
}

fn leader_of(faith: &Grid<i64>, group: &[Pos]) -> Pos {
    *group.iter().min_by_key(|&&at| (-faith[at], at)).expect("a group has a cell")
}

/// Rule 3: fewer basic foods first, then more faith, and then reading order.
fn order(leader: &Leader) -> (u32, i64, Pos) {
    (leader.food.count_ones(), -leader.faith, leader.at)
}

/// Rule 4: the leader turns its faith into power. Rule 5: it hits the cells of other foods in its direction.
fn act(rules: &MintChoco, class: &mut Class, from: Pos, log: &mut Log<MintChoco>) {
    let food = class.food[from];
    let way = (rules.direction)(class.faith[from]);
    let first_power = class.faith[from] - 1;
    class.faith[from] = 1;
    let mut power = first_power;
    let mut at = from;
    let mut converted = 0;
    let mut swayed = None;
    while swayed.is_none() && !(rules.is_spent)(power) && class.food.contains(at.next(way)) {
        at = at.next(way);
        if class.food[at] == food {
            continue;
        }
        class.was_hit[at] = true;
        if (rules.converts)(power, class.faith[at]) {
            power -= convert(class, at, food);
            converted += 1;
        } else {
            sway(class, at, food, power);
            swayed = Some(at);
        }
    }
    log.event(|| Event::Acted { from, way, power: first_power, cells: from.distance(at) as i64, converted, swayed });
}

/// Rule 6: a weaker cell takes the leader's food. It gives the power that this costs.
fn convert(class: &mut Class, at: Pos, food: Food) -> i64 {
    class.food[at] = food;
    class.faith[at] += 1;
    class.faith[at]
}

/// Rule 7: any other adds the leader's food to its own, and takes all the power.
fn sway(class: &mut Class, at: Pos, food: Food, power: i64) {
    class.food[at] |= food;
    class.faith[at] += power;
}

pub fn totals(rules: &MintChoco, class: &Class) -> [i64; 7] {
    let mut by_food = [0; 8];
    for (&food, &faith) in class.food.cells.iter().zip(&class.faith.cells) {
        by_food[usize::from(food)] += faith;
    }
    rules.printed_foods.map(|food| by_food[usize::from(food)])
}

impl Simulation for MintChoco {
    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.days)
    }

    fn answer(&self, _: &Input, _: &Class) -> String {
        String::new()
    }
}
