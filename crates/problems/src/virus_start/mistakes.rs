//! The mistakes that people make in virus-start.

use super::input::{Lab, Spot, VIRUS};
use super::rules::{self, NEVER, Times, VirusStart};
use crate::kit::*;

pub const MISTAKES: &[Mistake<VirusStart>] = &[
    Mistake {
        id: "dormant-must-be-reached",
        pitfall: Pitfall::Search,
        title: Text::new("Demands that every dormant virus be reached", "비활성 바이러스까지 모두 닿아야 한다고 봄"),
        says: Text::new(
            "A choice fails if walls seal off a dormant virus. In rule 4 only the empty cells must be reached.",
            "벽에 갇힌 비활성 바이러스가 있으면 실패로 봅니다. 규칙 4에서는 빈칸에만 모두 퍼지면 됩니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.fails = fails_while_a_virus_sleeps,
            |rules| {
                rules.fails = fails_while_a_virus_sleeps;
                rules.time_taken = time_with_the_last_waking;
            },
        ],
    },
    Mistake {
        id: "last-waking-counted",
        pitfall: Pitfall::Counting,
        title: Text::new(
            "Counts the time spent on dormant viruses at the end",
            "마지막에 비활성 바이러스로 가는 시간까지 셈",
        ),
        says: Text::new(
            "The clock runs on while only dormant viruses are left. In rule 4 it stops at the last empty cell.",
            "비활성 바이러스만 남았는데도 시간을 셉니다. 규칙 4에서는 마지막 빈칸에 퍼진 순간까지입니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.time_taken = time_with_the_last_waking,
            |rules| rules.time_taken = same_unless_the_lab_is_full,
        ],
    },
    Mistake {
        id: "stops-at-an-idle-second",
        pitfall: Pitfall::Ending,
        title: Text::new("Stops at a second that fills no empty cell", "1초 동안 빈칸에 퍼지지 않으면 멈춤"),
        says: Text::new(
            "The spread ends when a second reaches only dormant viruses. By rule 3 it goes on from those.",
            "1초 동안 비활성 바이러스에만 닿으면 확산을 끝냅니다. 규칙 3에서는 그 바이러스에서 계속 퍼집니다.",
        ),
        rules: &[3],
        forms: &[|rules| rules.times = times_up_to_an_idle_second],
    },
    Mistake {
        id: "no-empty-cell",
        pitfall: Pitfall::Ending,
        title: Text::new("Mishandles a lab without empty cells", "빈칸이 없는 경우를 놓침"),
        says: Text::new(
            "A lab without empty cells gives -1 or 1. By rule 4 its time is 0.",
            "빈칸이 없는 연구소에서 -1이나 1을 출력합니다. 규칙 4에 따라 걸리는 시간은 0입니다.",
        ),
        rules: &[4],
        forms: &[
            |rules| rules.score = fail_without_empty_cells,
            |rules| rules.score = take_a_second_without_empty_cells,
        ],
    },
    Mistake {
        id: "dormant-are-walls",
        pitfall: Pitfall::Search,
        title: Text::new("Treats dormant viruses as walls", "비활성 바이러스를 벽처럼 다룸"),
        says: Text::new(
            "The spread never enters a dormant virus. In rule 3 it wakes that virus and goes on.",
            "비활성 바이러스가 있는 칸으로 퍼지지 않습니다. 규칙 3에서는 그 바이러스가 활성화되어 계속 퍼집니다.",
        ),
        rules: &[3],
        forms: &[|rules| {
            rules.seconds_to_enter = |code| if code == VIRUS { None } else { rules::seconds_to_enter(code) }
        }],
    },
    Mistake {
        id: "dormant-take-no-time",
        pitfall: Pitfall::Search,
        title: Text::new("Crosses dormant viruses in no time", "비활성 바이러스를 0초 만에 지나감"),
        says: Text::new(
            "Entering a dormant virus costs nothing. In rule 3 it takes a second, like any other cell.",
            "비활성 바이러스가 있는 칸에 들어갈 때 시간이 늘지 않습니다. 규칙 3에서는 다른 칸처럼 1초가 걸립니다.",
        ),
        rules: &[3],
        forms: &[|rules| {
            rules.seconds_to_enter = |code| if code == VIRUS { Some(0) } else { rules::seconds_to_enter(code) }
        }],
    },
    Mistake {
        id: "one-virus-at-a-time",
        pitfall: Pitfall::AtOnce,
        title: Text::new("Spreads the chosen viruses one after another", "고른 바이러스를 하나씩 따로 퍼뜨림"),
        says: Text::new(
            "The first virus takes all that it can reach before the next begins. In rule 2 all spread at once.",
            "첫 바이러스가 끝까지 퍼진 뒤에야 다음 바이러스가 시작합니다. 규칙 2에서는 모두 동시에 퍼집니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.spread = spread_one_after_another],
    },
    Mistake {
        id: "one-failure-gives-minus-one",
        pitfall: Pitfall::Ending,
        title: Text::new("Prints -1 if any choice fails", "하나라도 실패하면 -1을 출력함"),
        says: Text::new(
            "The -1 of a failed choice wins as the least time. The answer is -1 only if every choice fails.",
            "실패한 경우의 -1이 최솟값으로 뽑힙니다. 어떻게 골라도 실패할 때만 답이 -1입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.score_of_failure = Some(-1)],
    },
    Mistake {
        id: "unreached-cells-ignored",
        pitfall: Pitfall::Search,
        title: Text::new("Does not check that every empty cell is reached", "빈칸이 남았는지 확인하지 않음"),
        says: Text::new(
            "A choice counts although it leaves an empty cell. In rule 5 it fails.",
            "빈칸이 남는 경우의 시간도 답의 후보로 삼습니다. 규칙 5에서 그런 경우는 실패입니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.fails = |_, _| false],
    },
    Mistake {
        id: "clock-starts-at-one",
        pitfall: Pitfall::Ending,
        title: Text::new("Starts the clock at 1", "시간을 1부터 셈"),
        says: Text::new(
            "The time is one too long. In rule 1 the chosen viruses are active at second 0.",
            "시간이 1초 더 나옵니다. 규칙 1에 따르면 고른 바이러스는 0초에 이미 활성 상태입니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.first_second = 1],
    },
];

fn times_up_to_an_idle_second(rules: &VirusStart, lab: &Lab, chosen: &[Pos]) -> Times {
    let mut times = rules::times(rules, lab, chosen);
    let mut fills_a_cell = vec![false; times.len()];
    for &spot in &lab.empty {
        if times[spot] != NEVER {
            fills_a_cell[times[spot] as usize] = true;
        }
    }
    let mut idle_second = rules.first_second + 1;
    while fills_a_cell[idle_second as usize] {
        idle_second += 1;
    }
    for time in &mut times {
        if *time > idle_second {
            *time = NEVER;
        }
    }
    times
}

fn spread_one_after_another(rules: &VirusStart, lab: &Lab, active: &[Spot], times: &mut [i16]) {
    for &spot in active {
        rules::spread(rules, lab, &[spot], times);
    }
}

fn time_with_the_last_waking(lab: &Lab, chosen: &[Pos], times: &[i16]) -> i16 {
    let mut last = rules::time_taken(lab, chosen, times);
    for &virus in &lab.viruses {
        if !chosen.contains(&virus) {
            last = last.max(times[lab.spot(virus)]);
        }
    }
    last
}

/// The program answers 0 at once if there is no empty cell.
fn same_unless_the_lab_is_full(lab: &Lab, chosen: &[Pos], times: &[i16]) -> i16 {
    if lab.empty.is_empty() { 0 } else { time_with_the_last_waking(lab, chosen, times) }
}

fn fails_while_a_virus_sleeps(lab: &Lab, times: &[i16]) -> bool {
    rules::fails(lab, times) || lab.viruses.iter().any(|&virus| times[lab.spot(virus)] == NEVER)
}

fn fail_without_empty_cells(rules: &VirusStart, lab: &Lab, chosen: &[Pos], times: &[i16]) -> Option<i64> {
    if lab.empty.is_empty() { None } else { rules::score(rules, lab, chosen, times) }
}

fn take_a_second_without_empty_cells(rules: &VirusStart, lab: &Lab, chosen: &[Pos], times: &[i16]) -> Option<i64> {
    if lab.empty.is_empty() { Some(1) } else { rules::score(rules, lab, chosen, times) }
}
