//! The rules of turning-maze. One step is one round.

use std::iter::repeat_n;

use super::input::Input;
use super::story;
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

#[derive(Clone)]
pub struct Maze {
    pub walls: Grid<i64>,
    /// By number. One who has left has no cell.
    pub runners: Vec<Option<Pos>>,
    pub exit: Pos,
    pub steps: u64,
}

impl Maze {
    pub fn runners_inside(&self) -> impl Iterator<Item = Pos> {
        self.runners.iter().flatten().copied()
    }
}

pub enum Event {
    Step { runner: usize, from: Pos, to: Pos },
    Square(Area),
}

pub struct TurningMaze {
    pub ways: [Way4; 4],
    pub next_cell: fn(&Self, &Maze, Pos) -> Option<Pos>,
    pub after_the_last_runner: fn() -> Ran,
    pub is_a_candidate: fn(&Maze, Area) -> bool,
    pub square_order: fn(&Area) -> (i64, i64),
    pub choose_square: fn(&Self, &Maze) -> Ran<Option<Area>>,
    pub quarters: i8,
    pub turn_runners: fn(&Self, &mut Maze, Area),
    pub worn: fn(i64) -> i64,
}

impl Rules for TurningMaze {
    type Input = Input;
    type State = Maze;
    type Action = ();
    type Event = Event;

    const RIGHT: Self = Self {
        ways: [North, South, West, East],
        next_cell,
        after_the_last_runner: || Ok(()),
        is_a_candidate,
        square_order: |square| (square.first.row, square.first.column),
        choose_square: |rules, maze| Ok(smallest_square(rules, maze)),
        quarters: 1,
        turn_runners,
        worn,
    };

    fn start(&self, input: &Input) -> Maze {
        let runners = input.runners.iter().copied().map(Some).collect();
        Maze { walls: input.walls.clone(), runners, exit: input.exit, steps: 0 }
    }

    fn step(&self, input: &Input, maze: &mut Maze, (): (), log: &mut Log<Self>) -> Ran {
        log.phase(&story::RUN, maze);
        run(self, maze, log);
        if self.is_over(input, maze) {
            return (self.after_the_last_runner)();
        }
        log.phase(&story::CHOOSE, maze);
        let Some(square) = (self.choose_square)(self, maze)? else { return Ok(()) };
        log.event(|| Event::Square(square));
        log.phase(&story::TURN, maze);
        turn(self, maze, square);
        log.event(|| Event::Square(square));
        Ok(())
    }

    fn is_over(&self, _: &Input, maze: &Maze) -> bool {
        maze.runners_inside().next().is_none()
    }
}

/// Rule 1: a step goes to a free cell that is nearer to the exit, and a vertical one comes first.
fn next_cell(rules: &TurningMaze, maze: &Maze, from: Pos) -> Option<Pos> {
    nearer_cells(rules, maze, from).find(|&to| maze.walls[to] == 0)
}

pub fn nearer_cells(rules: &TurningMaze, maze: &Maze, from: Pos) -> impl Iterator<Item = Pos> {
    let cells = rules.ways.into_iter().map(move |way| from.next(way));
    cells.filter(move |to| to.distance(maze.exit) < from.distance(maze.exit))
}

/// Rule 2: a runner who steps on the exit is gone.
fn run(rules: &TurningMaze, maze: &mut Maze, log: &mut Log<TurningMaze>) {
    for runner in 0..maze.runners.len() {
        let Some(from) = maze.runners[runner] else { continue };
        let Some(to) = (rules.next_cell)(rules, maze, from) else { continue };
        maze.steps += 1;
        maze.runners[runner] = (to != maze.exit).then_some(to);
        log.event(|| Event::Step { runner, from, to });
    }
}

/// Rule 3: the smallest square with the exit and a runner, and of those the first by row and column.
pub fn smallest_square(rules: &TurningMaze, maze: &Maze) -> Option<Area> {
    for side in 2..=maze.walls.rows {
        let reach = side as i64 - 1;
        let corners = Area::square(maze.exit.shifted((-reach, -reach)), side).positions();
        let squares = corners.map(|corner| Area::square(corner, side));
        let inside = squares.filter(|square| maze.walls.contains(square.first) && maze.walls.contains(square.last()));
        let first = inside.filter(|&square| (rules.is_a_candidate)(maze, square)).min_by_key(rules.square_order);
        if first.is_some() {
            return first;
        }
    }
    None
}

pub fn is_a_candidate(maze: &Maze, square: Area) -> bool {
    maze.runners_inside().any(|at| square.contains(at))
}

/// Rule 4: the square turns with all that is in it.
fn turn(rules: &TurningMaze, maze: &mut Maze, square: Area) {
    let old_walls = maze.walls.clone();
    for at in square.positions() {
        maze.walls[square.turned(at, rules.quarters)] = (rules.worn)(old_walls[at]);
    }
    (rules.turn_runners)(rules, maze, square);
    maze.exit = square.turned(maze.exit, rules.quarters);
}

pub fn turn_runners(rules: &TurningMaze, maze: &mut Maze, square: Area) {
    for at in maze.runners.iter_mut().flatten() {
        if square.contains(*at) {
            *at = square.turned(*at, rules.quarters);
        }
    }
}

/// Rule 5: its walls lose 1 strength.
fn worn(strength: i64) -> i64 {
    (strength - 1).max(0)
}

impl Simulation for TurningMaze {
    fn actions(input: &Input) -> impl Iterator<Item = ()> {
        repeat_n((), input.rounds)
    }

    fn answer(&self, _: &Input, maze: &Maze) -> String {
        format!("{}\n{} {}\n", maze.steps, maze.exit.row, maze.exit.column)
    }
}
