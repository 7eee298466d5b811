//! The rules of relics. One step is one turn.

use std::iter::repeat_n;

use super::input::{GRID, Input};
use super::story;
use crate::kit::*;

pub const EMPTY: i64 = 0;
pub const LEAST_GROUP: usize = 3;

#[derive(Clone)]
pub struct Site {
    pub pieces: Grid<i64>,
    pub spares_used: usize,
    pub results: Vec<usize>,
    pub has_ended: bool,
}

#[derive(Clone, Copy)]
pub struct Rotation {
    pub centre: Pos,
    pub quarters: i8,
}

impl Rotation {
    pub fn block(self) -> Area {
        Area::square(self.centre.shifted((-1, -1)), 3)
    }
}

pub enum Event {
    /// With its value.
    Chosen(Rotation, usize),
    Changed(Pos),
}

pub struct Relics {
    /// It is told the option's quarter turns, and gives those that the block makes.
    pub quarters: fn(i8) -> i8,
    pub tie: fn(Rotation) -> [i64; 3],
    pub grouped: fn(&Grid<i64>) -> Vec<Pos>,
    pub end: fn(&mut Site),
    pub fill_order: fn(&Pos) -> (i64, i64),
    pub first_spare: fn(&Site) -> usize,
    pub most_waves: usize,
}

impl Rules for Relics {
    type Input = Input;
    type State = Site;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        quarters: |quarters| quarters,
        tie: |Rotation { centre, quarters }| [quarters.into(), centre.column, centre.row],
        grouped,
        end: |site| site.has_ended = true,
        fill_order: |at| (at.column, -at.row),
        first_spare: |site| site.spares_used,
        most_waves: usize::MAX,
    };

    fn start(&self, input: &Input) -> Site {
        Site { pieces: input.pieces.clone(), spares_used: 0, results: Vec::new(), has_ended: false }
    }

    fn step(&self, input: &Input, site: &mut Site, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::ROTATE, site);
        let (rotation, value) = best_rotation(self, &site.pieces);
        // Rule 3: with nothing to gain, the game ends.
        if value == 0 {
            (self.end)(site);
            return log.promise(!site.results.is_empty(), || {
                text!(
                    "no rotation in the first turn makes a group of 3",
                    "첫 턴에 3개 이상인 묶음을 만드는 회전이 없습니다"
                )
            });
        }
        site.pieces = rotated(self, &site.pieces, rotation);
        log.event(|| Event::Chosen(rotation, value));
        collect(self, input, site, log)
    }

    fn is_over(&self, _: &Input, site: &Site) -> bool {
        site.has_ended
    }
}

/// Rule 1: a block turns clockwise.
fn rotated(rules: &Relics, pieces: &Grid<i64>, rotation: Rotation) -> Grid<i64> {
    let mut rotated = pieces.clone();
    let block = rotation.block();
    for at in block.positions() {
        rotated[block.turned(at, (rules.quarters)(rotation.quarters))] = pieces[at];
    }
    rotated
}

/// Rule 2: the greatest value, then the smallest angle, column and row.
fn best_rotation(rules: &Relics, pieces: &Grid<i64>) -> (Rotation, usize) {
    let mut options = Vec::new();
    for centre in Area::square(Pos::new(2, 2), 3).positions() {
        for quarters in 1..=3 {
            let rotation = Rotation { centre, quarters };
            options.push((rotation, (rules.grouped)(&rotated(rules, pieces, rotation)).len()));
        }
    }
    let best = options.into_iter().min_by_key(|&(rotation, value)| (-(value as i64), (rules.tie)(rotation)));
    best.expect("there are options")
}

/// Rule 4: the pieces of all groups of 3 or more. Such a group has a piece with two equal neighbours, and each of its
/// other pieces is one like that, or next to one.
fn grouped(pieces: &Grid<i64>) -> Vec<Pos> {
    let equals = |at: Pos| at.neighbours().into_iter().filter(move |&next| pieces.get(next) == Some(&pieces[at]));
    let is_a_joint = Grid::from_fn(GRID, |at| equals(at).count() >= 2);
    GRID.positions().filter(|&at| is_a_joint[at] || equals(at).any(|next| is_a_joint[next])).collect()
}

/// Rule 5: spare pieces fill the empty cells, from the left and from the bottom.
fn refill(rules: &Relics, input: &Input, site: &mut Site, log: &mut Log<Relics>) -> Ran {
    let mut empty = site.pieces.cells_where(|&kind| kind == EMPTY);
    empty.sort_by_key(rules.fill_order);
    let turn = site.results.len();
    log.promise(site.spares_used + empty.len() <= input.spares.len(), || {
        text!("the spare pieces run out in turn {turn}", "{turn}번째 턴에 여분의 조각이 모자랍니다")
    })?;
    for at in empty {
        site.pieces[at] = *input.spares.get(site.spares_used).ok_or(crashes::NOTHING_TO_TAKE)?;
        site.spares_used += 1;
        log.event(|| Event::Changed(at));
    }
    Ok(())
}

/// Rule 6: groups are taken and replaced until none is left.
fn collect(rules: &Relics, input: &Input, site: &mut Site, log: &mut Log<Relics>) -> Ran {
    for wave in 0..rules.most_waves {
        let taken = (rules.grouped)(&site.pieces);
        if taken.is_empty() {
            break;
        }
        log.phase(&story::TAKE, site);
        if wave == 0 {
            site.spares_used = (rules.first_spare)(site);
            site.results.push(0);
        }
        *site.results.last_mut().expect("the turn has begun") += taken.len();
        for at in taken {
            site.pieces[at] = EMPTY;
            log.event(|| Event::Changed(at));
        }
        log.phase(&story::REFILL, site);
        refill(rules, input, site, log)?;
    }
    Ok(())
}

impl Simulation for Relics {
    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.turns)
    }

    fn answer(&self, _: &Input, site: &Site) -> String {
        spaced(&site.results) + "\n"
    }
}
