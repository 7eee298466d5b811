//! The mistakes that people make in colonies.

use super::rules::{self, Colonies, Colony, Outline};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Colonies>] = &[
    Mistake {
        id: "split-colony-kept",
        pitfall: Pitfall::Condition,
        title: Text::new("Keeps a colony that is in pieces", "둘로 나뉜 무리를 없애지 않음"),
        says: Text::new(
            "A colony that the new one has cut apart lives on. In rule 2 it is removed whole.",
            "새 무리에 잘려 나뉜 무리가 그대로 남습니다. 규칙 2에서는 통째로 사라집니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.is_whole = |_, _| true],
    },
    Mistake {
        id: "split-test-in-two-directions",
        pitfall: Pitfall::Search,
        title: Text::new("Takes a colony with a notch for a split one", "홈이 있는 무리를 나뉜 것으로 봄"),
        says: Text::new(
            "The test for a split searches only down and to the right, and misses cells. In rule 2 cells are joined on all four sides.",
            "나뉘었는지를 아래와 오른쪽으로만 탐색해서 놓치는 칸이 생깁니다. 규칙 2에서 칸은 네 방향으로 이어집니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.is_whole = is_whole_down_and_right],
    },
    Mistake {
        id: "wrong-moving-order",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Moves the colonies in the wrong order", "무리를 옮기는 순서가 틀림"),
        says: Text::new(
            "They move by number alone, or the newer of equal ones goes first. In rule 3 it is the larger, and then the older.",
            "번호 순서로만 옮기거나, 크기가 같을 때 새 무리를 먼저 옮깁니다. 규칙 3에서는 큰 무리가, 그다음에는 번호가 작은 무리가 먼저입니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.order = |colony| (0, colony.number as i64),
            |rules| rules.order = |colony| (-(colony.cells.len() as i64), -(colony.number as i64)),
        ],
    },
    Mistake {
        id: "checks-one-cell",
        pitfall: Pitfall::Search,
        title: Text::new("Checks only one cell of a place", "놓을 자리의 한 칸만 검사함"),
        says: Text::new(
            "A place is taken if its first cell is empty, so colonies overwrite each other. In rule 4 none of its cells may overlap.",
            "첫 칸만 비어 있으면 그 자리에 놓아서 다른 무리를 덮어씁니다. 규칙 4에서는 어느 칸도 겹치면 안 됩니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.fits = |numbers, _, corner| numbers[corner] == 0],
    },
    Mistake {
        id: "needs-its-rectangle",
        pitfall: Pitfall::Search,
        title: Text::new(
            "Wants room for cells that the colony does not have",
            "무리가 차지하지 않는 칸까지 비어 있기를 요구함",
        ),
        says: Text::new(
            "The rectangle around the colony, or its top left corner, must be empty. In rule 4 only its real cells count.",
            "무리를 둘러싼 직사각형 전체나 그 왼쪽 위 칸이 비어 있어야 한다고 봅니다. 규칙 4에서는 실제로 차지한 칸만 따집니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| {
                rules.fits = |numbers, outline, corner| numbers[corner] == 0 && rules::fits(numbers, outline, corner)
            },
            |rules| {
                rules.fits =
                    |numbers, outline, first| Area { first, ..outline.bounds }.positions().all(|at| numbers[at] == 0)
            },
        ],
    },
    Mistake {
        id: "column-first",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Compares the places' columns before their rows", "놓을 자리의 행보다 열을 먼저 비교함"),
        says: Text::new(
            "The place with the smallest column, the second coordinate, is taken. In rule 5 the row, the first coordinate, comes first.",
            "열(두 번째 좌표)이 가장 작은 자리를 고릅니다. 규칙 5에서는 행(첫 번째 좌표)이 먼저입니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.first_place = first_by_column],
    },
    Mistake {
        id: "misfit-not-dropped",
        pitfall: Pitfall::Condition,
        title: Text::new("Puts down a colony that fits nowhere", "놓을 자리가 없는 무리를 없애지 않음"),
        says: Text::new(
            "With no place found, the colony is drawn in the corner, over the others. In rule 5 it is gone.",
            "자리를 찾지 못한 무리를 구석에, 다른 무리 위에 그대로 놓습니다. 규칙 5에서 그 무리는 사라집니다.",
        ),
        rules: &[5],
        forms: &[|rules| {
            rules.first_place =
                |rules, numbers, outline| rules::first_place(rules, numbers, outline).or(Some(numbers.first))
        }],
    },
    Mistake {
        id: "pair-counted-again",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts a pair of colonies more than once", "인접한 쌍을 여러 번 셈"),
        says: Text::new(
            "A pair counts once for each side that it shares, or once in each order. In rule 6 it counts once.",
            "맞닿은 변마다, 또는 순서를 바꿔 한 번 더 셉니다. 규칙 6에서 한 쌍은 한 번만 셉니다.",
        ),
        rules: &[6],
        forms: &[
            |rules| rules.contacts = rules::shared_sides,
            |rules| rules.contacts = |numbers| (Colonies::RIGHT.contacts)(numbers).repeat(2),
        ],
    },
];

fn is_whole_down_and_right(numbers: &Grid<usize>, colony: &Colony) -> bool {
    let passes = |from, to| to > from && numbers[to] == colony.number;
    flood(&mut Grid::filled(numbers.area, false), colony.cells[0], passes).len() == colony.cells.len()
}

fn first_by_column(rules: &Colonies, numbers: &Grid<usize>, outline: &Outline) -> Option<Pos> {
    let places =
        rules::corners(numbers.area, outline).positions().filter(|&corner| (rules.fits)(numbers, outline, corner));
    places.min_by_key(|corner| (corner.column, corner.row))
}
