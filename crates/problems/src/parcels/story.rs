//! The sentences and scenes of parcels.

use super::rules::{Event, Parcel, Parcels};
use super::state;
use crate::kit::*;

pub static LOAD: Phase<Parcels> = Phase {
    id: "load",
    name: Text::new("Load", "투입"),
    tell: |&Moment { state: hold, .. }| {
        let Parcel { number, body } = hold.parcels.last().expect("one was loaded");
        let corner = body.first;
        text!(
            "Parcel {number} comes to rest with its top left on {corner}.",
            "{number}번 택배가 떨어져 왼쪽 위 칸이 {corner}에 놓입니다."
        )
    },
};

pub static REMOVE: Phase<Parcels> = Phase {
    id: "remove",
    name: Text::new("Remove", "하차"),
    tell: |&Moment { events, .. }| {
        let [Event::Left(Parcel { number, .. }, side)] = events else { unreachable!("one has left") };
        text!(
            "Parcel {number} leaves to the {side}.",
            "{number}번 택배를 {side}으로 뺍니다.",
            side = side.name_on_screen()
        )
    },
};

pub static FALL: Phase<Parcels> = Phase {
    id: "fall",
    name: Text::new("Fall", "낙하"),
    tell: |&Moment { events, .. }| {
        let falls = events.iter().filter_map(|event| {
            let Event::Fell(Parcel { number, .. }, rows) = event else { return None };
            Some(text!("Parcel {number} falls by {rows}.", "{number}번 택배가 {rows}칸 떨어집니다."))
        });
        the_first_few(falls).unwrap_or(text!("Nothing falls.", "떨어지는 택배가 없습니다."))
    },
};

impl Story for Parcels {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(_: &Moment<Self>) -> Text {
        text!("The hold is empty.", "적재 공간은 비어 있습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { input, state: hold, events, .. } = *moment;
        let mut tiles = Tiles::numbered(&hold.numbers.map(|&number| number.into()));
        for event in events {
            match *event {
                Event::Fell(Parcel { body, .. }, rows) => {
                    tiles.arrow(Paint::Red, body.first.moved(Way4::North, rows), Way4::South, rows);
                    tiles.mark(Role::Active, body.positions());
                }
                Event::Left(Parcel { body, .. }, side) => {
                    tiles.arrow(Paint::Red, body.first, side, input.hold.columns as i64);
                    tiles.mark(Role::Changed, body.positions());
                }
            }
        }
        let board = Panel::new("board", text!("Hold", "적재 공간"), tiles)
            .key(Key::Role(Role::Active), text!("has just fallen", "방금 떨어진 택배"))
            .key(Key::Role(Role::Changed), text!("where the removed one was", "뺀 택배가 있던 자리"));
        Scene { variables: moment.variables(&[state::LEFT]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("5 4\n2 2 2 2\n1 1 1 5\n6 1 3 3\n4 2 1 3\n");
        vec![vec![
            run.after(
                5,
                &REMOVE,
                text!("Parcel 2 leaves to the left; 1 could not", "2번을 왼쪽으로 뺍니다. 1번은 막혀 있습니다"),
            ),
            run.after(5, &FALL, text!("The others fall", "나머지가 떨어진 뒤")),
        ]]
    }
}
