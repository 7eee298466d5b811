//! Generators for gun-fights. Only fights score, so most shapes keep the players close together.

use super::input::{ABILITY, GUN, M, N, PLACE};
use crate::kit::*;

pub const TESTS: Tests = Tests {
    shapes: SHAPES,
    sizes: &[
        &[2, 1, 1],
        &[2, 2, 2],
        &[2, 3, 3],
        &[3, 2, 4],
        &[3, 3, 2],
        &[3, 4, 6],
        &[4, 5, 5],
        &[4, 8, 12],
        &[5, 6, 25],
        &[7, 20, 30],
    ],
    heavy: &[("random", &[20, 30, 500]), ("crowded", &[6, 30, 500]), ("no-room", &[5, 25, 40])],
    edges: &[],
};

const SHAPES: &[Shape] = &[
    Shape::new(
        "random",
        Text::new("guns of any power on most cells", "대부분의 칸에 공격력이 무작위인 총"),
        |draft| armed(draft, 70, GUN.most),
    ),
    Shape::new(
        "crowded",
        Text::new("many players and guns on a small grid", "작은 격자에 많은 플레이어와 총"),
        |draft| armed(crowded(draft), 100, 60),
    ),
    Shape::new(
        "draws",
        Text::new("low powers and abilities, so that strengths tie", "공격력과 능력치가 낮아 합이 자주 같음"),
        |draft| {
            let most = draft.size(M) + 1;
            armed(crowded(draft), 100, 4).narrow(ABILITY, 1..=most)
        },
    ),
    Shape::new(
        "few-guns",
        Text::new("so few guns that some stay unarmed", "총이 적어 총이 없는 플레이어가 많음"),
        |draft| armed(crowded(draft), 30, 100),
    ),
    Shape::new(
        "no-room",
        Text::new("a player on nearly every cell", "거의 모든 칸에 플레이어가 있음"),
        |mut draft| {
            let side = draft.size(N).min(5);
            let count = side * side - draft.random.within(0..=side);
            armed(draft.narrow(N, side..=side).narrow(M, count..=M.most), 100, 100)
        },
    ),
];

fn crowded(draft: Draft) -> Draft {
    let draft = draft.narrow(M, 2..=M.most);
    let side = (3 * draft.size(M)).isqrt() + 1;
    draft.narrow(N, 2..=side)
}

fn armed(mut draft: Draft, percent: usize, strongest: i64) -> Draft {
    let side = draft.size(N) as usize;
    let mut places: Vec<_> = Area::from_one(side, side).positions().collect();
    draft.random.shuffle(&mut places);
    places.truncate(draft.size(M) as usize);
    draft.set_places(PLACE, &places).draw_cells(GUN, move |random, at| {
        let has_a_gun = random.below(100) < percent && !places.contains(&at.shifted((1, 1)));
        if has_a_gun { random.within(1..=strongest) } else { 0 }
    })
}
