//! consultations: each day offers one job, and the jobs that are taken must not overlap or run past the last day.

mod mistakes;
mod shapes;
mod story;

use std::ops::Range;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Consultations>::search(&FACTS)];

static FACTS: Facts = Facts {
    id: "consultations",
    number: 14501,
    title: Text::new("Consultations before leaving", "퇴사"),
    level: League::Silver.rank(3),
    topics: &[Topic::Backtracking],
    sibling: None,
    milliseconds: 2000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["6\n3 50\n1 30\n2 35\n4 90\n2 25\n1 20\n", "3\n4 70\n2 15\n2 60\n"],
    tests: shapes::TESTS,
    compact: Text::new("pay", "수익"),
    state: &[("taken", "The days on which the jobs taken so far begin, from 1"), ("pay", "Their total pay")],
};

const N: Field = Field::size("N", 1..=15, "number of days left", "퇴사 전까지 남은 일수");
const T: Field = Field::new("T", 1..=5, "the days that a job takes", "상담에 걸리는 기간");
const P: Field = Field::new("P", 1..=1000, "a job's pay", "상담으로 받는 금액");

#[derive(Clone, Copy)]
struct Job {
    first_day: usize,
    last_day: usize,
    pay: i64,
}

impl Job {
    /// A bit for each day that it takes.
    fn days(self) -> u32 {
        (2 << self.last_day) - (1 << self.first_day)
    }
}

impl Format for Consultations {
    fn read(form: &mut Form) -> Result<Vec<Job>> {
        form.size(N)?;
        form.lines(N, |form, index| {
            Ok(Job { first_day: index + 1, last_day: index + form.size(T)?, pay: form.int(P)? })
        })
    }
}

/// Both sets have a bit for each day.
#[derive(Clone, Copy, Default)]
struct Diary {
    begun: u32,
    busy: u32,
    pay: i64,
}

impl Diary {
    /// The index of the job that begins just after the last busy day.
    fn next_free(self) -> usize {
        self.busy.checked_ilog2().unwrap_or(0) as usize
    }
}

struct Consultations {
    /// The day by which a job must end, from N.
    deadline: fn(usize) -> usize,
    /// The indices of the jobs that may be taken next.
    considered: fn(&Self, &[Job], Diary) -> Range<usize>,
    must_take_a_job: bool,
}

impl Consultations {
    fn ends_in_time(&self, jobs: &[Job], job: Job) -> bool {
        job.last_day <= (self.deadline)(jobs.len())
    }

    fn can_take(&self, jobs: &[Job], diary: Diary, job: Job) -> bool {
        self.ends_in_time(jobs, job) && job.days() & diary.busy == 0
    }
}

impl Rules for Consultations {
    type Input = Vec<Job>;
    type State = Diary;
    type Action = Job;
    type Event = ();

    const RIGHT: Self = Self {
        deadline: |days| days,
        considered: |_, jobs, diary| diary.next_free()..jobs.len(),
        must_take_a_job: false,
    };

    fn start(&self, _: &Vec<Job>) -> Diary {
        Diary::default()
    }

    fn step(&self, _: &Vec<Job>, diary: &mut Diary, job: Job, log: &mut Log<Self>) -> Ran {
        log.phase(&story::TAKE, diary);
        diary.begun |= 1 << job.first_day;
        diary.busy |= job.days();
        diary.pay += job.pay;
        Ok(())
    }
}

impl Search for Consultations {
    const GOALS: &[Goal] = &[Goal::Most];
    const FAST: Option<Solver<Self>> = Some(|jobs| {
        let mut best_after = vec![0; jobs.len() + 1];
        for job in jobs.iter().rev() {
            let taken = best_after.get(job.last_day).map_or(0, |later| job.pay + later);
            best_after[job.first_day - 1] = taken.max(best_after[job.first_day]);
        }
        Ok(format!("{}\n", best_after[0]))
    });

    fn choices(&self, jobs: &Vec<Job>, &diary: &Diary) -> impl Iterator<Item = Job> {
        let considered = (self.considered)(self, jobs, diary).filter_map(|index| jobs.get(index).copied());
        considered.filter(move |&job| self.can_take(jobs, diary, job))
    }

    fn score(&self, _: &Vec<Job>, diary: &Diary) -> Option<i64> {
        (diary.begun != 0 || !self.must_take_a_job).then_some(diary.pay)
    }

    fn recount(_: &Vec<Job>, taken: &[Job]) -> Text {
        let days = taken.iter().map(|job| job.first_day.to_string()).collect::<Vec<_>>().join(", ");
        let pay = taken.iter().map(|job| job.pay.to_string()).collect::<Vec<_>>().join(" + ");
        match taken.len() {
            0 => {
                text!("no job ends in time, so none is taken.", "기한 안에 끝나는 상담이 없어 아무것도 하지 않습니다.")
            }
            1 => text!("the job of day {days} pays {pay}.", "{days}일의 상담을 하면 수익은 {pay}입니다."),
            _ => text!("the jobs of days {days} pay {pay}.", "{days}일의 상담을 하면 수익은 {pay}입니다."),
        }
    }
}
