//! The mistakes that people make in cubing.

use super::input::Face::{self, Back, Down, Left};
use super::input::{FACES, Move};
use super::rules::{self, Cubing, Strip};
use super::story;
use crate::kit::*;

pub const MISTAKES: &[Mistake<Cubing>] = &[
    Mistake {
        id: "spaces-between-letters",
        pitfall: Pitfall::Reading,
        title: Text::new("Prints spaces between the letters of a row", "글자 사이에 공백을 출력함"),
        says: Text::new(
            "The letters are right, but have spaces between them. A row is one word.",
            "글자는 맞지만 사이에 공백이 있습니다. 한 줄의 세 글자는 붙여서 출력합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.write_row = |colours| spaced(rules::write_row(colours).chars())],
    },
    Mistake {
        id: "face-not-turned",
        pitfall: Pitfall::Direction,
        title: Text::new("Moves the strips, but not the face's own stickers", "돌린 면 자체는 회전시키지 않음"),
        says: Text::new(
            "Only the twelve stickers around a face move. In rule 1 the face's own nine turn too.",
            "면 둘레의 열두 칸만 움직입니다. 규칙 1에서는 그 면의 아홉 칸도 함께 회전합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.turn_face = |_, _| ()],
    },
    Mistake {
        id: "seen-from-behind",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns D, B or L the wrong way", "D, B, L 가운데 반대로 회전하는 면이 있음"),
        says: Text::new(
            "The down, back or left face turns the wrong way. In rule 2 clockwise is for someone who looks straight at that face.",
            "아랫면, 뒷면, 왼쪽 면 가운데 반대로 회전하는 면이 있습니다. 규칙 2의 시계 방향은 그 면을 마주 보았을 때가 기준입니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.is_clockwise = |turn| seen_from_behind(turn, &[Down]),
            |rules| rules.is_clockwise = |turn| seen_from_behind(turn, &[Back]),
            |rules| rules.is_clockwise = |turn| seen_from_behind(turn, &[Left]),
            |rules| rules.is_clockwise = |turn| seen_from_behind(turn, &[Down, Back]),
            |rules| rules.is_clockwise = |turn| seen_from_behind(turn, &[Down, Back, Left]),
        ],
    },
    Mistake {
        id: "cube-not-reset",
        pitfall: Pitfall::Leftover,
        title: Text::new("Keeps the cube from case to case", "케이스마다 큐브를 초기화하지 않음"),
        says: Text::new(
            "A case goes on from where the last one ended. Each begins with a solved cube.",
            "앞 케이스가 끝난 상태에서 이어서 돌립니다. 케이스마다 다 맞춰진 큐브에서 시작합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.begin_case = |cube, log| log.phase(&story::CARRY_ON, cube)],
    },
    Mistake {
        id: "top-upside-down",
        pitfall: Pitfall::Reading,
        title: Text::new("Prints the row at the front first", "윗면의 위아래를 뒤집어 출력함"),
        says: Text::new(
            "The row that touches the front face comes first. The first row touches the back face.",
            "앞면과 닿은 줄을 먼저 출력합니다. 첫 줄은 뒷면과 닿은 줄입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.printed_rows = [2, 1, 0]],
    },
];

pub const FAMILIES: &[Family<Cubing>] = &[Family {
    id: "strip-backwards",
    pitfall: Pitfall::Direction,
    title: Text::new("Copies one strip of one move in the wrong order", "한 회전에서 줄 하나를 거꾸로 복사함"),
    says: Text::new(
        "In one of the moves, one strip of three stickers arrives backwards. A layer turns as a solid (rule 1); the replay shows where.",
        "어느 한 회전에서 세 칸짜리 줄 하나가 거꾸로 옮겨집니다. 한 층은 통째로 회전합니다(규칙 1). 어느 줄인지는 다시 보기에서 확인할 수 있습니다.",
    ),
    rules: &[1],
    // Six faces and four strips: in `+`, in `-`, or in a `+` that also serves for `-`.
    count: 6 * 4 * 3,
    form: copy_a_strip_backwards,
}];

fn seen_from_behind(turn: Move, faces: &[Face]) -> bool {
    rules::is_clockwise(turn) != faces.contains(&turn.face)
}

fn copy_a_strip_backwards(rules: &mut Cubing, form: usize) {
    let border = &mut rules.borders[form % FACES.len()];
    let strip = form / FACES.len() % 4;
    match form / FACES.len() / 4 {
        0 => read_backwards(&mut border.clockwise[strip]),
        1 => read_backwards(&mut border.counter_clockwise[strip]),
        _ => {
            read_backwards(&mut border.clockwise[strip]);
            // In three `+`, the faulty copy is met by that strip and by the two that come behind it.
            for behind in 0..3 {
                read_backwards(&mut border.counter_clockwise[(strip + 4 - behind) % 4]);
            }
        }
    }
}

fn read_backwards(((_, sources), _): &mut (Strip, Strip)) {
    sources.reverse();
}
