//! The mistakes that people make in taxi.

use super::input::{Input, Passenger};
use super::rules::{self, Day, Ending, IsSought, Taxi};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::visited_never_reset;
use crate::kit::*;

pub const MISTAKES: &[Mistake<Taxi>] = &[
    Mistake {
        id: "first-found",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Takes the first passenger that its search meets", "탐색에서 처음 만난 승객을 태움"),
        says: Text::new(
            "The order of the four directions settles a tie. No such order gives rule 1, which compares all the nearest passengers by row and then by column.",
            "거리가 같을 때 네 방향의 탐색 순서로 정합니다. 어떤 순서로도 규칙 1과 같아지지 않습니다. 가장 가까운 승객 모두를 행, 열의 순서로 비교해야 합니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| first_found(rules, [North, West, East, South]),
            |rules| first_found(rules, [North, West, South, East]),
            |rules| first_found(rules, [North, South, West, East]),
            |rules| first_found(rules, [North, East, South, West]),
        ],
    },
    Mistake {
        id: "column-first",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Compares columns before rows", "행보다 열을 먼저 비교함"),
        says: Text::new(
            "Of the nearest passengers the one in the smallest column is taken. In rule 1 the row comes first.",
            "가장 가까운 승객 가운데 열 번호가 가장 작은 승객을 태웁니다. 규칙 1에서는 행 번호가 먼저입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.choose = |nearest| nearest.iter().min_by_key(|at| (at.column, at.row))],
    },
    Mistake {
        id: "misses-own-cell",
        pitfall: Pitfall::Ending,
        title: Text::new("Misses a passenger on the taxi's own cell", "택시와 같은 칸의 승객을 놓침"),
        says: Text::new(
            "The search looks only at the cells that it steps to. In rule 1 a passenger on the taxi's cell is at distance 0.",
            "새로 이동한 칸에서만 승객을 찾습니다. 규칙 1에서 택시와 같은 칸에 있는 승객까지의 거리는 0입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.nearest_passengers = nearest_on_other_cells],
    },
    Mistake {
        id: "cut-off-not-handled",
        pitfall: Pitfall::Ending,
        title: Text::new("Does not handle a cell that walls cut off", "벽에 막혀 갈 수 없는 경우를 처리하지 않음"),
        says: Text::new(
            "When a passenger or a destination cannot be reached, the program prints the fuel, or crashes. In rule 4 the day fails.",
            "승객이나 목적지까지 갈 수 없을 때 남은 연료를 출력하거나 오류로 끝납니다. 규칙 4에서는 이때 실패합니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.without_passenger = end_as_if_done,
            |rules| rules.without_passenger = |_| Err(crashes::NOTHING_TO_TAKE),
            |rules| rules.without_destination = end_as_if_done,
            |rules| rules.without_destination = |_| Err(crashes::NOTHING_TO_TAKE),
        ],
    },
    Mistake {
        id: "start-not-converted",
        pitfall: Pitfall::Bounds,
        title: Text::new("Uses the taxi's row and column as if they counted from 0", "택시의 위치에서 1을 빼지 않음"),
        says: Text::new(
            "The taxi starts a row lower and a column further right. Its position counts from 1, like the passengers'.",
            "택시가 한 행 아래, 한 열 오른쪽에서 시작합니다. 택시의 위치도 승객의 위치처럼 1부터 셉니다.",
        ),
        rules: &[],
        forms: &[|rules| {
            rules.first_cell = |input| input.start.shifted((1, 1));
            rules.fetch = fetch_unless_outside;
        }],
    },
    Mistake {
        id: "destinations-overwrite",
        pitfall: Pitfall::Leftover,
        title: Text::new(
            "Keeps one mark a cell for passengers and destinations",
            "출발지와 목적지를 한 칸에 하나만 저장함",
        ),
        says: Text::new(
            "A later mark wipes out an earlier one, whose passenger is then never delivered. A destination may be another's too, or where another waits.",
            "나중 표시가 먼저 적은 표시를 덮어써서 그 승객을 데려다주지 못합니다. 목적지는 다른 승객의 목적지나 출발지와 같을 수 있습니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.first_waiting = |input| not_wiped_out(input, shares_destination),
            |rules| rules.first_waiting = |input| not_wiped_out(input, shares_any_cell),
        ],
    },
    Mistake {
        id: "empty-tank-fails",
        pitfall: Pitfall::Bounds,
        title: Text::new("Fails on arriving with no fuel left", "도착하면서 연료가 0이 되면 실패로 봄"),
        says: Text::new(
            "A ride that takes the last of the fuel fails. In rule 4 that is a success, and the refill follows.",
            "목적지에 닿는 순간 연료가 바닥나면 실패로 처리합니다. 규칙 4에서 이것은 성공이고, 연료도 충전됩니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.is_enough_for_ride = |fuel, ride| fuel > ride],
    },
    Mistake {
        id: "refills-before-testing",
        pitfall: Pitfall::Order,
        title: Text::new("Adds the refill before it tests the fuel", "연료를 충전한 뒤에 부족한지 검사함"),
        says: Text::new(
            "A ride is paid for out of its own refill. In rule 3 the refill comes only on arrival.",
            "충전될 연료를 미리 써서 목적지까지 갑니다. 규칙 3에서 연료는 도착한 뒤에야 충전됩니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.is_enough_for_ride = |_, _| true],
    },
    Mistake {
        id: "refills-whole-trip",
        pitfall: Pitfall::Counting,
        title: Text::new("Refills for the way to the passenger too", "태우러 간 거리까지 충전함"),
        says: Text::new(
            "Twice the whole trip is refilled. In rule 3 only the fuel used with the passenger aboard counts.",
            "태우러 간 거리까지 더해서 두 배로 충전합니다. 규칙 3에서는 승객을 태우고 쓴 연료만 두 배로 충전합니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.refill = |approach, ride| 2 * (approach + ride)],
    },
    visited_never_reset(
        Text::new(
            "The day fails after the first passenger, as happens when the marks of that trip's searches stay. Each search may cross cells that an earlier one has seen.",
            "첫 승객을 데려다준 뒤에는 항상 실패합니다. 그때의 방문 표시가 남아 있으면 이렇게 됩니다. 앞선 탐색에서 본 칸도 다시 지날 수 있어야 합니다.",
        ),
        &[],
        &[|rules| rules.search = search_on_the_first_trip],
    ),
];

fn first_found(rules: &mut Taxi, order: [Way4; 4]) {
    rules.search_order = order;
    rules.choose = |nearest| nearest.first();
}

/// The passengers whose marks no later one writes over.
fn not_wiped_out(input: &Input, clash: fn(&Passenger, &Passenger) -> bool) -> Vec<Passenger> {
    let mut passengers = input.passengers.clone();
    passengers.retain(|own| !input.passengers[own.number..].iter().any(|later| clash(own, later)));
    passengers
}

fn shares_destination(one: &Passenger, other: &Passenger) -> bool {
    one.to == other.to
}

fn shares_any_cell(one: &Passenger, other: &Passenger) -> bool {
    one.to == other.to || one.to == other.from || one.from == other.to
}

/// The first trip's searches visit every cell that the taxi can reach.
fn search_on_the_first_trip(rules: &Taxi, input: &Input, day: &Day, is_sought: &IsSought) -> Found {
    if day.undelivered == input.passengers.len() {
        return rules::search(rules, input, day, is_sought);
    }
    find_nearest(input.is_wall.area, day.at, rules.search_order, |_| false, is_sought)
}

fn nearest_on_other_cells(rules: &Taxi, input: &Input, day: &Day) -> Found {
    (rules.search)(rules, input, day, &|at| at != day.at && day.waiting[at].is_some())
}

fn fetch_unless_outside(rules: &Taxi, input: &Input, day: &mut Day, log: &mut Log<Taxi>) -> Ran {
    if !input.is_wall.contains(day.at) {
        return Err(crashes::BAD_INDEX_FROM_THE_INPUT);
    }
    rules::fetch(rules, input, day, log)
}

fn end_as_if_done(day: &mut Day) -> Ran {
    day.ending = Some(Ending::Done);
    Ok(())
}
