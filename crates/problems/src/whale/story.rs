//! The sentences and scenes of whale.

use super::rules::{Swim, Voyage, Whale};
use super::state;
use crate::kit::*;

pub static EXPLORE: Phase<Whale> = Phase {
    id: "explore",
    name: Text::new("Explore", "인접 탐험"),
    tell: |&Moment { state: &Voyage { at, way, .. }, .. }| {
        text!("The whale moves {way} to {at}.", "고래가 {way}의 {at} 칸으로 갑니다.", way = way.name_on_screen())
    },
};

pub static SEEK: Phase<Whale> = Phase {
    id: "seek",
    name: Text::new("Seek", "가까운 바다로 이동"),
    tell: |&Moment { state: &Voyage { at, way, .. }, events, .. }| {
        let Swim { route, nearest } = &events[0];
        let choice = match nearest.len() {
            1 => text!("The nearest unvisited cell is {at}.", "방문하지 않은 가장 가까운 바다는 {at}입니다."),
            count => text!(
                "Of {count} equally near cells, {at} is chosen.",
                "거리가 같은 바다 {count}칸 가운데 {at} 칸을 고릅니다."
            ),
        };
        text!(
            "{choice} The whale swims {cells}, and then faces {way}.",
            "{choice} 고래는 {cells}을 이동한 뒤 {way}을 봅니다.",
            choice = choice,
            cells = cells_counted(route.len() - 1),
            way = way.name_on_screen()
        )
    },
};

impl Story for Whale {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(&Moment { state: &Voyage { at, way, .. }, .. }: &Moment<Self>) -> Text {
        text!(
            "The whale is on {at} and faces {way}.",
            "고래는 {at}에서 {way}을 보고 있습니다.",
            way = way.name_on_screen()
        )
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { input, state: voyage, events, .. } = *moment;
        let cell = |at| match voyage.visit[at] {
            _ if !input.is_sea[at] => Cell::wall(),
            0 => Cell::default(),
            _ if at == voyage.at => Cell::default().painted(Paint::Blue),
            visit => Cell::new(visit).painted(Paint::Blue),
        };
        let mut tiles = Tiles::new(Layout::Board, input.is_sea.area, cell);
        tiles.put(voyage.at, Piece::new(Paint::Orange, "W").heading(voyage.way));
        for Swim { route, nearest } in events {
            tiles.route(Paint::Red, route);
            tiles.mark(Role::Counted, nearest.iter().copied().filter(|&at| at != voyage.at));
        }
        let board = Panel::new("board", text!("Map", "지도"), tiles)
            .key(Key::Piece(Paint::Orange), text!("the whale", "고래"))
            .key(Key::Cell(Paint::Blue), text!("visited, with the order", "방문한 칸과 그 순서"))
            .key(Key::Cell(Paint::Black), text!("rock", "암초"))
            .key(Key::Arrow(Paint::Red), text!("its latest route", "방금 지난 길"))
            .key(Key::Role(Role::Counted), text!("as near", "거리가 같은 칸"));
        Scene { variables: moment.variables(&[state::LEFT, state::WAY]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("4 3 2 4\n1 0 0 1\n1 0 0 1\n0 0 0 1\n0 0 1 1\n");
        vec![vec![
            run.after(5, &EXPLORE, text!("A dead end", "더 갈 곳이 없을 때")),
            run.after(6, &SEEK, text!("On to the nearest unvisited cell", "가장 가까운 바다로 이동")),
        ]]
    }
}
