//! Generators for turrets. Only the greatest power is printed, so most shapes keep the powers close together.

use super::input::{M, N, POWER};
use super::rules::Turrets;
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[&[4, 4, 1], &[4, 4, 2], &[4, 5, 3], &[5, 4, 5], &[4, 4, 9], &[4, 6, 14], &[6, 5, 25], &[7, 9, 60]],
    heavy: &[("random", &[10, 10, 1000]), ("strong", &[10, 10, 300]), ("ties", &[10, 4, 1000])],
    edges: &[
        (
            "shell-on-a-one",
            "5 6 37\n0 0 0 151 0 33\n0 0 0 0 0 0\n0 0 0 155 155 155\n152 0 0 150 0 0\n155 0 155 158 155 0\n",
        ),
        ("past-the-limit", "4 4 1\n5000 0 5000 0\n0 0 0 0\n5000 0 5000 0\n0 0 0 0\n"),
    ],
};

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("any powers, and a few broken turrets", "공격력은 무작위이고 일부는 부서져 있음"),
        |draft| powers(draft, 85, 1, POWER.most),
    ),
    Shape::new(
        "weak",
        Text::new("low powers, so that the game ends early", "공격력이 낮아 일찍 끝나기 쉬움"),
        |draft| powers(draft, 60, 1, 25),
    ),
    Shape::new("ties", Text::new("equal powers", "공격력이 같은 포탑이 많음"), |mut draft| {
        let least = draft.random.within(1..=40);
        powers(draft, 70, least, least + 1)
    }),
    Shape::new(
        "rejoining",
        Text::new("an attacker's new power ties with others", "공격자의 새 공격력이 다른 포탑과 같아짐"),
        rejoining,
    ),
    Shape::new(
        "shells",
        Text::new("most turrets are broken, so routes are few", "대부분 부서져 있어 레이저 경로가 드묾"),
        |draft| one_weak(draft, 35),
    ),
    Shape::new(
        "detours",
        Text::new("the laser must go round broken turrets", "레이저가 부서진 포탑을 돌아서 감"),
        |draft| one_weak(draft, 70),
    ),
    Shape::new(
        "full",
        Text::new("all turrets stand, so routes tie", "부서진 포탑이 없어 최단 경로가 여럿임"),
        |draft| one_weak(draft, 100),
    ),
    Shape::new(
        "strong",
        Text::new("powers near the limit, and a few low ones", "제한에 가까운 공격력과 낮은 공격력 몇 개"),
        |draft| draft.pick(POWER, &[0, 1, 4998, 4999, 5000, 5000]),
    ),
    Shape::new(
        "first-attacker",
        Text::new(
            "the first attacker ties with a turret that never attacked",
            "첫 공격자가 공격한 적 없는 포탑과 공격력이 같아짐",
        ),
        |draft| draft.near::<Turrets>(FIRST_ATTACKER),
    ),
];

/// The attack in turn 1 breaks a later tie.
const FIRST_ATTACKER: &[&str] = &[
    "4 4 2\n0 0 0 7\n0 0 0 24\n4 0 0 0\n0 0 0 0\n",
    "5 4 3\n0 0 0 0\n0 0 0 0\n0 0 0 16\n0 0 2 16\n0 0 0 0\n",
    "6 4 3\n0 0 0 0\n0 0 27 0\n0 3 0 0\n0 12 0 0\n0 0 0 0\n0 0 0 0\n",
];

fn powers(draft: Draft, percent_standing: usize, least: i64, most: i64) -> Draft {
    draft.draw(
        POWER,
        move |random, _| if random.below(100) < percent_standing { random.within(least..=most) } else { 0 },
    )
}

/// The others last for some turns, and whichever is spared longest gives the answer.
fn one_weak(mut draft: Draft, percent_standing: usize) -> Draft {
    let weak = Pos::new(draft.random.within(0..=3), draft.random.within(0..=3));
    let usual = draft.random.within(30..=200);
    draft.draw_cells(POWER, move |random, at| match at == weak {
        true => 1,
        false if random.below(100) < percent_standing => usual + random.within(0..=3),
        false => 0,
    })
}

fn rejoining(mut draft: Draft) -> Draft {
    let gain = draft.size(N) + draft.size(M);
    let least = draft.random.within(1..=5);
    let next = least + gain - 1;
    let mut choices = vec![0; 8];
    choices.extend([least, next, next, next + gain - 1, 3 * next, 3 * next]);
    draft.pick(POWER, &choices)
}
