//! The mistakes that people make in dice-stamp.

use super::rules::{self, DiceStamp};
use crate::kit::board::Board;
use crate::kit::die::{Face, wrong_roll_entry};
use crate::kit::*;

pub const FAMILIES: &[Family<DiceStamp>] = &[wrong_roll_entry(|rules, typo| rules.rolls.mistype(typo))];

pub const MISTAKES: &[Mistake<DiceStamp>] = &[
    Mistake {
        id: "start-swapped",
        pitfall: Pitfall::Direction,
        title: Text::new("Takes x for the column and y for the row", "x와 y가 뒤바뀜"),
        says: Text::new(
            "x is read as the column and y as the row. In this problem x is the row.",
            "x를 열로, y를 행으로 읽습니다. 이 문제에서는 x가 행입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.start = |given| Pos::new(given.column, given.row)],
    },
    Mistake {
        id: "copies-top",
        pitfall: Pitfall::Condition,
        title: Text::new("Writes the top face into a cell of 0", "윗면을 칸에 복사함"),
        says: Text::new(
            "A cell of 0 takes the top face's number. In rule 3 it takes the bottom face's.",
            "0인 칸에 윗면에 적힌 수를 복사합니다. 규칙 3에서 칸에 복사하는 것은 아랫면에 적힌 수입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.copied = Face::Top],
    },
    Mistake {
        id: "copies-when-blocked",
        pitfall: Pitfall::Condition,
        title: Text::new("Trades with the cell on an ignored command", "무시할 명령에서도 복사함"),
        says: Text::new(
            "The die and its cell trade numbers even on a command that leads off the board. In rule 1 such a command does nothing.",
            "지도 밖으로 나가는 명령에서도 칸과 주사위가 수를 주고받습니다. 규칙 1에서 그런 명령은 아무 일도 하지 않습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.when_blocked.push(rules::trade)],
    },
    Mistake {
        id: "cell-not-cleared",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not set a cell to 0 after taking its number", "칸을 0으로 만들지 않음"),
        says: Text::new(
            "A cell keeps its number after giving it to the die. In rule 3 it becomes 0.",
            "칸에 적힌 수를 주사위에 복사한 뒤에도 칸에 그 수가 남습니다. 규칙 3에서 그 칸은 0이 됩니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.take_from_cell = |table| table.die.bottom = table.cell()],
    },
    Mistake {
        id: "rolls-when-blocked",
        pitfall: Pitfall::Condition,
        title: Text::new("Moves the faces on an ignored command", "무시할 명령에서도 굴림"),
        says: Text::new(
            "The faces roll even on a command that leads off the board. In rule 1 such a command does nothing.",
            "지도 밖으로 나가는 명령에서도 주사위의 면이 굴린 것처럼 바뀝니다. 규칙 1에서 그런 명령은 아무 일도 하지 않습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.when_blocked.insert(0, rules::roll)],
    },
    Mistake {
        id: "prints-when-blocked",
        pitfall: Pitfall::Reading,
        title: Text::new("Prints a line for an ignored command", "무시할 명령에서도 출력함"),
        says: Text::new(
            "The top face is printed even on a command that leads off the board. In rule 1 such a command prints nothing.",
            "지도 밖으로 나가는 명령에서도 윗면을 출력합니다. 규칙 1에서 그런 명령은 출력도 하지 않습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.when_blocked.push(rules::print)],
    },
    Mistake {
        id: "edge-off-by-one",
        pitfall: Pitfall::Bounds,
        title: Text::new("Allows one row or column too many", "범위 검사가 한 칸 어긋남"),
        says: Text::new(
            "The die is let onto row N or column M. Both count from 0, so those are off the board (rule 1).",
            "주사위가 N행이나 M열까지 나갑니다. 행과 열은 0부터 세므로 그곳은 지도 밖입니다(규칙 1).",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.is_on_board = is_within::<1, 1>,
            |rules| rules.is_on_board = is_within::<1, 0>,
            |rules| rules.is_on_board = is_within::<0, 1>,
        ],
    },
];

/// The die may roll onto so many rows and columns past the board's last.
fn is_within<const ROWS: usize, const COLUMNS: usize>(board: &Board, at: Pos) -> bool {
    Area::from_zero(board.rows + ROWS, board.columns + COLUMNS).contains(at)
}
