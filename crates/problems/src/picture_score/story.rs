//! The sentences and scenes of picture-score.

use super::rules::{PictureScore, block_of, grouping, rotated};
use super::state;
use crate::kit::*;

pub static ROTATE: Phase<PictureScore> = Phase {
    id: "rotate",
    name: Text::new("Rotate", "회전"),
    tell: |&Moment { state: canvas, .. }| {
        let top_row = spaced(&canvas.colours.cells[..canvas.colours.columns]);
        text!("After the rotation the top row is {top_row}.", "회전하고 나면 맨 위 행은 {top_row}입니다.")
    },
};

pub static SCORE: Phase<PictureScore> = Phase {
    id: "score",
    name: Text::new("Score", "점수 계산"),
    tell: |&Moment { state: canvas, events, .. }| {
        let score = canvas.scores.last().expect("it was scored");
        let total: i64 = canvas.scores.iter().sum();
        text!(
            "The picture has {groups} and scores {score}, which makes {total}.",
            "{groups}의 예술 점수는 {score}이고, 합은 {total}입니다.",
            groups = counted(events[0], ["group", "groups"], ["그룹", "개"])
        )
    },
};

impl Story for PictureScore {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(_: &Moment<Self>) -> Text {
        text!("The picture has not been scored yet.", "아직 점수를 계산하지 않았습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let colours = &moment.state.colours;
        let cell = |at| Cell::new(colours[at]).painted(Paint::of_number(colours[at] as usize));
        let mut tiles = Tiles::new(Layout::Board, colours.area, cell);
        let fences = if moment.is_in(&ROTATE) {
            tiles.fence(|at| block_of(colours.area, at));
            text!("between the cross and the blocks", "십자 모양과 정사각형의 경계")
        } else {
            if let Ok(grouping) = grouping(moment.rules, colours) {
                tiles.fence(|at| grouping.index[at]);
            }
            text!("between two groups", "그룹의 경계")
        };
        let board = Panel::new("board", text!("Picture", "그림"), tiles).key(Key::Wall, fences);
        Scene { variables: moment.variables(&[state::TOTAL]), panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let numbered = Grid { area: Area::from_one(5, 5), cells: (1..=25).collect() };
        let panel = |title, numbers: &Grid<i64>| {
            let paint = |at| if block_of(numbers.area, at).is_some() { Paint::Blue } else { Paint::Orange };
            let mut tiles = Tiles::new(Layout::Board, numbers.area, |at| Cell::new(numbers[at]).painted(paint(at)));
            tiles.fence(|at| block_of(numbers.area, at));
            Panel::new("board", title, tiles)
        };
        vec![vec![
            panel(text!("Numbered cells", "번호를 붙인 칸"), &numbered),
            panel(text!("After a rotation", "한 번 회전한 뒤"), &rotated(&PictureScore::RIGHT, &numbered)),
        ]]
    }
}
