//! The mistakes that people make in medusa.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::input::Input;
use super::rules::{self, Medusa, Sight, Town, VERTICAL_FIRST};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::route_found_backwards;
use crate::kit::*;

pub const MISTAKES: &[Mistake<Medusa>] = &[
    Mistake {
        id: "wrong-route-order",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Chooses among Medusa's routes in another order", "메두사의 경로 우선순위가 다름"),
        says: Text::new(
            "Another of the shortest routes is taken. In rule 1 the order is up, down, left, right, and it applies from her start, not from the goal.",
            "최단 경로 가운데 다른 것을 고릅니다. 규칙 1의 우선순위는 상, 하, 좌, 우이고, 공원이 아니라 집에서부터 적용됩니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.find_route = route_from_the_goal,
            |rules| rules.route_order = [North, East, South, West],
        ],
    },
    Mistake {
        id: "no-road-not-handled",
        pitfall: Pitfall::Ending,
        title: Text::new(
            "Does not handle a goal that no road leads to",
            "공원까지 가는 도로가 없는 경우를 처리하지 않음",
        ),
        says: Text::new(
            "With no route the program crashes, never ends, or prints no -1. It must print only -1.",
            "경로가 없을 때 오류로 끝나거나, 끝나지 않거나, -1을 출력하지 않습니다. 이때는 -1만 출력해야 합니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.without_a_road = |_| Err(crashes::NOTHING_TO_TAKE),
            |rules| rules.without_a_road = |_| Err(Halt::Endless),
            |rules| rules.without_a_road = |_| Ok(()),
            |rules| rules.without_a_road = print_zero,
        ],
    },
    Mistake {
        id: "trampled-warriors-attack",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts the warriors that she steps on as attackers", "메두사가 밟은 전사를 공격한 전사로 셈"),
        says: Text::new(
            "Warriors on her new cell stay, and attack in that turn. In rule 2 they are removed and not counted.",
            "메두사가 이동한 칸의 전사가 남아 있다가 그 턴에 공격합니다. 규칙 2에서는 사라지고 어디에도 세지 않습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.trample = |_| 0],
    },
    Mistake {
        id: "centre-shadow-widens",
        pitfall: Pitfall::Direction,
        title: Text::new("Widens the shadow of a warrior on the centre line", "정면의 전사가 가리는 범위가 넓어짐"),
        says: Text::new(
            "In at least one direction, a warrior straight ahead shades a cone. In rule 4 it shades only the cells straight behind it.",
            "적어도 한 방향에서 정면의 전사가 부채꼴로 뒤를 가립니다. 규칙 4에서는 바로 뒤로 이어지는 칸들만 가립니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.shadow = |way, q| wide_at_the_centre(true, way, q),
            |rules| rules.shadow = |way, q| wide_at_the_centre(way == North, way, q),
            |rules| rules.shadow = |way, q| wide_at_the_centre(way == South, way, q),
            |rules| rules.shadow = |way, q| wide_at_the_centre(way == West, way, q),
            |rules| rules.shadow = |way, q| wide_at_the_centre(way == East, way, q),
        ],
    },
    Mistake {
        id: "wrong-side-shadow",
        pitfall: Pitfall::Direction,
        title: Text::new("Gives a warrior off the centre line the wrong shadow", "옆쪽의 전사가 가리는 범위가 틀림"),
        says: Text::new(
            "The shadow widens to both sides, or not at all. In rule 4 it widens only away from the centre line.",
            "가려지는 범위가 양쪽으로 넓어지거나 전혀 넓어지지 않습니다. 규칙 4에서는 정면에서 멀어지는 쪽으로만 넓어집니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.shadow = |_, q| q..=q,
            |rules| rules.shadow = |_, q| if q == 0 { 0..=0 } else { q - 1..=q + 1 },
        ],
    },
    Mistake {
        id: "shared-cell-counts-once",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts the warriors on one cell as one", "한 칸에 있는 여러 전사를 한 명으로 셈"),
        says: Text::new(
            "Cells with warriors are counted, and not the warriors. In rule 5 each warrior on a shared cell counts.",
            "전사의 수가 아니라 전사가 있는 칸의 수를 셉니다. 규칙 5에서는 한 칸에 여럿이 있으면 모두 셉니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.count_stones = count_cells],
    },
    Mistake {
        id: "old-view-kept",
        pitfall: Pitfall::Leftover,
        title: Text::new("Keeps the view of earlier turns", "이전 턴의 시야를 지우지 않음"),
        says: Text::new(
            "Cells that she saw before still count as seen. By rules 3 and 5 the view is worked out afresh in each turn.",
            "전에 보았던 칸이 계속 시야로 남습니다. 규칙 3과 규칙 5에서 시야는 턴마다 새로 정합니다.",
        ),
        rules: &[3, 5],
        forms: &[|rules| rules.sight = sight_with_the_old],
    },
    Mistake {
        id: "same-order-twice",
        pitfall: Pitfall::TieBreak,
        title: Text::new(
            "Uses the first step's order for the second step",
            "전사의 두 번째 이동에도 첫 번째의 우선순위를 씀",
        ),
        says: Text::new(
            "Both steps prefer up and down. In rule 6 the second step prefers left and right.",
            "두 번 모두 상하를 먼저 고릅니다. 규칙 6에서 두 번째 이동은 좌우가 먼저입니다.",
        ),
        rules: &[6],
        forms: &[|rules| rules.step_orders = [VERTICAL_FIRST; 2]],
    },
    Mistake {
        id: "wrong-cells-barred",
        pitfall: Pitfall::Condition,
        title: Text::new("Bars the wrong cells to the warriors", "전사가 갈 수 없는 칸이 틀림"),
        says: Text::new(
            "Shaded cells are barred too, or a warrior may enter her view. In rule 6 just the cells of her view are barred.",
            "가려진 칸으로도 가지 못하거나, 시야 안으로 들어갑니다. 규칙 6에서는 시야에 속한 칸으로만 갈 수 없습니다.",
        ),
        rules: &[6],
        forms: &[
            |rules| rules.is_barred = |town, at| town.sight[at] != Sight::Outside,
            |rules| rules.is_barred = |_, _| false,
        ],
    },
];

fn route_from_the_goal(rules: &Medusa, input: &Input) -> Option<Vec<Pos>> {
    route_found_backwards(input.is_road.area, [input.start, input.goal], rules.route_order, &|at| input.is_road[at])
}

fn print_zero(log: &mut Log<Medusa>) -> Ran {
    log.print(0);
    Ok(())
}

fn wide_at_the_centre(is_wide: bool, way: Way4, q: i64) -> RangeInclusive<i64> {
    if is_wide && q == 0 { -1..=1 } else { rules::shadow(way, q) }
}

fn count_cells(warriors: &[Pos], sight: &Grid<Sight>) -> usize {
    warriors.iter().filter(|&&at| sight[at] == Sight::Seen).collect::<BTreeSet<_>>().len()
}

fn sight_with_the_old(rules: &Medusa, town: &Town, has_a_warrior: &Grid<bool>, way: Way4) -> Grid<Sight> {
    let new = rules::sight(rules, town, has_a_warrior, way);
    Grid::from_fn(new.area, |at| if town.sight[at] == Sight::Seen { Sight::Seen } else { new[at] })
}
