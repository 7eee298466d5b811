//! The sentences and scenes of tornado.

use super::{Desert, Event, SHARES, Tornado};
use crate::kit::*;
use crate::scene::window;

/// A larger grid is shown through a window of this many rows and columns.
const LARGEST_SIDE: usize = 12;
/// The state holds the grid up to this side, so that a learner's can be compared. A trace grows as N^4 with it.
const LARGEST_TRACED_SIDE: usize = 15;

pub static SCATTER: Phase<Tornado> = Phase {
    id: "scatter",
    name: Text::new("Scatter", "모래 날리기"),
    tell: |moment| {
        let Desert { at, heading, sand, .. } = moment.state;
        let lost: i64 = landings(moment).filter(|&(at, _)| !sand.contains(at)).map(|(_, amount)| amount).sum();
        let outcome = match (moment.events.first(), lost) {
            (Some(Event::Lifted(0)), _) => text!("No sand is there.", "그 칸에는 모래가 없습니다."),
            (Some(Event::Lifted(whole)), _) => text!(
                "It scatters the {whole} there, and the sand lost grows by {lost}.",
                "그 칸의 모래가 {whole}만큼 흩날리고, 밖으로 나간 모래는 {lost}만큼 늘어납니다."
            ),
            _ => text!("It scatters nothing.", "모래를 날리지 않습니다."),
        };
        text!(
            "The tornado is on {at}, blowing {way}. {outcome}",
            "토네이도가 {at} 칸으로 이동해 {way}을 향합니다. {outcome}",
            way = heading.name_on_screen(),
            outcome = outcome
        )
    },
};

fn landings(moment: &Moment<Tornado>) -> impl Iterator<Item = (Pos, i64)> {
    moment.events.iter().filter_map(|event| match *event {
        Event::Landed(at, amount) if amount > 0 => Some((at, amount)),
        _ => None,
    })
}

/// All that sand can reach from `at`.
fn reach(at: Pos) -> Area {
    Area { rows: 5, columns: 5, first: at.shifted((-2, -2)) }
}

fn grid_panel(moment: &Moment<Tornado>) -> Panel {
    let Desert { sand, at, heading, .. } = moment.state;
    // The window jumps by several cells, so that the grid does not slide at every step.
    let [rows, columns] =
        [at.row, at.column].map(|index| window((index as usize - 1) / 7 * 7 + 3, LARGEST_SIDE, sand.rows));
    let area =
        Area { rows: rows.len(), columns: columns.len(), first: Pos::from_indices(rows.start + 1, columns.start + 1) };
    let mut tiles = Tiles::new(Layout::Board, area, |at| Cell::new(sand[at]).shaded(sand[at], 2000));
    for one in area.positions() {
        let follows = |&other: &Pos| spiral::number(sand.area, one).abs_diff(spiral::number(sand.area, other)) == 1;
        let joined = one.neighbours().into_iter().filter(|&other| sand.contains(other)).filter(follows);
        joined.for_each(|other| tiles.trace(Paint::Grey, [one, other]));
    }
    tiles.mark(Role::Changed, landings(moment).map(|(at, _)| at).filter(|&at| area.contains(at)));
    tiles[*at].value.retain(|_| sand[*at] > 0);
    tiles[*at].pieces.push(Piece::new(Paint::Blue, "T").heading(*heading));
    let side = sand.rows;
    let title = if area == sand.area {
        text!("Grid", "격자")
    } else {
        text!("Grid (a window on {side} x {side})", "격자({side} x {side} 가운데 일부)")
    };
    Panel::new("board", title, tiles)
        .key(Key::Piece(Paint::Blue), Text::new("the tornado", "토네이도"))
        .key(Key::Path(Paint::Grey), Text::new("its spiral", "이동 경로"))
        .key(Key::Shade, Text::new("sand", "모래"))
        .key(Key::Role(Role::Changed), Text::new("gained sand", "모래가 늘어난 칸"))
}

fn shares_panel(moment: &Moment<Tornado>) -> Panel {
    let Desert { sand, at, heading, .. } = moment.state;
    let mut amounts = Grid::filled(reach(*at), 0);
    landings(moment).for_each(|(at, amount)| amounts[at] += amount);
    let mut tiles = Tiles::new(Layout::Net, amounts.area, |at| {
        let cell = if amounts[at] > 0 { Cell::new(amounts[at]) } else { Cell::default() };
        cell.painted((!sand.contains(at)).then_some(Paint::Grey))
    });
    tiles[*at].pieces.push(Piece::new(Paint::Blue, "T").heading(*heading));
    Panel::new("shares", Text::new("Where the sand went", "모래가 날아간 곳"), tiles)
        .key(Key::Cell(Paint::Grey), Text::new("off the grid", "격자 밖"))
}

impl Story for Tornado {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const FAMILIES: &[Family<Self>] = super::mistakes::FAMILIES;

    fn opening(moment: &Moment<Self>) -> Text {
        let at = moment.state.at;
        text!("The tornado starts on the centre, {at}.", "토네이도는 가운데 칸 {at}에서 출발합니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let variables = vec![Variable::new("lost", Text::new("sand lost", "밖으로 나간 모래"), moment.state.lost)];
        Scene { variables, panels: vec![grid_panel(moment), shares_panel(moment)] }
    }

    fn state(&Moment { state: Desert { sand, at, lost, .. }, .. }: &Moment<Self>) -> Value {
        let near = Grid::from_fn(reach(*at), |at| sand.get(at));
        let whole = if sand.rows <= LARGEST_TRACED_SIDE { json!(sand) } else { json!([]) };
        json!({"row": at.row, "column": at.column, "near": near, "sand": whole, "lost": lost})
    }

    fn compact(&Moment { state: Desert { at, lost, .. }, .. }: &Moment<Self>) -> String {
        format!("{} {} {lost}", at.row, at.column)
    }

    fn figures() -> Vec<Vec<Panel>> {
        let (area, middle) = (Area::from_one(5, 5), Pos::new(3, 3));
        let mut order = Tiles::new(Layout::Board, area, |at| Cell::new(spiral::number(area, at)));
        order.trace(Paint::Grey, spiral::cells(area));
        let mut shares = Tiles::new(Layout::Net, area, |_| Cell::default());
        for share in SHARES {
            shares[share.target(middle, Way4::West)] = Cell::new(format!("{}%", share.percent));
        }
        for (ahead, name) in [(-1, "x"), (0, "y"), (1, "a")] {
            shares[middle.moved(Way4::West, ahead)] = Cell::new(name);
        }
        vec![
            vec![Panel::new("spiral", text!("The order of the cells for N = 5", "N = 5일 때 지나는 순서"), order)],
            vec![Panel::new(
                "shares",
                text!("A move to the left, from x to y", "x에서 y로, 왼쪽으로 이동할 때"),
                shares,
            )],
        ]
    }
}
