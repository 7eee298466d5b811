//! The rules of turrets. One step is one turn.

use std::iter::repeat_n;

use super::input::Input;
use super::{fast, story};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

#[derive(Clone)]
pub struct Battle {
    pub turn: i64,
    pub power: Grid<i64>,
    pub last_attack: Grid<i64>,
    /// Whether it attacked or was hit in this turn.
    pub took_part: Grid<bool>,
    pub duel: Option<Duel>,
}

#[derive(Clone, Copy)]
pub struct Duel {
    pub attacker: Pos,
    pub target: Pos,
}

pub enum Event {
    /// Its whole route.
    Laser(Vec<Pos>),
    Shell,
    Hit {
        at: Pos,
        damage: i64,
    },
    Repaired(Pos),
}

/// The less, the weaker.
pub type Rank = (i64, i64, i64, i64);

pub struct Turrets {
    pub first_time: i64,
    pub fewest_to_play: usize,
    pub stands: fn(i64) -> bool,
    pub attacker_rank: fn(&Battle, Pos) -> Rank,
    pub target_rank: fn(&Battle, Pos) -> Rank,
    pub choose: fn(&Self, &mut Battle) -> Duel,
    pub laser_order: [Way4; 4],
    pub laser_step: fn(Area, Pos, Way4) -> Pos,
    pub laser_route: fn(&Self, &Battle, Duel) -> Option<Vec<Pos>>,
    pub splash: fn(Area, Duel) -> Vec<Pos>,
    pub weakened: fn(i64, i64) -> i64,
    pub repair: fn(&Self, &mut Battle, &mut Log<Self>),
}

impl Rules for Turrets {
    type Input = Input;
    type State = Battle;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        first_time: 0,
        fewest_to_play: 2,
        stands: |power| power > 0,
        attacker_rank: rank,
        target_rank: rank,
        choose,
        laser_order: [East, South, West, North],
        laser_step: |area, at, way| area.wrapped(at.next(way)),
        laser_route,
        splash,
        weakened,
        repair,
    };

    fn start(&self, input: &Input) -> Battle {
        let power = input.power.clone();
        let last_attack = Grid::filled(power.area, self.first_time);
        Battle { turn: 0, took_part: Grid::filled(power.area, false), power, last_attack, duel: None }
    }

    fn step(&self, _: &Input, battle: &mut Battle, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::CHOOSE, battle);
        battle.turn += 1;
        let duel = (self.choose)(self, battle);
        battle.duel = Some(duel);
        log.phase(&story::ATTACK, battle);
        attack(self, battle, duel, log);
        log.phase(&story::REPAIR, battle);
        (self.repair)(self, battle, log);
        Ok(())
    }

    fn is_over(&self, _: &Input, battle: &Battle) -> bool {
        standing(self, battle).take(self.fewest_to_play).count() < self.fewest_to_play
    }
}

pub fn standing(rules: &Turrets, battle: &Battle) -> impl Iterator<Item = Pos> {
    battle.power.iter().filter(|&(_, &power)| (rules.stands)(power)).map(|(at, _)| at)
}

/// Rule 1: the weaker has less power, then the later attack, the larger r + c, and the larger c.
pub fn rank(battle: &Battle, at: Pos) -> Rank {
    (battle.power[at], -battle.last_attack[at], -(at.row + at.column), -at.column)
}

pub fn weakest(rules: &Turrets, battle: &Battle) -> Pos {
    standing(rules, battle).min_by_key(|&at| (rules.attacker_rank)(battle, at)).expect("a turret stands")
}

pub fn strongest(rules: &Turrets, battle: &Battle) -> Pos {
    standing(rules, battle).max_by_key(|&at| (rules.target_rank)(battle, at)).unwrap_or(battle.power.first)
}

pub fn choose(rules: &Turrets, battle: &mut Battle) -> Duel {
    let duel = Duel { attacker: weakest(rules, battle), target: strongest(rules, battle) };
    strengthen(battle, duel.attacker);
    duel
}

/// Rule 2: the attacker gains N + M, and has attacked in this turn.
pub fn strengthen(battle: &mut Battle, attacker: Pos) {
    battle.power[attacker] += (battle.power.rows + battle.power.columns) as i64;
    battle.last_attack[attacker] = battle.turn;
    battle.took_part[attacker] = true;
}

/// Rule 3: the laser takes the first shortest route over standing turrets.
pub fn laser_route(rules: &Turrets, battle: &Battle, Duel { attacker, target }: Duel) -> Option<Vec<Pos>> {
    let area = battle.power.area;
    let step = |at, way| (rules.laser_step)(area, at, way);
    let stands = |at| (rules.stands)(battle.power[at]);
    let found = find_nearest_by(area, attacker, rules.laser_order, step, stands, |at| at == target);
    found.nearest.first().map(|_| found.route_to(target))
}

/// Rule 4: a shell also hits the 8 cells around the target, but never the attacker.
fn splash(area: Area, Duel { attacker, target }: Duel) -> Vec<Pos> {
    Way8::ALL.into_iter().map(|way| area.wrapped(target.next(way))).filter(|&at| at != attacker).collect()
}

/// The target loses the attacker's power, and the others that are hit lose half of it.
fn attack(rules: &Turrets, battle: &mut Battle, duel: Duel, log: &mut Log<Turrets>) {
    let grazed = if let Some(route) = (rules.laser_route)(rules, battle, duel) {
        log.event(|| Event::Laser(route.clone()));
        route.into_iter().filter(|&at| at != duel.attacker && at != duel.target).collect()
    } else {
        log.event(|| Event::Shell);
        (rules.splash)(battle.power.area, duel)
    };
    let power = battle.power[duel.attacker];
    hit(rules, battle, duel.target, power, log);
    for at in grazed {
        if (rules.stands)(battle.power[at]) {
            hit(rules, battle, at, power / 2, log);
        }
    }
}

fn hit(rules: &Turrets, battle: &mut Battle, at: Pos, damage: i64, log: &mut Log<Turrets>) {
    battle.power[at] = (rules.weakened)(battle.power[at], damage);
    battle.took_part[at] = true;
    log.event(|| Event::Hit { at, damage });
}

/// Rule 5: a turret with no power left is broken.
fn weakened(power: i64, damage: i64) -> i64 {
    (power - damage).max(0)
}

/// Rule 6: the standing turrets that took no part in this turn gain 1.
pub fn repair(rules: &Turrets, battle: &mut Battle, log: &mut Log<Turrets>) {
    for at in battle.power.positions() {
        if (rules.stands)(battle.power[at]) && !battle.took_part[at] {
            battle.power[at] += 1;
            log.event(|| Event::Repaired(at));
        }
    }
    battle.took_part.cells.fill(false);
}

pub fn greatest_power(battle: &Battle) -> i64 {
    battle.power.cells.iter().copied().fold(0, i64::max)
}

impl Simulation for Turrets {
    const FAST: Option<Solver<Self>> = Some(fast::solve);

    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.turns)
    }

    fn answer(&self, _: &Input, battle: &Battle) -> String {
        format!("{}\n", greatest_power(battle))
    }
}
