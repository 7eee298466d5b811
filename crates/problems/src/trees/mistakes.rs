//! The mistakes that people make in trees.

use super::input::Input;
use super::rules::{self, Cohort, Land, Plot, Trees};
use super::story;
use crate::kit::slips::{Indexing, index_off_by_one};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Trees>] = &[
    Mistake {
        id: "x-as-column",
        pitfall: Pitfall::Direction,
        title: Text::new("Takes x for the column and y for the row", "x를 열로, y를 행으로 읽음"),
        says: Text::new(
            "Each tree is planted in row y, column x. In the input x is the row.",
            "나무를 y행 x열에 심습니다. 입력에서 x는 행이고 y는 열입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.cell_of = |at| Pos::new(at.column, at.row)],
    },
    Mistake {
        id: "oldest-eats-first",
        pitfall: Pitfall::Order,
        title: Text::new("Feeds the trees in the order in which they came", "나무가 생긴 순서대로 양분을 줌"),
        says: Text::new(
            "Older trees eat before the saplings. In rule 1 the youngest eats first.",
            "나이 많은 나무가 새로 생긴 나무보다 먼저 양분을 먹습니다. 규칙 1에서는 어린 나무부터 먹습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.feed_in_order = feed_the_oldest_first],
    },
    Mistake {
        id: "dead-feed-in-spring",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Turns a dead tree into food at once", "죽은 나무를 봄에 바로 양분으로 바꿈"),
        says: Text::new(
            "A tree eats what a dead one left in the same spring. In rule 2 that food comes only after all have eaten.",
            "죽은 나무의 양분을 같은 봄에 다른 나무가 먹습니다. 규칙 2에서 그 양분은 봄이 끝난 뒤에 추가됩니다.",
        ),
        rules: &[2],
        forms: &[|rules| {
            rules.eat = eat_or_rot;
            rules.summer = clear_the_dead;
        }],
    },
    Mistake {
        id: "starts-with-a",
        pitfall: Pitfall::Reading,
        title: Text::new("Starts each cell with A", "처음 양분을 A로 둠"),
        says: Text::new(
            "A cell's first food is its A. Every cell starts with 5, and A comes only in winter.",
            "처음 양분이 입력의 A입니다. 모든 칸의 양분은 5에서 시작하고, A는 겨울에만 추가됩니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.first_food = |input, at| input.supply[at]],
    },
    Mistake {
        id: "halves-the-sum",
        pitfall: Pitfall::Counting,
        title: Text::new("Halves the sum of the dead trees' ages", "죽은 나무의 나이를 더한 뒤에 2로 나눔"),
        says: Text::new(
            "The ages are added up and then halved. Rule 2 rounds down for each tree.",
            "나이를 모두 더한 뒤에 2로 나눕니다. 규칙 2에서는 나무마다 소수점 아래를 버립니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.compost = |dead| dead.iter().map(|cohort| cohort.age * cohort.count).sum::<i64>() / 2],
    },
    Mistake {
        id: "exact-food-kills",
        pitfall: Pitfall::Bounds,
        title: Text::new("Kills a tree whose food is just enough", "양분이 나이와 같을 때 나무를 죽임"),
        says: Text::new(
            "A tree dies when the food equals its age. In rule 1 that is enough.",
            "양분이 나이와 같은데 나무가 죽습니다. 규칙 1에서 그 나무는 양분을 먹고 자랍니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.meals = |food, age| (food - 1) / age],
    },
    Mistake {
        id: "four-neighbours",
        pitfall: Pitfall::Condition,
        title: Text::new("Seeds only four cells", "상하좌우로만 번식함"),
        says: Text::new(
            "No sapling grows on a diagonal cell. Rule 3 seeds all eight cells around.",
            "대각선 칸에는 나무가 생기지 않습니다. 규칙 3에서는 인접한 여덟 칸에 모두 생깁니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.seeds_to = &Way8::STRAIGHT],
    },
    index_off_by_one(
        Text::new(
            "Each tree is planted a row lower and a column further right. In the input x and y count from 1.",
            "나무를 한 행 아래, 한 열 오른쪽에 심습니다. 입력의 x와 y는 1부터 셉니다.",
        ),
        &[],
        &[
            |rules| {
                rules.plant = plant_unconverted;
                rules.spring = spring_unless_planted_outside;
            },
            |rules| rules.plant = plant_unconverted,
        ],
    ),
];

fn plant_unconverted(land: &mut Land, at: Pos, age: i64) {
    if let Some(at) = Indexing::UnconvertedWithRoom.cell(at, land.area) {
        rules::plant(land, at, age);
    }
}

fn spring_unless_planted_outside(rules: &Trees, input: &Input, land: &mut Land, log: &mut Log<Trees>) -> Ran {
    if Indexing::Unconverted.survives(input.planted.iter().map(|&(at, _)| at), land.area).is_err() {
        log.phase(&story::SPRING, land);
        return Err(crashes::BAD_INDEX_FROM_THE_INPUT);
    }
    rules::spring(rules, input, land, log)
}

fn feed_the_oldest_first(rules: &Trees, plot: &mut Plot) {
    plot.living.reverse();
    rules::feed_in_order(rules, plot);
    plot.living.reverse();
}

fn eat_or_rot(rules: &Trees, cohort: Cohort, food: &mut i64) -> i64 {
    let mut fed = rules::eat(rules, cohort, food);
    let hungry = cohort.count - fed;
    for _ in 0..hungry {
        if (rules.meals)(*food, cohort.age) > 0 {
            *food -= cohort.age;
            fed += 1;
        } else {
            *food += cohort.age / 2;
        }
    }
    fed
}

fn clear_the_dead(_: &Trees, land: &mut Land, _: &mut Log<Trees>) {
    for plot in &mut land.cells {
        plot.dead.clear();
    }
}
