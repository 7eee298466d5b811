//! The mistakes that people make in herbicide.

use super::input::WALL;
use super::rules::{self, Forest, Herbicide};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Herbicide>] = &[
    Mistake {
        id: "spreads-in-place",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Spreads one cell after another", "번식을 동시에 처리하지 않음"),
        says: Text::new(
            "Trees that have just spread block later cells, and spread on themselves. In rule 2 all cells go by the grid from before the spreading.",
            "방금 번식한 나무가 다음 칸의 번식을 막고 자신도 다시 번식합니다. 규칙 2에서는 모든 칸이 번식 전의 격자를 기준으로 합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.spread = spread_in_place],
    },
    Mistake {
        id: "gifts-overwritten",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Keeps only the last of the trees that spread to a cell", "번식한 나무를 더하지 않고 덮어씀"),
        says: Text::new(
            "A cell keeps only what its last neighbour gave. In rule 2 the gifts add up.",
            "여러 칸에서 번식해 온 나무 가운데 마지막 것만 남습니다. 규칙 2에서는 모두 더합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.receive = |_, share| share],
    },
    Mistake {
        id: "divides-by-four",
        pitfall: Pitfall::Counting,
        title: Text::new("Always divides the trees by 4", "나무 수를 항상 4로 나눔"),
        says: Text::new(
            "Each free neighbour receives a quarter. Rule 2 divides by the number of free neighbours.",
            "번식하는 칸마다 4분의 1을 줍니다. 규칙 2에서는 번식할 수 있는 칸의 수로 나눕니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.share = |trees, _| trees / 4],
    },
    Mistake {
        id: "ray-runs-on",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets a ray pass an empty cell", "제초제가 빈칸을 지나 계속 퍼짐"),
        says: Text::new(
            "A ray goes on beyond a cell without trees. In rule 3 an empty cell ends it, as a wall does.",
            "나무가 없는 칸 너머로도 제초제가 퍼집니다. 규칙 3에서는 빈칸에서도 벽에서처럼 멈춥니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.stops_a_ray = |trees| trees == WALL, |rules| rules.stops_a_ray = |_| false],
    },
    Mistake {
        id: "ray-end-left-clean",
        pitfall: Pitfall::Condition,
        title: Text::new(
            "Leaves no herbicide on the empty cell that ends a ray",
            "제초제가 멈추는 빈칸에는 뿌리지 않음",
        ),
        says: Text::new(
            "Only cells with trees get herbicide. In rule 3 the empty cell at which a ray ends is covered too.",
            "나무가 있던 칸에만 제초제가 남습니다. 규칙 3에서는 퍼지다 멈추는 빈칸까지 뿌려집니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.duration = |input, trees, _| (trees > 0).then_some(input.duration)],
    },
    Mistake {
        id: "sprays-an-empty-cell",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets a spray on an empty cell kill trees", "빈칸에 뿌린 제초제도 퍼짐"),
        says: Text::new(
            "An empty cell competes with the trees on its diagonals. In rule 4 only a wooded cell is sprayed.",
            "빈칸도 대각선에 있는 나무의 수로 후보가 됩니다. 규칙 4에서는 나무가 있는 칸에만 뿌립니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.may_be_sprayed = |trees| trees != WALL],
    },
    Mistake {
        id: "last-of-equals",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Sprays the last of equally good cells", "박멸 수가 같을 때 마지막 칸을 고름"),
        says: Text::new(
            "A later cell that kills as many replaces the best so far. In rule 4 the smallest row and column win.",
            "박멸하는 수가 같으면 나중에 본 칸으로 바꿉니다. 규칙 4에서는 행과 열이 가장 작은 칸을 고릅니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.is_better = |killed, most| killed >= most],
    },
    Mistake {
        id: "clears-a-wall",
        pitfall: Pitfall::Condition,
        title: Text::new("Removes a wall that a ray reaches", "제초제가 닿은 벽을 없앰"),
        says: Text::new(
            "A covered wall becomes an empty cell. In rule 4 walls stay walls.",
            "제초제가 닿은 벽이 빈칸이 됩니다. 규칙 4에서 벽은 그대로 벽입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.cleared = |_| 0],
    },
    Mistake {
        id: "minus-one-without-trees",
        pitfall: Pitfall::Ending,
        title: Text::new("Adds -1 in a year without trees", "나무가 없는 해에 -1을 더함"),
        says: Text::new(
            "With no tree left, the starting value of the search for the best cell is added to the answer. In rule 4 such a year kills nothing.",
            "나무가 하나도 없을 때 최댓값의 초깃값이 답에 더해집니다. 규칙 4에서 그런 해에는 박멸하는 나무가 없습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.killed_without_trees = -1],
    },
    Mistake {
        id: "wrong-duration",
        pitfall: Pitfall::Bounds,
        title: Text::new("Keeps the herbicide a year too few or too many", "제초제가 1년 짧거나 길게 남음"),
        says: Text::new(
            "The herbicide is counted down at the wrong moment. In rule 5 it bars exactly the next C spreadings.",
            "제초제의 남은 기간을 줄이는 시점이 틀립니다. 규칙 5에서는 다음 C번의 번식을 막습니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| rules.duration = |input, _, _| Some(input.duration - 1),
            |rules| rules.duration = |input, _, _| Some(input.duration + 1),
        ],
    },
    Mistake {
        id: "rays-last-one-year",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets the herbicide on the rays last just one year", "대각선의 제초제가 1년만 남음"),
        says: Text::new(
            "Only the sprayed cell has herbicide for C years. In rule 5 every covered cell does.",
            "직접 뿌린 칸에만 제초제가 C년 동안 남습니다. 규칙 5에서는 퍼진 칸에도 C년 동안 남습니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.duration = |input, _, is_centre| Some(if is_centre { input.duration } else { 1 })],
    },
];

fn spread_in_place(rules: &Herbicide, forest: &mut Forest, log: &mut Log<Herbicide>) {
    let mut so_far = forest.clone();
    for at in forest.trees.positions() {
        rules::spread_from(rules, &so_far, at, &mut forest.trees, log);
        for next in at.neighbours().into_iter().filter(|&next| forest.trees.contains(next)) {
            so_far.trees[next] = forest.trees[next];
        }
    }
}
