//! The sentences and scenes of cube-escape.
//!
//! The cube is drawn as if its sides were folded up level with its top. It then lies like the floor, with north upwards.

use super::input::{CUBE, EXIT, Input, OBSTACLE, WAYS, gaps};
use super::rules::{CubeEscape, Face, Flight, Place, code_on, top_above};
use super::state;
use crate::kit::*;

pub static SPREAD: Phase<CubeEscape> = Phase {
    id: "spread",
    name: Text::new("Spread", "이상 현상 확산"),
    tell: |&Moment { state: flight, .. }| {
        let taken = flight.closes.cells_where(|&closes| closes == flight.turn);
        let told = taken.into_iter().map(|at| text!("An anomaly takes {at}.", "이상 현상이 {at} 칸으로 확산합니다."));
        the_first_few(told).unwrap_or(text!("No anomaly spreads.", "확산하는 이상 현상이 없습니다."))
    },
};

pub static MOVE: Phase<CubeEscape> = Phase {
    id: "move",
    name: Text::new("Move", "타임머신 이동"),
    tell: |&Moment { state: flight, .. }| match flight.frontier[..] {
        _ if flight.exit.is_some() => {
            text!("The machine can reach the exit.", "타임머신이 탈출구에 도착할 수 있습니다.")
        }
        [] => text!("The machine can reach no new cell.", "타임머신이 새로 갈 수 있는 칸이 없습니다."),
        [Place { face, at }] => text!(
            "The machine can reach {at} of the {face}.",
            "타임머신이 {face}의 {at}에 갈 수 있습니다.",
            face = name(face)
        ),
        ref places => {
            let count = places.len();
            text!("The machine can reach {count} new cells.", "타임머신이 새로 갈 수 있는 칸은 {count}개입니다.")
        }
    },
};

fn name(face: Face) -> Text {
    match face {
        Face::Side(way) => text!("{way} side", "{way} 면", way = way.name()),
        Face::Top => text!("top", "윗면"),
        Face::Floor => text!("floor", "바닥"),
    }
}

/// Where a cell of the cube lies when it is unfolded. A side's row M is the floor at its foot.
fn unfolded(square: Area, Place { face, at }: Place) -> Pos {
    match face {
        Face::Side(way) => top_above(square, way, at.column).moved(way, at.row + 1),
        _ => at,
    }
}

fn net(square: Area, mut cell: impl FnMut(Place) -> Cell) -> Tiles {
    let reach = square.rows as i64 + 1;
    let mut tiles = Tiles::gaps(Layout::Net, Area::square(Pos::new(-reach, -reach), 3 * square.rows + 2));
    for face in WAYS.map(Face::Side).into_iter().chain([Face::Top]) {
        for at in square.positions() {
            tiles[unfolded(square, Place { face, at })] = cell(Place { face, at });
        }
    }
    tiles.fence(|at| square.contains(at));
    tiles
}

fn cell_of(input: &Input, flight: &Flight, place: Place) -> Cell {
    let arrival = flight.arrivals(place.face)[place.at];
    let mut cell = arrival.map_or(Cell::default(), |arrival| Cell::new(arrival.turn));
    cell.role = flight.frontier.contains(&place).then_some(Role::Active);
    match code_on(input, place) {
        OBSTACLE => cell.painted(Paint::Grey),
        CUBE => cell.painted(Paint::Blue),
        EXIT => cell.painted(Paint::Green),
        _ if place.face == Face::Floor && flight.closes[place.at] <= flight.turn => cell.painted(Paint::Red),
        _ => cell,
    }
}

/// The way to the exit, once it is known. A step round a corner of the cube has no arrow, as the two cells lie apart.
fn draw_the_route(input: &Input, flight: &Flight, cube: &mut Tiles, floor: &mut Tiles) {
    let square = input.top.area;
    let route: Vec<_> = flight.way_back().collect();
    for pair in route.windows(2) {
        let [to, from] = [pair[0], pair[1]];
        match (from.face, to.face) {
            (Face::Floor, _) => floor.route(Paint::Orange, &[from.at, to.at]),
            (Face::Side(way), Face::Floor) => {
                cube.arrow(Paint::Orange, unfolded(square, from), way, 1);
                floor.route(Paint::Orange, &[to.at.moved(way, -1), to.at]);
            }
            _ => cube.route(Paint::Orange, &[unfolded(square, from), unfolded(square, to)]),
        }
    }
}

impl Story for CubeEscape {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(moment: &Moment<Self>) -> Text {
        let at = moment.state.frontier[0].at;
        text!("The machine is on {at} of the top.", "타임머신은 윗면의 {at}에 있습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { input, state: flight, .. } = *moment;
        let square = input.top.area;
        let mut floor =
            Tiles::new(Layout::Board, input.floor.area, |at| cell_of(input, flight, Place { face: Face::Floor, at }));
        for (number, anomaly) in (1..).zip(&input.anomalies) {
            floor.put(
                anomaly.at,
                Piece::new(Paint::Red, number).heading(anomaly.way).detail(format!("v{}", anomaly.period)),
            );
        }
        let mut cube = net(square, |place| cell_of(input, flight, place));
        for (way, column) in gaps(&input.floor, input.block) {
            let foot = Place { face: Face::Side(way), at: Pos::new(square.rows as i64, column) };
            cube[unfolded(square, foot)] = Cell::default().painted(Paint::Yellow);
        }
        draw_the_route(input, flight, &mut cube, &mut floor);
        let floor = Panel::new("board", text!("Floor, with the turn of arrival", "바닥과 도착하는 턴"), floor)
            .key(Key::Cell(Paint::Blue), text!("under the cube", "정육면체"))
            .key(Key::Cell(Paint::Green), text!("the exit", "탈출구"))
            .key(Key::Cell(Paint::Red), text!("taken by an anomaly", "이상 현상이 있는 칸"))
            .key(Key::Cell(Paint::Grey), text!("an obstacle", "장애물"))
            .key(Key::Role(Role::Active), text!("just reached", "새로 도착한 칸"))
            .key(Key::Arrow(Paint::Orange), text!("a quickest way", "가장 빠른 길"));
        let cube = Panel::new("net", text!("The cube unfolded, north upwards", "펼친 정육면체(위가 북쪽)"), cube)
            .key(Key::Wall, text!("the edge of the top", "윗면의 테두리"))
            .key(Key::Cell(Paint::Yellow), text!("the gap on the floor", "바닥으로 내려가는 칸"));
        Scene { variables: moment.variables(&[state::TURN]), panels: vec![floor, cube] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let tiles = net(Area::from_zero(2, 2), |Place { face, at }| {
            let short = match face {
                Face::Side(way) => way.name(),
                _ => name(face),
            };
            Cell::new(format!("{},{}", at.row, at.column)).named(short)
        });
        let title = text!(
            "A cube with M = 2, unfolded: each cell's row and column",
            "M = 2인 정육면체를 펼쳤을 때 각 칸의 행과 열"
        );
        vec![vec![Panel::new("net", title, tiles)]]
    }
}
