//! The sentences and scenes of turning-maze.

use super::rules::{Event, TurningMaze};
use super::state;
use crate::kit::*;

pub static RUN: Phase<TurningMaze> = Phase {
    id: "run",
    name: Text::new("Run", "이동"),
    tell: |&Moment { state: maze, events, .. }| {
        let steps = events.iter().filter_map(|event| {
            let &Event::Step { runner, to, .. } = event else { return None };
            let number = runner + 1;
            Some(if to == maze.exit {
                text!("Runner {number} steps on the exit and leaves.", "{number}번 참가자가 출구로 빠져나갑니다.")
            } else {
                text!("Runner {number} steps to {to}.", "{number}번 참가자가 {to} 칸으로 갑니다.")
            })
        });
        the_first_few(steps).unwrap_or(text!("Walls stop every runner.", "벽에 막혀 아무도 이동하지 못합니다."))
    },
};

pub static CHOOSE: Phase<TurningMaze> = Phase {
    id: "choose",
    name: Text::new("Choose a square", "정사각형 찾기"),
    tell: |&Moment { events, .. }| match events {
        [Event::Square(Area { rows: side, first, .. })] => text!(
            "The square of side {side} from {first} is chosen.",
            "{first}에서 시작하는, 한 변이 {side}인 정사각형을 고릅니다."
        ),
        _ => text!("No square is found.", "정사각형을 찾지 못합니다."),
    },
};

pub static TURN: Phase<TurningMaze> = Phase {
    id: "turn",
    name: Text::new("Turn", "회전"),
    tell: |&Moment { state: maze, .. }| {
        let exit = maze.exit;
        text!("It turns, and the exit is now on {exit}.", "회전하고 나면 출구는 {exit}에 있습니다.")
    },
};

impl Story for TurningMaze {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(moment: &Moment<Self>) -> Text {
        let exit = moment.state.exit;
        let runners = counted(moment.state.runners.len(), ["runner", "runners"], ["참가자", "명"]);
        text!(
            "The maze has {runners}, and its exit is on {exit}.",
            "{runners}이 있고, 출구는 {exit}에 있습니다.",
            runners = runners
        )
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { state: maze, events, .. } = *moment;
        let wall = |at| Cell::amount(maze.walls[at]).painted((maze.walls[at] != 0).then_some(Paint::Grey));
        let mut tiles = Tiles::new(Layout::Board, maze.walls.area, wall);
        tiles.put(maze.exit, Piece::new(Paint::Green, "E"));
        for (number, at) in (1..).zip(&maze.runners) {
            if let Some(at) = *at {
                tiles.put(at, Piece::new(Paint::Blue, number));
            }
        }
        for event in events {
            match *event {
                Event::Step { from, to, .. } => tiles.route(Paint::Blue, &[from, to]),
                Event::Square(square) => tiles.mark(Role::Active, square.positions()),
            }
        }
        let board = Panel::new("board", text!("Maze", "미로"), tiles)
            .key(Key::Piece(Paint::Blue), text!("a runner", "참가자"))
            .key(Key::Piece(Paint::Green), text!("the exit", "출구"))
            .key(Key::Cell(Paint::Grey), text!("a wall and its strength", "벽과 내구도"))
            .key(Key::Role(Role::Active), text!("the square that turns", "회전하는 정사각형"));
        Scene { variables: moment.variables(&[state::STEPS]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("4 1 1\n0 5 0 0\n0 0 1 0\n0 0 7 0\n0 0 0 4\n3 2\n3 4\n");
        vec![vec![
            run.after(1, &CHOOSE, text!("The square", "고른 정사각형")),
            run.after(1, &TURN, text!("After it has turned", "회전한 뒤")),
        ]]
    }
}
