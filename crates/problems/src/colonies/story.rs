//! The sentences and scenes of colonies.

use super::rules::{Colonies, Event};
use super::state;
use crate::kit::*;

/// A caption writes out a sum of this many products.
const MOST_TERMS: usize = 6;

pub static ADD: Phase<Colonies> = Phase {
    id: "add",
    name: Text::new("Add", "미생물 투입"),
    tell: |&Moment { state: dish, action, .. }| {
        let rectangle = action.expect("a round has a rectangle");
        let [first, last] = [rectangle.first, rectangle.last()];
        let number = dish.rounds_done;
        text!("Colony {number} takes {first} to {last}.", "{number}번 무리가 {first}부터 {last}까지 차지합니다.")
    },
};

pub static SPLIT: Phase<Colonies> = Phase {
    id: "split",
    name: Text::new("Split", "나뉜 무리 제거"),
    tell: |&Moment { events, .. }| {
        losses(events).unwrap_or(text!("None is removed as split.", "나뉘어 사라지는 무리는 없습니다."))
    },
};

pub static PACK: Phase<Colonies> = Phase {
    id: "pack",
    name: Text::new("Move", "배양 용기 이동"),
    tell: |&Moment { events, .. }| {
        losses(events).unwrap_or(text!("All move to the new dish.", "모두 새 용기로 옮깁니다."))
    },
};

pub static SCORE: Phase<Colonies> = Phase {
    id: "score",
    name: Text::new("Score", "결과 기록"),
    tell: |&Moment { state: dish, events, .. }| {
        let score = dish.score;
        let product = |event: &Event| {
            if let Event::Touch([one, other]) = event { Some(format!("{one} * {other}")) } else { None }
        };
        let terms: Vec<_> = events.iter().filter_map(product).collect();
        let sum = if (1..=MOST_TERMS).contains(&terms.len()) { terms.join(" + ") + " = " } else { String::new() };
        text!("The score is {sum}{score}.", "결과는 {sum}{score}입니다.")
    },
};

fn losses(events: &[Event]) -> Option<Text> {
    the_first_few(events.iter().filter_map(|event| match event {
        Event::Split(number) => {
            Some(text!("Colony {number} is removed as split.", "{number}번 무리가 나뉘어 사라집니다."))
        }
        Event::LeftOut(number) => {
            Some(text!("Colony {number} finds no place.", "{number}번 무리는 놓을 자리가 없어 사라집니다."))
        }
        Event::Touch(_) => None,
    }))
}

impl Story for Colonies {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(_: &Moment<Self>) -> Text {
        text!("The dish is empty.", "배양 용기는 비어 있습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let numbers = &moment.state.numbers;
        let mut tiles = Tiles::numbered(numbers);
        if let Some(rectangle) = moment.action.filter(|_| moment.is_in(&ADD)) {
            tiles.mark(Role::Active, rectangle.positions());
        }
        let board = Panel::new("board", text!("Dish", "배양 용기"), tiles)
            .key(Key::Role(Role::Active), text!("the new colony", "새 무리"));
        Scene { variables: moment.variables(&[state::SCORE]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("4 2\n1 1 4 4\n1 2 2 4\n");
        vec![vec![
            run.after(2, &ADD, text!("Colony 2 is added as 1 2 2 4", "1 2 2 4에 2번 무리를 투입")),
            run.after(2, &PACK, text!("In the new dish", "새 용기로 옮긴 뒤")),
        ]]
    }
}
