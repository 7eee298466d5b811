//! The mistakes that people make in store-walk.

use super::input::Input;
use super::rules::{self, Person, StoreWalk, Town};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::route_found_backwards;
use crate::kit::*;

pub const MISTAKES: &[Mistake<StoreWalk>] = &[
    Mistake {
        id: "first-found",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Takes the first camp that its search meets", "탐색에서 처음 만난 베이스캠프를 고름"),
        says: Text::new(
            "The order of the four directions settles a tie. Around closed cells no such order gives rule 3, which compares all the nearest camps by row and then by column.",
            "거리가 같을 때 네 방향의 탐색 순서로 정합니다. 막힌 칸이 있으면 어떤 순서로도 규칙 3과 같아지지 않습니다. 가장 가까운 베이스캠프 모두를 행, 열의 순서로 비교해야 합니다.",
        ),
        rules: &[3],
        forms: &[|rules| {
            rules.camp_order = [North, West, East, South];
            rules.choose_camp = |camps| camps.first();
        }],
    },
    Mistake {
        id: "wrong-camp-tie",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Compares equally near camps wrongly", "거리가 같은 베이스캠프의 우선순위가 틀림"),
        says: Text::new(
            "Another of the nearest camps is taken. In rule 3 the smallest row wins, and only within that row the smallest column.",
            "가장 가까운 베이스캠프 가운데 다른 곳을 고릅니다. 규칙 3에서는 행이 작은 곳이 먼저이고, 행이 같을 때만 열이 작은 곳이 먼저입니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.choose_camp = |camps| camps.iter().min_by_key(|at| (at.column, at.row)),
            |rules| rules.choose_camp = |camps| camps.iter().min_by_key(|at| (at.row, -at.column)),
            |rules| rules.choose_camp = |camps| camps.iter().max(),
        ],
    },
    Mistake {
        id: "camp-by-straight-distance",
        pitfall: Pitfall::Search,
        title: Text::new(
            "Ignores closed cells in the distance to a camp",
            "베이스캠프까지의 거리에서 막힌 칸을 무시함",
        ),
        says: Text::new(
            "The camp is chosen by the difference in rows and columns. In rule 3 the distance goes round closed cells.",
            "행과 열의 차이(맨해튼 거리)로 베이스캠프를 고릅니다. 규칙 3의 거리는 막힌 칸을 돌아가는 거리입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.nearest_camps = nearest_through_closed_cells],
    },
    Mistake {
        id: "closes-on-arrival",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Closes a store before the others have stepped", "다른 사람이 이동하기 전에 편의점을 막음"),
        says: Text::new(
            "A store closes as soon as its person steps on it, and blocks those with higher numbers. In rule 2 it closes once all have stepped.",
            "도착하자마자 편의점 칸을 막아서 뒤 번호의 사람이 지나지 못합니다. 규칙 2에서는 모두 이동한 뒤에 막힙니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.walk = walk_and_close],
    },
    Mistake {
        id: "enters-before-closing",
        pitfall: Pitfall::Order,
        title: Text::new("Chooses a camp before the stores close", "편의점을 막기 전에 베이스캠프를 고름"),
        says: Text::new(
            "The search for a camp passes through a store that was reached in the same minute. Rule 2 comes before rule 3.",
            "같은 분에 도착한 편의점 칸을 지나서 베이스캠프를 찾습니다. 규칙 2가 규칙 3보다 먼저입니다.",
        ),
        rules: &[2, 3],
        forms: &[|rules| rules.after_walking = enter_and_then_close],
    },
    Mistake {
        id: "keeps-its-route",
        pitfall: Pitfall::Leftover,
        title: Text::new(
            "Plans again only when the very next cell is closed",
            "바로 앞 칸이 막혔을 때만 경로를 다시 찾음",
        ),
        says: Text::new(
            "A person follows an old route up to a cell that has closed since. In rule 1 they choose afresh in every minute.",
            "예전에 찾은 경로를 그 사이에 막힌 칸 앞까지 따라갑니다. 규칙 1에서는 매분 방향을 새로 정합니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.plan = plan_only_when_blocked],
    },
    Mistake {
        id: "wrong-step-order",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Chooses among shortest routes in another order", "최단 경로의 방향 우선순위가 다름"),
        says: Text::new(
            "Another of the shortest routes is taken. In rule 1 the order is up, left, right, down, and it applies to the person's next step, not to the last one.",
            "최단 경로 가운데 다른 것을 고릅니다. 규칙 1의 우선순위는 위, 왼쪽, 오른쪽, 아래이고, 마지막 걸음이 아니라 바로 다음 걸음에 적용됩니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.step_order = [North, South, West, East],
            |rules| rules.step_order = [North, East, South, West],
            |rules| rules.plan = plan_from_the_store,
        ],
    },
    Mistake {
        id: "walks-through-closed-cells",
        pitfall: Pitfall::Search,
        title: Text::new("Lets people walk through closed cells", "막힌 칸을 지나감"),
        says: Text::new(
            "A route leads over a used camp or a reached store. By rules 2 and 3 both stay closed for good.",
            "이미 쓴 베이스캠프나 도착한 편의점을 지나갑니다. 규칙 2와 규칙 3에서 두 칸 모두 끝까지 막혀 있습니다.",
        ),
        rules: &[2, 3],
        forms: &[
            |rules| rules.is_open = |_, _, _| true,
            |rules| rules.is_open = |input, town, at| !town.is_closed[at] || input.is_camp[at],
            |rules| rules.is_open = |input, town, at| !town.is_closed[at] || !input.is_camp[at],
        ],
    },
];

fn nearest_through_closed_cells(rules: &StoreWalk, input: &Input, town: &Town, store: Pos) -> Vec<Pos> {
    let is_open_camp = |at| input.is_camp[at] && !town.is_closed[at];
    find_nearest(input.is_camp.area, store, rules.camp_order, |_| true, is_open_camp).nearest
}

fn walk_and_close(rules: &StoreWalk, input: &Input, town: &mut Town, log: &mut Log<StoreWalk>) -> Ran {
    for person in 0..town.people.len() {
        rules::take_a_step(rules, input, town, person, log)?;
        let Person { at, store, .. } = town.people[person];
        town.is_closed[store] |= at == store;
    }
    Ok(())
}

fn enter_and_then_close(rules: &StoreWalk, input: &Input, town: &mut Town, log: &mut Log<StoreWalk>) -> Ran {
    rules::enter(rules, input, town, log)?;
    rules::close_stores(town, log);
    Ok(())
}

fn plan_only_when_blocked(rules: &StoreWalk, input: &Input, town: &Town, person: &Person) -> Option<Vec<Pos>> {
    match person.route.get(1) {
        Some(&next) if !town.is_closed[next] => Some(person.route.clone()),
        _ => rules::plan(rules, input, town, person),
    }
}

fn plan_from_the_store(rules: &StoreWalk, input: &Input, town: &Town, person: &Person) -> Option<Vec<Pos>> {
    let is_open = |at| (rules.is_open)(input, town, at);
    route_found_backwards(input.is_camp.area, [person.at, person.store], rules.step_order, &is_open)
}
