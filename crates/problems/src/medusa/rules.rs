//! The rules of medusa. One step is one turn.
//!
//! A view is worked out line by line, away from her. A warrior (W) or a shaded cell (-) shades the cell straight behind it,
//! and off the centre line the one diagonally outwards too:
//!
//! ```text
//!       M
//!     . . W
//!   . . W - -
//! . . . - - - -
//! ```

use std::iter::repeat;
use std::ops::RangeInclusive;

use super::input::Input;
use super::story;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const VERTICAL_FIRST: [Way4; 4] = [North, South, West, East];
const HORIZONTAL_FIRST: [Way4; 4] = [West, East, North, South];

#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    Outside,
    Seen,
    Shaded,
}

#[derive(Clone)]
pub struct Town {
    pub medusa: Pos,
    /// The cells still ahead of her, the goal first. Absent if there is no road.
    pub route: Option<Vec<Pos>>,
    pub facing: Option<Way4>,
    pub sight: Grid<Sight>,
    pub warriors: Vec<Pos>,
    pub has_ended: bool,
}

pub enum Event {
    /// How many warriors were removed, turned to stone, or counted as attackers.
    Counted(usize),
    /// One step of a warrior: from where, and to where.
    Walked([Pos; 2]),
}

pub struct Medusa {
    pub route_order: [Way4; 4],
    pub find_route: fn(&Self, &Input) -> Option<Vec<Pos>>,
    pub without_a_road: fn(&mut Log<Self>) -> Ran,
    pub trample: fn(&mut Town) -> usize,
    /// It is told her direction and a shading cell's q, and gives each q that is shaded in the next line.
    pub shadow: fn(Way4, i64) -> RangeInclusive<i64>,
    pub sight: fn(&Self, &Town, &Grid<bool>, Way4) -> Grid<Sight>,
    pub count_stones: fn(&[Pos], &Grid<Sight>) -> usize,
    pub step_orders: [[Way4; 4]; 2],
    pub is_barred: fn(&Town, Pos) -> bool,
}

impl Rules for Medusa {
    type Input = Input;
    type State = Town;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        route_order: VERTICAL_FIRST,
        find_route,
        without_a_road,
        trample: remove_those_on_her_cell,
        shadow,
        sight,
        count_stones: |warriors, sight| warriors.iter().filter(|&&at| sight[at] == Sight::Seen).count(),
        step_orders: [VERTICAL_FIRST, HORIZONTAL_FIRST],
        is_barred: |town, at| town.sight[at] == Sight::Seen,
    };

    fn start(&self, input: &Input) -> Town {
        let route = (self.find_route)(self, input).map(|route| route.into_iter().skip(1).rev().collect());
        let sight = Grid::filled(input.is_road.area, Sight::Outside);
        Town { medusa: input.start, route, facing: None, sight, warriors: input.warriors.clone(), has_ended: false }
    }

    fn step(&self, input: &Input, town: &mut Town, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::WALK, town);
        let Some(next) = town.route.as_mut().and_then(Vec::pop) else {
            town.has_ended = true;
            return (self.without_a_road)(log);
        };
        town.medusa = next;
        // Rule 2: her arrival ends the game. Warriors that she steps on are removed.
        if town.medusa == input.goal {
            town.has_ended = true;
            log.print(0);
            return Ok(());
        }
        let trampled = (self.trample)(town);
        log.event(|| Event::Counted(trampled));
        log.phase(&story::GAZE, town);
        let stones = gaze(self, town);
        log.event(|| Event::Counted(stones));
        log.phase(&story::ADVANCE, town);
        let steps = advance(self, town, log);
        log.phase(&story::ATTACK, town);
        let attackers = remove_those_on_her_cell(town);
        log.event(|| Event::Counted(attackers));
        log.print(format_args!("{steps} {stones} {attackers}"));
        Ok(())
    }

    fn is_over(&self, _: &Input, town: &Town) -> bool {
        town.has_ended
    }
}

