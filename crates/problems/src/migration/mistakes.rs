//! The mistakes that people make in migration.

use super::input::Input;
use super::rules::{self, Land, Migration, Union};
use crate::kit::Way4::{North, West};
use crate::kit::slips::visited_never_reset;
use crate::kit::*;

pub const MISTAKES: &[Mistake<Migration>] = &[
    Mistake {
        id: "one-union-a-day",
        pitfall: Pitfall::Condition,
        title: Text::new("Handles only one union a day", "하루에 연합 하나만 처리함"),
        says: Text::new(
            "The day ends after the first union that is found. In rule 4 all unions share out their people on the same day.",
            "처음 찾은 연합만 처리하고 하루를 끝냅니다. 규칙 4에서는 모든 연합의 인구가 같은 날 이동합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.move_people = move_in_the_first_union],
    },
    Mistake {
        id: "unions-pooled",
        pitfall: Pitfall::Counting,
        title: Text::new("Takes one average over all unions", "모든 연합을 합쳐서 평균을 냄"),
        says: Text::new(
            "Every country with an open border gets the same population. In rule 4 each union has its own average.",
            "국경선이 열린 나라의 인구가 모두 같아집니다. 규칙 4에서는 연합마다 따로 평균을 냅니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.move_people = move_in_one_pool],
    },
    Mistake {
        id: "labels-not-merged",
        pitfall: Pitfall::Search,
        title: Text::new(
            "Numbers the unions in one scan, and never merges two",
            "한 번 훑으며 붙인 연합 번호를 합치지 않음",
        ),
        says: Text::new(
            "Two parts of a union that meet only in a later row or column stay apart. In rule 3 any chain of open borders joins them.",
            "뒤쪽 행이나 열에서야 만나는 두 부분이 서로 다른 연합으로 남습니다. 규칙 3에서는 열린 국경선으로 이어지기만 하면 한 연합입니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.find_unions = |rules, input, people| in_one_scan(rules, input, people, [North, West]),
            |rules| rules.find_unions = |rules, input, people| in_one_scan(rules, input, people, [West, North]),
        ],
    },
    Mistake {
        id: "counts-unions",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts unions and not days", "일수 대신 연합의 수를 셈"),
        says: Text::new(
            "Each union adds 1 to the answer. In rule 5 a day counts once, however many unions it had.",
            "연합마다 답이 1씩 늘어납니다. 규칙 5에서 하루는 연합이 몇 개이든 한 번만 셉니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.count_day = |land| land.days += land.unions.len()],
    },
    Mistake {
        id: "counts-last-day",
        pitfall: Pitfall::Ending,
        title: Text::new("Counts the day on which no border opens", "국경선이 열리지 않은 날도 셈"),
        says: Text::new(
            "The answer is 1 too high. In rule 2 the day on which nobody moves is not counted.",
            "답이 1만큼 큽니다. 규칙 2에서 인구 이동이 없는 날은 세지 않습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.settle = settle_and_count],
    },
    Mistake {
        id: "strict-bound",
        pitfall: Pitfall::Bounds,
        title: Text::new("Leaves out a difference of exactly L or R", "인구 차이가 정확히 L이나 R인 경우를 빠뜨림"),
        says: Text::new(
            "A border stays closed at a difference of exactly L, or of exactly R. In rule 1 both open it.",
            "인구 차이가 정확히 L이거나 R일 때 국경선을 열지 않습니다. 규칙 1에서는 두 경우 모두 열립니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.opens = |input, difference| input.least < difference && difference <= input.most,
            |rules| rules.opens = |input, difference| input.least <= difference && difference < input.most,
            |rules| rules.opens = |input, difference| input.least < difference && difference < input.most,
        ],
    },
    visited_never_reset(
        Text::new(
            "Nobody moves after the first day, as happens when its visited marks stay. The unions are found afresh every day.",
            "첫날 뒤로는 인구 이동이 없습니다. 첫날의 방문 표시가 남아 있으면 이렇게 됩니다. 연합은 날마다 새로 찾아야 합니다.",
        ),
        &[],
        &[|rules| rules.open_borders = open_borders_on_the_first_day],
    ),
];

/// The first day's search visits every country.
fn open_borders_on_the_first_day(rules: &Migration, input: &Input, land: &mut Land) {
    if land.days == 0 {
        rules::open_borders(rules, input, land);
    } else {
        land.unions.clear();
    }
}

fn settle_and_count(land: &mut Land) {
    rules::settle(land);
    land.days += 1;
}

/// Each country joins the union of its first partner among those that were scanned before it.
fn in_one_scan(rules: &Migration, input: &Input, people: &Grid<i64>, earlier: [Way4; 2]) -> Vec<Union> {
    let mut unions: Vec<Union> = Vec::new();
    let mut labels = Grid::filled(people.area, None);
    for at in people.positions() {
        let neighbours = earlier.map(|way| at.next(way));
        if let Some(partner) = neighbours.into_iter().find(|&next| rules::is_open(rules, input, people, at, next)) {
            let label = labels[partner].unwrap_or(unions.len());
            if label == unions.len() {
                unions.push(vec![partner]);
            }
            unions[label].push(at);
            labels[partner] = Some(label);
            labels[at] = Some(label);
        }
    }
    unions
}

fn move_in_the_first_union(land: &mut Land, log: &mut Log<Migration>) {
    land.unions.truncate(1);
    rules::move_people(land, log);
}

fn move_in_one_pool(land: &mut Land, log: &mut Log<Migration>) {
    land.unions = vec![land.unions.concat()];
    rules::move_people(land, log);
}
