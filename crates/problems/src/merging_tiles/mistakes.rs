//! The mistakes that people make in merging-tiles.

use super::input::Board;
use super::rules::{self, EMPTY, Game, MOST_MOVES, MergingTiles};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MISTAKES: &[Mistake<MergingTiles>] = &[
    Mistake {
        id: "six-moves",
        pitfall: Pitfall::Ending,
        title: Text::new("Makes six moves", "여섯 번 이동함"),
        says: Text::new(
            "The search goes one move too deep. At most five are allowed.",
            "탐색이 한 단계 더 깊이 들어갑니다. 이동은 최대 다섯 번입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.most_moves = MOST_MOVES + 1],
    },
    Mistake {
        id: "four-moves",
        pitfall: Pitfall::Ending,
        title: Text::new("Makes only four moves", "네 번만 이동함"),
        says: Text::new(
            "The fifth move is not made, or its result is not looked at.",
            "다섯 번째 이동을 하지 않거나, 그 결과를 확인하지 않습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.most_moves = MOST_MOVES - 1],
    },
    Mistake {
        id: "merges-twice",
        pitfall: Pitfall::Condition,
        title: Text::new("Merges a merged tile again", "합쳐진 블록을 또 합침"),
        says: Text::new(
            "2 2 4 becomes 8 in one move. By rule 3 a new tile waits for the next move.",
            "2 2 4가 한 번의 이동으로 8이 됩니다. 규칙 3에서 합쳐진 블록은 그 이동에서 다시 합쳐지지 않습니다.",
        ),
        rules: &[3],
        forms: &[|rules| {
            rules.merged = |tile| [EMPTY, tile + 1];
            rules.largest_possible = |_, game| game.ceiling;
        }],
    },
    Mistake {
        id: "merges-from-the-wrong-end",
        pitfall: Pitfall::Order,
        title: Text::new("Merges from the wrong end", "반대쪽 끝부터 합침"),
        says: Text::new(
            "Moving right or down, it still pairs tiles from the left or the top. Rule 2 begins at the side that they move to.",
            "오른쪽이나 아래쪽으로 이동할 때도 왼쪽이나 위쪽부터 합칩니다. 규칙 2에서는 이동하려는 쪽부터 합칩니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.merge_pairs = merge_from_the_left_or_the_top],
    },
    Mistake {
        id: "no-merge-across-gaps",
        pitfall: Pitfall::Condition,
        title: Text::new("Merges only tiles that already touch", "붙어 있던 블록만 합침"),
        says: Text::new(
            "2 0 2 becomes 2 2 0. In rule 2 empty cells between equal tiles do not keep them apart.",
            "2 0 2가 2 2 0이 됩니다. 규칙 2에서는 사이에 빈칸이 있어도 같은 블록끼리 합쳐집니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.skip_empty_cells = |_| ()],
    },
    Mistake {
        id: "gaps-left-after-merging",
        pitfall: Pitfall::Condition,
        title: Text::new("Leaves a gap after a merge", "합친 뒤에 빈칸을 남김"),
        says: Text::new(
            "Moved left, 2 2 8 becomes 4 0 8. In rule 4 the tiles close up, to 4 8 0.",
            "2 2 8을 왼쪽으로 이동하면 4 0 8이 됩니다. 규칙 4에서는 빈틈없이 밀려 4 8 0이 됩니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.close_up = |_| ()],
    },
    Mistake {
        id: "only-merged-tiles-count",
        pitfall: Pitfall::Counting,
        title: Text::new("Notes the largest tile only at a merge", "합칠 때만 최댓값을 갱신함"),
        says: Text::new(
            "A tile that never merges is overlooked. The largest may be there from the start.",
            "한 번도 합쳐지지 않은 블록을 놓칩니다. 처음부터 있던 블록이 가장 클 수도 있습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.largest_noted = |board, game| Some(largest_merged(board, game))],
    },
    Mistake {
        id: "stuck-board-gives-zero",
        pitfall: Pitfall::Ending,
        title: Text::new("Prints 0 when nothing can move", "움직일 수 없으면 0을 출력함"),
        says: Text::new(
            "Only a board that a move has changed is looked at. If none changes, the answer is the largest tile of the input.",
            "이동으로 바뀐 보드만 확인합니다. 어느 쪽으로도 움직일 수 없다면 입력의 가장 큰 블록이 답입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.largest_noted = |_, game| (game.moves > 0 && !game.was_idle).then_some(game.largest)],
    },
    Mistake {
        id: "board-not-restored",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not restore the board between branches", "탐색에서 보드를 되돌리지 않음"),
        says: Text::new(
            "All branches of the search move one board, as after a shallow copy. Each must start from the board before its move.",
            "얕은 복사를 한 것처럼 탐색의 모든 분기가 보드 하나를 함께 씁니다. 각 분기는 이동하기 전의 보드에서 시작해야 합니다.",
        ),
        rules: &[],
        forms: &[
            |rules| never_undo(rules, |_, game| next_in_one_search(game, &[North, South, West, East])),
            |rules| never_undo(rules, |_, game| next_in_one_search(game, &[West, East, North, South])),
            |rules| never_undo(rules, |_, game| next_in_one_search(game, &[East, West, South, North])),
            |rules| never_undo(rules, |_, game| next_in_one_search(game, &[North, East, South, West])),
            |rules| never_undo(rules, |_, game| next_in_one_search(game, &[East, South, West, North])),
        ],
    },
];

pub fn merge_from_the_left_or_the_top(rules: &MergingTiles, line: &mut [u8], way: Way4) {
    if matches!(way, East | South) {
        line.reverse();
        rules::merge_pairs(rules, line, way);
        line.reverse();
    } else {
        rules::merge_pairs(rules, line, way);
    }
}

/// Nothing has used up the largest tiles that merges have made, so there are more of them than at the start.
fn largest_merged(first_board: &Board, game: &Game) -> u8 {
    let count = |board: &Board, tile| board.cells.iter().filter(|&&cell| cell == tile).count();
    (1..=game.largest).rfind(|&tile| count(&game.board, tile) > count(first_board, tile)).unwrap_or(EMPTY)
}

/// The whole search becomes one long run of moves.
fn never_undo(rules: &mut MergingTiles, next_moves: fn(&MergingTiles, &Game) -> &'static [Way4]) {
    rules.next_moves = next_moves;
    rules.largest_possible = |_, game| game.ceiling;
}

/// The move that a depth-first search makes next, if it tries the directions in this order.
fn next_in_one_search(game: &Game, order: &'static [Way4; 4]) -> &'static [Way4] {
    let mut moves = game.moves;
    // A first move and all that follow from it: 1 + 4 + 16 + 64 + 256.
    let mut branch = (4usize.pow(MOST_MOVES as u32) - 1) / 3;
    while !moves.is_multiple_of(branch) && moves < 4 * branch {
        moves = moves % branch - 1;
        branch /= 4;
    }
    let turn = moves / branch;
    order.get(turn..=turn).unwrap_or_default()
}
