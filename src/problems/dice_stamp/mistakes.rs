//! The mistakes that people make in dice-stamp.

use super::rules::{Event, Rules, Table};
use crate::mechanics::board::Board;
use crate::mechanics::die::Face;
use crate::mechanics::heading::{Heading, Position};
use crate::problems::catalogue::Entry;
use crate::text::Text;

pub static CATALOGUE: &[Entry<dyn Rules>] = &[
    Entry::new(
        "start-swapped",
        &[&StartSwapped],
        Text::new(
            "x is read as the column and y as the row. In this problem x is the row.",
            "x를 열로, y를 행으로 읽습니다. 이 문제에서는 x가 행입니다.",
        ),
    ),
    Entry::new(
        "copies-top",
        &[&CopiesTop],
        Text::new(
            "A cell of 0 takes the top face's number. In rule 3 it takes the bottom face's.",
            "0인 칸에 윗면의 수를 적습니다. 규칙 3에서 칸에 적는 것은 아랫면의 수입니다.",
        ),
    ),
    Entry::new(
        "copies-when-blocked",
        &[&CopiesWhenBlocked],
        Text::new(
            "The die and its cell trade numbers even on a command that leads off the board. In rule 1 such a command does nothing.",
            "지도 밖으로 나가는 명령에서도 칸과 주사위가 수를 주고받습니다. 규칙 1에서 그런 명령은 아무 일도 하지 않습니다.",
        ),
    ),
    Entry::new(
        "cell-not-cleared",
        &[&CellNotCleared],
        Text::new(
            "A cell keeps its number after giving it to the die. In rule 3 it becomes 0.",
            "칸의 수를 주사위에 적은 뒤에도 칸에 그 수가 남습니다. 규칙 3에서 그 칸은 0이 됩니다.",
        ),
    ),
    Entry::new(
        "rolls-when-blocked",
        &[&RollsWhenBlocked],
        Text::new(
            "The faces roll even on a command that leads off the board. In rule 1 such a command does nothing.",
            "지도 밖으로 나가는 명령에서도 주사위의 면이 돌아갑니다. 규칙 1에서 그런 명령은 아무 일도 하지 않습니다.",
        ),
    ),
    Entry::new(
        "prints-when-blocked",
        &[&PrintsWhenBlocked],
        Text::new(
            "The top face is printed even on a command that leads off the board. In rule 1 such a command prints nothing.",
            "지도 밖으로 나가는 명령에서도 윗면을 출력합니다. 규칙 1에서 그런 명령은 출력도 하지 않습니다.",
        ),
    ),
    Entry::new(
        "edge-off-by-one",
        &[&Oversized { rows: 1, columns: 1 }, &Oversized { rows: 1, columns: 0 }, &Oversized { rows: 0, columns: 1 }],
        Text::new(
            "The die is let onto row N or column M. Both count from 0, so those are off the board (rule 1).",
            "주사위가 N행이나 M열까지 나갑니다. 행과 열은 0부터 세므로 그곳은 지도 밖입니다(규칙 1).",
        ),
    ),
];

struct StartSwapped;

impl Rules for StartSwapped {
    fn start(&self, given: Position) -> Position {
        Position { row: given.column, column: given.row }
    }
}

struct CopiesTop;

impl Rules for CopiesTop {
    fn copied_face(&self) -> Face {
        Face::Top
    }
}

struct CopiesWhenBlocked;

impl Rules for CopiesWhenBlocked {
    fn blocked(&self, table: &mut Table, _heading: Heading) -> Event {
        Event { exchange: Some(self.exchange(table)), ..Event::default() }
    }
}

struct CellNotCleared;

impl Rules for CellNotCleared {
    fn left_in_cell(&self, number: u8) -> u8 {
        number
    }
}

struct RollsWhenBlocked;

impl Rules for RollsWhenBlocked {
    fn blocked(&self, table: &mut Table, heading: Heading) -> Event {
        table.die = table.die.rolled(heading);
        Event { rolled: true, ..Event::default() }
    }
}

struct PrintsWhenBlocked;

impl Rules for PrintsWhenBlocked {
    fn blocked(&self, table: &mut Table, _heading: Heading) -> Event {
        Event { printed: Some(table.die.top), ..Event::default() }
    }
}

struct Oversized {
    rows: i64,
    columns: i64,
}

impl Rules for Oversized {
    fn is_on_board(&self, board: &Board, at: Position) -> bool {
        (0..board.rows as i64 + self.rows).contains(&at.row)
            && (0..board.columns as i64 + self.columns).contains(&at.column)
    }
}

#[cfg(test)]
mod tests {
    use crate::problems::catalogue::assert_wrong_answers;

    #[test]
    fn mistakes_give_the_wrong_answers_that_learners_get() {
        assert_wrong_answers(
            "dice-stamp",
            &[
                ("start-swapped", "1 2 0 1 1/1 0/2", ""),
                ("copies-top", "2 3 0 1 8/1 0 5/0 4 7/1 4 2 2 3 4 1 1", "7"),
                ("cell-not-cleared", "2 3 1 0 8/6 4 6/0 1 3/3 4 1 3 3 2 1 1", "6"),
                ("rolls-when-blocked", "1 3 0 1 4/3 0 0/2 2 1 1", "0"),
                ("prints-when-blocked", "1 1 0 0 1/0/1", "0"),
                ("edge-off-by-one", "1 1 0 0 1/0/4", "0"),
            ],
        );
    }
}
