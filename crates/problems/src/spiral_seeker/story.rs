//! The sentences and scenes of spiral-seeker.

use super::rules::{Chase, Event, SpiralSeeker, outward_way};
use super::state;
use crate::kit::*;

pub static RUN: Phase<SpiralSeeker> = Phase {
    id: "run",
    name: Text::new("Run", "도망자 이동"),
    tell: |&Moment { events, .. }| {
        let steps = events.iter().filter_map(|event| match *event {
            Event::Ran { from, to } if from == to => {
                Some(text!("The seeker blocks the runner on {from}.", "{from}의 도망자는 술래에 막힙니다."))
            }
            Event::Ran { from, to } => {
                Some(text!("A runner steps from {from} to {to}.", "도망자가 {from}에서 {to} 칸으로 갑니다."))
            }
            _ => None,
        });
        the_first_few(steps).unwrap_or(text!("No runner acts.", "움직이는 도망자가 없습니다."))
    },
};

pub static SEEK: Phase<SpiralSeeker> = Phase {
    id: "seek",
    name: Text::new("Seek", "술래 이동"),
    tell: |&Moment { state: &Chase { seeker, facing, .. }, .. }| {
        text!(
            "The seeker steps to {seeker} and faces {way}.",
            "술래가 {seeker} 칸으로 가서 {way}을 봅니다.",
            way = facing.name_on_screen()
        )
    },
};

pub static CATCH: Phase<SpiralSeeker> = Phase {
    id: "catch",
    name: Text::new("Catch", "잡기"),
    tell: |&Moment { state: &Chase { score, .. }, events, .. }| match events.last() {
        Some(&Event::Caught(count @ 1..)) => text!(
            "It catches {runners}, which makes {score}.",
            "{runners}을 잡아 점수는 {score}입니다.",
            runners = counted(count, ["runner", "runners"], ["도망자", "명"])
        ),
        _ => text!("It catches nobody.", "아무도 잡지 못합니다."),
    },
};

fn outward_route(area: Area) -> Vec<Pos> {
    let mut route = vec![spiral::centre(area)];
    for steps in 0..area.size() - 1 {
        route.push(route[steps].next(outward_way(steps)));
    }
    route
}

impl Story for SpiralSeeker {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(&Moment { state: &Chase { seeker, .. }, .. }: &Moment<Self>) -> Text {
        text!("The seeker is on {seeker} and faces up.", "술래는 {seeker}에서 위쪽을 보고 있습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { input, state: chase, events, .. } = *moment;
        let area = input.has_a_tree.area;
        let mut tiles =
            Tiles::new(Layout::Board, area, |at| Cell::default().painted(input.has_a_tree[at].then_some(Paint::Green)));
        tiles.put(chase.seeker, Piece::new(Paint::Red, "S").heading(chase.facing));
        for runner in &chase.runners {
            tiles.put(runner.at, Piece::new(Paint::Blue, "o").heading(runner.way));
        }
        tiles.mark(Role::Active, Some(chase.seeker).filter(|&at| area.contains(at)));
        for event in events {
            match *event {
                Event::Ran { from, to } if area.contains(from) => tiles.route(Paint::Blue, &[from, to]),
                Event::Seen(at) => tiles.mark(Role::Counted, [at]),
                _ => {}
            }
        }
        let board = Panel::new("board", text!("Grid", "격자"), tiles)
            .key(Key::Piece(Paint::Red), text!("the seeker", "술래"))
            .key(Key::Piece(Paint::Blue), text!("a runner", "도망자"))
            .key(Key::Cell(Paint::Green), text!("a tree", "나무"))
            .key(Key::Role(Role::Counted), text!("in view", "술래의 시야"));
        Scene { variables: moment.variables(&[state::SCORE, state::LEFT]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let area = Area::from_one(5, 5);
        let route = outward_route(area);
        let mut tiles = Tiles::new(Layout::Board, area, |_| Cell::default());
        route.iter().enumerate().for_each(|(turn, &at)| tiles[at] = Cell::new(turn));
        tiles.route(Paint::Red, &route);
        let run = Stills::of("5 2 1 1\n1 4 2\n5 1 1\n2 4\n");
        vec![vec![
            Panel::new(
                "route",
                text!("Its cell after each turn, for N = 5", "N = 5일 때 턴마다 술래가 있는 칸"),
                tiles,
            ),
            run.after(
                1,
                &CATCH,
                text!("Its view in turn 1. The tree hides a runner", "1턴의 시야. 나무가 도망자를 가립니다"),
            ),
        ]]
    }
}
