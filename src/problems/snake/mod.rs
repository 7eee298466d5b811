//! snake: a snake follows a list of turns, and grows on apples, until it crashes.

mod mistakes;
mod shapes;
mod story;

use std::collections::VecDeque;
use std::iter::repeat;

use crate::kit::slips::{Directions, Indexing};
use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Snake>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "snake",
    number: 3190,
    title: Text::new("A snake that eats apples", "뱀"),
    level: League::Gold.rank(4),
    topics: &[Topic::Walking],
    sibling: None,
    milliseconds: 1000,
    megabytes: 128,
    statement: &[statement!()],
    examples: ["4\n2\n1 3\n3 3\n2\n2 D\n4 L\n", "3\n3\n2 3\n1 2\n1 3\n4\n2 D\n3 D\n4 D\n9 L\n"],
    tests: shapes::TESTS,
    compact: Text::new("row column heading length", "행 열 방향 길이"),
    state: &[
        ("body", "The `row` and `column` of each of the snake's cells, from head to tail"),
        ("heading", "`east`, `south`, `west` or `north`"),
        ("apples", "The `row` and `column` of each apple that is left, in the order of the input"),
        ("crashed", "Whether the game has ended in a crash"),
    ],
};

const N: Field = Field::size("N", 2..=100, "the side of the board", "보드의 크기");
const K: Field = Field::size("K", 0..=100, "number of apples", "사과의 개수");
const ROW: Field = Field::index("r", 1, N, "an apple's row", "사과의 행");
const COLUMN: Field = Field::index("c", 1, N, "an apple's column", "사과의 열");
const L: Field = Field::size("L", 1..=100, "number of turns", "방향 변환 횟수");
const TIME: Field = Field::new("X", 1..=10_000, "the time of a turn", "방향을 바꾸는 시각");
const SIDE: Field = Field::word("C", &["L", "D"], "left or right", "왼쪽 또는 오른쪽");

const HOME: Pos = Pos::new(1, 1);
const LEFT: i8 = -1;
const RIGHT: i8 = 1;

#[derive(Clone, Copy)]
struct Turn {
    time: i64,
    quarters: i8,
}

struct Input {
    board: Area,
    apples: Vec<Pos>,
    turns: Vec<Turn>,
}

impl Format for Snake {
    fn read(form: &mut Form) -> Result<Input> {
        let side = form.size(N)?;
        form.next_line()?;
        form.size(K.at_most(side * side - 1, "min(100, N*N-1)"))?;
        let board = Area::from_one(side, side);
        let mut taken = Grid::from_fn(board, |at| at == HOME);
        let apples = form.lines(K, |form, _| form.free_cell([ROW, COLUMN], &mut taken))?;
        let (count, mut previous) = (form.size(L)?, 0);
        let turns = form.lines(L, |form, index| {
            let (earliest, latest) = (previous + 1, TIME.most - (count - 1 - index) as i64);
            let fault = |time| {
                text!(
                    "the times must increase, so this one must be from {earliest} to {latest}, but it is {time}",
                    "시각은 증가해야 하므로 이 값은 {earliest} 이상 {latest} 이하여야 하는데 {time}입니다"
                )
            };
            previous = form.int_where(TIME, |time| (earliest..=latest).contains(&time), fault)?;
            Ok(Turn { time: previous, quarters: form.code(SIDE, &[LEFT, RIGHT])? })
        })?;
        Ok(Input { board, apples, turns })
    }
}

struct Snake {
    apple_lies: fn(Pos) -> Pos,
    first_length: usize,
    home_is_body: bool,
    tail_is_in_the_way: bool,
    apple_vanishes: bool,
    /// The second after whose move the turn of this index is made.
    turn_time: fn(&[Turn], usize) -> i64,
    clockwise: i8,
    after_last_turn: Afterwards,
    last_second_counts: bool,
    directions: Directions,
    indexing: Indexing,
}

#[derive(PartialEq)]
enum Afterwards {
    GoesOn,
    Stops,
    ReadsPastTheList,
}

