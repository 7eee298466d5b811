//! The mistakes that people make in dust-robots.

use super::input::OBSTACLE;
use super::rules::{self, DustRobots, MOST_REMOVED, Room};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MISTAKES: &[Mistake<DustRobots>] = &[
    Mistake {
        id: "leaves-a-dirty-cell",
        pitfall: Pitfall::Condition,
        title: Text::new("Moves a robot off a cell that is still dirty", "오염된 칸에 있는 청소기도 이동함"),
        says: Text::new(
            "The search looks only at the cells that it steps to. In rule 1 a robot on a dirty cell stays.",
            "새로 이동한 칸에서만 먼지를 찾습니다. 규칙 1에서 이미 오염된 칸에 있는 청소기는 움직이지 않습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.is_a_goal = |room, from, at| at != from && room.dust[at] > 0],
    },
    Mistake {
        id: "first-found",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Takes the first dirty cell that its search meets", "탐색에서 처음 만난 오염된 칸으로 감"),
        says: Text::new(
            "The order of the four directions settles a tie. No such order gives rule 1, which compares all the nearest cells by row and then by column.",
            "거리가 같을 때 네 방향의 탐색 순서로 정합니다. 어떤 순서로도 규칙 1과 같아지지 않습니다. 가장 가까운 칸 모두를 행, 열의 순서로 비교해야 합니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| first_found(rules, [North, West, East, South]),
            |rules| first_found(rules, [North, South, West, East]),
            |rules| first_found(rules, [East, South, West, North]),
        ],
    },
    Mistake {
        id: "walks-through-robots",
        pitfall: Pitfall::Search,
        title: Text::new("Lets a robot pass through other robots", "다른 청소기를 통과함"),
        says: Text::new(
            "Only obstacles block the search. In rule 1 the cells of the other robots do too.",
            "물건만 길을 막습니다. 규칙 1에서는 다른 청소기가 있는 칸도 지날 수 없습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.is_open = |room, at| room.dust[at] != OBSTACLE],
    },
    Mistake {
        id: "no-dust-in-reach",
        pitfall: Pitfall::Ending,
        title: Text::new(
            "Does not handle a robot that can reach no dust",
            "갈 수 있는 오염된 칸이 없는 경우를 처리하지 않음",
        ),
        says: Text::new(
            "When the search finds nothing, the robot goes to a corner, or the program crashes. In rule 1 it stays.",
            "탐색이 실패하면 청소기가 구석 칸으로 가거나 프로그램이 오류로 끝납니다. 규칙 1에서는 제자리에 있습니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.without_a_goal = |_| Err(crashes::NOTHING_TO_TAKE),
            |rules| rules.without_a_goal = |room| Ok(Some(room.dust.first)),
            |rules| rules.without_a_goal = |room| Ok(Some(room.dust.last())),
        ],
    },
    Mistake {
        id: "compares-all-the-dust",
        pitfall: Pitfall::Counting,
        title: Text::new(
            "Picks the direction by all the dust in it",
            "없앨 수 있는 양이 아니라 먼지의 양으로 방향을 고름",
        ),
        says: Text::new(
            "The directions are compared by the dust that lies there. Rule 3 compares what is removed, which is at most 20 a cell.",
            "칸에 있는 먼지를 그대로 더해 방향을 비교합니다. 규칙 3에서는 칸마다 최대 20까지만 셉니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.worth = |dust| dust],
    },
    Mistake {
        id: "wrong-direction-order",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Breaks a tie between directions wrongly", "청소 방향의 우선순위가 다름"),
        says: Text::new(
            "Another of the equally good directions is cleaned. In rule 3 the order is right, down, left, up.",
            "없애는 양이 같을 때 다른 방향을 청소합니다. 규칙 3의 우선순위는 오른쪽, 아래, 왼쪽, 위입니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.ways = [North, West, South, East],
            |rules| rules.ways = [North, East, South, West],
            |rules| rules.ways = [West, North, East, South],
        ],
    },
    Mistake {
        id: "removes-more-than-20",
        pitfall: Pitfall::Counting,
        title: Text::new("Removes more than 20 from a cell", "한 칸에서 먼지를 20보다 많이 없앰"),
        says: Text::new(
            "A covered cell loses all its dust, as when the larger of the dust and 20 is taken. In rule 3 it loses the smaller.",
            "먼지와 20 가운데 큰 값을 쓸 때처럼 칸의 먼지를 모두 없앱니다. 규칙 3에서는 둘 중 작은 값만큼 없앱니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.removed = |dust| dust,
            |rules| {
                rules.removed = |dust| dust;
                rules.worth = |dust| dust.max(MOST_REMOVED);
            },
        ],
    },
    Mistake {
        id: "spreads-in-place",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Spreads the dust one cell after another", "확산을 동시에 처리하지 않음"),
        says: Text::new(
            "Dust that has just spread feeds the next clean cell. In rule 5 all cells go by the room from before the spreading.",
            "방금 확산된 먼지가 다음 칸의 계산에 들어갑니다. 규칙 5에서는 모든 칸이 확산 전의 양을 기준으로 합니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.spread = spread_in_place],
    },
    Mistake {
        id: "no-dust-under-robots",
        pitfall: Pitfall::Condition,
        title: Text::new("Spreads no dust under a robot", "청소기가 있는 칸으로는 확산하지 않음"),
        says: Text::new(
            "A clean cell with a robot stays clean. In rule 5 it gets dust like any other.",
            "청소기가 있는 깨끗한 칸에는 먼지가 생기지 않습니다. 규칙 5에서는 그 칸에도 생깁니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.inflow = |room, at| if room.has_a_robot[at] { 0 } else { rules::inflow(room, at) }],
    },
    Mistake {
        id: "wrong-inflow",
        pitfall: Pitfall::Counting,
        title: Text::new("Adds up the neighbours' dust wrongly", "주변 먼지의 합을 잘못 계산함"),
        says: Text::new(
            "Each neighbour's share is rounded by itself, or an obstacle counts as -1. Rule 5 divides the sum of the dust once.",
            "칸마다 따로 나눈 몫을 더하거나 물건의 -1을 더합니다. 규칙 5에서는 먼지만 모두 더한 뒤 한 번 나눕니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| rules.inflow = |room, at| at.neighbours().into_iter().map(|next| room.dust_on(next) / 10).sum(),
            |rules| {
                rules.inflow =
                    |room, at| at.neighbours().into_iter().filter_map(|next| room.dust.get(next)).sum::<i64>() / 10
            },
        ],
    },
];

fn first_found(rules: &mut DustRobots, order: [Way4; 4]) {
    rules.search_order = order;
    rules.choose = |nearest| nearest.first();
}

fn spread_in_place(rules: &DustRobots, room: &mut Room, log: &mut Log<DustRobots>) {
    for at in room.dust.cells_where(|&dust| dust == 0) {
        rules::settle(room, at, (rules.inflow)(room, at), log);
    }
}
