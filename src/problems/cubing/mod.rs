//! cubing: the layers of a 3 x 3 x 3 cube are turned, and its top face is printed.
//!
//! A face's nine stickers are numbered in reading order, as they lie in this net:
//!
//! ```text
//!     U
//!   L F R B
//!     D
//! ```

mod mistakes;
mod shapes;
mod story;

use crate::kit::*;
use Face::{Back, Down, Front, Left, Right, Up};

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Cubing>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "cubing",
    number: 5373,
    title: Text::new("Turning a puzzle cube", "큐빙"),
    level: League::Platinum.rank(5),
    topics: &[Topic::Rotation],
    sibling: None,
    milliseconds: 1000,
    megabytes: 128,
    statement: &[statement!()],
    examples: ["1\n2\nR+ U-\n", "2\n1\nB-\n3\nF- D+ L-\n"],
    tests: shapes::TESTS,
    compact: Text::new("up down front back left right", "위 아래 앞 뒤 왼쪽 오른쪽"),
    state: &[
        ("case, move", "The case's number, from 1; the move as the input writes it, or null at step 0"),
        ("faces", "`U`, `D`, `F`, `B`, `L` and `R`: each three rows of three letters, as in the statement's net"),
    ],
};

const T: Field = Field::size("T", 1..=100, "number of cases", "테스트 케이스의 수");
const N: Field = Field::steps("n", 1..=1000, "number of moves in a case", "큐브를 돌린 횟수");
const MOVES: [&str; 12] = ["U+", "U-", "D+", "D-", "F+", "F-", "B+", "B-", "L+", "L-", "R+", "R-"];
const MOVE: Field = Field::word("move", &MOVES, "a face and a direction", "돌린 면과 방향");

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Up,
    Down,
    Front,
    Back,
    Left,
    Right,
}

const FACES: [Face; 6] = [Up, Down, Front, Back, Left, Right];

/// For each face, the four strips around it in the order in which `+` carries them, sticker onto sticker.
const STRIPS: [[(Face, [usize; 3]); 4]; 6] = [
    [(Front, [0, 1, 2]), (Left, [0, 1, 2]), (Back, [0, 1, 2]), (Right, [0, 1, 2])],
    [(Front, [6, 7, 8]), (Right, [6, 7, 8]), (Back, [6, 7, 8]), (Left, [6, 7, 8])],
    [(Up, [6, 7, 8]), (Right, [0, 3, 6]), (Down, [2, 1, 0]), (Left, [8, 5, 2])],
    [(Up, [2, 1, 0]), (Left, [0, 3, 6]), (Down, [6, 7, 8]), (Right, [8, 5, 2])],
    [(Up, [0, 3, 6]), (Front, [0, 3, 6]), (Down, [0, 3, 6]), (Back, [8, 5, 2])],
    [(Up, [8, 5, 2]), (Back, [0, 3, 6]), (Down, [8, 5, 2]), (Front, [8, 5, 2])],
];
/// A face's own stickers, clockwise.
const RIM: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];

type Stickers = [[u8; 9]; 6];

const SOLVED: Stickers = [[b'w'; 9], [b'y'; 9], [b'r'; 9], [b'o'; 9], [b'g'; 9], [b'b'; 9]];

#[derive(Clone, Copy)]
struct Move {
    face: Face,
    is_clockwise: bool,
    /// From 1.
    case: usize,
    ends_case: bool,
}

impl Format for Cubing {
    fn read(form: &mut Form) -> Result<Vec<Move>> {
        form.size(T)?;
        let cases = form.lines(T, |form, index| {
            let count = form.size(N)?;
            let codes = form.list(N, |form| form.size(MOVE))?;
            let read = move |(number, code): (usize, usize)| Move {
                face: FACES[code / 2],
                is_clockwise: code % 2 == 0,
                case: index + 1,
                ends_case: number == count,
            };
            Ok((1..).zip(codes).map(read))
        })?;
        Ok(cases.into_iter().flatten().collect())
    }
}

#[derive(Clone)]
struct Cube3 {
    stickers: Stickers,
    case: usize,
}

struct Cubing {
    resets: bool,
    /// The faces whose clockwise is judged from the other side of the cube.
    seen_from_behind: &'static [Face],
    /// Whether `-` is made of three `+`, which matters only if those are faulty.
    repeats_plus: bool,
    /// A move, and the one of its strips that is written backwards.
    backward_strip: Option<(Face, bool, usize)>,
    turns_own_stickers: bool,
    rows: [usize; 3],
    separator: &'static str,
}

impl Rules for Cubing {
    type Input = Vec<Move>;
    type State = Cube3;
    type Action = Move;
    /// Whether the layer went clockwise.
    type Event = bool;

    const RIGHT: Self = Self {
        resets: true,
        seen_from_behind: &[],
        repeats_plus: false,
        backward_strip: None,
        turns_own_stickers: true,
        rows: [0, 1, 2],
        separator: "",
    };

    fn start(&self, _: &Vec<Move>) -> Cube3 {
        Cube3 { stickers: SOLVED, case: 1 }
    }

    fn step(&self, _: &Vec<Move>, cube: &mut Cube3, turn: Move, log: &mut Log<Self>) -> Ran {
        if turn.case != cube.case {
            log.phase(&story::RESET, cube);
            *cube = Cube3 { stickers: if self.resets { SOLVED } else { cube.stickers }, case: turn.case };
        }
        log.phase(&story::TURN, cube);
        let is_clockwise = turn.is_clockwise != self.seen_from_behind.contains(&turn.face);
        let (times, way) = if !is_clockwise && self.repeats_plus { (3, true) } else { (1, is_clockwise) };
        (0..times).for_each(|_| self.turn(&mut cube.stickers, turn.face, way));
        log.event(|| is_clockwise);
        if turn.ends_case {
            self.top(&cube.stickers).iter().for_each(|row| log.print(row));
        }
        Ok(())
    }
}

impl Cubing {
    fn turn(&self, stickers: &mut Stickers, face: Face, is_clockwise: bool) {
        let (before, strips) = (*stickers, STRIPS[face as usize]);
        let quarters = if is_clockwise { 1 } else { 3 };
        for (index, (from, mut places)) in strips.into_iter().enumerate() {
            let (to, targets) = strips[(index + quarters) % 4];
            if self.backward_strip == Some((face, is_clockwise, index)) {
                places.reverse();
            }
            for (place, target) in places.into_iter().zip(targets) {
                stickers[to as usize][target] = before[from as usize][place];
            }
        }
        if self.turns_own_stickers {
            for (index, place) in RIM.into_iter().enumerate() {
                stickers[face as usize][RIM[(index + 2 * quarters) % 8]] = before[face as usize][place];
            }
        }
    }

    fn top(&self, stickers: &Stickers) -> [String; 3] {
        self.rows.map(|row| {
            [0, 1, 2].map(|at| char::from(stickers[Up as usize][3 * row + at]).to_string()).join(self.separator)
        })
    }
}

impl Simulation for Cubing {
    fn actions(moves: &Vec<Move>) -> impl Iterator<Item = Move> {
        moves.iter().copied()
    }

    fn answer(&self, _: &Vec<Move>, _: &Cube3) -> String {
        String::new()
    }
}
