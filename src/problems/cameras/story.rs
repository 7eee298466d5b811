//! The sentences and scenes of cameras.

use super::input::{EMPTY, Office, WALL, cell};
use super::{Cameras, Watch};
use crate::kit::*;

pub static TURN: Phase<Cameras> = Phase {
    id: "turn",
    name: Text::new("Turn a camera", "CCTV 회전"),
    tell: |&Moment { rules, input: office, state: watch, events, .. }| {
        let (camera, before) = (&office.cameras[watch.set - 1], events[0]);
        let (at, kind, blind) = (camera.at, camera.kind + 1, watch.blind(office));
        let Some(turns) = watch.turns[watch.set - 1] else {
            return text!(
                "The camera on {at} was overwritten, and sees nothing.",
                "{at} 칸의 CCTV는 지워져서 아무것도 보지 못합니다."
            );
        };
        let gained = (office.empty & watch.watched & !before).count_ones();
        let loss = match (office.empty & before & !watch.watched).count_ones() {
            0 => Text::default(),
            lost => text!(
                " Undoing other settings has cleared {lost}.",
                " 다른 방향을 되돌리면서 {lost}칸의 감시가 지워졌습니다."
            ),
        };
        text!(
            "The type {kind} camera on {at} looks {ways}, and watches {gained} more.{loss} That leaves {blind} blind.",
            "{at} 칸의 {kind}번 CCTV가 {ways}을 향해 {gained}칸을 새로 감시합니다.{loss} 남은 사각지대는 {blind}칸입니다.",
            ways = tell_ways(rules.ways(camera, turns.into())),
            loss = loss
        )
    },
};

pub fn tell_ways(ways: impl Iterator<Item = Way4>) -> Text {
    let mut names: Vec<_> = ways.map(Way4::name_on_screen).collect();
    let last = names.pop().expect("a camera looks somewhere");
    if names.is_empty() {
        return last;
    }
    text!("{others} and {last}", "{others}과 {last}", others = Text::join(&names, ", "), last = last)
}

fn picture(rules: &Cameras, office: &Office, watch: &Watch) -> Tiles {
    let mut tiles = Tiles::new(Layout::Board, office.codes.area, |at| match office.codes[at] {
        WALL => Cell::new("#").painted(Paint::Black),
        EMPTY if watch.watched & cell(at) != 0 => Cell::default().painted(Paint::Yellow),
        _ => Cell::default(),
    });
    for (camera, turns) in office.cameras.iter().zip(watch.turns) {
        tiles[camera.at].pieces.push(Piece::new(Paint::Blue, camera.kind + 1));
        for way in turns.into_iter().flat_map(|turns| rules.ways(camera, turns.into())) {
            let mut at = camera.at;
            let seen = camera.ray(way, !watch.watched);
            while office.codes.contains(at.next(way)) && seen & cell(at.next(way)) != 0 {
                tiles.join(at, at.next(way), Stroke::Arrow(Paint::Grey));
                at = at.next(way);
            }
        }
    }
    tiles
}

fn codes(&Moment { input: office, state: watch, .. }: &Moment<Cameras>) -> Grid<i64> {
    Grid::from_fn(
        office.codes.area,
        |at| if office.empty & watch.watched & cell(at) != 0 { -1 } else { office.codes[at] },
    )
}

impl Story for Cameras {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const FAMILIES: &[Family<Self>] = super::mistakes::FAMILIES;

    fn opening(&Moment { input: office, state: watch, .. }: &Moment<Self>) -> Text {
        text!(
            "The office has {cameras} and {cells}.",
            "사무실에 {cameras}와 {cells}가 있습니다.",
            cameras = counted(office.cameras.len(), ["camera", "cameras"], ["CCTV", "개"]),
            cells = counted(watch.blind(office) as usize, ["empty cell", "empty cells"], ["빈칸", "개"])
        )
    }

    fn scene(&Moment { rules, input: office, state: watch, .. }: &Moment<Self>) -> Scene {
        let mut tiles = picture(rules, office, watch);
        tiles.mark(Role::Active, office.cameras[..watch.set].last().map(|camera| camera.at));
        let panel = Panel::new("board", Text::new("Office", "사무실"), tiles)
            .key(Key::Piece(Paint::Blue), Text::new("a camera and its type", "CCTV와 그 종류"))
            .key(Key::Cell(Paint::Yellow), Text::new("watched", "감시되는 칸"))
            .key(Key::Cell(Paint::Black), Text::new("a wall", "벽"));
        Scene {
            variables: vec![Variable::new("blind", Text::new("blind", "사각지대"), watch.blind(office))],
            panels: vec![panel],
        }
    }

    fn state(moment: &Moment<Self>) -> Value {
        json!({"board": codes(moment), "blind": moment.state.blind(moment.input)})
    }

    fn compact(moment: &Moment<Self>) -> String {
        format!("{} {}", moment.state.blind(moment.input), spaced(codes(moment).cells))
    }

    fn figures() -> Vec<Vec<Panel>> {
        let of_type = |(kind, id): (i64, &'static str)| {
            let office =
                Office::new(Grid::from_fn(Area::from_zero(3, 3), |at| if at == Pos::new(1, 1) { kind } else { EMPTY }));
            let mut watch = Self::RIGHT.start(&office);
            Self::RIGHT.step(&office, &mut watch, 0, &mut Log::unwatched()).expect("a look ends");
            let tiles = Tiles { layout: Layout::Net, ..picture(&Self::RIGHT, &office, &watch) };
            Panel::new(id, text!("Type {kind}", "{kind}번"), tiles)
                .key(Key::Cell(Paint::Yellow), Text::new("watched", "감시"))
        };
        vec![(1..).zip(["one", "two", "three", "four", "five"]).map(of_type).collect()]
    }
}
