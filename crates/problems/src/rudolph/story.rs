//! The sentences and scenes of rudolph.

use super::input::Input;
use super::rules::{Event, Game, Rudolph};
use super::state;
use crate::kit::*;

pub static CHARGE: Phase<Rudolph> = Phase {
    id: "rudolph",
    name: Text::new("Rudolph", "루돌프 이동"),
    tell: |&Moment { input, events, .. }| {
        let told = the_first_few(events.iter().map(|event| tell(input, event)));
        told.unwrap_or(text!("Rudolph stays.", "루돌프는 움직이지 않습니다."))
    },
};

pub static SANTAS: Phase<Rudolph> = Phase {
    id: "santas",
    name: Text::new("Santas", "산타 이동"),
    tell: |&Moment { input, events, .. }| {
        let told = the_first_few(events.iter().map(|event| tell(input, event)));
        told.unwrap_or(text!("No Santa moves.", "움직이는 산타가 없습니다."))
    },
};

pub static BONUS: Phase<Rudolph> = Phase {
    id: "bonus",
    name: Text::new("Bonus", "생존 점수"),
    tell: |&Moment { state: game, .. }| {
        let scores = scores(game);
        text!("With the bonus, the scores are {scores}.", "생존 점수를 더하면 점수는 {scores}입니다.")
    },
};

fn scores(game: &Game) -> String {
    spaced(game.santas.iter().map(|santa| santa.score))
}

fn tell(input: &Input, event: &Event) -> Text {
    let (Event::Charged(moved) | Event::Stepped(moved) | Event::Thrown(moved) | Event::Shifted(moved)) = event;
    let number = moved.santa + 1;
    let points = moved.cells;
    let to = match moved.to() {
        to if input.area.contains(to) => text!("to {to}", "{to} 칸으로"),
        _ => text!("off the grid", "격자 밖으로"),
    };
    match event {
        Event::Charged(_) => {
            text!("Rudolph chases Santa {number} {to}.", "루돌프가 {number}번 산타를 향해 {to} 갑니다.", to = to)
        }
        Event::Stepped(_) => text!("Santa {number} steps {to}.", "{number}번 산타가 {to} 갑니다.", to = to),
        Event::Thrown(_) => text!(
            "Santa {number} collides with him, scores {points} and is thrown {to}.",
            "{number}번 산타가 루돌프와 충돌해 {points}점을 얻고 {to} 밀려납니다.",
            to = to
        ),
        Event::Shifted(_) => {
            text!("Santa {number} is shifted {to}.", "그 바람에 {number}번 산타가 {to} 밀립니다.", to = to)
        }
    }
}

impl Story for Rudolph {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(&Moment { state: game, .. }: &Moment<Self>) -> Text {
        let at = game.rudolph;
        let santas = counted(game.santas.len(), ["Santa", "Santas"], ["산타", "명"]);
        text!("Rudolph is on {at}, against {santas}.", "루돌프는 {at}에 있고, {santas}이 있습니다.", santas = santas)
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { input, state: game, events, .. } = *moment;
        let mut tiles = Tiles::new(Layout::Board, input.area, |_| Cell::default());
        tiles.put(game.rudolph, Piece::new(Paint::Orange, "R"));
        for (number, santa) in (1..).zip(&game.santas) {
            let is_stunned = santa.wakes > game.turn;
            let piece =
                if is_stunned { Piece::new(Paint::Grey, number).detail("z") } else { Piece::new(Paint::Blue, number) };
            tiles.put(santa.at, piece);
        }
        for event in events {
            let (paint, moved) = match event {
                Event::Charged(moved) | Event::Stepped(moved) => (Paint::Grey, moved),
                Event::Thrown(moved) | Event::Shifted(moved) => (Paint::Red, moved),
            };
            tiles.arrow(paint, moved.from, moved.way, moved.cells);
        }
        tiles.mark(Role::Active, Some(game.rudolph).filter(|&at| input.area.contains(at)));
        let board = Panel::new("board", text!("Grid", "격자"), tiles)
            .key(Key::Piece(Paint::Orange), text!("Rudolph", "루돌프"))
            .key(Key::Piece(Paint::Blue), text!("a Santa", "산타"))
            .key(Key::Piece(Paint::Grey), text!("stunned", "기절한 산타"))
            .key(Key::Arrow(Paint::Grey), text!("a step", "이동"))
            .key(Key::Arrow(Paint::Red), text!("thrown or shifted", "밀려남"));
        Scene { variables: vec![Variable::new("scores", text!("scores", "점수"), scores(game))], panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("5 1 2 2 1\n1 1\n1 2 2\n2 4 4\n");
        vec![vec![
            run.start(text!("Before Rudolph's step", "루돌프가 움직이기 전")),
            run.after(1, &CHARGE, text!("After it, with C = 2", "C = 2일 때 움직인 뒤")),
        ]]
    }
}
