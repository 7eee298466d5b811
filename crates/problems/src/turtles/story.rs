//! The sentences and scenes of turtles.

use super::rules::{Event, Sea, Turtle, Turtles, results};
use super::state;
use crate::kit::*;

pub static SWIM: Phase<Turtles> = Phase {
    id: "swim",
    name: Text::new("Swim", "거북 이동"),
    tell: |moment| {
        told(moment, text!("No turtle has a route, now or later.", "길이 있는 거북이 없고, 앞으로도 없습니다."))
    },
};

pub static BUILD: Phase<Turtles> = Phase {
    id: "build",
    name: Text::new("Pressure", "압력 증가"),
    tell: |&Moment { state: sea, .. }| {
        let pressures = pressures(sea);
        text!("The pressure rises to {pressures}.", "압력이 올라 {pressures}입니다.")
    },
};

pub static ERUPT: Phase<Turtles> = Phase {
    id: "erupt",
    name: Text::new("Erupt", "분출"),
    tell: |moment| told(moment, text!("Nothing erupts.", "분출하는 화산이 없습니다.")),
};

pub static HARDEN: Phase<Turtles> = Phase {
    id: "harden",
    name: Text::new("Fossils", "화석화"),
    tell: |moment| told(moment, text!("No turtle is harmed.", "화석이 되는 거북은 없습니다.")),
};

pub static COOL: Phase<Turtles> = Phase {
    id: "cool",
    name: Text::new("Cool", "초기화"),
    tell: |&Moment { state: sea, .. }| {
        let pressures = pressures(sea);
        text!("The turn ends with pressure {pressures}.", "턴이 끝난 뒤의 압력은 {pressures}입니다.")
    },
};

fn pressures(sea: &Sea) -> String {
    spaced(sea.volcanoes.iter().map(|volcano| volcano.pressure)).replace(' ', ", ")
}

fn told(moment: &Moment<Turtles>, otherwise: Text) -> Text {
    let tell = |event: &Event| match *event {
        Event::Swam(turtle, ref route) => {
            let number = turtle + 1;
            match route[1..] {
                [_] => text!("Turtle {number} arrives.", "{number}번 거북이 안식처에 도착합니다."),
                _ => {
                    let to = route[1];
                    text!("Turtle {number} swims to {to}.", "{number}번 거북이 {to} 칸으로 갑니다.")
                }
            }
        }
        Event::Erupted { at, was_set_off: false } => text!("The volcano on {at} erupts.", "{at}의 화산이 분출합니다."),
        Event::Erupted { at, was_set_off: true } => {
            text!("The heat sets off the one on {at}.", "그 열기로 {at}의 화산도 분출합니다.")
        }
        Event::Hardened(turtle, at) => {
            let number = turtle + 1;
            let heat = moment.state.heat[at];
            text!(
                "Turtle {number} becomes a fossil in heat {heat}.",
                "{number}번 거북이 {heat}의 열기에 화석이 됩니다."
            )
        }
    };
    the_first_few(moment.events.iter().map(tell)).unwrap_or(otherwise)
}

impl Story for Turtles {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(moment: &Moment<Self>) -> Text {
        let goal = moment.input.is_coral.last();
        text!("The goal is {goal}, and every pressure is 0.", "안식처는 {goal}이고, 압력은 모두 0입니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { input, state: sea, events, .. } = *moment;
        let cell =
            |at| if input.is_coral[at] { Cell::wall() } else { Cell::amount(sea.heat[at]).shaded(sea.heat[at], 60) };
        let mut tiles = Tiles::new(Layout::Board, sea.heat.area, cell);
        tiles[sea.heat.last()].paint = Some(Paint::Green);
        for volcano in &sea.volcanoes {
            tiles.put(volcano.at, Piece::new(Paint::Red, volcano.pressure).detail(volcano.threshold));
        }
        for (number, turtle) in (1..).zip(&sea.turtles) {
            match *turtle {
                Turtle::Living(at) => tiles.put(at, Piece::new(Paint::Blue, format!("T{number}"))),
                Turtle::Fossil(at) => tiles.put(at, Piece::new(Paint::Grey, format!("F{number}"))),
                Turtle::Arrived(_) => {}
            }
        }
        for event in events {
            match event {
                Event::Swam(_, route) => {
                    tiles.trace(Paint::Grey, route[1..].iter().copied());
                    tiles.route(Paint::Blue, &route[..2]);
                }
                Event::Erupted { at, .. } | Event::Hardened(_, at) => tiles.mark(Role::Active, [*at]),
            }
        }
        let board = Panel::new("board", text!("Sea, with its heat", "바다와 열기"), tiles)
            .key(Key::Piece(Paint::Blue), text!("a turtle", "거북"))
            .key(Key::Piece(Paint::Grey), text!("a fossil", "화석"))
            .key(Key::Piece(Paint::Red), text!("a volcano's pressure and P", "화산의 압력과 임계치"))
            .key(Key::Cell(Paint::Green), text!("the goal", "안식처"))
            .key(Key::Cell(Paint::Black), text!("coral", "산호초"))
            .key(Key::Path(Paint::Grey), text!("the rest of a route", "남은 경로"));
        let results = Variable::new("results", text!("turns of arrival", "도착한 턴"), spaced(results(sea)));
        Scene { variables: vec![results], panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("5 1 2\n0 0 0 0 0\n0 0 0 0 0\n0 1 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0\n1 1 40\n1 2 56\n");
        vec![vec![run.after(
            4,
            &ERUPT,
            text!(
                "P = 40 erupts in turn 4, and sets off P = 56",
                "4턴에 P = 40인 화산이 분출하고 P = 56인 화산이 뒤따릅니다"
            ),
        )]]
    }
}
