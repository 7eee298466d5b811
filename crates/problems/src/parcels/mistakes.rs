//! The mistakes that people make in parcels.

use super::input::Input;
use super::rules::{self, Hold, Parcel, Parcels};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Parcels>] = &[
    Mistake {
        id: "wrong-side",
        pitfall: Pitfall::Order,
        title: Text::new("Does not take the sides in turn from the left", "하차하는 방향의 순서가 틀림"),
        says: Text::new(
            "The right side comes first, or all leave to the left. In rule 2 the sides take turns, beginning with the left.",
            "오른쪽부터 빼거나 왼쪽으로만 뺍니다. 규칙 2에서는 왼쪽부터 시작해 번갈아 뺍니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.side = |removed| [East, West][removed % 2], |rules| rules.side = |_| West],
    },
    Mistake {
        id: "checks-the-next-column",
        pitfall: Pitfall::Condition,
        title: Text::new("Checks only the column next to a parcel", "택배의 바로 옆 열만 검사함"),
        says: Text::new(
            "A parcel leaves although another is in its way further on. In rule 3 all cells up to the edge must be empty.",
            "더 바깥쪽에 다른 택배가 있는데도 뺍니다. 규칙 3에서는 끝까지 모든 칸이 비어 있어야 합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.can_leave = has_an_empty_column_beside_it],
    },
    Mistake {
        id: "checks-one-row",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets a parcel leave if one of its rows is clear", "한 행만 비어 있어도 택배를 뺌"),
        says: Text::new(
            "One clear row is taken as enough, or only the top row is checked. In rule 3 every row of the parcel must be clear.",
            "어느 한 행이 비어 있으면 빼거나, 맨 위 행만 검사합니다. 규칙 3에서는 택배가 차지한 모든 행이 비어 있어야 합니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.can_leave = |input, hold, parcel, side| clear_rows(input, hold, parcel, side).contains(&true),
            |rules| {
                rules.can_leave = |input, hold, parcel, side| clear_rows(input, hold, parcel, side).starts_with(&[true])
            },
        ],
    },
    Mistake {
        id: "first-loaded-leaves",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Removes the parcel that was loaded first", "번호가 아니라 투입한 순서로 뺄 택배를 고름"),
        says: Text::new(
            "Of those that can leave, the first in the input is taken. In rule 4 it is the one with the smallest number.",
            "뺄 수 있는 택배 가운데 입력에 먼저 나온 것을 고릅니다. 규칙 4에서는 번호가 가장 작은 택배입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.rank = |_| 0],
    },
    Mistake {
        id: "chain-of-falls-stops",
        pitfall: Pitfall::Search,
        title: Text::new("Lets only the parcels right on the removed one fall", "뺀 택배 바로 위의 택배만 떨어짐"),
        says: Text::new(
            "Those that rested on a fallen parcel stay in the air. In rule 5 one fall sets off others.",
            "떨어진 택배 위에 있던 택배가 공중에 남습니다. 규칙 5에서는 그 위의 택배도 이어서 떨어집니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.settle = drop_those_that_rested_on_it],
    },
    Mistake {
        id: "falls-in-order-of-number",
        pitfall: Pitfall::Order,
        title: Text::new("Drops the parcels once, in order of number", "번호 순서로 한 번씩만 떨어뜨림"),
        says: Text::new(
            "A parcel is tried before the one below it has fallen, and stays in the air. In rule 5 they fall until none can.",
            "아래 택배가 떨어지기 전에 검사한 택배가 공중에 남습니다. 규칙 5에서는 더 떨어질 수 없을 때까지 떨어집니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.settle = drop_in_order_of_number],
    },
    Mistake {
        id: "falls-one-row",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets a parcel fall by only one row", "택배가 한 칸만 떨어짐"),
        says: Text::new(
            "After a removal each parcel falls one row at most. In rule 5 it falls as far as it can.",
            "하차한 뒤 택배가 많아야 한 칸 떨어집니다. 규칙 5에서는 더 떨어질 수 없을 때까지 떨어집니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.longest_fall = 1],
    },
    Mistake {
        id: "falls-too-seldom",
        pitfall: Pitfall::Order,
        title: Text::new("Does not let the parcels fall after every removal", "하차할 때마다 중력을 적용하지 않음"),
        says: Text::new(
            "They fall only after each second removal, or their new rows are never stored. In rule 5 they fall after each single one.",
            "왼쪽과 오른쪽을 모두 뺀 뒤에야 떨어지거나, 떨어진 뒤의 위치가 반영되지 않습니다. 규칙 5에서는 하나를 뺄 때마다 떨어집니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.settle = settle_after_a_pair, |rules| rules.longest_fall = 0],
    },
];

fn has_an_empty_column_beside_it(input: &Input, hold: &Hold, parcel: &Parcel, side: Way4) -> bool {
    let beside = parcel.body.moved(side, 1);
    rules::way_out(input, parcel.body, side).positions().all(|at| !beside.contains(at) || hold.numbers[at] == 0)
}

/// From its top row down.
fn clear_rows(input: &Input, hold: &Hold, parcel: &Parcel, side: Way4) -> Vec<bool> {
    let top_row = Area { rows: 1, ..rules::way_out(input, parcel.body, side) };
    (0..parcel.body.rows as i64).map(|down| hold.is_empty(top_row.moved(South, down))).collect()
}

fn drop_those_that_rested_on_it(rules: &Parcels, hold: &mut Hold, gone: Parcel, log: &mut Log<Parcels>) {
    for index in 0..hold.parcels.len() {
        if hold.parcels[index].body.overlaps(gone.body.moved(North, 1)) {
            rules::fall(hold, index, rules.longest_fall, log);
        }
    }
}

fn drop_in_order_of_number(rules: &Parcels, hold: &mut Hold, _: Parcel, log: &mut Log<Parcels>) {
    let mut order: Vec<_> = (0..hold.parcels.len()).collect();
    order.sort_by_key(|&index| hold.parcels[index].number);
    for index in order {
        rules::fall(hold, index, rules.longest_fall, log);
    }
}

fn settle_after_a_pair(rules: &Parcels, hold: &mut Hold, gone: Parcel, log: &mut Log<Parcels>) {
    if hold.removed.is_multiple_of(2) {
        rules::settle(rules, hold, gone, log);
    }
}