/// Rule 1: her route is the first of the shortest by road.
fn find_route(rules: &Medusa, input: &Input) -> Option<Vec<Pos>> {
    shortest_route(input.is_road.area, [input.start, input.goal], rules.route_order, &|at| input.is_road[at])
}

fn without_a_road(log: &mut Log<Medusa>) -> Ran {
    log.print(-1);
    Ok(())
}

/// Rule 3: her cone widens by a cell on each side for each line ahead.
pub fn sight(rules: &Medusa, town: &Town, has_a_warrior: &Grid<bool>, way: Way4) -> Grid<Sight> {
    let mut sight = Grid::filled(has_a_warrior.area, Sight::Outside);
    let (down, across) = way.offset();
    let cell = |p: i64, q: i64| town.medusa.shifted((p * down + q * across, p * across - q * down));
    let cells_towards = |side: i64| (1..).take_while(|&q| sight.contains(cell(0, side * q))).count() as i64;
    let (least, most) = (-cells_towards(-1), cells_towards(1));
    let shadows: Vec<_> = (least..=most).map(|q| (rules.shadow)(way, q).into_inner()).collect();
    for p in (1..).take_while(|&p| has_a_warrior.contains(cell(p, 0))) {
        let is_the_last_line = !sight.contains(cell(p + 1, 0));
        for q in least.max(-p)..most.min(p) + 1 {
            let at = cell(p, q);
            if sight[at] == Sight::Outside {
                sight[at] = Sight::Seen;
            }
            if !is_the_last_line && (has_a_warrior[at] || sight[at] == Sight::Shaded) {
                let (first, last) = shadows[(q - least) as usize];
                for shaded in first.max(least)..last.min(most) + 1 {
                    sight[cell(p + 1, shaded)] = Sight::Shaded;
                }
            }
        }
    }
    sight
}

/// Rule 4: a shadow goes straight on, and widens away from the centre line.
pub fn shadow(_: Way4, q: i64) -> RangeInclusive<i64> {
    let outwards = q + q.signum();
    q.min(outwards)..=q.max(outwards)
}

/// Rule 5: she faces the first direction with the most warriors in view. It gives their number.
fn gaze(rules: &Medusa, town: &mut Town) -> usize {
    let mut has_a_warrior = Grid::filled(town.sight.area, false);
    town.warriors.iter().for_each(|&at| has_a_warrior[at] = true);
    let options = VERTICAL_FIRST.map(|way| {
        let sight = (rules.sight)(rules, town, &has_a_warrior, way);
        ((rules.count_stones)(&town.warriors, &sight), way, sight)
    });
    let (stones, way, sight) = options.into_iter().min_by_key(|option| -(option.0 as i64)).expect("there are options");
    town.facing = Some(way);
    town.sight = sight;
    stones
}

/// Rule 6: each warrior that is not stone takes up to two steps towards her. It gives the number of steps.
fn advance(rules: &Medusa, town: &mut Town, log: &mut Log<Medusa>) -> usize {
    let mut steps = 0;
    for warrior in 0..town.warriors.len() {
        if town.sight[town.warriors[warrior]] == Sight::Seen {
            continue;
        }
        for order in rules.step_orders {
            let from = town.warriors[warrior];
            let is_allowed =
                |&to: &Pos| to.distance(town.medusa) < from.distance(town.medusa) && !(rules.is_barred)(town, to);
            let Some(to) = order.into_iter().map(|way| from.next(way)).find(is_allowed) else { break };
            town.warriors[warrior] = to;
            steps += 1;
            log.event(|| Event::Walked([from, to]));
        }
    }
    steps
}

/// Rule 7: those who have reached her are removed. It gives their number.
fn remove_those_on_her_cell(town: &mut Town) -> usize {
    let before = town.warriors.len();
    town.warriors.retain(|&at| at != town.medusa);
    before - town.warriors.len()
}

impl Simulation for Medusa {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, _: &Town) -> String {
        String::new()
    }
}