#[derive(Clone)]
struct Game {
    time: i64,
    /// From head to tail.
    body: VecDeque<Pos>,
    length: usize,
    is_body: Grid<bool>,
    has_apple: Grid<bool>,
    heading: Way4,
    turns_made: usize,
    crashed_into: Option<Pos>,
}

impl Game {
    fn head(&self) -> Pos {
        self.body[0]
    }

    fn tail(&self) -> Pos {
        self.body[self.body.len() - 1]
    }

    /// Until no more than `length` cells are left.
    fn pull_tail(&mut self, length: usize) {
        while self.body.len() > length {
            let tail = self.body.pop_back().expect("a cell is left");
            self.is_body[tail] = false;
        }
    }
}

enum Event {
    Ate,
    Turned(i8),
}

impl Snake {
    fn apples(&self, input: &Input) -> impl Iterator<Item = Pos> {
        input.apples.iter().filter_map(|&at| self.indexing.cell((self.apple_lies)(at), input.board))
    }

    fn turn_if_due(&self, turns: &[Turn], game: &mut Game) -> Option<i8> {
        let turn = turns.get(game.turns_made).filter(|_| (self.turn_time)(turns, game.turns_made) == game.time)?;
        let quarters = turn.quarters * self.clockwise;
        game.heading = game.heading.turned(quarters);
        game.turns_made += 1;
        Some(quarters)
    }
}

impl Rules for Snake {
    type Input = Input;
    type State = Game;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        apple_lies: |at| at,
        first_length: 1,
        home_is_body: true,
        tail_is_in_the_way: true,
        apple_vanishes: true,
        turn_time: |turns, index| turns[index].time,
        clockwise: RIGHT,
        after_last_turn: Afterwards::GoesOn,
        last_second_counts: true,
        directions: Directions::RIGHT,
        indexing: Indexing::Right,
    };

    fn start(&self, input: &Input) -> Game {
        let mut game = Game {
            time: 0,
            body: VecDeque::from([HOME]),
            length: self.first_length,
            is_body: Grid::filled(input.board, false),
            has_apple: Grid::filled(input.board, false),
            heading: Way4::East,
            turns_made: 0,
            crashed_into: None,
        };
        game.is_body[HOME] = self.home_is_body;
        self.apples(input).for_each(|at| game.has_apple[at] = true);
        self.turn_if_due(&input.turns, &mut game);
        game
    }

    fn step(&self, input: &Input, game: &mut Game, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::MOVE, game);
        if game.time == 0 {
            self.indexing.survives(input.apples.iter().copied(), input.board)?;
        }
        game.time += 1;
        let ahead = self.directions.next(game.head(), game.heading);
        let finds_apple = game.has_apple.get(ahead) == Some(&true);
        if !self.tail_is_in_the_way && !finds_apple && ahead == game.tail() {
            game.pull_tail(game.length - 1);
        }
        if game.is_body.get(ahead) != Some(&false) {
            game.crashed_into = Some(ahead);
            return Ok(());
        }
        game.body.push_front(ahead);
        game.is_body[ahead] = true;
        if finds_apple {
            game.has_apple[ahead] = !self.apple_vanishes;
            game.length += 1;
            log.event(|| Event::Ate);
        }
        game.pull_tail(game.length);

        if game.turns_made == input.turns.len() && self.after_last_turn == Afterwards::ReadsPastTheList {
            return Err(Halt::Crash);
        }
        if let Some(quarters) = self.turn_if_due(&input.turns, game) {
            log.event(|| Event::Turned(quarters));
        }
        Ok(())
    }

    fn is_over(&self, input: &Input, game: &Game) -> bool {
        game.crashed_into.is_some()
            || (game.turns_made == input.turns.len() && self.after_last_turn == Afterwards::Stops)
    }
}

impl Simulation for Snake {
    fn actions(_: &Input) -> impl Iterator<Item = ()> {
        repeat(())
    }

    fn answer(&self, _: &Input, game: &Game) -> String {
        format!("{}\n", game.time - i64::from(!self.last_second_counts))
    }
}
