//! Mock exams. While one runs, nothing that would help with its problems is given out.

use base::error::{Error, Result};
use base::random::Random;
use base::text::text;
use engine::{Batch, CaseFormat, Problem};
use judge::{Host, Progress};
use problems::lookup::find;
use report::Request;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::problems::LackOf;
use crate::sitting::Handed;
use crate::{Code, Service, Sitting};

const PROBLEMS: usize = 2;
const USUAL_MINUTES: i64 = 4 * 60;
const MOST_MINUTES: i64 = 12 * 60;

#[derive(Deserialize)]
pub struct Wish {
    problems: [String; PROBLEMS],
    minutes: i64,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    Open { problem: String },
    Submit { problem: String, code: Code },
    Finish {},
}

fn no_such_exam() -> Error {
    Error::usage(text!("There is no such mock exam.", "모의고사를 찾을 수 없습니다."))
}

impl Service {
    fn now(&self) -> i64 {
        self.store.now().as_millisecond()
    }

    /// A history that cannot be read has none, and stops no practice.
    pub(crate) fn running_exam(&self) -> Option<Sitting> {
        self.store.sittings().ok()?.into_iter().find(|sitting| sitting.is_running(self.now()))
    }

    /// The problem, unless it is in an exam that is running.
    pub(crate) fn for_practice(&self, id: &str) -> Result<&'static dyn Problem> {
        let problem = find(id)?;
        if self.running_exam().is_some_and(|sitting| sitting.index_of(problem.facts().id).is_some()) {
            return Err(Error::usage(text!(
                "This problem is in your mock exam. It opens again when that ends.",
                "진행 중인 모의고사의 문제입니다. 시험이 끝나면 다시 열립니다."
            )));
        }
        Ok(problem)
    }

    fn sitting(&self, id: i64) -> Result<Sitting> {
        self.store.sittings()?.into_iter().find(|sitting| sitting.began_at == id).ok_or_else(no_such_exam)
    }

    /// The past ones, and a proposal for the next.
    pub(crate) fn exams(&self) -> Result<Value> {
        let standings = self.store.standings()?;
        let mut problems: Vec<_> = problems::all().map(Problem::facts).collect();
        Random::new(self.now() as u64).shuffle(&mut problems);
        let standing = |id| standings.get(id).copied().unwrap_or_default();
        let is_solved = |id| standing(id) == crate::Standing::Solved;
        problems.sort_by_key(|facts| (is_solved(facts.id), facts.exam().is_none(), standing(facts.id)));
        let proposal: Vec<_> = problems[..PROBLEMS].iter().map(|facts| facts.id).collect();
        // The order of study would tell the difficulty.
        problems.sort_by_key(|facts| std::cmp::Reverse(facts.number));
        let choices = problems.iter().map(|facts| {
            json!({"id": facts.id, "title": facts.title, "is_recent": facts.exam().is_some(), "is_solved": is_solved(facts.id)})
        });
        let sittings = self.store.sittings()?.into_iter().rev().map(|sitting| self.told(&sitting));
        Ok(json!({
            "sittings": sittings.collect::<Result<Vec<_>>>()?,
            "choices": choices.collect::<Vec<_>>(),
            "proposal": proposal,
            "minutes": USUAL_MINUTES,
            "most_minutes": MOST_MINUTES,
        }))
    }

    pub(crate) fn begin_exam(&self, Wish { problems, minutes }: &Wish) -> Result<Value> {
        let ids = [find(&problems[0])?.facts().id, find(&problems[1])?.facts().id];
        let refusal = if !self.store.is_on() {
            Some(text!(
                "A mock exam is kept in the history, and SIMJUDGE_HISTORY has turned that off.",
                "모의고사는 기록 파일에 저장되는데, SIMJUDGE_HISTORY 설정으로 기록이 꺼져 있습니다."
            ))
        } else if ids[0] == ids[1] {
            Some(text!("Choose two different problems.", "서로 다른 두 문제를 고르세요."))
        } else if !(1..=MOST_MINUTES).contains(minutes) {
            Some(text!("An exam takes from 1 to {MOST_MINUTES} minutes.", "시험 시간은 1~{MOST_MINUTES}분입니다."))
        } else {
            None
        };
        refusal.map_or(Ok(()), |refusal| Err(Error::usage(refusal)))?;
        let now = self.now();
        self.store.change_sittings(&mut |sittings| {
            if sittings.iter().any(|sitting| sitting.is_running(now)) {
                return Err(Error::usage(text!(
                    "A mock exam is running already.",
                    "이미 진행 중인 모의고사가 있습니다."
                )));
            }
            sittings.push(Sitting::begin(&ids, now, *minutes));
            Ok(())
        })?;
        Ok(json!({"id": now}))
    }

    pub(crate) fn exam(&self, id: i64) -> Result<Value> {
        self.told(&self.sitting(id)?)
    }

    /// The statement, with the sample cases for its example, and with no difficulty and no topics.
    pub(crate) fn exam_problem(&self, id: &str, lack_of: LackOf) -> Result<Value> {
        let problem = find(id)?;
        let (facts, samples) = (problem.facts(), Batch::samples(problem));
        let mut told = crate::problems::texts(problem, lack_of);
        told["summary"] = json!({"id": facts.id, "title": facts.title});
        told["examples"] = json!([{"input": samples.text(), "output": samples.answer()}]);
        Ok(told)
    }

    pub(crate) fn run_samples(&self, id: &str, code: &Code, host: &dyn Host, progress: &dyn Progress) -> Result<Value> {
        Ok(json!(report::run_as_in_the_room(&Request::new(find(id)?, self.subject(code)?), host, progress)?))
    }

    pub(crate) fn act_in_exam(&self, id: i64, deed: &Deed) -> Result<Value> {
        let now = self.now();
        let mut handed = None;
        let mut warning = None;
        if let Deed::Submit { code, .. } = deed {
            let subject = self.subject(code)?;
            let (source, language) = subject.source().zip(subject.language()).expect("it is a source");
            warning = report::warning_of_sys(language, &source.text);
            handed = Some(Handed { handed_at: now, language: language.id.to_owned(), source: source.text.clone() });
        }
        self.store.change_sittings(&mut |sittings| {
            let sitting = sittings.iter_mut().find(|sitting| sitting.began_at == id).ok_or_else(no_such_exam)?;
            if !sitting.is_running(now) {
                return Err(Error::usage(text!("This mock exam has ended.", "이미 끝난 모의고사입니다.")));
            }
            match deed {
                Deed::Open { problem } => sitting.turn_to(sitting.index_of(problem).ok_or_else(no_such_exam)?, now),
                Deed::Submit { problem, .. } => {
                    let index = sitting.index_of(problem).ok_or_else(no_such_exam)?;
                    sitting.papers[index].last = handed.take();
                }
                Deed::Finish {} => sitting.ends_at = now,
            }
            Ok(())
        })?;
        let mut told = self.exam(id)?;
        told["warning"] = json!(warning);
        Ok(told)
    }

    /// For the last submission of an exam that has ended.
    pub(crate) fn exam_request(&self, id: i64, problem: &str) -> Result<Request> {
        let (sitting, problem) = (self.sitting(id)?, self.for_practice(problem)?);
        let last = sitting.index_of(problem.facts().id).and_then(|index| sitting.papers[index].last.clone());
        let Handed { language, source, .. } = last.ok_or_else(no_such_exam)?;
        let subject = self.subject(&Code::Typed { language, source })?;
        Ok(Request { format: Some(CaseFormat::Exam), ..Request::new(problem, subject) })
    }

    fn told(&self, sitting: &Sitting) -> Result<Value> {
        let now = self.now();
        let mut papers = Vec::new();
        for (index, paper) in sitting.papers.iter().enumerate() {
            let entries = self.store.entries(Some(&paper.problem))?;
            papers.push(json!({
                "problem": paper.problem,
                "title": find(&paper.problem)?.facts().title,
                "spent": sitting.spent_on(index, now),
                "handed_at": paper.last.as_ref().map(|last| last.handed_at),
                "judged": entries.into_iter().rfind(|entry| entry.exam == Some(sitting.began_at)),
            }));
        }
        let Sitting { began_at, ends_at, open, .. } = *sitting;
        Ok(
            json!({"id": began_at, "ends_at": ends_at, "left": ends_at.saturating_sub(now).max(0), "open": open, "papers": papers}),
        )
    }
}
