//! The mistakes that people make in teen-shark.

use super::input::SEA;
use super::rules::{self, Meal, Sea, Swim, TeenShark};
use crate::kit::*;

pub const MISTAKES: &[Mistake<TeenShark>] = &[
    Mistake {
        id: "turn-not-kept",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not store a fish's new direction", "회전한 방향을 저장하지 않음"),
        says: Text::new(
            "A fish that turned has its old direction again afterwards. In rule 3 it keeps the new one, whether it swaps or not.",
            "회전한 물고기가 이동한 뒤에 원래 방향으로 돌아갑니다. 규칙 3에서는 자리를 바꾸든 빈칸으로 가든 새 방향을 유지합니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.keep_direction = |_, _| (),
            |rules| rules.keep_direction = keep_direction_only_in_a_swap,
        ],
    },
    Mistake {
        id: "fish-not-restored",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not restore the fish between branches", "탐색에서 물고기를 되돌리지 않음"),
        says: Text::new(
            "All branches of the search share the fish, as after a shallow copy. Each of the shark's choices must start from the same sea.",
            "얕은 복사를 한 것처럼 탐색의 모든 분기가 물고기 배열 하나를 함께 씁니다. 상어의 각 선택은 같은 상태에서 시작해야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| {
            rules.next_cells = next_cell_without_restoring;
            rules.eat = turn_back_and_eat;
        }],
    },
    Mistake {
        id: "first-fish-not-counted",
        pitfall: Pitfall::Counting,
        title: Text::new("Leaves the first fish out of the total", "처음 먹은 물고기를 더하지 않음"),
        says: Text::new(
            "The fish on (0, 0) is not added. In rule 1 it counts like any other.",
            "(0, 0) 칸의 물고기 번호를 더하지 않습니다. 규칙 1에서는 그 물고기도 합에 들어갑니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.total = |meals| rules::total(meals.get(1..).unwrap_or_default())],
    },
    Mistake {
        id: "stops-at-an-empty-cell",
        pitfall: Pitfall::Condition,
        title: Text::new("Stops the shark at an empty cell", "상어가 빈칸 너머로 가지 못함"),
        says: Text::new(
            "Fish beyond an empty cell are not tried. In rule 5 the shark may pass over it.",
            "빈칸 너머의 물고기는 살펴보지 않습니다. 규칙 5에서 상어는 빈칸을 지나갈 수 있습니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.prey = prey_before_an_empty_cell],
    },
    Mistake {
        id: "greedy",
        pitfall: Pitfall::Search,
        title: Text::new("Always eats the nearest or the largest fish", "가장 가깝거나 번호가 가장 큰 물고기만 먹음"),
        says: Text::new(
            "Only one fish in the shark's way is tried. In rule 5 it may go to any, and another may lead to more.",
            "상어가 갈 수 있는 물고기 가운데 하나만 시도합니다. 규칙 5에서는 어느 것이든 고를 수 있고, 다른 쪽이 더 나을 수 있습니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| rules.worth_trying = |prey| prey.into_iter().take(1).collect(),
            |rules| rules.worth_trying = only_the_largest,
        ],
    },
    Mistake {
        id: "turns-clockwise",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns the fish clockwise", "물고기를 시계 방향으로 회전함"),
        says: Text::new(
            "A blocked fish turns clockwise. In rule 3 it turns counter-clockwise, to the next higher direction.",
            "막힌 물고기가 시계 방향으로 회전합니다. 규칙 3에서는 반시계 방향, 즉 방향 번호가 커지는 쪽입니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.turn = 7],
    },
    Mistake {
        id: "directions-from-zero",
        pitfall: Pitfall::Bounds,
        title: Text::new("Looks up directions without subtracting 1", "방향 번호에서 1을 빼지 않음"),
        says: Text::new(
            "Every direction is taken for the next one. The input numbers them from 1, which is up.",
            "모든 방향이 하나씩 밀려 있습니다. 입력의 방향은 1부터 시작하고, 1이 위쪽입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.offsets.rotate_left(1)],
    },
    Mistake {
        id: "directions-left-behind",
        pitfall: Pitfall::Leftover,
        title: Text::new("Swaps two fish's numbers but not their directions", "자리를 바꿀 때 번호만 맞바꿈"),
        says: Text::new(
            "After a swap each fish has the other's direction. In rule 4 each keeps its own.",
            "자리를 바꾼 두 물고기가 서로의 방향을 갖게 됩니다. 규칙 4에서는 각자 자기 방향을 유지합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.swap = swap_only_numbers],
    },
    Mistake {
        id: "old-cell-stays-blocked",
        pitfall: Pitfall::Leftover,
        title: Text::new("Leaves the shark's old cells blocked", "상어가 떠난 칸을 비우지 않음"),
        says: Text::new(
            "Fish avoid the cells where the shark has been. In rule 6 a cell is empty once it leaves.",
            "상어가 있었던 칸에 물고기가 들어가지 못합니다. 규칙 6에서 상어가 떠난 칸은 빈칸입니다.",
        ),
        rules: &[6],
        forms: &[|rules| rules.is_open = |sea, at| SEA.contains(at) && sea.meals.iter().all(|meal| meal.at != at)],
    },
];

pub const FAMILIES: &[Family<TeenShark>] = &[Family {
    id: "wrong-offset",
    pitfall: Pitfall::Direction,
    title: Text::new("Has one wrong entry in its table of directions", "방향 배열의 값 하나가 틀림"),
    says: Text::new(
        "One of the eight directions changes the row or the column wrongly. Compare the table with the figure.",
        "여덟 방향 가운데 하나에서 행이나 열의 변화량이 틀렸습니다. 방향 배열을 그림과 비교해 보세요.",
    ),
    rules: &[],
    // Each of the 16 entries can have either of two other values.
    count: 32,
    form: |rules, form| {
        let (down, across) = &mut rules.offsets[form % 8];
        let entry = if form / 8 % 2 == 0 { down } else { across };
        *entry = (*entry + 2 + form as i64 / 16) % 3 - 1;
    },
}];

fn keep_direction_only_in_a_swap(sea: &mut Sea, swim: &Swim) {
    if sea.fish_on(swim.to).is_some() {
        rules::keep_direction(sea, swim);
    }
}

fn swap_only_numbers(sea: &mut Sea, swim: &Swim) {
    if let Ok([Some(one), Some(other)]) = sea.shoal.get_disjoint_mut([SEA.index_of(swim.from), SEA.index_of(swim.to)]) {
        std::mem::swap(&mut one.number, &mut other.number);
    } else {
        rules::swap(sea, swim);
    }
}

pub fn prey_before_an_empty_cell(rules: &TeenShark, sea: &Sea, shark: Meal) -> Vec<Meal> {
    let mut prey = Vec::new();
    for meal in rules::prey(rules, sea, shark) {
        if cells_between(shark.at, meal.at) == prey.len() as i64 + 1 {
            prey.push(meal);
        }
    }
    prey
}

fn only_the_largest(prey: Vec<Meal>) -> Vec<Meal> {
    prey.into_iter().max_by_key(|meal| meal.fish.number).into_iter().collect()
}

fn next_cell_without_restoring(rules: &TeenShark, sea: &Sea) -> Vec<Pos> {
    match next_bite(rules, sea) {
        Some((_, at)) => vec![at],
        None if sea.meals.is_empty() => rules::next_cells(rules, sea),
        None => Vec::new(),
    }
}

/// The search forgets the meals that it turns back from, but their fish stay eaten.
fn turn_back_and_eat(rules: &TeenShark, sea: &mut Sea, at: Pos) {
    if let Some((meals_kept, _)) = next_bite(rules, sea) {
        sea.meals.truncate(meals_kept);
    }
    rules::eat(rules, sea, at);
}

/// For a depth-first search whose branches all eat from one shoal: how many meals its next bite follows, and the cell.
fn next_bite(rules: &TeenShark, sea: &Sea) -> Option<(usize, Pos)> {
    for (index, &shark) in sea.meals.iter().enumerate().rev() {
        let tried = sea.meals.get(index + 1).map_or(0, |next| cells_between(shark.at, next.at));
        let mut prey = (rules.prey)(rules, sea, shark);
        prey.retain(|meal| cells_between(shark.at, meal.at) > tried);
        if let Some(meal) = (rules.worth_trying)(prey).first() {
            return Some((index + 1, meal.at));
        }
    }
    None
}

/// Along a row, a column or a diagonal.
fn cells_between(from: Pos, to: Pos) -> i64 {
    (to.row - from.row).abs().max((to.column - from.column).abs())
}
