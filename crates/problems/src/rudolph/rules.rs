//! The rules of rudolph. One step is one turn.

use std::iter::repeat_n;

use super::input::Input;
use super::story;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

#[derive(Clone)]
pub struct Game {
    pub turn: u64,
    pub rudolph: Pos,
    pub santas: Vec<Santa>,
    /// The number of the Santa on each cell, or 0.
    pub numbers: Grid<u8>,
}

#[derive(Clone, Copy, Default)]
pub struct Santa {
    /// Outside the grid if it is out.
    pub at: Pos,
    pub score: i64,
    /// The first turn in which it may move.
    pub wakes: u64,
}

impl Game {
    pub fn is_in(&self, santa: &Santa) -> bool {
        self.numbers.contains(santa.at)
    }

    pub fn santa_on(&self, at: Pos) -> Option<usize> {
        usize::from(*self.numbers.get(at)?).checked_sub(1)
    }

    pub fn lift(&mut self, santa: usize) {
        let at = self.santas[santa].at;
        if self.santa_on(at) == Some(santa) {
            self.numbers[at] = 0;
        }
    }

    pub fn place(&mut self, santa: usize, at: Pos) {
        self.santas[santa].at = at;
        if self.numbers.contains(at) {
            self.numbers[at] = santa as u8 + 1;
        }
    }
}

/// A Santa's flight, or Rudolph's step towards it.
#[derive(Clone, Copy)]
pub struct Move {
    pub santa: usize,
    pub from: Pos,
    pub way: Way8,
    pub cells: i64,
}

impl Move {
    pub fn to(self) -> Pos {
        self.from.moved(self.way, self.cells)
    }
}

pub enum Event {
    Charged(Move),
    Stepped(Move),
    Thrown(Move),
    Shifted(Move),
}

pub struct Rudolph {
    pub distance: fn(Pos, Pos) -> i64,
    pub is_a_target: fn(&Game, &Santa) -> bool,
    pub tie: fn(Pos) -> (i64, i64),
    pub move_santas: fn(&Self, &Input, &mut Game, &mut Log<Self>),
    pub ways: [Way4; 4],
    pub is_taken: fn(&Game, Pos) -> bool,
    pub choose_way: fn(&Self, &Game, Pos) -> Option<Way4>,
    pub land: fn(&mut Game, Move, &mut Log<Self>),
    pub wakes: fn(u64, &Santa) -> u64,
}

impl Rules for Rudolph {
    type Input = Input;
    type State = Game;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        distance: |one, other| (one.row - other.row).pow(2) + (one.column - other.column).pow(2),
        is_a_target: Game::is_in,
        tie: |at| (-at.row, -at.column),
        move_santas,
        ways: [North, East, South, West],
        is_taken: |game, at| game.numbers[at] != 0,
        choose_way,
        land,
        wakes,
    };

    fn start(&self, input: &Input) -> Game {
        let santas = vec![Santa::default(); input.santas.len()];
        let mut game = Game { turn: 0, rudolph: input.rudolph, santas, numbers: Grid::filled(input.area, 0) };
        for &(santa, at) in &input.santas {
            game.place(santa, at);
        }
        game
    }

    fn step(&self, input: &Input, game: &mut Game, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::CHARGE, game);
        game.turn += 1;
        charge(self, input, game, log)?;
        log.phase(&story::SANTAS, game);
        (self.move_santas)(self, input, game, log);
        log.phase(&story::BONUS, game);
        give_the_bonus(input, game);
        Ok(())
    }

    fn is_over(&self, _: &Input, game: &Game) -> bool {
        !game.santas.iter().any(|santa| game.is_in(santa))
    }
}

