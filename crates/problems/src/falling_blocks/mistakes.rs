//! The mistakes that people make in falling-blocks.

use super::input::{Block, WIDTH};
use super::rules::{self, DEPTH, FallingBlocks, Game, Line, PALE_LINES, Well, columns, tiles_in};
use crate::kit::*;

pub const MISTAKES: &[Mistake<FallingBlocks>] = &[
    Mistake {
        id: "domino-splits",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Lets a domino's two tiles fall separately", "블록의 두 타일이 따로 떨어짐"),
        says: Text::new(
            "One tile of a block goes further than the other. In rule 1 the block stops in one piece.",
            "블록의 한 타일이 다른 타일보다 더 멀리 갑니다. 규칙 1에서 블록은 한 덩어리로 멈춥니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.fall = fall_column_by_column],
    },
    Mistake {
        id: "second-full-line-missed",
        pitfall: Pitfall::Condition,
        title: Text::new("Misses the second of two full lines", "가득 찬 두 줄 가운데 하나를 놓침"),
        says: Text::new(
            "The scan starts at the far end, and skips the line that moves into a removed one's place. Rule 2 removes both at once.",
            "끝 줄부터 살피면서, 지운 자리로 밀려온 줄을 다시 보지 않습니다. 규칙 2에서는 두 줄이 함께 사라집니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.scan.reverse()],
    },
    Mistake {
        id: "lands-in-a-hole",
        pitfall: Pitfall::Condition,
        title: Text::new("Drops a block into a covered hole", "막힌 빈자리에 블록을 넣음"),
        says: Text::new(
            "The landing place is sought from the far end. In rule 1 a block never passes a tile.",
            "놓일 자리를 끝 줄부터 찾습니다. 규칙 1에서 블록은 타일을 지나갈 수 없습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.landing = lowest_place_that_fits],
    },
    Mistake {
        id: "tiles-fall-after-scoring",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets tiles fall into holes after a line goes", "줄이 사라진 뒤 타일이 빈자리로 떨어짐"),
        says: Text::new(
            "After a full line goes, each tile falls as far as it can. In rule 2 lines move as a whole, and holes stay.",
            "가득 찬 줄이 사라지면 타일이 저마다 끝까지 떨어집니다. 규칙 2에서는 줄이 통째로 움직이고 빈자리는 그대로 남습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.score = score_and_let_tiles_fall],
    },
    Mistake {
        id: "pale-tiles-stay-behind",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Does not move the pale zone when a full line goes",
            "가득 찬 줄을 지울 때 연한 칸은 옮기지 않음",
        ),
        says: Text::new(
            "A tile in the pale zone stays there when a line scores. In rule 2 all the lines before that one move on.",
            "줄이 사라져도 연한 칸의 타일은 그대로 있습니다. 규칙 2에서는 연한 칸의 줄도 함께 움직입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.remove_full_line = remove_line_and_leave_the_pale_zone],
    },
    Mistake {
        id: "pale-zone-first",
        pitfall: Pitfall::Order,
        title: Text::new("Handles the pale zone before scoring", "점수를 계산하기 전에 연한 칸을 처리함"),
        says: Text::new(
            "Lines are pushed out before the full ones go. Rule 3 comes only after rule 2.",
            "가득 찬 줄을 지우기 전에 줄을 밀어냅니다. 규칙 3은 규칙 2가 끝난 뒤에 적용합니다.",
        ),
        rules: &[3, 2],
        forms: &[|rules| rules.clear = push_out_before_scoring],
    },
    Mistake {
        id: "pushed-out-lines-score",
        pitfall: Pitfall::Counting,
        title: Text::new("Scores the lines that are pushed out", "밀려난 줄에도 점수를 줌"),
        says: Text::new(
            "A line that the pale zone pushes out scores a point. In rule 3 it scores nothing.",
            "연한 칸 때문에 사라지는 줄에도 점수를 줍니다. 규칙 3에서는 점수가 없습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.push_out = push_out_and_score],
    },
    Mistake {
        id: "pushes-out-one-line",
        pitfall: Pitfall::Condition,
        title: Text::new("Pushes out only one line at a time", "한 번에 한 줄만 밀어냄"),
        says: Text::new(
            "One line goes although both pale lines hold a tile. In rule 3 two go.",
            "연한 칸의 두 줄에 모두 타일이 있어도 한 줄만 사라집니다. 규칙 3에서는 두 줄이 사라집니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.lines_to_push_out = |well| rules::lines_to_push_out(well).min(1)],
    },
    Mistake {
        id: "pale-tiles-counted",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts pale tiles and not pale lines", "연한 칸의 줄이 아니라 타일을 셈"),
        says: Text::new(
            "Two tiles in one pale line push out two lines. Rule 3 counts the lines that hold a tile.",
            "연한 칸의 한 줄에 타일이 둘이면 두 줄을 밀어냅니다. 규칙 3에서는 타일이 있는 줄의 수를 셉니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.lines_to_push_out = |well| tiles_in(&well[..PALE_LINES])],
    },
    Mistake {
        id: "blue-copies-green",
        pitfall: Pitfall::Direction,
        title: Text::new("Plays blue just like green", "파란색 보드에 초록색과 똑같이 놓음"),
        says: Text::new(
            "Blue gets the block by its column y, with its type unchanged. A block slides onto blue along its rows.",
            "파란색 보드에서도 열 y와 블록의 종류를 그대로 씁니다. 파란색 보드에서는 블록이 자기 행을 따라 이동합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.for_blue = |block| block],
    },
];

fn fall_column_by_column(rules: &FallingBlocks, well: &mut Well, block: Block, landed: &mut Well) {
    for across in 0..block.columns as i64 {
        rules::fall(rules, well, Block { columns: 1, first: block.first.shifted((0, across)), ..block }, landed);
    }
}

fn lowest_place_that_fits(well: &Well, block: Block) -> usize {
    let is_clear = |line: &Line| !line[columns(block)].contains(&true);
    (1..DEPTH).rfind(|&last| well[last + 1 - block.rows..=last].iter().all(is_clear)).unwrap_or(1)
}

pub fn push_out_before_scoring(rules: &FallingBlocks, game: &mut Game, log: &mut Log<FallingBlocks>) {
    (rules.push_out)(rules, game, log);
    (rules.score)(rules, game, log);
}

/// Tiles that fall can fill another line.
fn score_and_let_tiles_fall(rules: &FallingBlocks, game: &mut Game, log: &mut Log<FallingBlocks>) {
    loop {
        let before = *game;
        rules::score(rules, game, log);
        if game.score == before.score {
            return;
        }
        for (well, old_well) in game.wells.iter_mut().zip(before.wells) {
            if *well != old_well {
                settle(well);
            }
        }
    }
}

/// Lets every tile fall as far as it can.
fn settle(well: &mut Well) {
    for cell in 0..WIDTH {
        let height = well.iter().filter(|line| line[cell]).count();
        for (index, line) in well.iter_mut().enumerate() {
            line[cell] = index + height >= DEPTH;
        }
    }
}

fn remove_line_and_leave_the_pale_zone(lines: &mut [Line], line: usize) {
    let first_moved = PALE_LINES.min(line);
    rules::remove_line(&mut lines[first_moved..], line - first_moved);
}

fn push_out_and_score(rules: &FallingBlocks, game: &mut Game, log: &mut Log<FallingBlocks>) {
    let pushed_out: usize = game.wells.iter().map(rules.lines_to_push_out).sum();
    rules::push_out(rules, game, log);
    game.score += pushed_out;
}
