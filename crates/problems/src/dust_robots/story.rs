//! The sentences and scenes of dust-robots.

use super::input::OBSTACLE;
use super::rules::{DustRobots, Event, covered};
use super::state;
use crate::kit::*;

pub static MOVE: Phase<DustRobots> = Phase {
    id: "move",
    name: Text::new("Move", "이동"),
    tell: |&Moment { events, .. }| {
        the_first_few(events.iter().filter_map(tell)).unwrap_or(text!("No robot moves.", "이동하는 청소기가 없습니다."))
    },
};

pub static CLEAN: Phase<DustRobots> = Phase {
    id: "clean",
    name: Text::new("Clean", "청소"),
    tell: |&Moment { events, .. }| the_first_few(events.iter().filter_map(tell)).unwrap_or_default(),
};

pub static GROW: Phase<DustRobots> = Phase {
    id: "grow",
    name: Text::new("Grow", "축적"),
    tell: |&Moment { state: room, .. }| {
        let cells = cells_counted(room.dust.cells_where(|&dust| dust > 0).len());
        text!("The dust grows by 5 on {cells}.", "{cells}의 먼지가 5씩 늘어납니다.", cells = cells)
    },
};

pub static SPREAD: Phase<DustRobots> = Phase {
    id: "spread",
    name: Text::new("Spread", "확산"),
    tell: |&Moment { state: room, events, .. }| {
        let total = room.total();
        text!(
            "It spreads to {cells}, and the total is {total}.",
            "{cells}에 먼지가 확산되고, 먼지의 합은 {total}입니다.",
            cells = cells_counted(events.len())
        )
    },
};

fn tell(event: &Event) -> Option<Text> {
    match event {
        Event::Moved { robot, route } => {
            let number = robot + 1;
            let to = route.last()?;
            Some(text!("Robot {number} goes to {to}.", "{number}번 청소기가 {to} 칸으로 갑니다."))
        }
        Event::Cleaned { robot, way, removed } => {
            let number = robot + 1;
            Some(text!(
                "Robot {number} faces {way} and removes {removed}.",
                "{number}번 청소기가 {way}을 보고 먼지를 {removed}만큼 없앱니다.",
                way = way.name_on_screen()
            ))
        }
        Event::Gained(_) => None,
    }
}

impl Story for DustRobots {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(moment: &Moment<Self>) -> Text {
        let total = moment.state.total();
        text!("The room has {total} dust.", "방에 있는 먼지의 합은 {total}입니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { state: room, events, .. } = *moment;
        let cell = |at| match room.dust[at] {
            OBSTACLE => Cell::wall(),
            dust => Cell::amount(dust).shaded(dust, 100),
        };
        let mut tiles = Tiles::new(Layout::Board, room.dust.area, cell);
        let mut pieces: Vec<_> = (1..=room.robots.len()).map(|number| Piece::new(Paint::Blue, number)).collect();
        for event in events {
            match *event {
                Event::Moved { ref route, .. } => tiles.route(Paint::Blue, route),
                Event::Cleaned { robot, way, .. } => {
                    pieces[robot].heading = Some(way.into());
                    let cells = covered(room.robots[robot], way).into_iter();
                    tiles.mark(
                        Role::Counted,
                        cells.filter(|&at| room.dust.get(at).is_some_and(|&dust| dust != OBSTACLE)),
                    );
                }
                Event::Gained(at) => tiles.mark(Role::Changed, [at]),
            }
        }
        room.robots.iter().zip(pieces).for_each(|(&at, piece)| tiles.put(at, piece));
        let board = Panel::new("board", text!("Dust", "먼지"), tiles)
            .key(Key::Piece(Paint::Blue), text!("a robot", "청소기"))
            .key(Key::Cell(Paint::Black), text!("an obstacle", "물건"))
            .key(Key::Role(Role::Counted), text!("just cleaned", "방금 청소한 칸"))
            .key(Key::Role(Role::Changed), text!("just got dust", "먼지가 확산된 칸"));
        Scene { variables: moment.variables(&[state::TOTAL]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("3 1 1\n-1 30 0\n0 50 25\n-1 15 0\n2 1\n");
        vec![vec![
            run.after(1, &MOVE, text!("Before it cleans", "청소하기 전")),
            run.after(1, &CLEAN, text!("It has cleaned to the right", "오른쪽을 보고 청소한 뒤")),
        ]]
    }
}
