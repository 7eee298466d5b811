//! The mistakes that people make in consultations.

use std::cmp::Reverse;
use std::slice;

use super::input::Job;
use super::rules::{self, Consultations, can_take, last_day, total_pay};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Consultations>] = &[
    Mistake {
        id: "last-day-unused",
        pitfall: Pitfall::Bounds,
        title: Text::new("Refuses a job that ends on day N", "N일에 끝나는 상담을 하지 않음"),
        says: Text::new(
            "A job whose last day is day N is left out. In rule 2 it ends just in time.",
            "N일에 끝나는 상담을 뺍니다. 규칙 2에서 그 상담은 할 수 있습니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.ends_in_time = |job, days| last_day(job) < days],
    },
    Mistake {
        id: "works-after-leaving",
        pitfall: Pitfall::Bounds,
        title: Text::new("Takes a job that ends after day N", "퇴사한 뒤에 끝나는 상담을 함"),
        says: Text::new(
            "A job that runs past day N is paid. In rule 2 it cannot be taken.",
            "N일을 넘겨서 끝나는 상담의 금액도 더합니다. 규칙 2에서 그 상담은 할 수 없습니다.",
        ),
        rules: &[2],
        forms: &[
            |rules| rules.ends_in_time = |job, days| last_day(job) <= days + 1,
            |rules| rules.ends_in_time = |_, _| true,
        ],
    },
    Mistake {
        id: "stops-at-a-long-job",
        pitfall: Pitfall::Condition,
        title: Text::new("Gives up at a job that does not fit", "할 수 없는 상담을 만나면 탐색을 끝냄"),
        says: Text::new(
            "After a job that would run past day N, the later jobs are never tried. A later, shorter one may still fit.",
            "N일을 넘기는 상담이 나오면 그 뒤의 상담은 보지 않습니다. 뒤에 있는 짧은 상담은 할 수 있을지도 모릅니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.considered = until_one_is_too_long],
    },
    Mistake {
        id: "never-idle",
        pitfall: Pitfall::Search,
        title: Text::new("Leaves no day idle between jobs", "상담 사이에 쉬는 날을 두지 않음"),
        says: Text::new(
            "After a job, only the very next one is tried. In rule 4 it may be skipped, and the pay so far is kept over idle days.",
            "상담이 끝나면 바로 다음 상담만 봅니다. 규칙 4에서는 건너뛸 수 있고, 쉬는 동안에도 그때까지의 수익은 남습니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.considered = only_the_next, |rules| rules.considered = only_the_next_that_fits],
    },
    Mistake {
        id: "greedy",
        pitfall: Pitfall::Search,
        title: Text::new("Takes the best-paid job first", "금액이 큰 상담부터 고름"),
        says: Text::new(
            "Jobs are taken in order of pay, or of pay per day. One good job can shut out others that pay more together.",
            "금액이나 하루당 금액이 큰 상담부터 고릅니다. 그 상담 때문에 못 하게 되는 상담들의 금액 합이 더 클 수 있습니다.",
        ),
        rules: &[],
        forms: &[
            |rules| rules.considered = |rules, jobs, diary| best_by(rules, jobs, diary, |job| job.pay),
            |rules| rules.considered = |rules, jobs, diary| best_by(rules, jobs, diary, pay_for_60_days),
        ],
    },
    Mistake {
        id: "best-starts-at-minus-one",
        pitfall: Pitfall::Ending,
        title: Text::new("Prints -1 when no job fits", "할 수 있는 상담이 없으면 -1 출력"),
        says: Text::new(
            "The best total starts at -1, and stays so if no job can be taken. Taking none pays 0.",
            "최댓값의 초깃값이 -1이어서, 할 수 있는 상담이 없으면 그대로 출력됩니다. 아무것도 하지 않으면 수익은 0입니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.score = |diary| if diary.is_empty() { None } else { Some(total_pay(diary)) }],
    },
];

fn until_one_is_too_long<'a>(rules: &Consultations, jobs: &'a [Job], diary: &[Job]) -> &'a [Job] {
    let later = rules::considered(rules, jobs, diary);
    let fitting = later.iter().take_while(|&&job| (rules.ends_in_time)(job, jobs.len())).count();
    &later[..fitting]
}

fn only_the_next<'a>(rules: &Consultations, jobs: &'a [Job], diary: &[Job]) -> &'a [Job] {
    let later = rules::considered(rules, jobs, diary);
    if diary.is_empty() { later } else { only(later.first()) }
}

fn only_the_next_that_fits<'a>(rules: &Consultations, jobs: &'a [Job], diary: &[Job]) -> &'a [Job] {
    let later = rules::considered(rules, jobs, diary);
    only(later.iter().find(|&&job| (rules.ends_in_time)(job, jobs.len())))
}

fn best_by<'a>(rules: &Consultations, jobs: &'a [Job], diary: &[Job], merit: fn(Job) -> i64) -> &'a [Job] {
    let open = jobs.iter().filter(|&&job| can_take(rules, jobs.len(), diary, job));
    only(open.min_by_key(|&&job| Reverse(merit(job))))
}

/// Every length divides 60, so this compares pay per day exactly.
fn pay_for_60_days(job: Job) -> i64 {
    job.pay * 60 / job.length as i64
}

fn only(job: Option<&Job>) -> &[Job] {
    job.map_or(&[], slice::from_ref)
}
