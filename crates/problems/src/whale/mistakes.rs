//! The mistakes that people make in whale.

use super::input::{Input, WAYS};
use super::rules::{self, Voyage, Whale};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::route_found_backwards;
use crate::kit::*;

pub const MISTAKES: &[Mistake<Whale>] = &[
    Mistake {
        id: "codes-as-a-rotation",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns by adding to the input's direction code", "입력의 방향 번호를 회전 순서로 씀"),
        says: Text::new(
            "The codes 1 to 4 are treated as if each were a quarter turn from the last. They are up, down, left and right, so rule 1 needs an order of its own.",
            "방향 번호에 1을 더하거나 빼서 회전합니다. 번호는 위, 아래, 왼쪽, 오른쪽의 순서이므로 규칙 1의 회전에는 따로 순서가 필요합니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.choices = |way| by_codes(way, [0, 3, 1, 2]),
            |rules| rules.choices = |way| by_codes(way, [0, 1, 3, 2]),
        ],
    },
    Mistake {
        id: "wrong-turn-order",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Tries its turns in the wrong order", "회전의 우선순위가 틀림"),
        says: Text::new(
            "The right comes before the left, or behind before a side. In rule 1 it is ahead, left, right, behind.",
            "좌회전보다 우회전을, 또는 옆보다 뒤를 먼저 봅니다. 규칙 1의 순서는 직진, 좌회전, 우회전, 뒤로 돌기입니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.choices = |way| [0, 1, -1, 2].map(|quarters| way.turned(quarters)),
            |rules| rules.choices = |way| [0, -1, 2, 1].map(|quarters| way.turned(quarters)),
        ],
    },
    Mistake {
        id: "first-found",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Takes the first unvisited cell that its search meets", "탐색에서 처음 만난 바다를 목표로 함"),
        says: Text::new(
            "The order of the four directions settles a tie. Rule 2 compares all the nearest cells by row and then by column.",
            "거리가 같을 때 네 방향의 탐색 순서로 정합니다. 규칙 2에서는 가장 가까운 칸 모두를 행, 열의 순서로 비교합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.choose = |nearest| nearest.first()],
    },
    Mistake {
        id: "column-first",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Compares columns before rows", "행보다 열을 먼저 비교함"),
        says: Text::new(
            "Of the nearest cells the one in the smallest column is taken. In rule 2 the row comes first.",
            "가장 가까운 칸 가운데 열이 가장 작은 칸을 고릅니다. 규칙 2에서는 행이 먼저입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.choose = |nearest| nearest.iter().min_by_key(|at| (at.column, at.row))],
    },
    Mistake {
        id: "distance-through-rock",
        pitfall: Pitfall::Search,
        title: Text::new("Ignores rocks in the distance to a target", "목표까지의 거리에서 암초를 무시함"),
        says: Text::new(
            "The target is chosen by the difference in rows and columns. In rule 2 the distance goes round the rocks.",
            "행과 열의 차이(맨해튼 거리)로 목표를 고릅니다. 규칙 2의 거리는 암초를 돌아가는 거리입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.nearest_targets = nearest_through_rock],
    },
    Mistake {
        id: "wrong-route-order",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Chooses among the routes to a target in another order", "목표로 가는 경로의 우선순위가 다름"),
        says: Text::new(
            "The whale enters its target from another side. In rule 3 the order is left, down, right, up, and it applies from the whale, not from the target.",
            "목표 칸에 다른 쪽에서 들어갑니다. 규칙 3의 우선순위는 왼쪽, 아래, 오른쪽, 위이고, 목표가 아니라 고래에서부터 적용됩니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.route_order = [North, South, West, East],
            |rules| {
                rules.route = |rules, input, ends| {
                    route_found_backwards(input.is_sea.area, ends, rules.route_order, &|at| input.is_sea[at])
                }
            },
        ],
    },
    Mistake {
        id: "wrong-way-after-a-swim",
        pitfall: Pitfall::Direction,
        title: Text::new("Faces the wrong way after reaching a target", "목표에 도착한 뒤의 방향이 틀림"),
        says: Text::new(
            "The whale keeps its old direction, or takes that of the route's first move. In rule 4 it is that of the last.",
            "원래 방향을 그대로 두거나 경로의 첫 이동 방향을 씁니다. 규칙 4에서는 마지막으로 이동한 방향입니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.way_after = |old, _| Some(old),
            |rules| rules.way_after = |_, route| route[0].way_to(route[1]),
        ],
    },
];

fn by_codes(way: Way4, additions: [usize; 4]) -> [Way4; 4] {
    let code = WAYS.iter().position(|&known| known == way).expect("all four are there");
    additions.map(|addition| WAYS[(code + addition) % 4])
}

fn nearest_through_rock(rules: &Whale, input: &Input, voyage: &Voyage) -> Vec<Pos> {
    find_nearest(input.is_sea.area, voyage.at, rules.route_order, |_| true, |at| rules::is_new(input, voyage, at))
        .nearest
}
