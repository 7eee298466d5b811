//! The sentences and scenes of herbicide.

use super::input::WALL;
use super::rules::{Event, Herbicide};
use super::state;
use crate::kit::*;

pub static GROW: Phase<Herbicide> = Phase {
    id: "grow",
    name: Text::new("Grow", "성장"),
    tell: |&Moment { events, .. }| match events.len() {
        0 => text!("No cell grows.", "성장하는 칸이 없습니다."),
        count => text!("Trees grow on {cells}.", "{cells}에서 나무가 성장합니다.", cells = cells_counted(count)),
    },
};

pub static SPREAD: Phase<Herbicide> = Phase {
    id: "spread",
    name: Text::new("Spread", "번식"),
    tell: |&Moment { events, .. }| match events.len() {
        0 => text!("Nothing spreads.", "번식하는 칸이 없습니다."),
        count => text!("Trees spread to {cells}.", "{cells}에 나무가 번식합니다.", cells = cells_counted(count)),
    },
};

pub static SPRAY: Phase<Herbicide> = Phase {
    id: "spray",
    name: Text::new("Spray", "제초제"),
    tell: |&Moment { state: forest, events, .. }| {
        let total = forest.killed;
        let [Event::Sprayed { covered, killed }] = events else {
            return text!("No tree is left. The total is {total}.", "나무가 하나도 없습니다. 합계는 {total}입니다.");
        };
        let centre = covered[0];
        text!(
            "The spray on {centre} kills {killed}, which makes {total}.",
            "{centre}에 제초제를 뿌려 {killed}그루를 박멸합니다. 합계는 {total}입니다."
        )
    },
};

impl Story for Herbicide {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(moment: &Moment<Self>) -> Text {
        let wooded = cells_counted(moment.state.trees.cells_where(|&trees| trees > 0).len());
        text!("There are trees on {wooded}.", "{wooded}에 나무가 있습니다.", wooded = wooded)
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { state: forest, events, .. } = *moment;
        let cell = |at| match (forest.trees[at], forest.herbicide[at]) {
            (WALL, _) => Cell::wall(),
            (0, 0) => Cell::default(),
            (0, years) => Cell::new(format!("({years})")).painted(Paint::Purple),
            (trees, _) => Cell::new(trees).painted(Paint::Green),
        };
        let mut tiles = Tiles::new(Layout::Board, forest.trees.area, cell);
        for event in events {
            match event {
                Event::Gained(at) => tiles.mark(Role::Changed, [*at]),
                Event::Sprayed { covered, .. } => {
                    tiles.mark(Role::Counted, covered.iter().copied());
                    tiles.mark(Role::Active, [covered[0]]);
                }
            }
        }
        let board = Panel::new("board", text!("Trees", "나무"), tiles)
            .key(Key::Cell(Paint::Green), text!("trees", "나무의 수"))
            .key(Key::Cell(Paint::Purple), text!("herbicide, and its years left", "제초제와 남은 햇수"))
            .key(Key::Cell(Paint::Black), text!("a wall", "벽"))
            .key(Key::Role(Role::Changed), text!("just gained trees", "나무가 늘어난 칸"))
            .key(Key::Role(Role::Active), text!("sprayed", "뿌린 칸"))
            .key(Key::Role(Role::Counted), text!("covered by a ray", "제초제가 퍼진 칸"));
        Scene { variables: moment.variables(&[state::KILLED]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("5 1 2 3\n1 0 0 0 1\n0 0 0 -1 0\n0 0 3 0 0\n0 2 0 2 0\n1 0 0 0 1\n");
        vec![vec![
            run.after(1, &SPREAD, text!("Before the spray", "뿌리기 전")),
            run.after(
                1,
                &SPRAY,
                text!("After it, with K = 2. (3): 3 years left", "K = 2로 뿌린 뒤. (3)은 3년 남은 제초제"),
            ),
        ]]
    }
}
