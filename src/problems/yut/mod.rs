//! yut: ten known throws are shared among four pieces on a track with shortcuts, for the highest score.

mod mistakes;
mod shapes;
mod story;
mod track;

use crate::kit::*;
use track::{FINISH, START, STOPS};

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Yut>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "yut",
    number: 17825,
    title: Text::new("Yut with a die", "주사위 윷놀이"),
    level: League::Gold.rank(2),
    topics: &[Topic::Backtracking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 2 2 2 2 2 2 2 2 2\n", "5 3 1 5 2 4 5 1 3 2\n"],
    tests: shapes::TESTS,
    compact: Text::new("score piece1 piece2 piece3 piece4", "점수 말1 말2 말3 말4"),
    state: &[
        ("pieces", "Where each is: `start`, `finish`, or a cell's number, with an `i` after it for an inner cell"),
        ("score", "The score so far"),
    ],
};

const THROWS: usize = 10;
const THROW: Field = Field::new("throw", 1..=5, "a throw of the die", "주사위에서 나온 수");
const MOST_POINTS: i64 = 40;

impl Format for Yut {
    fn read(form: &mut Form) -> Result<Vec<i64>> {
        form.list(THROWS, |form| form.int(THROW))
    }
}

/// Both are indices of [`STOPS`].
#[derive(Clone, Copy, PartialEq)]
struct Place {
    stop: usize,
    /// Where its shortcut began, or the start.
    route: usize,
}

#[derive(Clone)]
struct Game {
    pieces: [Place; 4],
    thrown: usize,
    score: i64,
}

#[derive(Clone, Copy)]
struct Move {
    piece: usize,
    /// Absent if the throw is wasted.
    to: Option<Place>,
}

struct Yut {
    shortcut: fn(usize) -> Option<usize>,
    turns_in_passing: bool,
    /// Whether a piece that would land on the first place is kept out by one on the second.
    clashes: fn(Place, Place) -> bool,
    finish_is_shared: bool,
    may_waste_a_throw: bool,
    finish_points: i64,
}

impl Rules for Yut {
    type Input = Vec<i64>;
    type State = Game;
    type Action = Move;
    /// Where the piece came from.
    type Event = Place;

    const RIGHT: Self = Self {
        shortcut: |stop| STOPS[stop].shortcut,
        turns_in_passing: false,
        clashes: |one, other| one.stop == other.stop,
        finish_is_shared: true,
        may_waste_a_throw: false,
        finish_points: 0,
    };

    fn start(&self, _: &Vec<i64>) -> Game {
        Game { pieces: [Place { stop: START, route: START }; 4], thrown: 0, score: 0 }
    }

    fn step(&self, _: &Vec<i64>, game: &mut Game, Move { piece, to }: Move, log: &mut Log<Self>) -> Ran {
        log.phase(&story::MOVE, game);
        log.event(|| game.pieces[piece]);
        game.thrown += 1;
        if let Some(to) = to {
            game.pieces[piece] = to;
            game.score += self.points(to.stop);
        }
        Ok(())
    }

    fn is_over(&self, _: &Vec<i64>, game: &Game) -> bool {
        game.thrown == THROWS
    }
}

impl Yut {
    fn walked(&self, mut place: Place, throw: i64) -> Place {
        for taken in 0..throw {
            place = match (self.shortcut)(place.stop).filter(|_| taken == 0 || self.turns_in_passing) {
                Some(stop) => Place { stop, route: place.stop },
                None => Place { stop: STOPS[place.stop].next, ..place },
            };
        }
        place
    }

    fn is_free(&self, game: &Game, piece: usize, to: Place) -> bool {
        let mut others = game.pieces.iter().enumerate().filter(|&(other, place)| other != piece && place.stop != START);
        to.stop == FINISH && self.finish_is_shared || others.all(|(_, &other)| !(self.clashes)(to, other))
    }

    fn points(&self, stop: usize) -> i64 {
        if stop == FINISH { self.finish_points } else { STOPS[stop].points }
    }
}

impl Search for Yut {
    const GOALS: &[Goal] = &[Goal::Most];

    fn choices(&self, throws: &Vec<i64>, game: &Game) -> impl Iterator<Item = Move> {
        // Pieces on the start are alike, so only the first of them is tried.
        let waiting = game.pieces.iter().position(|place| place.stop == START).unwrap_or(3);
        (0..=waiting).filter(|&piece| game.pieces[piece].stop != FINISH).filter_map(|piece| {
            let to =
                Some(self.walked(game.pieces[piece], throws[game.thrown])).filter(|&to| self.is_free(game, piece, to));
            (to.is_some() || self.may_waste_a_throw).then_some(Move { piece, to })
        })
    }

    fn score(&self, _: &Vec<i64>, game: &Game) -> Option<i64> {
        (game.thrown == THROWS).then_some(game.score)
    }

    fn bound(&self, _: &Vec<i64>, game: &Game, _: Goal) -> Option<i64> {
        Some(game.score + MOST_POINTS * (THROWS - game.thrown) as i64)
    }

    fn recount(_: &Vec<i64>, moves: &[Move]) -> Text {
        let pieces = spaced(moves.iter().map(|choice| choice.piece + 1));
        let points = moves.iter().map(|choice| choice.to.map_or(0, |to| STOPS[to.stop].points).to_string());
        let points = points.collect::<Vec<_>>().join(" + ");
        text!("moving pieces {pieces} in turn scores {points}.", "말을 {pieces} 순서로 움직이면 {points}점입니다.")
    }
}
