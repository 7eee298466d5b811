//! The sentences and scenes of virus-start.

use super::input::{EMPTY, VIRUS, WALL};
use super::rules::{Deed, NEVER, VirusStart};
use super::state::{self, seconds, times};
use crate::kit::*;

pub static ACTIVATE: Phase<VirusStart> = Phase {
    id: "activate",
    name: Text::new("Activate", "활성화"),
    tell: |moment| {
        let at = moment.state.chosen.last().expect("one was chosen");
        text!("The virus on {at} is activated.", "{at} 칸의 바이러스를 활성 상태로 바꿉니다.")
    },
};

pub static SPREAD: Phase<VirusStart> = Phase {
    id: "spread",
    name: Text::new("Spread", "바이러스 확산"),
    tell: |moment| {
        let lab = moment.input;
        let times = times(moment);
        let seconds = seconds(moment).expect("it has spread");
        let empty_left = lab.area.positions().filter(|&at| lab.codes[at] == EMPTY && times[at] == NEVER).count();
        let last = last_cells(moment).next();
        let filling = match last {
            _ if lab.empty.is_empty() => text!("There is no empty cell to fill.", "퍼뜨릴 빈칸이 없습니다."),
            Some(at) if empty_left == 0 => {
                let time = times[at];
                text!(
                    "The virus spreads, and reaches the last empty cell, {at}, at second {time}.",
                    "바이러스가 퍼져서 {time}초에 마지막 빈칸인 {at} 칸에 닿습니다."
                )
            }
            _ => text!(
                "The spread ends, and leaves {cells}.",
                "확산이 끝났지만 {cells}가 남습니다.",
                cells = counted(empty_left, ["empty cell", "empty cells"], ["빈칸", "개"])
            ),
        };
        let remark = if seconds > last.map_or(0, |at| times[at]) {
            text!(
                " Dormant viruses keep the clock going until {seconds}.",
                " 비활성 바이러스 때문에 {seconds}초까지 셉니다."
            )
        } else if lab.viruses.iter().any(|&at| times[at] == NEVER || times[at] > seconds.max(moment.rules.first_second))
        {
            text!(" Not every virus is awake by then.", " 그때까지 활성화되지 않은 바이러스도 있습니다.")
        } else {
            Text::default()
        };
        Text::join(&[filling, remark], "")
    },
};

pub fn recount(deeds: &[Deed]) -> Text {
    let cell = |deed: &Deed| if let Deed::Activate(virus) = deed { Some(virus.to_string()) } else { None };
    let cells = deeds.iter().filter_map(cell).collect::<Vec<_>>().join(", ");
    text!("activate {cells}, counting from 0.", "{cells} 칸의 바이러스를 활성화합니다(행과 열은 0부터).")
}

/// The empty cells that are reached last.
fn last_cells(moment: &Moment<VirusStart>) -> impl Iterator<Item = Pos> {
    let lab = moment.input;
    let times = times(moment);
    let empty = || lab.area.positions().filter(|&at| lab.codes[at] == EMPTY);
    let latest = empty().map(|at| times[at]).max().filter(|&time| time != NEVER);
    empty().filter(move |&at| Some(times[at]) == latest)
}

impl Story for VirusStart {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(&Moment { input: lab, .. }: &Moment<Self>) -> Text {
        let count = lab.to_activate;
        text!(
            "The lab has {cells} and {viruses}, of which {count} must be activated.",
            "연구소에 {cells}와 {viruses}가 있고, 그 가운데 {count}개를 활성화해야 합니다.",
            cells = counted(lab.empty.len(), ["empty cell", "empty cells"], ["빈칸", "개"]),
            viruses = counted(lab.viruses.len(), ["dormant virus", "dormant viruses"], ["비활성 바이러스", "개"])
        )
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let lab = moment.input;
        let times = times(moment);
        let seconds = seconds(moment);
        let mut tiles = Tiles::new(Layout::Board, lab.area, |at| match (lab.codes[at], times[at]) {
            (WALL, _) => Cell::new("#").painted(Paint::Black),
            (_, NEVER) => Cell::default(),
            (_, time) => Cell::new(time).shaded(time.into(), seconds.unwrap_or(0).into()),
        });
        for at in lab.area.positions().filter(|&at| lab.codes[at] == VIRUS) {
            if moment.state.chosen.contains(&at) {
                tiles[at] = Cell { pieces: vec![Piece::new(Paint::Red, "V")], ..Cell::default() };
            } else {
                tiles[at].pieces.push(Piece::new(Paint::Blue, "v"));
            }
        }
        tiles.mark(Role::Counted, last_cells(moment));
        if moment.is_in(&ACTIVATE) {
            tiles.mark(Role::Active, moment.state.chosen.last().copied());
        }
        let panel = Panel::new("board", Text::new("Lab", "연구소"), tiles)
            .key(Key::Piece(Paint::Red), Text::new("active from the start", "처음에 활성화한 바이러스"))
            .key(Key::Piece(Paint::Blue), Text::new("dormant at the start", "처음에 비활성인 바이러스"))
            .key(Key::Shade, Text::new("the second at which a cell is reached", "바이러스가 닿는 시각"))
            .key(Key::Role(Role::Counted), Text::new("the last empty cell", "마지막 빈칸"))
            .key(Key::Cell(Paint::Black), Text::new("a wall", "벽"));
        let variables = moment.variables(&[state::CLOCK, state::ACTIVATED]);
        Scene { variables, panels: vec![panel] }
    }
}
