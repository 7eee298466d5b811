//! The rules of gun-fights. One step is one round, in which each player's turn has its own phases.

use std::iter::repeat_n;

use super::input::Input;
use super::story;
use crate::kit::*;

#[derive(Clone, Copy)]
pub struct Player {
    pub at: Pos,
    pub way: Way4,
    pub ability: i64,
    /// Its power, or 0.
    pub gun: i64,
    pub points: i64,
}

impl Player {
    pub fn strength(&self) -> i64 {
        self.ability + self.gun
    }
}

#[derive(Clone)]
pub struct Ground {
    pub guns: Grid<Vec<i64>>,
    /// How many players are on each cell.
    pub crowd: Grid<u8>,
    pub players: Vec<Player>,
}

impl Ground {
    pub fn is_vacant(&self, at: Pos) -> bool {
        self.crowd.get(at) == Some(&0)
    }

    fn step(&mut self, player: usize, way: Way4) {
        let at = &mut self.players[player].at;
        self.crowd[*at] -= 1;
        *at = at.next(way);
        self.crowd[*at] += 1;
    }
}

#[derive(Clone, Copy)]
pub struct Fight {
    pub winner: usize,
    pub loser: usize,
    /// The cell that the mover has left.
    pub vacated: Pos,
}

pub enum Event {
    Stepped {
        player: usize,
        from: Pos,
    },
    /// With the two strengths, the winner's first.
    Fought(Fight, [i64; 2]),
}

/// It is told the gun in hand and those on the cell, and changes both.
pub type Rearm = fn(&mut i64, &mut Vec<i64>);

pub struct GunFights {
    /// Each is told a player's old direction and that of their step, and gives the one that they keep.
    pub way_after_a_step: fn(Way4, Way4) -> Way4,
    pub way_after_a_retreat: fn(Way4, Way4) -> Way4,
    pub rearm: Rearm,
    pub before_a_fight: fn(&Self, &mut Ground, usize),
    /// It is told the mover, and then the other.
    pub wins: fn(&Player, &Player) -> bool,
    pub quarter_turns: [i8; 4],
    pub retreat_way: fn(&Self, &Ground, Fight) -> Option<Way4>,
    pub rearm_the_winner: fn(&Self, &mut i64, &mut Vec<i64>),
}

impl Rules for GunFights {
    type Input = Input;
    type State = Ground;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        way_after_a_step: |_, new| new,
        way_after_a_retreat: |_, new| new,
        rearm,
        before_a_fight: |_, _, _| {},
        wins,
        quarter_turns: [0, 1, 2, 3],
        retreat_way: |rules, ground, fight| retreat_ways(rules, ground, fight).next(),
        rearm_the_winner: |rules, hand, cell| (rules.rearm)(hand, cell),
    };

    fn start(&self, input: &Input) -> Ground {
        let guns = input.guns.map(|&power| if power > 0 { vec![power] } else { Vec::new() });
        let mut crowd = Grid::filled(guns.area, 0);
        input.players.iter().for_each(|player| crowd[player.at] = 1);
        Ground { guns, crowd, players: input.players.clone() }
    }

    fn step(&self, _: &Input, ground: &mut Ground, (): (), log: &mut Log<Self>) -> Ran {
        for player in 0..ground.players.len() {
            log.phase(&story::MOVE, ground);
            let from = ground.players[player].at;
            let rival = advance(self, ground, player);
            log.event(|| Event::Stepped { player, from });
            if let Some(rival) = rival {
                log.phase(&story::FIGHT, ground);
                let fight = fight(self, ground, [player, rival], from, log);
                retreat(self, ground, fight, log);
                let winner = &mut ground.players[fight.winner];
                (self.rearm_the_winner)(self, &mut winner.gun, &mut ground.guns[winner.at]);
            }
        }
        Ok(())
    }
}

/// The player takes the strongest gun, and leaves the others on the cell.
pub fn rearm(hand: &mut i64, cell: &mut Vec<i64>) {
    drop_gun(hand, cell);
    cell.sort_unstable();
    *hand = cell.pop().unwrap_or(0);
}

pub fn drop_gun(hand: &mut i64, cell: &mut Vec<i64>) {
    if *hand > 0 {
        cell.push(std::mem::take(hand));
    }
}

pub fn rearm_player(rules: &GunFights, ground: &mut Ground, player: usize) {
    let player = &mut ground.players[player];
    (rules.rearm)(&mut player.gun, &mut ground.guns[player.at]);
}

/// Rule 1: the player steps, and turns round at the edge. Rule 2: they re-arm, unless they meet a rival.
fn advance(rules: &GunFights, ground: &mut Ground, player: usize) -> Option<usize> {
    let Player { at, way: old_way, .. } = ground.players[player];
    let way = if ground.guns.contains(at.next(old_way)) { old_way } else { old_way.reversed() };
    let to = at.next(way);
    let rival = if ground.is_vacant(to) { None } else { ground.players.iter().position(|other| other.at == to) };
    ground.step(player, way);
    ground.players[player].way = (rules.way_after_a_step)(old_way, way);
    if rival.is_none() {
        rearm_player(rules, ground, player);
    }
    rival
}

/// Rule 3: the stronger wins, and in a draw the abler.
fn wins(mover: &Player, rival: &Player) -> bool {
    (mover.strength(), mover.ability) > (rival.strength(), rival.ability)
}

fn fight(
    rules: &GunFights,
    ground: &mut Ground,
    [mover, rival]: [usize; 2],
    vacated: Pos,
    log: &mut Log<GunFights>,
) -> Fight {
    (rules.before_a_fight)(rules, ground, mover);
    let players = &mut ground.players;
    let [winner, loser] = if (rules.wins)(&players[mover], &players[rival]) { [mover, rival] } else { [rival, mover] };
    let strengths = [players[winner].strength(), players[loser].strength()];
    players[winner].points += strengths[0] - strengths[1];
    let fight = Fight { winner, loser, vacated };
    log.event(|| Event::Fought(fight, strengths));
    fight
}

/// Rule 4: the loser drops their gun, turns right until a cell is vacant, steps there and re-arms.
fn retreat(rules: &GunFights, ground: &mut Ground, fight: Fight, log: &mut Log<GunFights>) {
    let Player { at: from, way: old_way, .. } = ground.players[fight.loser];
    drop_gun(&mut ground.players[fight.loser].gun, &mut ground.guns[from]);
    if let Some(way) = (rules.retreat_way)(rules, ground, fight) {
        ground.step(fight.loser, way);
        ground.players[fight.loser].way = (rules.way_after_a_retreat)(old_way, way);
        rearm_player(rules, ground, fight.loser);
        log.event(|| Event::Stepped { player: fight.loser, from });
    }
}

pub fn retreat_ways(rules: &GunFights, ground: &Ground, fight: Fight) -> impl Iterator<Item = Way4> {
    let Player { at, way, .. } = ground.players[fight.loser];
    rules
        .quarter_turns
        .into_iter()
        .map(move |quarters| way.turned(quarters))
        .filter(move |&way| ground.is_vacant(at.next(way)))
}

impl Simulation for GunFights {
    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.rounds)
    }

    fn answer(&self, _: &Input, ground: &Ground) -> String {
        spaced(ground.players.iter().map(|player| player.points)) + "\n"
    }
}
