//! The mistakes that people make in two-marbles.

use super::input::{Board, Marbles};
use super::plan::{self, Visited};
use super::rules::{self, MOST_TILTS, TwoMarbles};
use crate::kit::*;

pub const MISTAKES: &[Mistake<TwoMarbles>] = &[
    Mistake {
        id: "eleven-tilts",
        pitfall: Pitfall::Ending,
        title: Text::new("Allows an 11th tilt", "11번째 기울이기까지 허용함"),
        says: Text::new(
            "A board that needs 11 tilts gives 11. Rule 5 allows 10, so the answer is -1.",
            "11번 기울여야 하는 보드에서 11을 출력합니다. 규칙 5에서는 10번까지이므로 답은 -1입니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.most_tilts = MOST_TILTS + 1],
    },
    Mistake {
        id: "nine-tilts",
        pitfall: Pitfall::Ending,
        title: Text::new("Stops before the 10th tilt", "10번째 기울이기를 하지 않음"),
        says: Text::new(
            "A board that needs exactly 10 tilts gives -1. In rule 5 a success on the 10th counts.",
            "정확히 10번 기울여야 하는 보드에서 -1을 출력합니다. 규칙 5에서는 10번째에 성공해도 됩니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.most_tilts = MOST_TILTS - 1],
    },
    Mistake {
        id: "no-limit",
        pitfall: Pitfall::Ending,
        title: Text::new("Has no limit on the tilts", "기울이는 횟수에 제한이 없음"),
        says: Text::new(
            "Any number of tilts is printed. By rule 5 a board that needs more than 10 gives -1.",
            "몇 번이 걸리든 그 횟수를 출력합니다. 규칙 5에 따라 10번을 넘으면 답은 -1입니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.most_tilts = usize::MAX],
    },
    Mistake {
        id: "both-drop-succeeds",
        pitfall: Pitfall::Condition,
        title: Text::new("Succeeds although blue drops too", "파란 구슬이 함께 빠져도 성공으로 봄"),
        says: Text::new(
            "A tilt succeeds as soon as red drops. In rules 3 and 4 blue rolls on, and if it drops too the play has failed.",
            "빨간 구슬이 빠지면 바로 성공으로 봅니다. 규칙 3과 4에서 파란 구슬은 끝까지 구르고, 함께 빠지면 실패입니다.",
        ),
        rules: &[3, 4],
        forms: &[
            |rules| rules.both_drop = red_plugs_the_hole,
            |rules| rules.is_success = |board, marbles| marbles.red == board.hole,
        ],
    },
    Mistake {
        id: "leader-from-the-start",
        pitfall: Pitfall::Order,
        title: Text::new("Decides which marble leads from their first cells", "앞선 구슬을 처음 위치로 판단함"),
        says: Text::new(
            "When the marbles meet, their order comes from the input. In rule 2 it is their order before this tilt.",
            "두 구슬이 만났을 때의 앞뒤를 입력의 위치로 정합니다. 규칙 2에서는 이번에 기울이기 직전의 위치로 정해집니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.red_leads = |board, _, way| board.start.red_lead(way) > 0,
            |rules| rules.red_leads = |board, _, way| board.start.red_lead(way) >= 0,
        ],
    },
    Mistake {
        id: "first-cells-block",
        pitfall: Pitfall::Leftover,
        title: Text::new("Leaves R and B on the board as obstacles", "보드에 남은 R과 B에 막힘"),
        says: Text::new(
            "A marble stops at a cell where a marble started. Those cells are plain floor once the marbles have left.",
            "구슬이 처음 놓였던 칸 앞에서 멈춥니다. 구슬이 떠난 칸은 그냥 빈칸입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.is_blocked = is_wall_or_first_cell],
    },
    Mistake {
        id: "marbles-share-a-cell",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets the marbles share a cell", "두 구슬이 한 칸에 겹침"),
        says: Text::new(
            "Both marbles roll to the same cell. In rule 2 the second stops behind the first.",
            "두 구슬이 같은 칸까지 굴러갑니다. 규칙 2에서 뒤따르는 구슬은 앞선 구슬 바로 뒤에 멈춥니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.stop_behind = |_, _, _, _, at| Marbles { red: at, blue: at }],
    },
    Mistake {
        id: "rolls-over-the-hole",
        pitfall: Pitfall::Condition,
        title: Text::new("Rolls over the hole", "구멍 위를 그냥 지나감"),
        says: Text::new(
            "A marble drops only if it comes to rest on the hole. In rule 3 it drops in mid-roll too.",
            "구멍 위에 멈춘 구슬만 빠집니다. 규칙 3에서는 굴러가는 도중에도 빠집니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.roll = roll_over_the_hole],
    },
];

/// What these print depends on the order in which the program tries the directions.
pub const FAMILIES: &[Family<TwoMarbles>] = &[
    Family {
        id: "visited-separately",
        pitfall: Pitfall::Search,
        title: Text::new("Marks each marble's visited cells separately", "두 구슬의 방문 표시를 따로 함"),
        says: Text::new(
            "A position is skipped if red has been on its cell and blue on its own, even at different times. A position is the pair of cells.",
            "두 구슬이 각자의 칸을 서로 다른 때에 방문했어도 이미 방문한 상태로 보고 건너뜁니다. 상태는 두 구슬 위치의 쌍입니다.",
        ),
        rules: &[],
        count: ORDERS,
        form: |rules, form| {
            rules.is_known = has_each_been_there;
            rules.order = order(form);
        },
    },
    Family {
        id: "only-red-visited",
        pitfall: Pitfall::Search,
        title: Text::new("Marks only red's visited cells", "빨간 구슬의 위치만 방문 표시함"),
        says: Text::new(
            "Red never returns to a cell. It may have to, with blue somewhere else.",
            "빨간 구슬이 같은 칸에 다시 오는 경우를 건너뜁니다. 파란 구슬의 위치가 다르면 다른 상태입니다.",
        ),
        rules: &[],
        count: ORDERS,
        form: |rules, form| {
            rules.is_known = |visited, marbles| visited.has_red(marbles.red);
            rules.order = order(form);
        },
    },
    Family {
        id: "gives-up-when-blue-drops",
        pitfall: Pitfall::Ending,
        title: Text::new("Gives up when blue first drops", "파란 구슬이 한 번 빠지면 탐색을 끝냄"),
        says: Text::new(
            "It prints -1 as soon as some tilts drop blue. In rule 4 only that play fails, and others may succeed.",
            "파란 구슬이 빠지는 경우를 만나면 바로 -1을 출력합니다. 규칙 4에서는 그 경우만 실패이고, 다른 방법은 성공할 수 있습니다.",
        ),
        rules: &[4],
        count: ORDERS,
        form: |rules, form| {
            rules.shortest_plan = plan_until_blue_drops;
            rules.order = order(form);
        },
    },
];

const ORDERS: usize = 24;

fn order(number: usize) -> [Way4; 4] {
    let mut ways = Way4::ALL;
    ways.swap(0, number % 4);
    ways.swap(1, 1 + number / 4 % 3);
    ways.swap(2, 2 + number / 12);
    ways
}

fn is_wall_or_first_cell(board: &Board, at: Pos) -> bool {
    board.is_wall[at] || at == board.start.red || at == board.start.blue
}

fn roll_over_the_hole(rules: &TwoMarbles, board: &Board, mut at: Pos, way: Way4) -> Pos {
    while !(rules.is_blocked)(board, at.next(way)) {
        at = at.next(way);
    }
    at
}

pub fn red_plugs_the_hole(rules: &TwoMarbles, board: &Board, before: Marbles, way: Way4) -> Marbles {
    if (rules.red_leads)(board, before, way) {
        (rules.stop_behind)(rules, board, before, way, board.hole)
    } else {
        rules::both_drop(rules, board, before, way)
    }
}

pub fn has_each_been_there(visited: &Visited, marbles: Marbles) -> bool {
    visited.has_red(marbles.red) && visited.has_blue(marbles.blue)
}

/// The search ends at the first marble that drops, whichever it is.
fn plan_until_blue_drops(rules: &TwoMarbles, board: &Board) -> Vec<Way4> {
    let either_drops: fn(&Board, Marbles) -> bool =
        |board, marbles| marbles.red == board.hole || marbles.blue == board.hole;
    let plan = plan::shortest(&TwoMarbles { is_success: either_drops, ..*rules }, board);
    let mut marbles = board.start;
    for &way in &plan {
        marbles = rules::tilt(rules, board, marbles, way);
    }
    if (rules.is_success)(board, marbles) { plan } else { Vec::new() }
}