/// Rule 1: Rudolph steps towards the nearest Santa. Rule 2: one that he steps on is thrown ahead of him.
fn charge(rules: &Rudolph, input: &Input, game: &mut Game, log: &mut Log<Rudolph>) -> Ran {
    let from = game.rudolph;
    let targets = game.santas.iter().enumerate().filter(|(_, santa)| (rules.is_a_target)(game, santa));
    let nearest = targets.min_by_key(|(_, santa)| ((rules.distance)(from, santa.at), (rules.tie)(santa.at)));
    let (santa, &Santa { at, .. }) = nearest.expect("the game is not over");
    let step = ((at.row - from.row).signum(), (at.column - from.column).signum());
    let Some(way) = Way8::ALL.into_iter().find(|way| way.offset() == step) else { return Ok(()) };
    game.rudolph = from.next(way);
    log.event(|| Event::Charged(Move { santa, from, way, cells: 1 }));
    if !input.area.contains(game.rudolph) {
        return Err(crashes::BAD_INDEX);
    }
    if let Some(santa) = game.santa_on(game.rudolph) {
        collide(rules, game, Move { santa, from: game.rudolph, way, cells: input.rudolphs_power }, log);
    }
    Ok(())
}

/// Rule 3: in order of number, each Santa that is neither out nor stunned moves.
fn move_santas(rules: &Rudolph, input: &Input, game: &mut Game, log: &mut Log<Rudolph>) {
    for santa in 0..game.santas.len() {
        if may_move(game, santa) {
            move_santa(rules, input, game, santa, log);
        }
    }
}

pub fn may_move(game: &Game, santa: usize) -> bool {
    game.is_in(&game.santas[santa]) && game.santas[santa].wakes <= game.turn
}

/// It takes the first of the steps that bring it nearest to Rudolph.
fn choose_way(rules: &Rudolph, game: &Game, from: Pos) -> Option<Way4> {
    nearer_ways(rules, game, from).min_by_key(|&way| (rules.distance)(from.next(way), game.rudolph))
}

pub fn nearer_ways(rules: &Rudolph, game: &Game, from: Pos) -> impl Iterator<Item = Way4> {
    let distance = (rules.distance)(from, game.rudolph);
    rules.ways.into_iter().filter(move |&way| {
        let to = from.next(way);
        game.numbers.contains(to) && !(rules.is_taken)(game, to) && (rules.distance)(to, game.rudolph) < distance
    })
}

/// Rule 4: a Santa that steps on Rudolph is thrown back.
pub fn move_santa(rules: &Rudolph, input: &Input, game: &mut Game, santa: usize, log: &mut Log<Rudolph>) {
    let from = game.santas[santa].at;
    let Some(way) = (rules.choose_way)(rules, game, from) else { return };
    game.lift(santa);
    game.place(santa, from.next(way));
    if from.next(way) == game.rudolph {
        collide(
            rules,
            game,
            Move { santa, from: game.rudolph, way: way.reversed().into(), cells: input.santas_power },
            log,
        );
    } else {
        log.event(|| Event::Stepped(Move { santa, from, way: way.into(), cells: 1 }));
    }
}

/// The Santa scores as much as it flies.
fn collide(rules: &Rudolph, game: &mut Game, flight: Move, log: &mut Log<Rudolph>) {
    let santa = &mut game.santas[flight.santa];
    santa.score += flight.cells;
    santa.wakes = (rules.wakes)(game.turn, santa);
    game.lift(flight.santa);
    log.event(|| Event::Thrown(flight));
    (rules.land)(game, flight, log);
}

/// Rule 5: where it lands, it shifts any other Santa by one cell, and so on.
pub fn land(game: &mut Game, mut flight: Move, log: &mut Log<Rudolph>) {
    loop {
        let other = game.santa_on(flight.to());
        game.place(flight.santa, flight.to());
        let Some(santa) = other else { return };
        flight = Move { santa, from: flight.to(), way: flight.way, cells: 1 };
        log.event(|| Event::Shifted(flight));
    }
}

/// Rule 6: it misses the rest of this turn, and the next.
fn wakes(turn: u64, _: &Santa) -> u64 {
    turn + 2
}

/// Rule 7: each Santa that is not out scores 1.
fn give_the_bonus(input: &Input, game: &mut Game) {
    for santa in &mut game.santas {
        santa.score += i64::from(input.area.contains(santa.at));
    }
}

impl Simulation for Rudolph {
    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.turns as usize)
    }

    fn answer(&self, _: &Input, game: &Game) -> String {
        spaced(game.santas.iter().map(|santa| santa.score)) + "\n"
    }
}
