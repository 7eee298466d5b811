//! The rules of tail-catch. One step is one round.
//!
//! A team is its whole track, listed from the head backwards. The last cell is then the one in front of the head:
//!
//! ```text
//! [head, middle, tail, empty, empty]   --advance-->   [the last cell, head, middle, tail, empty]
//! ```

use super::input::{EMPTY_TRACK, HEAD, Input, MIDDLE, TAIL};
use super::story;
use crate::kit::*;

#[derive(Clone)]
pub struct Team {
    pub track: Vec<Pos>,
    pub people: usize,
}

impl Team {
    /// What the input has for a place in the track.
    pub fn code(&self, place: usize) -> i64 {
        match place {
            0 => HEAD,
            _ if place + 1 < self.people => MIDDLE,
            _ if place + 1 == self.people => TAIL,
            _ => EMPTY_TRACK,
        }
    }

    pub fn is_full(&self) -> bool {
        self.people == self.track.len()
    }
}

#[derive(Clone)]
pub struct Game {
    pub teams: Vec<Team>,
    pub score: usize,
}

/// Its first cell and its direction.
pub type Throw = (Pos, Way4);

#[derive(Clone, Copy)]
pub struct Hit {
    pub at: Pos,
    pub team: usize,
    /// From 1.
    pub person: usize,
}

pub struct TailCatch {
    pub first_team: fn(&Team) -> Team,
    pub advance: fn(&mut [Team]),
    pub throw: fn(Area, usize) -> Throw,
    pub number: fn(&Team, usize) -> usize,
    pub turn_round: fn(&mut [Team], usize),
}

impl Rules for TailCatch {
    type Input = Input;
    type State = Game;
    /// The round, from 0.
    type Action = usize;
    type Event = Hit;

    const RIGHT: Self = Self {
        first_team: Team::clone,
        advance,
        throw,
        number: |_, place| place + 1,
        turn_round: |teams, hit| turn_round(&mut teams[hit]),
    };

    fn start(&self, input: &Input) -> Game {
        Game { teams: input.teams.iter().map(self.first_team).collect(), score: 0 }
    }

    fn step(&self, input: &Input, game: &mut Game, round: usize, log: &mut Log<Self>) -> Ran {
        log.phase(&story::ADVANCE, game);
        (self.advance)(&mut game.teams);
        log.phase(&story::THROW, game);
        let Some(hit) = first_hit(self, game, (self.throw)(input.area, round)) else { return Ok(()) };
        game.score += hit.person * hit.person;
        log.event(|| hit);
        log.phase(&story::TURN, game);
        (self.turn_round)(&mut game.teams, hit.team);
        log.event(|| hit);
        Ok(())
    }
}

/// Rule 1: each head takes the cell in front of it, and the others follow.
pub fn advance(teams: &mut [Team]) {
    for team in teams {
        team.track.rotate_right(1);
    }
}

/// Rule 2: the thrower goes round the grid counter-clockwise, from the top of its left side.
pub fn throw(area: Area, round: usize) -> Throw {
    let side = area.rows as i64;
    let along = round as i64 % side;
    match round / area.rows % 4 {
        0 => (Pos::new(1 + along, 1), Way4::East),
        1 => (Pos::new(side, 1 + along), Way4::North),
        2 => (Pos::new(side - along, side), Way4::West),
        _ => (Pos::new(1, side - along), Way4::South),
    }
}

/// Rule 3: the ball hits the first person in its way.
fn first_hit(rules: &TailCatch, game: &Game, (start, way): Throw) -> Option<Hit> {
    let mut first: Option<Hit> = None;
    for (index, team) in game.teams.iter().enumerate() {
        for (place, &at) in team.track[..team.people].iter().enumerate() {
            let is_in_the_way = if way.is_vertical() { at.column == start.column } else { at.row == start.row };
            if is_in_the_way && first.is_none_or(|first| start.distance(at) < start.distance(first.at)) {
                first = Some(Hit { at, team: index, person: (rules.number)(team, place) });
            }
        }
    }
    first
}

/// Rule 4: the tail becomes the head, so the empty cells too come in the other order.
pub fn turn_round(team: &mut Team) {
    team.track[..team.people].reverse();
    team.track[team.people..].reverse();
}

/// The grid as the input writes it.
pub fn codes(area: Area, teams: &[Team]) -> Grid<i64> {
    let mut codes = Grid::filled(area, 0);
    for team in teams {
        for (place, &at) in team.track.iter().enumerate() {
            codes[at] = team.code(place);
        }
    }
    codes
}

impl Simulation for TailCatch {
    fn actions(input: &Input) -> impl Iterator<Item = usize> {
        0..input.rounds
    }

    fn answer(&self, _: &Input, game: &Game) -> String {
        format!("{}\n", game.score)
    }
}
