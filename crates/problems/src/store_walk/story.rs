//! The sentences and scenes of store-walk.

use super::rules::{Deed, StoreWalk};
use super::state;
use crate::kit::*;

pub static WALK: Phase<StoreWalk> = Phase {
    id: "walk",
    name: Text::new("Walk", "이동"),
    tell: |&Moment { state: town, events, .. }| {
        let steps = events.iter().map(|&Deed { person, from, .. }| {
            let number = person + 1;
            let to = town.people[person].at;
            text!("Person {number} steps from {from} to {to}.", "{number}번 사람이 {from}에서 {to} 칸으로 갑니다.")
        });
        the_first_few(steps).unwrap_or(text!("Nobody steps.", "이동하는 사람이 없습니다."))
    },
};

pub static CLOSE: Phase<StoreWalk> = Phase {
    id: "close",
    name: Text::new("Close", "도착"),
    tell: |&Moment { events, .. }| {
        let arrivals = events.iter().map(|&Deed { person, from, .. }| {
            let number = person + 1;
            text!("Person {number} has arrived, and {from} closes.", "{number}번 사람이 도착해서 {from} 칸이 막힙니다.")
        });
        the_first_few(arrivals).unwrap_or(text!("Nobody arrives.", "도착한 사람이 없습니다."))
    },
};

pub static ENTER: Phase<StoreWalk> = Phase {
    id: "enter",
    name: Text::new("Enter", "베이스캠프"),
    tell: |&Moment { events, .. }| {
        let [Deed { person, from, camps }] = events else {
            return text!("No camp can be reached.", "갈 수 있는 베이스캠프가 없습니다.");
        };
        let number = person + 1;
        match camps.len() {
            1 => text!(
                "Person {number} enters on the nearest camp, {from}, which closes.",
                "{number}번 사람이 가장 가까운 베이스캠프 {from}에 들어가고, 그 칸이 막힙니다."
            ),
            count => text!(
                "Of {count} equally near camps, person {number} enters on {from}, which closes.",
                "{number}번 사람이 거리가 같은 베이스캠프 {count}곳 가운데 {from}에 들어가고, 그 칸이 막힙니다."
            ),
        }
    },
};

impl Story for StoreWalk {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(_: &Moment<Self>) -> Text {
        text!("Nobody has entered yet, and every cell is open.", "아직 아무도 없고, 모든 칸을 지날 수 있습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { input, state: town, events, .. } = *moment;
        let camp = |at| Cell::default().painted(input.is_camp[at].then_some(Paint::Green));
        let mut tiles = Tiles::new(Layout::Board, input.is_camp.area, camp);
        for (number, &store) in (1..).zip(&input.stores) {
            tiles[store] = Cell::new(format!("S{number}")).painted(Paint::Yellow);
        }
        for at in town.is_closed.cells_where(|&is_closed| is_closed) {
            tiles[at] = Cell::new("#").painted(Paint::Black);
        }
        for (number, person) in (1..).zip(&town.people) {
            if !person.has_arrived {
                tiles.put(person.at, Piece::new(Paint::Blue, number));
            }
        }
        for Deed { person, from, camps } in events {
            if moment.is_in(&WALK) {
                tiles.trace(Paint::Grey, town.people[*person].route.iter().copied());
                tiles.route(Paint::Blue, &[*from, town.people[*person].at]);
            } else {
                tiles.mark(Role::Counted, camps.iter().copied());
                tiles.mark(Role::Active, [*from]);
            }
        }
        let board = Panel::new("board", text!("Grid", "격자"), tiles)
            .key(Key::Piece(Paint::Blue), text!("a person", "사람"))
            .key(Key::Cell(Paint::Yellow), text!("S1 is person 1's store", "편의점(S1은 1번 사람의 것)"))
            .key(Key::Cell(Paint::Green), text!("an open camp", "베이스캠프"))
            .key(Key::Cell(Paint::Black), text!("closed", "막힌 칸"))
            .key(Key::Path(Paint::Grey), text!("the rest of a route", "남은 경로"))
            .key(Key::Role(Role::Active), text!("just closed", "방금 막힌 칸"))
            .key(Key::Role(Role::Counted), text!("as near", "거리가 같은 베이스캠프"));
        Scene { variables: moment.variables(&[state::MINUTE]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("4 2\n0 0 0 0\n0 0 0 1\n0 0 0 0\n0 1 0 0\n3 3\n2 1\n");
        vec![vec![
            run.after(1, &ENTER, text!("Minute 1: the smaller row", "1분: 행이 작은 베이스캠프")),
            run.after(2, &WALK, text!("Minute 2: left before down", "2분: 아래보다 왼쪽이 먼저")),
        ]]
    }
}
