//! The mistakes that people make in spiral-seeker.

use super::input::Input;
use super::rules::{self, Chase, Runner, SpiralSeeker};
use crate::kit::*;

pub const MISTAKES: &[Mistake<SpiralSeeker>] = &[
    Mistake {
        id: "wrong-alarm-distance",
        pitfall: Pitfall::Bounds,
        title: Text::new("Moves the wrong runners", "움직이는 도망자의 범위가 틀림"),
        says: Text::new(
            "A runner at distance 3 rests, or those further away move too. In rule 1 just those within 3 act.",
            "거리가 3인 도망자가 가만히 있거나, 더 먼 도망자도 움직입니다. 규칙 1에서는 거리가 3 이하인 도망자만 움직입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.alarm_distance = 2, |rules| rules.alarm_distance = u64::MAX],
    },
    Mistake {
        id: "runners-lost",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Loses runners when it fills the new grid", "새 격자로 옮기면서 도망자를 잃어버림"),
        says: Text::new(
            "The resting runners are left out, or their cell is copied over those who have just stepped on it. In rule 1 they stay, beside any who arrive.",
            "움직이지 않는 도망자를 빠뜨리거나, 그 칸을 복사하면서 방금 들어온 도망자를 덮어씁니다. 규칙 1에서는 둘 다 그 칸에 남습니다.",
        ),
        rules: &[1],
        forms: &[
            |rules| rules.move_runners = move_and_drop_the_resting,
            |rules| rules.move_runners = move_and_overwrite,
        ],
    },
    Mistake {
        id: "steps-outside",
        pitfall: Pitfall::Direction,
        title: Text::new("Turns a runner round, but steps to the old cell ahead", "방향을 바꾸고도 격자 밖으로 이동함"),
        says: Text::new(
            "The next cell is not worked out again after the turn, so the runner leaves the grid. In rule 2 it steps in its new direction.",
            "방향을 바꾼 뒤 다음 칸을 다시 계산하지 않아 도망자가 격자를 벗어납니다. 규칙 2에서는 바뀐 방향으로 이동합니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.run = run_outside],
    },
    Mistake {
        id: "turn-not-kept",
        pitfall: Pitfall::Leftover,
        title: Text::new("Forgets that a runner has turned round", "도망자가 바꾼 방향을 저장하지 않음"),
        says: Text::new(
            "A runner that has turned at the edge faces the edge again. In rule 2 the turn is for good.",
            "가장자리에서 방향을 바꾼 도망자가 다시 바깥을 봅니다. 규칙 2에서 바꾼 방향은 그대로 남습니다.",
        ),
        rules: &[2],
        forms: &[|rules| {
            rules.run = |area, seeker, runner| Runner { way: runner.way, ..rules::run(area, seeker, runner) }
        }],
    },
    Mistake {
        id: "runs-into-the-seeker",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets a runner step on the seeker's cell", "도망자가 술래의 칸으로 이동함"),
        says: Text::new(
            "The seeker does not block a runner. In rule 2 a runner stays if the seeker is on the cell ahead.",
            "술래가 도망자를 막지 않습니다. 규칙 2에서는 앞 칸에 술래가 있으면 이동하지 않습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.run = |area, _, runner| rules::run(area, runner.at, runner)],
    },
    Mistake {
        id: "wrong-way-back",
        pitfall: Pitfall::Direction,
        title: Text::new("Does not retrace the spiral from (1, 1)", "(1, 1)에서 돌아오는 길이 틀림"),
        says: Text::new(
            "After (1, 1) the seeker goes on outwards, or takes another route back. In rule 3 it goes back over the very same cells.",
            "(1, 1)에 도착한 뒤에도 바깥으로 가거나 다른 길로 돌아옵니다. 규칙 3에서는 왔던 칸을 그대로 거꾸로 밟습니다.",
        ),
        rules: &[3],
        forms: &[
            |rules| rules.next_way = |_, steps| rules::outward_way(steps),
            |rules| rules.next_way = |area, steps| rules::outward_way(steps % (area.size() - 1)),
            |rules| rules.next_way = back_as_on_the_smallest_grid,
        ],
    },
    Mistake {
        id: "turns-late",
        pitfall: Pitfall::Bounds,
        title: Text::new("Looks in the direction of its last step", "술래가 방향을 틀기 전에 시야를 봄"),
        says: Text::new(
            "On a bend the seeker still looks the way that it came. In rule 4 it has already turned.",
            "꺾이는 칸에서 술래가 오던 방향을 그대로 봅니다. 규칙 4에서는 이동한 직후에 방향을 틉니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.view = view_along_the_last_step],
    },
    Mistake {
        id: "own-cell-not-seen",
        pitfall: Pitfall::Condition,
        title: Text::new("Leaves the seeker's own cell out of its view", "술래의 시야에서 자기 칸을 뺌"),
        says: Text::new(
            "The seeker looks only at cells ahead of it. In rule 5 its own cell is the first of the three.",
            "술래가 앞쪽 칸만 봅니다. 규칙 5에서는 자기 칸이 세 칸 가운데 첫 칸입니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.view = three_cells_ahead],
    },
    Mistake {
        id: "tree-hides-what-is-behind",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets a tree hide the cells behind it", "나무 뒤의 칸도 보지 못함"),
        says: Text::new(
            "The view ends at a tree. In rule 5 a tree hides only its own cell.",
            "나무를 만나면 시야가 끝납니다. 규칙 5에서 나무는 자기 칸만 가립니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.view = view_up_to_a_tree],
    },
    Mistake {
        id: "caught-runners-stay",
        pitfall: Pitfall::Leftover,
        title: Text::new("Leaves caught runners on the grid", "잡힌 도망자를 없애지 않음"),
        says: Text::new(
            "A runner can be caught again and again. In rule 5 it is removed.",
            "같은 도망자가 거듭 잡힙니다. 규칙 5에서 잡힌 도망자는 사라집니다.",
        ),
        rules: &[5],
        forms: &[|rules| {
            rules.catch = |runners, cells| runners.iter().filter(|runner| cells.contains(&runner.at)).count()
        }],
    },
];

fn move_and_drop_the_resting(rules: &SpiralSeeker, area: Area, chase: &mut Chase, log: &mut Log<SpiralSeeker>) {
    chase.runners.retain(|runner| runner.at.distance(chase.seeker) <= rules.alarm_distance);
    rules::move_runners(rules, area, chase, log);
}

/// The cells are copied in reading order, so one that steps down or right onto a resting cell is wiped out.
fn move_and_overwrite(rules: &SpiralSeeker, area: Area, chase: &mut Chase, log: &mut Log<SpiralSeeker>) {
    let seeker = chase.seeker;
    let acts = |at: Pos| at.distance(seeker) <= rules.alarm_distance;
    chase.runners.retain(|&runner| {
        let to = (rules.run)(area, seeker, runner).at;
        !acts(runner.at) || acts(to) || to < runner.at
    });
    rules::move_runners(rules, area, chase, log);
}

fn run_outside(area: Area, seeker: Pos, runner: Runner) -> Runner {
    let ahead = runner.at.next(runner.way);
    Runner { at: if ahead == seeker { runner.at } else { ahead }, ..rules::run(area, seeker, runner) }
}

fn back_as_on_the_smallest_grid(area: Area, steps: usize) -> Way4 {
    let smallest = Area::from_one(5, 5);
    match steps.checked_sub(area.size() - 1) {
        Some(back) => rules::next_way(smallest, smallest.size() - 1 + back),
        None => rules::outward_way(steps),
    }
}

fn view_along_the_last_step(rules: &SpiralSeeker, input: &Input, chase: &Chase) -> Vec<Pos> {
    let facing = (rules.next_way)(input.has_a_tree.area, chase.turn - 1);
    rules::view(rules, input, &Chase { facing, runners: Vec::new(), ..*chase })
}

fn three_cells_ahead(rules: &SpiralSeeker, input: &Input, chase: &Chase) -> Vec<Pos> {
    rules::view(rules, input, &Chase { seeker: chase.seeker.next(chase.facing), runners: Vec::new(), ..*chase })
}

fn view_up_to_a_tree(rules: &SpiralSeeker, input: &Input, chase: &Chase) -> Vec<Pos> {
    rules::view(rules, input, chase).into_iter().take_while(|&at| !input.has_a_tree[at]).collect()
}
