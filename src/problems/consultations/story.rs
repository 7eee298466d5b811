//! The sentences and scenes of consultations.

use super::{Consultations, Diary, Job};
use crate::kit::*;

pub static TAKE: Phase<Consultations> = Phase {
    id: "take",
    name: Text::new("Take a job", "상담하기"),
    tell: |moment| {
        let (Job { first_day, last_day, pay }, total) = (moment.action.expect("a step has a job"), moment.state.pay);
        text!(
            "The job of day {first_day} is taken. It ends on day {last_day} and pays {pay}, which makes {total}.",
            "{first_day}일의 상담을 합니다. {last_day}일에 끝나고 금액은 {pay}, 지금까지의 수익은 {total}입니다."
        )
    },
};

fn is_taken(diary: &Diary, job: &Job) -> bool {
    diary.begun >> job.first_day & 1 == 1
}

impl Story for Consultations {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;

    fn opening(&Moment { rules, input: jobs, .. }: &Moment<Self>) -> Text {
        let (days, open) = (jobs.len(), jobs.iter().filter(|&&job| rules.ends_in_time(jobs, job)).count());
        text!(
            "Day {days} is the last. Jobs that end in time: {open} of {days}.",
            "{days}일까지 일합니다. 상담 {days}개 가운데 기한 안에 끝나는 것은 {open}개입니다."
        )
    }

    fn scene(&Moment { rules, input: jobs, state: diary, action, .. }: &Moment<Self>) -> Scene {
        let days = jobs.iter().map(|job| job.last_day).fold(0, usize::max);
        let mut tiles = Tiles::new(Layout::Board, Area::from_one(jobs.len(), days), |_| Cell::default());
        let bar = |job: Job| (job.first_day..=job.last_day).map(move |day| Pos::from_indices(job.first_day, day));
        for &job in jobs {
            let paint = match (is_taken(diary, &job), rules.ends_in_time(jobs, job)) {
                (true, _) => Paint::Green,
                (false, true) => Paint::Grey,
                (false, false) => Paint::Red,
            };
            bar(job).for_each(|at| tiles[at].paint = Some(paint));
            tiles[Pos::from_indices(job.first_day, job.first_day)].value = job.pay.to_string();
            if days > jobs.len() {
                let last = Pos::from_indices(job.first_day, jobs.len());
                tiles.join(last, last.next(Way4::East), Stroke::Wall);
            }
        }
        tiles.mark(Role::Active, action.into_iter().flat_map(bar));
        let chart = Panel::new("jobs", Text::new("Jobs (rows) and days (columns)", "상담(행)과 날짜(열)"), tiles)
            .key(Key::Cell(Paint::Green), text!("taken", "하는 상담"))
            .key(Key::Cell(Paint::Grey), text!("not taken", "하지 않는 상담"))
            .key(Key::Cell(Paint::Red), text!("ends too late", "기한을 넘기는 상담"))
            .key(Key::Wall, text!("the end of day N", "퇴사"));
        Scene { variables: vec![Variable::new("pay", Text::new("pay", "수익"), diary.pay)], panels: vec![chart] }
    }

    fn state(&Moment { input: jobs, state: diary, .. }: &Moment<Self>) -> Value {
        let taken: Value = jobs.iter().filter(|job| is_taken(diary, job)).map(|job| job.first_day).collect();
        json!({"taken": taken, "pay": diary.pay})
    }

    fn compact(moment: &Moment<Self>) -> String {
        moment.state.pay.to_string()
    }
}
