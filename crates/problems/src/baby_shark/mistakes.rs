//! The mistakes that people make in baby-shark.

use super::input::SHARK;
use super::rules::{self, BabyShark, EMPTY, Sea, is_edible};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::slips::visited_never_reset;
use crate::kit::*;

pub const MISTAKES: &[Mistake<BabyShark>] = &[
    Mistake {
        id: "first-found",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Eats the first fish that its search meets", "탐색에서 처음 만난 물고기를 먹음"),
        says: Text::new(
            "The order of the four directions settles a tie. No such order gives rule 2, which compares all the nearest fish by row and then by column.",
            "거리가 같으면 탐색에서 먼저 만난 물고기를 고릅니다. 탐색 순서를 어떻게 정해도 규칙 2를 지킬 수 없습니다. 가장 가까운 물고기 모두를 행, 열의 순서로 비교해야 합니다.",
        ),
        rules: &[2],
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
            "Of the nearest fish the leftmost is eaten. In rule 2 the topmost comes first.",
            "가장 가까운 물고기 가운데 가장 왼쪽 것을 먹습니다. 규칙 2에서는 가장 위에 있는 것이 먼저입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.choose = |nearest| nearest.iter().min_by_key(|at| (at.column, at.row))],
    },
    Mistake {
        id: "nine-left-behind",
        pitfall: Pitfall::Leftover,
        title: Text::new("Leaves the 9 on the first cell", "시작 칸의 9를 지우지 않음"),
        says: Text::new(
            "The 9 stays, and acts as a fish of that size. The shark's first cell is an ordinary empty cell.",
            "9가 남아서 크기 9인 물고기처럼 취급됩니다. 아기 상어가 처음 있던 칸도 다른 빈 칸과 똑같습니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.first_cell = SHARK],
    },
    Mistake {
        id: "eats-itself",
        pitfall: Pitfall::Leftover,
        title: Text::new("Takes its own 9 for a fish once it is larger", "크기가 9를 넘으면 자기 칸의 9를 먹음"),
        says: Text::new(
            "The shark's cell is marked 9, and from size 10 it eats that mark for ever. In rule 4 the size has no limit.",
            "아기 상어의 칸에 9를 적어 두어, 크기가 10이 되면 그 9를 끝없이 먹습니다. 규칙 4에서 크기에는 상한이 없습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.swim_and_eat = swim_and_mark_its_cell],
    },
    Mistake {
        id: "waits-for-far-fish",
        pitfall: Pitfall::Ending,
        title: Text::new("Goes on while a smaller fish is left anywhere", "도달할 수 없는 물고기가 남으면 끝나지 않음"),
        says: Text::new(
            "The search repeats for ever when the only smaller fish are out of reach. In rule 1 the hunt ends there.",
            "먹을 수 있는 물고기가 갈 수 없는 곳에만 남으면 탐색을 끝없이 반복합니다. 규칙 1에서는 이때 끝납니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.end_hunt = end_when_no_prey_is_left],
    },
    Mistake {
        id: "through-larger-fish",
        pitfall: Pitfall::Search,
        title: Text::new("Measures distance as if nothing were in the way", "큰 물고기를 무시하고 거리를 잼"),
        says: Text::new(
            "The distance is the difference in rows plus that in columns. The shark must go round a larger fish.",
            "행의 차이와 열의 차이를 더해 거리로 씁니다. 자기보다 큰 물고기가 있는 칸은 돌아서 가야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.passes = |_, _| true],
    },
    Mistake {
        id: "eats-equal-fish",
        pitfall: Pitfall::Bounds,
        title: Text::new("Eats a fish of its own size", "크기가 같은 물고기를 먹음"),
        says: Text::new(
            "A fish as large as the shark is eaten. It can be passed, but only a smaller one can be eaten.",
            "크기가 같은 물고기도 먹습니다. 그 칸은 지나갈 수만 있고, 먹을 수 있는 것은 더 작은 물고기뿐입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.eats = |fish, shark| fish <= shark],
    },
    Mistake {
        id: "equal-fish-block",
        pitfall: Pitfall::Bounds,
        title: Text::new("Cannot pass a fish of its own size", "크기가 같은 물고기를 지나가지 못함"),
        says: Text::new(
            "A fish as large as the shark blocks its way. Only a larger one does.",
            "크기가 같은 물고기가 길을 막습니다. 지나갈 수 없는 것은 더 큰 물고기뿐입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.passes = |fish, shark| fish < shark],
    },
    Mistake {
        id: "count-not-restarted",
        pitfall: Pitfall::Leftover,
        title: Text::new("Keeps its count of fish when it grows", "커진 뒤에 먹은 물고기 수를 초기화하지 않음"),
        says: Text::new(
            "After its first two fish the shark grows at every meal. In rule 4 the count returns to 0.",
            "처음 두 마리 뒤로는 먹을 때마다 커집니다. 규칙 4에서는 커질 때 먹은 물고기 수가 0으로 돌아갑니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.grow = grow_and_keep_counting],
    },
    visited_never_reset(
        Text::new(
            "The shark stops after its first fish, as happens when the marks of the first search stay. Each search may cross cells that an earlier one has seen.",
            "물고기를 한 마리만 먹고 멈춥니다. 첫 탐색의 방문 표시가 남아 있으면 이렇게 됩니다. 앞선 탐색에서 본 칸도 다시 지날 수 있어야 합니다.",
        ),
        &[],
        &[|rules| rules.look_around = look_around_once],
    ),
];

fn first_found(rules: &mut BabyShark, order: [Way4; 4]) {
    rules.search_order = order;
    rules.choose = |nearest| nearest.first();
}

/// The first search visits every cell that the second could enter.
fn look_around_once(rules: &BabyShark, sea: &Sea) -> Found {
    if sea.seconds == 0 {
        return rules::look_around(rules, sea);
    }
    find_nearest(sea.fish.area, sea.shark, rules.search_order, |_| false, |at| is_edible(rules, sea, at))
}

fn end_when_no_prey_is_left(rules: &BabyShark, sea: &mut Sea) {
    sea.is_done = !sea.fish.positions().any(|at| is_edible(rules, sea, at));
}

fn swim_and_mark_its_cell(sea: &mut Sea, prey: Pos, distance: usize) {
    // What its first cell holds is another matter.
    if sea.seconds > 0 {
        sea.fish[sea.shark] = EMPTY;
    }
    rules::swim_and_eat(sea, prey, distance);
    sea.fish[prey] = SHARK;
}

fn grow_and_keep_counting(sea: &mut Sea) {
    sea.eaten += 1;
    if sea.eaten == sea.size {
        sea.size += 1;
    }
}
