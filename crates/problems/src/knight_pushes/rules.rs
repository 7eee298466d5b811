//! The rules of knight-pushes. One step is one order.

use super::input::{Input, TRAP, WALL};
use super::story;
use crate::kit::*;

#[derive(Clone, Copy)]
pub struct Knight {
    pub body: Area,
    pub health: i64,
}

#[derive(Clone, Copy)]
pub struct Order {
    /// An index.
    pub knight: usize,
    pub way: Way4,
}

#[derive(Clone)]
pub struct Duel {
    /// The removed ones too.
    pub knights: Vec<Knight>,
    pub orders_done: usize,
}

pub enum Event {
    /// The ordered knight comes first.
    Moved(Vec<usize>),
    /// The knight that a wall stops.
    Blocked(usize),
    Hurt {
        knight: usize,
        damage: i64,
    },
}

/// It gives the knights that were pushed.
pub type Push = fn(&KnightPushes, &Input, &mut Duel, Order, &mut Log<KnightPushes>) -> Ran<Vec<usize>>;

pub struct KnightPushes {
    pub is_alive: fn(&Knight) -> bool,
    pub obeys: fn(&Self, &Knight) -> bool,
    pub is_in_the_way: fn(&Self, Area, &Knight) -> bool,
    pub movers: fn(&Self, &Duel, Order) -> Vec<usize>,
    pub push: Push,
    pub victims: fn(&Duel, Order, Vec<usize>) -> Vec<usize>,
    pub damage: fn(&Input, Area, Way4) -> i64,
    pub is_counted: fn(&Self, &Knight) -> bool,
}

impl Rules for KnightPushes {
    type Input = Input;
    type State = Duel;
    type Action = Order;
    type Event = Event;

    const RIGHT: Self = Self {
        is_alive,
        obeys: |rules, knight| (rules.is_alive)(knight),
        is_in_the_way: |rules, body, other| (rules.is_alive)(other) && body.overlaps(other.body),
        movers,
        push,
        victims: |_, _, pushed| pushed,
        damage,
        is_counted: |rules, knight| (rules.is_alive)(knight),
    };

    fn start(&self, input: &Input) -> Duel {
        Duel { knights: input.knights.clone(), orders_done: 0 }
    }

    fn step(&self, input: &Input, duel: &mut Duel, order: Order, log: &mut Log<Self>) -> Ran {
        log.phase(&story::PUSH, duel);
        let pushed = (self.push)(self, input, duel, order, log)?;
        log.phase(&story::HURT, duel);
        for knight in pushed {
            let damage = (self.damage)(input, duel.knights[knight].body, order.way);
            duel.knights[knight].health -= damage;
            log.event(|| Event::Hurt { knight, damage });
        }
        duel.orders_done += 1;
        Ok(())
    }
}

/// Rule 1: a removed knight takes no order. Rule 3: a wall stops all of the movers, or else they all move.
pub fn push(
    rules: &KnightPushes,
    input: &Input,
    duel: &mut Duel,
    order: Order,
    log: &mut Log<KnightPushes>,
) -> Ran<Vec<usize>> {
    if !(rules.obeys)(rules, &duel.knights[order.knight]) {
        return Ok(Vec::new());
    }
    let movers = (rules.movers)(rules, duel, order);
    let meets_a_wall = |body: Area| body.positions().any(|at| input.ground.get(at).is_none_or(|&code| code == WALL));
    if let Some(&stopped) = movers.iter().find(|&&mover| meets_a_wall(duel.knights[mover].body.moved(order.way, 1))) {
        log.event(|| Event::Blocked(stopped));
        return Ok(Vec::new());
    }
    for &mover in &movers {
        duel.knights[mover].body = duel.knights[mover].body.moved(order.way, 1);
    }
    log.event(|| Event::Moved(movers.clone()));
    Ok((rules.victims)(duel, order, movers[1..].to_vec()))
}

/// Rule 2: each mover pushes those that it would overlap, and each of them moves once.
fn movers(rules: &KnightPushes, duel: &Duel, order: Order) -> Vec<usize> {
    let mut movers = vec![order.knight];
    let mut done = 0;
    while let Some(&pusher) = movers.get(done) {
        add_those_in_the_way(rules, duel, pusher, order.way, &mut movers);
        done += 1;
    }
    movers
}

pub fn add_those_in_the_way(rules: &KnightPushes, duel: &Duel, pusher: usize, way: Way4, movers: &mut Vec<usize>) {
    let body = duel.knights[pusher].body.moved(way, 1);
    for (index, other) in duel.knights.iter().enumerate() {
        if (rules.is_in_the_way)(rules, body, other) && !movers.contains(&index) {
            movers.push(index);
        }
    }
}

/// Rule 4: a pushed knight loses 1 for every trap under its new rectangle.
fn damage(input: &Input, body: Area, _: Way4) -> i64 {
    body.positions().filter(|&at| input.ground[at] == TRAP).count() as i64
}

/// Rule 5: a knight with no health left is removed.
fn is_alive(knight: &Knight) -> bool {
    knight.health > 0
}

pub fn total_damage(rules: &KnightPushes, input: &Input, duel: &Duel) -> i64 {
    let mut total = 0;
    for (first, now) in input.knights.iter().zip(&duel.knights) {
        if (rules.is_counted)(rules, now) {
            total += first.health - now.health;
        }
    }
    total
}

impl Simulation for KnightPushes {
    fn actions(input: &Input) -> impl Iterator<Item = Order> {
        input.orders.iter().copied()
    }

    fn answer(&self, input: &Input, duel: &Duel) -> String {
        format!("{}\n", total_damage(self, input, duel))
    }
}
