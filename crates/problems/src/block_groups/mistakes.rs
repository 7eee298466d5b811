//! The mistakes that people make in block-groups.

use super::input::{BLACK, Blocks, Input, RAINBOW};
use super::rules::{self, BlockGroups, Game, Group, Rank};
use super::story;
use crate::kit::slips::visited_never_reset;
use crate::kit::*;

pub const MISTAKES: &[Mistake<BlockGroups>] = &[
    Mistake {
        id: "no-rainbow-tie-break",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Does not compare the numbers of rainbow blocks", "무지개 블록의 수를 비교하지 않음"),
        says: Text::new(
            "Groups of one size are compared by their anchors at once. In rule 1 the number of rainbow blocks comes first.",
            "크기가 같은 그룹을 곧바로 기준 블록으로 비교합니다. 규칙 1에서는 무지개 블록의 수가 먼저입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.rank = rank_without_rainbows],
    },
    Mistake {
        id: "anchors-compared-wrongly",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Compares the anchors in another order", "기준 블록을 비교하는 순서가 틀림"),
        says: Text::new(
            "The smallest anchor wins, or columns come before rows. Rule 1 takes the largest row, then the largest column.",
            "행과 열 번호가 작은 쪽을 고르거나, 열을 행보다 먼저 비교합니다. 규칙 1에서는 행 번호가 가장 큰 것, 그다음 열 번호가 가장 큰 것을 고릅니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.anchor_rank = |anchor| (-anchor.row, -anchor.column),
            |rules| rules.anchor_rank = |anchor| (anchor.column, anchor.row),
        ],
    },
    Mistake {
        id: "wrong-anchor",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Takes another block for a group's anchor", "그룹의 기준 블록을 잘못 고름"),
        says: Text::new(
            "A rainbow block, or the last block, is a group's anchor. It is the coloured block with the smallest row, then column.",
            "무지개 블록이나 마지막 블록을 기준 블록으로 삼습니다. 기준 블록은 일반 블록 가운데 행 번호가 가장 작고, 그중 열 번호가 가장 작은 것입니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.anchor = |cells, _| cells.iter().copied().min(),
            |rules| rules.anchor = last_coloured_block,
        ],
    },
    Mistake {
        id: "single-block-group",
        pitfall: Pitfall::Condition,
        title: Text::new("Counts a single block as a group", "블록 하나도 그룹으로 셈"),
        says: Text::new(
            "A block that stands alone is removed for 1 point. A group has at least 2 blocks.",
            "혼자 있는 블록을 제거하고 1점을 얻습니다. 그룹에는 블록이 2개 이상 있어야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.least_size = 1],
    },
    Mistake {
        id: "rainbow-stays-visited",
        pitfall: Pitfall::Leftover,
        title: Text::new("Lets only one group use a rainbow block", "무지개 블록의 방문 표시를 되돌리지 않음"),
        says: Text::new(
            "A rainbow block that one colour has reached is closed to the others. It can belong to groups of several colours.",
            "한 색을 탐색할 때 방문한 무지개 블록이 다른 색의 그룹에서 빠집니다. 무지개 블록은 여러 색의 그룹에 속할 수 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.share_rainbow = |_, _| {}],
    },
    Mistake {
        id: "removed-as-rainbow",
        pitfall: Pitfall::Leftover,
        title: Text::new("Writes 0 on the cells that it empties", "제거한 칸을 0으로 표시함"),
        says: Text::new(
            "Removed blocks turn into rainbow blocks. In rule 2 their cells become empty, and join no group.",
            "제거한 블록이 무지개 블록이 됩니다. 규칙 2에서 그 칸은 비고, 어느 그룹에도 속하지 않습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.removed = Some(RAINBOW)],
    },
    Mistake {
        id: "black-in-gravity",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Lets black blocks fall, or others fall through them",
            "검은색 블록이 떨어지거나 다른 블록을 받치지 못함",
        ),
        says: Text::new(
            "A black block falls, or another passes through it. In rule 3 it stays, and holds up those above it.",
            "검은색 블록이 떨어지거나, 다른 블록이 검은색 블록을 통과합니다. 규칙 3에서 검은색 블록은 제자리에서 위의 블록을 받칩니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.falls = |_| true, |rules| rules.landing = lowest_empty_cell],
    },
    Mistake {
        id: "no-gravity-without-black",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Skips gravity in a column with no black block",
            "검은색 블록이 없는 열에 중력이 작용하지 않음",
        ),
        says: Text::new(
            "Blocks hang in the air in a column with no black block. In rule 3 they fall to the floor.",
            "검은색 블록이 없는 열에서 블록이 떠 있습니다. 규칙 3에서는 바닥까지 떨어집니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.fall_in_column = fall_only_with_black],
    },
    Mistake {
        id: "gravity-once",
        pitfall: Pitfall::Order,
        title: Text::new("Applies gravity only once in a round", "중력을 한 번만 적용함"),
        says: Text::new(
            "Blocks fall only before the turn, or only after it. Rules 3 and 5 let them fall both times.",
            "회전하기 전이나 후에만 블록이 떨어집니다. 규칙 3과 5에서 중력은 두 번 모두 작용합니다.",
        ),
        rules: &[3, 5],
        forms: &[|rules| rules.fall = |_, _, _| {}, |rules| rules.fall_again = |_, _, _| {}],
    },
    Mistake {
        id: "turns-clockwise",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns the grid clockwise", "격자를 시계 방향으로 회전시킴"),
        says: Text::new(
            "The grid turns clockwise. In rule 4 it turns counter-clockwise.",
            "격자가 시계 방향으로 회전합니다. 규칙 4에서는 반시계 방향입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.turn = turn_clockwise],
    },
    Mistake {
        id: "m-as-columns",
        pitfall: Pitfall::Reading,
        title: Text::new("Reads M numbers for each row", "M을 열의 수로 읽음"),
        says: Text::new(
            "The grid is read as N rows of M numbers. It has N columns, and M is the number of colours.",
            "격자를 N행 M열로 읽습니다. 격자는 N행 N열이고, M은 색상의 수입니다.",
        ),
        rules: &[],
        forms: &[
            |rules| {
                rules.first_blocks = read_by_lines;
                rules.goes_on = |input, game| has_short_lines(input) || !game.best.is_empty();
                rules.round = round_unless_lines_are_short;
            },
            |rules| rules.first_blocks = read_by_numbers,
        ],
    },
    visited_never_reset(
        Text::new(
            "A cell on which an earlier round saw a coloured block is left out of every later group. Each round looks at the whole grid afresh.",
            "앞선 라운드에서 일반 블록이 있던 칸은 그 뒤로 어느 그룹에도 들어가지 않습니다. 라운드마다 격자 전체를 새로 살펴야 합니다.",
        ),
        &[],
        &[|rules| rules.clear_marks = |_| {}],
    ),
];

/// A cell that is not read keeps its 0, which is a rainbow block.
fn read_by_lines(&Input { ref blocks, colours }: &Input) -> Blocks {
    Grid::from_fn(blocks.area, |at| if at.column as usize <= colours { blocks[at] } else { Some(RAINBOW) })
}

fn has_short_lines(input: &Input) -> bool {
    input.blocks.columns < input.colours
}

const SHORT_LINE: Halt = Halt::Crash(&Text::new(
    "A row has fewer than M numbers, so the program crashes.",
    "한 줄에 있는 수가 M개보다 적어 프로그램이 비정상 종료합니다.",
));

fn round_unless_lines_are_short(
    rules: &BlockGroups,
    input: &Input,
    game: &mut Game,
    log: &mut Log<BlockGroups>,
) -> Ran {
    if has_short_lines(input) {
        // It crashes before it has chosen any group.
        game.best.clear();
        return Err(SHORT_LINE);
    }
    rules::round(rules, input, game, log)
}

/// As `cin` and `scanf` do, into a large array. They leave it as it is once the input has ended.
fn read_by_numbers(&Input { ref blocks, colours }: &Input) -> Blocks {
    Grid::from_fn(blocks.area, |at| {
        let column = at.column as usize - 1;
        let index = (at.row as usize - 1) * colours + column;
        if column < colours && index < blocks.size() { blocks.cells[index] } else { Some(RAINBOW) }
    })
}

fn last_coloured_block(cells: &[Pos], blocks: &Blocks) -> Option<Pos> {
    cells.iter().copied().filter(|&at| blocks[at] != Some(RAINBOW)).max()
}

fn rank_without_rainbows(rules: &BlockGroups, group: &Group) -> Rank {
    (group.cells.len(), 0, (rules.anchor_rank)(group.anchor))
}

fn fall_only_with_black(rules: &BlockGroups, blocks: &mut Blocks, column: i64, log: &mut Log<BlockGroups>) {
    if (1..=blocks.rows as i64).any(|row| blocks[Pos::new(row, column)] == Some(BLACK)) {
        rules::fall_in_column(rules, blocks, column, log);
    }
}

fn lowest_empty_cell(blocks: &Blocks, at: Pos) -> Pos {
    let below = (at.row + 1..=blocks.rows as i64).map(|row| Pos::new(row, at.column));
    below.rev().find(|&cell| blocks[cell].is_none()).unwrap_or(at)
}

fn turn_clockwise(game: &mut Game, log: &mut Log<BlockGroups>) {
    log.phase(&story::TURN_CLOCKWISE, game);
    let blocks = &game.blocks;
    game.blocks = Grid::from_fn(blocks.area, |at| blocks[Pos::new(blocks.rows as i64 + 1 - at.column, at.row)]);
}
