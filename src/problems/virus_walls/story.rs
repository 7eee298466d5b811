//! The sentences and scenes of virus-walls.

use super::{EMPTY, VIRUS, VirusWalls, WALL};
use crate::kit::*;

pub static BUILD: Phase<VirusWalls> = Phase {
    id: "build",
    name: Text::new("Build", "벽 세우기"),
    tell: |&Moment { state: trial, .. }| {
        let (number, at) = (trial.built.len(), trial.latest.expect("a wall was built"));
        text!("New wall {number} goes on {at}.", "{number}번째 벽을 {at} 칸에 세웁니다.")
    },
};

pub static SPREAD: Phase<VirusWalls> = Phase {
    id: "spread",
    name: Text::new("Spread", "바이러스 확산"),
    tell: |&Moment { rules, input: lab, state: trial, .. }| {
        let spread = match (lab.empty & trial.infected.unwrap_or_default()).len() {
            0 => text!("The virus reaches no empty cell.", "바이러스가 어느 빈칸으로도 퍼지지 못합니다."),
            count => text!(
                "The virus spreads to {cells} and can go no further.",
                "바이러스가 {cells}에 퍼지고, 더는 퍼질 곳이 없습니다.",
                cells = counted(count, ["empty cell", "empty cells"], ["빈칸", "개"])
            ),
        };
        let safe = (rules.safe_area)(lab, trial);
        text!("{spread} The safe area is {safe}.", "{spread} 안전 영역의 크기는 {safe}입니다.", spread = spread)
    },
};

fn codes(&Moment { input: lab, state: trial, .. }: &Moment<VirusWalls>) -> Grid<i64> {
    Grid::from_fn(lab.area, |at| match at {
        _ if (lab.walls | trial.built).has(at) => WALL,
        _ if trial.empty(lab).has(at) => EMPTY,
        _ => VIRUS,
    })
}

impl Story for VirusWalls {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;

    fn opening(&Moment { input: lab, .. }: &Moment<Self>) -> Text {
        let (viruses, empty) = (lab.viruses.len(), lab.empty.len());
        text!(
            "The lab has {viruses} viruses and {empty} empty cells.",
            "연구소에 바이러스 {viruses}개와 빈칸 {empty}개가 있습니다."
        )
    }

    fn scene(&Moment { input: lab, state: trial, .. }: &Moment<Self>) -> Scene {
        let mut tiles = Tiles::new(Layout::Board, lab.area, |at| match trial.infected {
            _ if trial.built.has(at) => Cell::new("#").painted(Paint::Blue),
            _ if lab.walls.has(at) => Cell::new("#").painted(Paint::Black),
            Some(infected) if (infected | lab.viruses).has(at) => Cell::default().painted(Paint::Red),
            Some(_) => Cell::default().painted(Paint::Green),
            None => Cell::default(),
        });
        (lab.viruses - trial.built).for_each(|at| tiles[at].pieces.push(Piece::new(Paint::Red, "V")));
        let panel = Panel::new("board", Text::new("Lab", "연구소"), tiles)
            .key(Key::Piece(Paint::Red), Text::new("a virus", "바이러스"))
            .key(Key::Cell(Paint::Black), Text::new("a wall", "벽"))
            .key(Key::Cell(Paint::Blue), Text::new("a new wall", "새로 세운 벽"))
            .key(Key::Cell(Paint::Red), Text::new("infected", "바이러스가 퍼진 칸"))
            .key(Key::Cell(Paint::Green), Text::new("safe", "안전 영역"));
        let variables = vec![
            Variable::new("empty", Text::new("empty cells", "남은 빈칸"), trial.empty(lab).len()),
            Variable::new("walls", Text::new("new walls", "세운 벽"), trial.built.len()),
        ];
        Scene { variables, panels: vec![panel] }
    }

    fn state(moment: &Moment<Self>) -> Value {
        let (walls, empty) = (moment.state.built.collect::<Vec<_>>(), moment.state.empty(moment.input).len());
        json!({"board": codes(moment), "walls": walls, "empty": empty})
    }

    fn compact(moment: &Moment<Self>) -> String {
        format!("{} {}", moment.state.empty(moment.input).len(), spaced(codes(moment).cells))
    }
}
