//! The mistakes that people make in golems.

use super::rules::{self, Forest, Golems};
use crate::kit::Way4::South;
use crate::kit::*;

pub const MISTAKES: &[Mistake<Golems>] = &[
    Mistake {
        id: "starts-inside",
        pitfall: Pitfall::Bounds,
        title: Text::new("Starts a golem with its south arm in row 1", "골렘이 남쪽 팔을 1행에 넣은 채 출발함"),
        says: Text::new(
            "A golem starts one row too low, and so misses a roll above the forest. It starts with its centre in row -1.",
            "골렘이 한 행 아래에서 출발해서 숲 바깥에서의 회전을 놓칩니다. 골렘의 중심은 -1행에서 출발합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.first_place = |golem| golem.moved(South)],
    },
    Mistake {
        id: "east-before-west",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Tries the roll east before the roll west", "서쪽보다 동쪽 회전을 먼저 시도함"),
        says: Text::new(
            "Where both rolls are possible, the golem goes east. Rule 2 comes before rule 3.",
            "양쪽으로 모두 회전할 수 있을 때 동쪽으로 갑니다. 규칙 2가 규칙 3보다 먼저입니다.",
        ),
        rules: &[2, 3],
        forms: &[|rules| rules.rolls.reverse()],
    },
    Mistake {
        id: "roll-checks-only-its-end",
        pitfall: Pitfall::Condition,
        title: Text::new("Checks only where a roll ends", "회전한 뒤의 자리만 검사함"),
        says: Text::new(
            "A golem rolls although there is no room for its step to the side. In rules 2 and 3 both parts of a roll need room.",
            "옆으로 한 칸 갈 자리가 없는데도 회전합니다. 규칙 2와 규칙 3에서는 옆으로 갈 때와 내려갈 때 모두 자리가 있어야 합니다.",
        ),
        rules: &[2, 3],
        forms: &[|rules| {
            rules.has_room_to_roll = |forest, golem, side| rules::has_room(forest, golem.moved(side).moved(South))
        }],
    },
    Mistake {
        id: "exit-turns-wrongly",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns the exit wrongly in a roll", "회전할 때 출구의 방향이 틀림"),
        says: Text::new(
            "The exit turns the other way, or not at all. By rules 2 and 3 it turns counter-clockwise to the west, and clockwise to the east.",
            "출구가 반대로 돌거나 돌지 않습니다. 규칙 2와 규칙 3에서 서쪽으로 갈 때는 반시계 방향, 동쪽으로 갈 때는 시계 방향입니다.",
        ),
        rules: &[2, 3],
        forms: &[
            |rules| turn_exits(rules, 1, -1),
            |rules| turn_exits(rules, 1, 1),
            |rules| turn_exits(rules, -1, -1),
            |rules| turn_exits(rules, 0, 0),
        ],
    },
    Mistake {
        id: "north-arm-may-stick-out",
        pitfall: Pitfall::Bounds,
        title: Text::new("Keeps a golem whose north arm sticks out", "북쪽 팔만 숲 밖에 있는 골렘을 그대로 둠"),
        says: Text::new(
            "The forest is cleared only when the centre is outside. In rule 4 one cell above row 1 is enough, so the centre must be in row 2 or below.",
            "중심이 숲 밖일 때만 숲을 비웁니다. 규칙 4에서는 한 칸만 벗어나도 비우므로 중심은 2행이나 그 아래에 있어야 합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.highest_centre = 1],
    },
    Mistake {
        id: "clears-too-soon",
        pitfall: Pitfall::Bounds,
        title: Text::new("Clears the forest for a golem that just fits", "숲에 꼭 맞게 들어온 골렘에도 숲을 비움"),
        says: Text::new(
            "A golem whose north arm is in row 1 is taken to stick out. In rule 4 only a cell above row 1 does.",
            "북쪽 팔이 1행에 있는 골렘도 벗어났다고 봅니다. 규칙 4에서는 1행보다 위에 있어야 벗어난 것입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.highest_centre = 3],
    },
    Mistake {
        id: "old-exits-kept",
        pitfall: Pitfall::Leftover,
        title: Text::new("Keeps the old exits when the forest is cleared", "숲을 비울 때 출구 표시를 지우지 않음"),
        says: Text::new(
            "A cell that was once an exit still acts as one for a later golem. In rule 4 the exits vanish with their golems.",
            "예전에 출구였던 칸이 나중 골렘에서도 출구 노릇을 합니다. 규칙 4에서 출구는 골렘과 함께 사라집니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.clear = |forest| forest.numbers.cells.fill(0)],
    },
    Mistake {
        id: "score-cleared",
        pitfall: Pitfall::Leftover,
        title: Text::new("Resets the score with the forest", "숲을 비울 때 점수도 0으로 되돌림"),
        says: Text::new(
            "The score starts again from 0 when the golems vanish. In rule 4 it is kept.",
            "골렘이 사라질 때 점수도 0이 됩니다. 규칙 4에서 점수는 그대로입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.clear = clear_the_score_too],
    },
    Mistake {
        id: "steps-on-empty-cells",
        pitfall: Pitfall::Search,
        title: Text::new("Lets a rider step from an exit onto empty cells", "정령이 출구에서 빈칸으로 나감"),
        says: Text::new(
            "The rider walks on over cells without a golem. In rule 5 an exit leads only to another golem.",
            "정령이 골렘이 없는 칸으로도 걸어갑니다. 규칙 5에서 출구로는 다른 골렘으로만 건너갑니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.may_step = |forest, from, to| is_one_golem(forest, from, to) || forest.is_exit[from]],
    },
    Mistake {
        id: "crosses-without-an-exit",
        pitfall: Pitfall::Search,
        title: Text::new("Lets a rider leave a golem away from its exit", "출구가 아닌 칸에서도 다른 골렘으로 건너감"),
        says: Text::new(
            "The rider crosses where two golems touch, or through the other golem's exit. In rule 5 they leave only by the exit of the golem that they are in.",
            "골렘끼리 맞닿기만 해도, 또는 상대 골렘의 출구로도 건너갑니다. 규칙 5에서는 지금 있는 골렘의 출구에서만 건너갑니다.",
        ),
        rules: &[5],
        forms: &[
            |rules| rules.may_step = |forest, _, to| forest.numbers[to] != 0,
            |rules| rules.may_step = |forest, from, to| crosses(forest, from, to, |from, to| from || to),
        ],
    },
    Mistake {
        id: "crosses-only-to-an-exit",
        pitfall: Pitfall::Search,
        title: Text::new("Lets a rider cross only from exit to exit", "출구끼리 맞닿아야만 건너감"),
        says: Text::new(
            "The cell that the rider steps to must be an exit too. In rule 5 any cell of the other golem will do.",
            "건너가는 칸도 출구여야 한다고 봅니다. 규칙 5에서는 다른 골렘의 어느 칸으로든 건너갑니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.may_step = |forest, from, to| crosses(forest, from, to, |from, to| from && to)],
    },
];

fn turn_exits(rules: &mut Golems, west: i8, east: i8) {
    for (side, quarters) in &mut rules.rolls {
        *quarters = if *side == Way4::West { west } else { east };
    }
}

fn clear_the_score_too(forest: &mut Forest) {
    rules::clear(forest);
    forest.score = 0;
}

fn is_one_golem(forest: &Forest, from: Pos, to: Pos) -> bool {
    forest.numbers[from] == forest.numbers[to]
}

/// `opens` is told whether each of the two cells is an exit.
fn crosses(forest: &Forest, from: Pos, to: Pos, opens: fn(bool, bool) -> bool) -> bool {
    is_one_golem(forest, from, to) || forest.numbers[to] != 0 && opens(forest.is_exit[from], forest.is_exit[to])
}
