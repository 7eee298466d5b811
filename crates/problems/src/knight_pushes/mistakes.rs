//! The mistakes that people make in knight-pushes.

use super::input::{Input, TRAP};
use super::rules::{self, Duel, Knight, KnightPushes, Order};
use crate::kit::*;

pub const MISTAKES: &[Mistake<KnightPushes>] = &[
    Mistake {
        id: "push-does-not-travel",
        pitfall: Pitfall::Search,
        title: Text::new("Pushes only the ordered knight's neighbours", "연쇄적으로 밀지 않음"),
        says: Text::new(
            "Only those that the ordered knight itself touches are pushed. In rule 2 they push others in their turn.",
            "명령을 받은 기사와 바로 닿는 기사만 밀립니다. 규칙 2에서는 밀린 기사도 다른 기사를 밉니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.movers = neighbours_only],
    },
    Mistake {
        id: "height-for-width",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Uses the height for the width when it tests for overlap",
            "겹침을 검사할 때 가로 길이 대신 세로 길이를 씀",
        ),
        says: Text::new(
            "A knight is taken to be as wide as it is high, so the wrong knights are pushed. Rule 2 needs h for the rows and w for the columns.",
            "기사의 가로 길이를 세로 길이와 같다고 보아 엉뚱한 기사가 밀립니다. 규칙 2에서 행은 h로, 열은 w로 비교해야 합니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.is_in_the_way = |rules, body, other| overlap(rules, squared(body), other.body, other),
            |rules| rules.is_in_the_way = |rules, body, other| overlap(rules, body, squared(other.body), other),
        ],
    },
    Mistake {
        id: "hurt-more-than-once",
        pitfall: Pitfall::Counting,
        title: Text::new("Hurts a knight once for each contact", "한 기사가 여러 번 피해를 입음"),
        says: Text::new(
            "A knight is hurt once for each knight, or each cell, that pushes it. By rules 2 and 4 it moves once and is hurt once.",
            "자신을 미는 기사나 칸의 수만큼 거듭 피해를 입습니다. 규칙 2와 규칙 4에서는 한 번만 이동하고 한 번만 피해를 입습니다.",
        ),
        rules: &[2, 4],
        forms: &[
            |rules| rules.victims = |duel, order, pushed| once_for_each(duel, order, &pushed, |cells| cells.min(1)),
            |rules| rules.victims = |duel, order, pushed| once_for_each(duel, order, &pushed, |cells| cells),
        ],
    },
    Mistake {
        id: "ordered-knight-stays",
        pitfall: Pitfall::Leftover,
        title: Text::new("Leaves the ordered knight where it was", "명령을 받은 기사의 위치를 바꾸지 않음"),
        says: Text::new(
            "The ordered knight pushes others, but keeps its old cells. In rule 3 they all move together.",
            "명령을 받은 기사가 다른 기사를 밀고도 원래 자리에 남습니다. 규칙 3에서는 모두 함께 이동합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.push = push_and_stay],
    },
    Mistake {
        id: "ordered-knight-hurt",
        pitfall: Pitfall::Condition,
        title: Text::new("Hurts the ordered knight too", "명령을 받은 기사도 피해를 입음"),
        says: Text::new(
            "The ordered knight loses health on traps. In rule 4 only those that were pushed do.",
            "명령을 받은 기사도 함정에서 체력이 줄어듭니다. 규칙 4에서는 밀려난 기사만 피해를 입습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.victims = |_, order, pushed| [pushed, vec![order.knight]].concat()],
    },
    Mistake {
        id: "only-new-traps",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts only the traps on the cells just entered", "새로 들어간 칸의 함정만 셈"),
        says: Text::new(
            "A trap that the knight covered before its move does no harm. Rule 4 counts the whole new rectangle.",
            "이동하기 전부터 밟고 있던 함정은 세지 않습니다. 규칙 4에서는 직사각형 전체의 함정을 셉니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.damage = traps_just_entered],
    },
    Mistake {
        id: "removed-knight-stays",
        pitfall: Pitfall::Leftover,
        title: Text::new("Keeps a removed knight on the board", "사라진 기사가 체스판에 남아 있음"),
        says: Text::new(
            "A knight with no health still blocks others or passes on a push. In rule 5 it is gone.",
            "체력이 다한 기사가 여전히 길을 막거나 다른 기사를 밉니다. 규칙 5에서는 체스판에서 사라집니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| rules.is_in_the_way = |_, body, other| body.overlaps(other.body),
            |rules| {
                rules.is_in_the_way = |_, body, other| body.overlaps(other.body);
                rules.obeys = |_, _| true;
            },
        ],
    },
    Mistake {
        id: "removed-knight-obeys",
        pitfall: Pitfall::Condition,
        title: Text::new("Carries out an order to a removed knight", "사라진 기사가 명령을 수행함"),
        says: Text::new(
            "A knight that is gone still moves and pushes when it is ordered to. In rule 1 that order does nothing.",
            "이미 사라진 기사가 명령을 받고 이동하면서 다른 기사를 밉니다. 규칙 1에서 그 명령은 무시합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.obeys = |_, _| true],
    },
    Mistake {
        id: "survives-at-zero",
        pitfall: Pitfall::Bounds,
        title: Text::new("Keeps a knight whose health is exactly 0", "체력이 정확히 0인 기사를 살려 둠"),
        says: Text::new(
            "A knight is removed only below 0. In rule 5 it is removed at 0 too.",
            "체력이 음수일 때만 기사가 사라집니다. 규칙 5에서는 0일 때도 사라집니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.is_alive = |knight| knight.health >= 0],
    },
    Mistake {
        id: "counts-removed-knights",
        pitfall: Pitfall::Counting,
        title: Text::new("Adds the damage of removed knights", "사라진 기사의 피해도 더함"),
        says: Text::new(
            "The answer includes knights that were removed. Only those still on the board count.",
            "사라진 기사가 입은 피해도 답에 더합니다. 끝까지 남은 기사의 피해만 더해야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.is_counted = |_, _| true],
    },
    Mistake {
        id: "reads-n-orders",
        pitfall: Pitfall::Reading,
        title: Text::new("Reads N orders, and not Q", "명령을 Q개가 아니라 N개 읽음"),
        says: Text::new(
            "The number of knights is used as the number of orders. That is right only when N and Q are equal.",
            "기사의 수를 명령의 수로 씁니다. N과 Q가 같을 때만 맞습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.push = push_within_n_orders],
    },
];

fn neighbours_only(rules: &KnightPushes, duel: &Duel, order: Order) -> Vec<usize> {
    let mut movers = vec![order.knight];
    rules::add_those_in_the_way(rules, duel, order.knight, order.way, &mut movers);
    movers
}

fn squared(body: Area) -> Area {
    Area::square(body.first, body.rows)
}

fn overlap(rules: &KnightPushes, body: Area, others_body: Area, other: &Knight) -> bool {
    (rules.is_alive)(other) && body.overlaps(others_body)
}

/// `times` is told along how many cells one mover has pushed another.
fn once_for_each(duel: &Duel, order: Order, pushed: &[usize], times: fn(usize) -> usize) -> Vec<usize> {
    let mut victims = Vec::new();
    for &victim in pushed {
        let old_body = duel.knights[victim].body.moved(order.way, -1);
        for &pusher in pushed.iter().chain([&order.knight]).filter(|&&pusher| pusher != victim) {
            let cells = duel.knights[pusher].body.positions().filter(|&at| old_body.contains(at)).count();
            victims.extend(vec![victim; times(cells)]);
        }
    }
    victims
}

fn push_and_stay(
    rules: &KnightPushes,
    input: &Input,
    duel: &mut Duel,
    order: Order,
    log: &mut Log<KnightPushes>,
) -> Ran<Vec<usize>> {
    let body = duel.knights[order.knight].body;
    let pushed = rules::push(rules, input, duel, order, log)?;
    duel.knights[order.knight].body = body;
    Ok(pushed)
}

fn traps_just_entered(input: &Input, body: Area, way: Way4) -> i64 {
    body.positions().filter(|&at| input.ground[at] == TRAP && !body.contains(at.next(way))).count() as i64
}

fn push_within_n_orders(
    rules: &KnightPushes,
    input: &Input,
    duel: &mut Duel,
    order: Order,
    log: &mut Log<KnightPushes>,
) -> Ran<Vec<usize>> {
    if input.knights.len() > input.orders.len() {
        return Err(crashes::NOTHING_TO_TAKE);
    }
    if duel.orders_done >= input.knights.len() {
        return Ok(Vec::new());
    }
    rules::push(rules, input, duel, order, log)
}
