//! The mistakes that people make in relics.

use super::rules::{LEAST_GROUP, Relics, Rotation, Site};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Relics>] = &[
    Mistake {
        id: "every-angle-is-90",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns by 90 degrees for every angle", "180도와 270도도 90도만 회전함"),
        says: Text::new(
            "Each quarter turn reads the original grid, so 180 and 270 degrees come out as 90. In rule 1 they are two and three quarter turns in a row.",
            "90도씩 돌릴 때마다 원래 격자에서 읽어서 180도와 270도도 90도가 됩니다. 규칙 1에서는 돌린 결과를 이어서 돌려야 합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.quarters = |_| 1],
    },
    Mistake {
        id: "turns-the-wrong-way",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns the block counter-clockwise", "반시계 방향으로 회전함"),
        says: Text::new(
            "90 and 270 degrees are exchanged, which changes who wins a tie. In rule 1 the block turns clockwise.",
            "90도와 270도가 뒤바뀌어 가치가 같을 때 다른 방법을 고릅니다. 규칙 1에서는 시계 방향으로 회전합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.quarters = |quarters| -quarters],
    },
    Mistake {
        id: "row-before-column",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Compares the centres' rows before their columns", "중심의 열보다 행을 먼저 비교함"),
        says: Text::new(
            "Of equally good options with one angle, the smallest row is taken. In rule 2 the column comes before the row.",
            "가치와 각도가 같을 때 행이 작은 중심을 고릅니다. 규칙 2에서는 열이 행보다 먼저입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.tie = |Rotation { centre, quarters }| [quarters.into(), centre.row, centre.column]],
    },
    Mistake {
        id: "centre-before-angle",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Compares the centres before the angles", "각도보다 중심의 위치를 먼저 비교함"),
        says: Text::new(
            "Of equally good options, the first centre wins even with a larger angle. In rule 2 the angle comes first.",
            "가치가 같을 때 각도가 크더라도 앞쪽 중심을 고릅니다. 규칙 2에서는 각도가 먼저입니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.tie = |Rotation { centre, quarters }| [centre.column, centre.row, quarters.into()],
            |rules| rules.tie = |Rotation { centre, quarters }| [centre.row, centre.column, quarters.into()],
        ],
    },
    Mistake {
        id: "prints-the-last-zero",
        pitfall: Pitfall::Ending,
        title: Text::new("Prints 0 for the turn that ends the game", "탐사가 끝나는 턴에 0을 출력함"),
        says: Text::new(
            "A turn in which nothing can be taken prints 0. In rule 3 that turn has no result.",
            "아무것도 얻지 못하는 턴에 0을 출력합니다. 규칙 3에서 그 턴의 결과는 없습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.end = end_with_a_zero, |rules| rules.end = |site| site.results.push(0)],
    },
    Mistake {
        id: "largest-group-only",
        pitfall: Pitfall::Condition,
        title: Text::new("Takes only the largest group", "가장 큰 묶음만 꺼냄"),
        says: Text::new(
            "Only one group is counted and taken at a time. In rule 4 all groups of 3 or more go at once.",
            "한 번에 묶음 하나만 세고 꺼냅니다. 규칙 4에서는 3개 이상인 묶음을 모두 한꺼번에 꺼냅니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.grouped = largest_group],
    },
    Mistake {
        id: "wrong-fill-order",
        pitfall: Pitfall::Order,
        title: Text::new("Fills the empty cells in another order", "빈칸을 채우는 순서가 다름"),
        says: Text::new(
            "The spare pieces go in from the top, or row by row. In rule 5 it is column by column, each from the bottom up.",
            "여분의 조각을 위에서부터, 또는 행 단위로 채웁니다. 규칙 5에서는 왼쪽 열부터, 아래에서 위로 채웁니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| rules.fill_order = |at| (at.column, at.row),
            |rules| rules.fill_order = |at| (-at.row, at.column),
            |rules| rules.fill_order = |at| (at.row, at.column),
        ],
    },
    Mistake {
        id: "spares-start-again",
        pitfall: Pitfall::Leftover,
        title: Text::new("Starts the spare pieces again in each turn", "턴마다 여분의 조각을 처음부터 다시 씀"),
        says: Text::new(
            "Each turn takes its spare pieces from the start of the list. In rule 5 each is used only once in the whole game.",
            "턴마다 목록의 맨 앞부터 조각을 가져옵니다. 규칙 5에서 한 번 쓴 조각은 다시 쓰지 않습니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.first_spare = |_| 0],
    },
    Mistake {
        id: "waves-cut-short",
        pitfall: Pitfall::Order,
        title: Text::new("Stops before the chain of waves has ended", "연쇄 획득을 끝까지 하지 않음"),
        says: Text::new(
            "Groups that a refill makes are left on the grid. In rule 6 they are taken until none is left.",
            "조각을 채워서 생긴 묶음을 그대로 둡니다. 규칙 6에서는 묶음이 없어질 때까지 꺼냅니다.",
        ),
        rules: &[6],
        forms: &[|rules| rules.most_waves = 1, |rules| rules.most_waves = 2],
    },
];

fn end_with_a_zero(site: &mut Site) {
    site.results.push(0);
    site.has_ended = true;
}

fn largest_group(pieces: &Grid<i64>) -> Vec<Pos> {
    let large = groups(pieces).into_iter().filter(|group| group.len() >= LEAST_GROUP);
    large.rev().max_by_key(Vec::len).unwrap_or_default()
}
