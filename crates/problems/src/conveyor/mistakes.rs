//! The mistakes that people make in conveyor.

use super::rules::{self, Belt, Conveyor, Plate};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Conveyor>] = &[
    Mistake {
        id: "not-unloaded-after-turn",
        pitfall: Pitfall::Order,
        title: Text::new("Leaves a robot that the belt carries to N", "회전으로 N번 위치에 온 로봇을 바로 내리지 않음"),
        says: Text::new(
            "A robot that is carried to position N stays while the others walk, and is in their way. In rule 1 it leaves at once.",
            "회전으로 내리는 위치에 온 로봇이 남아서 뒤의 로봇을 막습니다. 규칙 1에서 그 로봇은 즉시 내립니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.unload_after_turn = |_, _| {}],
    },
    Mistake {
        id: "not-unloaded-after-walk",
        pitfall: Pitfall::Condition,
        title: Text::new("Leaves a robot that walks to N", "스스로 N번 위치로 이동한 로봇을 내리지 않음"),
        says: Text::new(
            "A robot that steps onto position N stays, and comes round to position 1 again. In rule 2 it leaves at once.",
            "내리는 위치로 이동한 로봇이 남아서 올리는 위치로 되돌아옵니다. 규칙 2에서 그 로봇은 즉시 내립니다.",
        ),
        rules: &[2],
        forms: &[|rules| keep_walkers(rules, rules::turn), |rules| keep_walkers(rules, turn_robots_on_the_upper_side)],
    },
    Mistake {
        id: "exactly-k",
        pitfall: Pitfall::Ending,
        title: Text::new("Stops only at exactly K worn-out cells", "내구도 0인 칸이 정확히 K개일 때만 종료함"),
        says: Text::new(
            "Several cells can wear out in one round, so their number can jump over K. Rule 4 stops at K or more.",
            "한 단계에 여러 칸의 내구도가 0이 되면 K개를 건너뛸 수 있습니다. 규칙 4에서는 K개 이상이면 종료합니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.stops = |worn, limit| worn == limit],
    },
    Mistake {
        id: "newest-walks-first",
        pitfall: Pitfall::Order,
        title: Text::new("Moves the robots from position 1 onward", "올리는 위치 쪽 로봇부터 이동시킴"),
        says: Text::new(
            "The robots are moved from position 1 onward, so one is blocked, or steps many times. In rule 2 the oldest goes first, and each steps once.",
            "올리는 위치 쪽부터 이동시켜서 로봇이 막히거나 여러 칸을 이동합니다. 규칙 2에서는 가장 먼저 올라간 로봇부터 한 칸씩만 이동합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.walk = walk_from_position_one],
    },
    Mistake {
        id: "last-step-free",
        pitfall: Pitfall::Condition,
        title: Text::new("Takes no durability for the step onto N", "N번 위치로 이동할 때 내구도를 줄이지 않음"),
        says: Text::new(
            "A robot steps onto position N for nothing. In rule 2 that cell loses 1, like any other.",
            "내리는 위치로 이동할 때 내구도가 그대로입니다. 규칙 2에서는 그 칸의 내구도도 1 줄어듭니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.cost_of_step = |upper_side, to| if to + 1 == upper_side.len() { 0 } else { 1 }],
    },
    Mistake {
        id: "upper-side-only",
        pitfall: Pitfall::Counting,
        title: Text::new("Counts worn-out cells on the upper side only", "내구도 0인 칸을 위쪽에서만 셈"),
        says: Text::new(
            "Only positions 1 to N are counted. Rule 4 counts all 2N cells.",
            "1번부터 N번 위치까지만 셉니다. 규칙 4에서는 2N개의 칸을 모두 셉니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.worn_out = worn_out_on_the_upper_side],
    },
];

/// A robot that is not unloaded comes round to position 1, where it is in the way of a new one.
fn keep_walkers(rules: &mut Conveyor, turn: fn(&mut Belt)) {
    rules.turn = turn;
    rules.unload_after_walk = |_, _| {};
    rules.load = load_if_free;
}

/// A robot at position N goes straight back to position 1, and not underneath.
fn turn_robots_on_the_upper_side(belt: &mut Belt) {
    rules::turn(belt);
    let underneath = belt.exit() + 1;
    belt.plates[0].robot = belt.plates[underneath].robot.take();
}

fn load_if_free(belt: &mut Belt, log: &mut Log<Conveyor>) {
    if belt.plates[0].robot.is_none() {
        rules::load(belt, log);
    }
}

fn walk_from_position_one(rules: &Conveyor, upper_side: &mut [Plate], log: &mut Log<Conveyor>) {
    for from in 0..upper_side.len() - 1 {
        if let Some(robot) = upper_side[from].robot {
            rules::step_forward(rules, upper_side, robot, from, log);
        }
    }
}

fn worn_out_on_the_upper_side(belt: &Belt) -> usize {
    belt.plates[..=belt.exit()].iter().filter(|plate| plate.durability == 0).count()
}
