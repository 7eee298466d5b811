//! The sentences and scenes of cubing.

use super::Face::{self, Back, Down, Front, Left, Right, Up};
use super::{Cubing, FACES, MOVES, Move, SOLVED, STRIPS, Stickers};
use crate::kit::*;

pub static RESET: Phase<Cubing> = Phase {
    id: "reset",
    name: Text::new("New case", "새 테스트 케이스"),
    tell: |moment| match (moment.state.case, moment.rules.resets) {
        (case, true) => {
            text!("Case {case} begins with a solved cube.", "{case}번 케이스는 다 맞춰진 큐브에서 시작합니다.")
        }
        (case, false) => text!(
            "Case {case} begins with the cube as it was left.",
            "{case}번 케이스가 앞 케이스의 큐브에서 시작합니다."
        ),
    },
};

pub static TURN: Phase<Cubing> = Phase { id: "turn", name: Text::new("Turn", "회전"), tell: tell_turn };

fn tell_turn(moment: &Moment<Cubing>) -> Text {
    let (turn, is_clockwise) = (moment.action.expect("a step has a move"), moment.events[0]);
    let order = if is_clockwise { [0, 1, 2, 3, 0] } else { [0, 3, 2, 1, 0] };
    let path = order.map(|index| letter(STRIPS[turn.face as usize][index].0)).join(" > ");
    let way =
        if is_clockwise { text!("clockwise", "시계 방향") } else { text!("counter-clockwise", "반시계 방향") };
    let (word, top) = (word(turn), moment.rules.top(&moment.state.stickers).join(" / "));
    let turning = text!(
        "{word} turns the {face} face {way}, and the strips around it go {path}.",
        "{word}: {face}면이 {way}으로 회전하고, 둘레의 줄은 {path} 순서로 이동합니다.",
        face = name(turn.face),
        way = way
    );
    let printing =
        text!("The case ends, and its up face is printed: {top}.", "케이스가 끝났습니다. 출력하는 윗면은 {top}입니다.");
    if turn.ends_case { Text::join(&[turning, printing], " ") } else { turning }
}

fn word(turn: Move) -> &'static str {
    MOVES[2 * turn.face as usize + usize::from(!turn.is_clockwise)]
}

fn letter(face: Face) -> &'static str {
    &MOVES[2 * face as usize][..1]
}

fn name(face: Face) -> Text {
    let (en, ko) =
        [("up", "윗"), ("down", "아랫"), ("front", "앞"), ("back", "뒷"), ("left", "왼쪽 "), ("right", "오른쪽 ")]
            [face as usize];
    Text::new(en, ko)
}

fn sticker(colour: u8) -> Cell {
    let paints = [Paint::White, Paint::Yellow, Paint::Red, Paint::Orange, Paint::Green, Paint::Blue];
    Cell::new(char::from(colour)).painted(SOLVED.iter().position(|face| face[0] == colour).map(|face| paints[face]))
}

fn place(face: Face, sticker: usize) -> Pos {
    let (row, column) = [(0, 3), (6, 3), (3, 3), (3, 9), (3, 0), (3, 6)][face as usize];
    Pos::from_indices(row + sticker / 3, column + sticker % 3)
}

/// A face's middle never moves, so it carries the face's letter.
fn net(stickers: &Stickers) -> Tiles {
    let mut net = Tiles::gaps(Layout::Net, Area::from_zero(9, 12));
    for face in FACES {
        (0..9).for_each(|index| net[place(face, index)] = sticker(stickers[face as usize][index]));
        net[place(face, 4)].value = letter(face).to_owned();
    }
    net
}

impl Story for Cubing {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const FAMILIES: &[Family<Self>] = super::mistakes::FAMILIES;

    fn opening(_: &Moment<Self>) -> Text {
        text!("The cube is solved.", "큐브는 다 맞춰져 있습니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let stickers = &moment.state.stickers;
        let mut net = net(stickers);
        if let Some(turn) = moment.action.filter(|_| moment.is_in(&TURN)) {
            let strips =
                STRIPS[turn.face as usize].into_iter().flat_map(|(face, strip)| strip.map(|at| place(face, at)));
            net.mark(Role::Changed, strips.chain((0..9).map(|at| place(turn.face, at))));
        }
        let faces = [Up, Down, Back, Front, Right, Left].map(|face| stickers[face as usize].map(sticker).into());
        let panels = vec![
            Panel::new("net", Text::new("Unfolded", "전개도"), net)
                .key(Key::Role(Role::Changed), text!("turned", "회전한 칸")),
            Panel::new("cube", Text::new("Up, front and right", "윗면, 앞면, 오른쪽 면"), Cube { faces, rolled: None }),
        ];
        let variables = vec![
            Variable::new("top", Text::new("up face", "윗면"), moment.rules.top(stickers).join(" / ")),
            Variable::new("case", Text::new("case", "케이스"), moment.state.case),
        ];
        Scene { variables, panels }
    }

    fn state(moment: &Moment<Self>) -> Value {
        let rows =
            |face: Face| moment.state.stickers[face as usize].chunks(3).map(String::from_utf8_lossy).collect::<Value>();
        let faces: Value = FACES.into_iter().map(|face| (letter(face), rows(face))).collect();
        json!({"case": moment.state.case, "move": moment.action.map(word), "faces": faces})
    }

    fn compact(moment: &Moment<Self>) -> String {
        spaced(moment.state.stickers.iter().map(|face| String::from_utf8_lossy(face)))
    }

    fn figures() -> Vec<Vec<Panel>> {
        let mut turned = SOLVED;
        Self::RIGHT.turn(&mut turned, Front, true);
        let (before, after) = (text!("Solved", "처음"), text!("After F+", "F+ 회전 후"));
        vec![vec![Panel::new("before", before, net(&SOLVED)), Panel::new("after", after, net(&turned))]]
    }
}
