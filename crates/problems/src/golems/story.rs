//! The sentences and scenes of golems.

use super::rules::{Event, Golem, Golems};
use super::state;
use crate::kit::*;

pub static FALL: Phase<Golems> = Phase {
    id: "fall",
    name: Text::new("Fall", "골렘 이동"),
    tell: |&Moment { state: forest, events, .. }| {
        let places = places(events);
        let rolls =
            |side: i64| places.windows(2).filter(|pair| pair[1].centre.column - pair[0].centre.column == side).count();
        let how = match (rolls(-1), rolls(1)) {
            (0, 0) => text!("does not roll", "회전하지 않고"),
            (west, 0) => text!("rolls west by {west}", "서쪽으로 {west}번 회전하고"),
            (0, east) => text!("rolls east by {east}", "동쪽으로 {east}번 회전하고"),
            (west, east) => {
                text!("rolls west by {west} and east by {east}", "서쪽으로 {west}번, 동쪽으로 {east}번 회전하고")
            }
        };
        let Golem { centre, exit } = *places.last().expect("it has a place");
        let number = forest.golems_done;
        text!(
            "Golem {number} {how}, and stops on {centre} with its exit to the {exit}.",
            "{number}번 골렘은 {how} {centre}에서 멈춥니다. 출구는 {exit}입니다.",
            how = how,
            exit = exit.name()
        )
    },
};

pub static CLEAR: Phase<Golems> = Phase {
    id: "clear",
    name: Text::new("Clear", "숲 비우기"),
    tell: |_| {
        text!(
            "A golem sticks out of the forest, so all of them are taken out.",
            "골렘이 숲 밖으로 나와 있어서 모든 골렘이 사라집니다."
        )
    },
};

pub static EXPLORE: Phase<Golems> = Phase {
    id: "explore",
    name: Text::new("Explore", "정령 이동"),
    tell: |&Moment { state: forest, events, .. }| {
        let [Event::Walked(route)] = events else { unreachable!("the rider has walked") };
        let row = route[route.len() - 1].row;
        let score = forest.score;
        text!("The rider reaches row {row}, which makes {score}.", "정령이 {row}행까지 내려가 점수는 {score}입니다.")
    },
};

fn places(events: &[Event]) -> Vec<Golem> {
    events.iter().filter_map(|event| if let Event::Passed(golem) = event { Some(*golem) } else { None }).collect()
}

impl Story for Golems {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(_: &Moment<Self>) -> Text {
        text!("The forest is empty.", "숲은 비어 있습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { state: forest, events, .. } = *moment;
        let mut numbers = forest.numbers.clone();
        let mut is_exit = forest.is_exit.clone();
        let places = places(events);
        // One that sticks out never settles, but is seen where it stopped.
        if let Some(golem) = places.last() {
            golem.cells().into_iter().for_each(|at| numbers[at] = forest.golems_done);
            is_exit[golem.centre.next(golem.exit)] = true;
        }
        let cell = |at: Pos| match usize::from(numbers[at]) {
            0 => Cell::new(if at.row < 1 { "~" } else { "" }),
            number if is_exit[at] => Cell::new("E").painted(Paint::of_number(number)),
            number => Cell::new(number).painted(Paint::of_number(number)),
        };
        let mut tiles = Tiles::new(Layout::Board, numbers.area, cell);
        tiles.fence(|at| numbers[at]);
        for pair in places.windows(2) {
            let aside = Pos::new(pair[0].centre.row, pair[1].centre.column);
            tiles.route(Paint::Grey, &[pair[0].centre, aside, pair[1].centre]);
        }
        tiles.mark(Role::Active, places.last().map(|golem| golem.centre));
        if let [Event::Walked(route)] = events {
            tiles.route(Paint::Red, route);
            tiles.mark(Role::Active, route.last().copied());
        }
        let board = Panel::new(
            "board",
            text!("Forest (E is an exit, and ~ is above it)", "숲(E는 출구, ~는 숲의 바깥)"),
            tiles,
        )
        .key(Key::Arrow(Paint::Grey), text!("the way of its centre", "골렘의 중심이 지난 길"))
        .key(Key::Arrow(Paint::Red), text!("the rider's way", "정령이 지난 길"))
        .key(Key::Role(Role::Active), text!("where it ends", "멈춘 칸"));
        Scene { variables: moment.variables(&[state::SCORE]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("5 6 2\n4 0\n4 3\n");
        vec![vec![
            run.after(2, &FALL, text!("Golem 2 came with its exit (E) to the west", "출구(E)가 서쪽이던 2번 골렘")),
            run.after(2, &EXPLORE, text!("Its rider goes down", "정령이 내려가는 길")),
        ]]
    }
}
