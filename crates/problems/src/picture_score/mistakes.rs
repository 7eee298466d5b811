//! The mistakes that people make in picture-score.

use std::collections::HashSet;

use super::input::COLOUR;
use super::rules::{self, Border, Grouping, PictureScore};
use crate::kit::*;

pub const MISTAKES: &[Mistake<PictureScore>] = &[
    Mistake {
        id: "one-group-a-colour",
        pitfall: Pitfall::Search,
        title: Text::new("Takes all cells of a colour for one group", "같은 색의 칸을 모두 한 그룹으로 봄"),
        says: Text::new(
            "Separate areas of one colour are counted together. In rule 1 they are separate groups.",
            "떨어져 있는 같은 색의 칸을 함께 셉니다. 규칙 1에서는 서로 다른 그룹입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.groups = one_group_a_colour],
    },
    Mistake {
        id: "too-few-groups",
        pitfall: Pitfall::Bounds,
        title: Text::new("Has room for only about N groups", "그룹을 N개 정도만 저장할 수 있음"),
        says: Text::new(
            "A table of groups has about N entries, and the program crashes on more. By rule 1 there can be N * N groups.",
            "그룹을 담는 배열의 크기가 N 정도여서 그룹이 더 많으면 오류가 납니다. 규칙 1에서 그룹은 N * N개까지 생깁니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.groups = |colours| at_most(colours.rows, colours),
            |rules| rules.groups = |colours| at_most(colours.rows + 1, colours),
        ],
    },
    Mistake {
        id: "only-five-by-five",
        pitfall: Pitfall::Bounds,
        title: Text::new("Looks only at the first 5 rows and columns", "처음 5행 5열만 살펴봄"),
        says: Text::new(
            "A loop runs to 5, and not to N. Rule 2 counts the sides of the whole picture.",
            "반복문이 N이 아니라 5까지만 돕니다. 규칙 2에서는 그림 전체의 변을 셉니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.borders = borders_in_five_by_five],
    },
    Mistake {
        id: "pairs-counted-twice",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts each pair of groups twice", "그룹 쌍을 두 번씩 셈"),
        says: Text::new(
            "Each shared side is counted from both of its cells, so the answer is doubled. In rule 2 a pair counts once.",
            "맞닿은 변을 양쪽 칸에서 모두 세어 답이 두 배가 됩니다. 규칙 2에서 한 쌍은 한 번만 셉니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.borders = |grouping| rules::borders(grouping).repeat(2)],
    },
    Mistake {
        id: "one-side-a-pair",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts only one shared side for each pair", "맞닿은 변의 수를 곱하지 않음"),
        says: Text::new(
            "Two groups that touch count as if they shared one side. Rule 2 multiplies by the number of sides.",
            "두 그룹이 맞닿기만 하면 변이 하나인 것처럼 계산합니다. 규칙 2에서는 맞닿은 변의 수를 곱합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.borders = one_side_a_pair],
    },
    // The two ways of making it give the same four scores, so no output can tell them apart.
    Mistake {
        id: "both-turn-the-same-way",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns the cross and the blocks the same way", "십자 모양과 정사각형을 같은 방향으로 회전함"),
        says: Text::new(
            "Either the cross turns clockwise, or the blocks turn counter-clockwise. By rules 3 and 4 it is the other way round.",
            "십자 모양이 시계 방향으로 돌거나 정사각형이 반시계 방향으로 돕니다. 규칙 3의 십자 모양은 반시계 방향, 규칙 4의 정사각형은 시계 방향입니다.",
        ),
        rules: &[3, 4],
        forms: &[|rules| rules.turn_the_cross = |picture, at| picture.turned(at, 1)],
    },
    Mistake {
        id: "cross-transposed",
        pitfall: Pitfall::Direction,
        title: Text::new("Only exchanges the cross's row and column", "십자 모양의 행과 열을 맞바꾸기만 함"),
        says: Text::new(
            "One line of the cross comes out backwards. In rule 3 the top arm goes to the left, and the left arm goes down.",
            "십자 모양의 한 줄이 거꾸로 놓입니다. 규칙 3에서 위쪽 팔은 왼쪽으로, 왼쪽 팔은 아래로 갑니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.turn_the_cross = |_, at| Pos::new(at.column, at.row)],
    },
    Mistake {
        id: "blocks-change-corners",
        pitfall: Pitfall::Direction,
        title: Text::new("Moves the blocks from corner to corner", "정사각형이 옆 구석으로 옮겨 감"),
        says: Text::new(
            "The blocks turn about the centre of the picture. In rule 4 each turns about its own middle.",
            "정사각형이 그림의 정중앙을 중심으로 돕니다. 규칙 4에서는 각각 제자리에서 돕니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.turn_a_block = |picture, _, at| picture.turned(at, 1)],
    },
    Mistake {
        id: "wrong-number-of-scores",
        pitfall: Pitfall::Ending,
        title: Text::new("Adds three scores, or five", "점수를 세 번이나 다섯 번 더함"),
        says: Text::new(
            "One score is missing, or one too many is added. Rule 5 has four: at the start, and after each of three rotations.",
            "점수를 한 번 덜 더하거나 더 더합니다. 규칙 5에서는 처음과 세 번의 회전 뒤, 모두 네 번입니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.scorings = 3, |rules| rules.scorings = 5],
    },
];

fn one_group_a_colour(colours: &Grid<i64>) -> Ran<Vec<Vec<Pos>>> {
    let groups = (1..=COLOUR.most).map(|colour| colours.cells_where(|&own| own == colour));
    Ok(groups.filter(|group| !group.is_empty()).collect())
}

fn at_most(room: usize, colours: &Grid<i64>) -> Ran<Vec<Vec<Pos>>> {
    Some(groups(colours)).filter(|groups| groups.len() <= room).ok_or(crashes::BAD_INDEX)
}

fn borders_in_five_by_five(grouping: &Grouping) -> Vec<Border> {
    rules::borders(grouping).into_iter().filter(|&[first, _]| Area::from_one(5, 5).contains(first)).collect()
}

fn one_side_a_pair(grouping: &Grouping) -> Vec<Border> {
    let mut pairs = HashSet::new();
    let mut borders = rules::borders(grouping);
    borders.retain(|border| {
        let [one, other] = border.map(|at| grouping.index[at]);
        pairs.insert((one.min(other), one.max(other)))
    });
    borders
}
