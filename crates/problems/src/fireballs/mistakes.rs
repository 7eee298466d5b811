//! The mistakes that people make in fireballs.

use super::input::{Ball, Input};
use super::rules::{self, Fireballs, total_mass};
use crate::kit::slips::{Directions, wrong_direction_entry};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Fireballs>] = &[
    Mistake {
        id: "speed-reduced",
        pitfall: Pitfall::Direction,
        title: Text::new("Stores each speed modulo N", "속력을 N으로 나눈 나머지로 저장함"),
        says: Text::new(
            "Speeds are reduced modulo N as they are read. That moves a fireball rightly, but rule 3 averages the true speeds.",
            "속력을 읽을 때 N으로 나눈 나머지로 바꿉니다. 이동은 맞지만, 규칙 3에서 평균을 내는 것은 원래 속력입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.first_balls = balls_with_reduced_speeds],
    },
    Mistake {
        id: "empty-balls-stay",
        pitfall: Pitfall::Condition,
        title: Text::new("Keeps fireballs of mass 0", "질량이 0인 파이어볼을 남김"),
        says: Text::new(
            "Parts of mass 0 fly on, and later merge with others. In rule 5 they vanish.",
            "질량이 0인 파이어볼이 남아 나중에 다른 것과 합쳐집니다. 규칙 5에서 이들은 소멸합니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.vanishes = |_| false],
    },
    Mistake {
        id: "parts-move-at-once",
        pitfall: Pitfall::Order,
        title: Text::new("Moves the four parts in the round that made them", "나뉜 파이어볼을 바로 이동시킴"),
        says: Text::new(
            "The four parts leave their cell as they are made. In rule 3 they stay on it until the next round.",
            "나뉜 네 개가 곧바로 다른 칸으로 갑니다. 규칙 3에서 이들은 다음 명령까지 그 칸에 있습니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.split = split_and_fly, |rules| rules.split = split_onto_neighbours],
    },
    Mistake {
        id: "lone-ball-lost",
        pitfall: Pitfall::Condition,
        title: Text::new("Drops a fireball that is alone on its cell", "혼자 있는 파이어볼을 빠뜨림"),
        says: Text::new(
            "A fireball that meets no other is lost. In rule 2 it stays as it is.",
            "다른 파이어볼과 만나지 않은 파이어볼이 사라집니다. 규칙 2에서 그 파이어볼은 그대로 남습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.stay_alone = |_, _| {}],
    },
    Mistake {
        id: "parity-of-sum",
        pitfall: Pitfall::Counting,
        title: Text::new("Asks whether the sum of the directions is even", "방향의 합으로 홀짝을 판단함"),
        says: Text::new(
            "The directions are added up, which misleads when three or more meet. Rule 4 looks at each direction.",
            "방향을 더해서 홀짝을 보는데, 셋 이상이 만나면 틀릴 수 있습니다. 규칙 4는 방향을 하나씩 봅니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.part_ways = ways_by_the_sum],
    },
    Mistake {
        id: "wrong-divisor",
        pitfall: Pitfall::Counting,
        title: Text::new("Divides the mass by 4, or by the number that met", "질량을 5로 나누지 않음"),
        says: Text::new(
            "The total mass is divided by 4, or by the number of fireballs. Rule 3 divides it by 5.",
            "질량의 합을 4나 파이어볼의 개수로 나눕니다. 규칙 3에서는 5로 나눕니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.part_mass = |met| total_mass(met) / 4,
            |rules| rules.part_mass = |met| total_mass(met).min(MOST_MASS) / met.len() as i64,
        ],
    },
    Mistake {
        id: "negative-remainder",
        pitfall: Pitfall::Bounds,
        title: Text::new("Gets a negative index from `%`", "나머지 연산으로 음수 인덱스가 나옴"),
        says: Text::new(
            "N is added once before taking the remainder, which leaves a negative index. A speed can be many times N (rule 1).",
            "나머지를 구하기 전에 N을 한 번만 더해서 인덱스가 음수가 됩니다. 속력은 N의 몇 배일 수도 있습니다(규칙 1).",
        ),
        rules: &[1],
        forms: &[|rules| rules.cross_edges = add_the_side_once],
    },
];

pub const FAMILIES: &[Family<Fireballs>] = &[wrong_direction_entry(Directions::typos_in(&Way8::ALL), |rules, form| {
    rules.directions = Directions::mistyped(&Way8::ALL, form);
})];

/// A mistake that makes mass grow must not overflow.
const MOST_MASS: i64 = 1 << 40;

fn balls_with_reduced_speeds(input: &Input) -> Vec<Ball> {
    input.balls.iter().map(|&ball| Ball { speed: ball.speed % input.grid.rows as i64, ..ball }).collect()
}

/// The remainder is that of C and Java, which has its dividend's sign.
fn add_the_side_once(grid: Area, target: Pos) -> Ran<Pos> {
    let side = grid.rows as i64;
    let wrapped = |index: i64| (index - 1 + side) % side + 1;
    let at = Pos::new(wrapped(target.row), wrapped(target.column));
    if grid.contains(at) { Ok(at) } else { Err(crashes::BAD_INDEX) }
}

fn split_and_fly(rules: &Fireballs, grid: Area, met: &[Ball]) -> [Ball; 4] {
    rules::split(rules, grid, met).map(|part| Ball { at: grid.wrapped(part.at.moved(part.way, part.speed)), ..part })
}

fn split_onto_neighbours(rules: &Fireballs, grid: Area, met: &[Ball]) -> [Ball; 4] {
    rules::split(rules, grid, met).map(|part| Ball { at: grid.wrapped(part.at.next(part.way)), ..part })
}

fn ways_by_the_sum(met: &[Ball]) -> [Way8; 4] {
    let sum: i64 = met.iter().map(|ball| ball.way as i64).sum();
    if sum % 2 == 0 { Way8::STRAIGHT } else { Way8::DIAGONAL }
}
