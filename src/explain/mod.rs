//! Says where and why a program is wrong: a small failing input, the mistake, the step and the line.

mod crash;
mod diagnosis;
mod habits;
mod lab;
mod lines;
mod shrinker;
mod sieve;
pub mod states;
mod steps;
mod surroundings;
mod survey;
mod time_out;
mod tryout;

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::{Case, Slip, Test};
use crate::error::Result;
use crate::judge::source::Source;
use crate::judge::{Attempt, Judge, Outcome, Verdict};
use crate::text::{Lang, Text, text};
use lab::Lab;
pub use lines::Mending;
use sieve::{Sieve, Sifted};
use states::{Observation, Parting, Study};
pub use time_out::is_tiny;
pub use tryout::{Tryout, try_out};

/// The search for the step has no best so far, so it gets longer than shrinking.
const STEP_BUDGETS: u32 = 3;

/// An input, and how the program did on it.
#[derive(Clone)]
pub struct Trial {
    pub case: Arc<dyn Case>,
    pub attempt: Attempt,
}

impl Trial {
    /// Whether the program printed anything besides its answer.
    fn has_prints(&self) -> bool {
        let count = |text: &str| text.split_whitespace().count();
        count(self.attempt.whole_output()) > count(&self.case.answer()) || !self.attempt.run.stderr.is_empty()
    }
}

pub struct Explanation {
    /// The test whose failure matters most, before shrinking.
    pub test: Test,
    pub failure: Trial,
    pub first_wrong_step: Option<u64>,
    /// For a search, the choices that show the answer to be wrong.
    pub witness: Option<Text>,
    /// One form of each mistake that predicts every output seen.
    pub mistakes: Vec<Slip>,
    /// Two mistakes that do so only together.
    pub combined: Vec<Slip>,
    /// Where the named mistakes first change the state.
    pub parting: Option<Parting>,
    /// What the program's prints or variables show.
    pub observation: Option<Observation>,
    pub mending: Option<Mending>,
    /// Whether a note gives the cause, so that no rule is to blame.
    pub is_accounted_for: bool,
    pub notes: Vec<Text>,
}

impl Explanation {
    /// What the rules do in the first wrong step.
    pub fn step_caption(&self) -> Option<Text> {
        let mut run = self.failure.case.run(&[]);
        run.seek(self.first_wrong_step?);
        Some(run.caption())
    }

    pub fn step_that_matters(&self) -> Option<u64> {
        let seen = self.observation.as_ref().and_then(Observation::first_difference).map(|first| first.moment);
        self.parting.as_ref().map(|parting| parting.moment).or(seen).map(|moment| moment.step).or(self.first_wrong_step)
    }

    /// The rules that the program seems to follow, if they have a name.
    pub fn model(&self) -> Option<&[Slip]> {
        self.mistakes.get(..1).or((!self.combined.is_empty()).then_some(&self.combined))
    }

    fn of(test: Test, attempt: Attempt) -> Self {
        Self {
            failure: Trial { case: Arc::clone(&test.case), attempt },
            test,
            first_wrong_step: None,
            witness: None,
            mistakes: Vec::new(),
            combined: Vec::new(),
            parting: None,
            observation: None,
            mending: None,
            is_accounted_for: false,
            notes: Vec::new(),
        }
    }

    fn name(&mut self, lab: &Lab) {
        let (singles, pairs): (Vec<_>, Vec<_>) = lab.named().into_iter().partition(|suspect| suspect.len() == 1);
        (self.mistakes, self.combined) = (singles.concat(), pairs.concat());
        // The steps of a search are the choices of one solution, and another as good may come first.
        let model = self.model().filter(|_| !lab.judge.plan.problem.is_search());
        self.parting = model.and_then(|slips| states::parting(&*self.failure.case, slips));
    }
}

/// Why a program does not compile, if the cause lies outside its code.
pub fn refusal_note(source: &Source, complaint: &Text) -> Option<Text> {
    surroundings::note(source, complaint.get(Lang::English))
}

/// Gives nothing if no test failed. `budget` is the time for each of the searches; without one, none is made.
pub fn explain(judge: &Judge, outcome: &Outcome, budget: Option<Duration>) -> Result<Option<Explanation>> {
    let Some((test, attempt)) = outcome.failure.clone() else { return Ok(None) };
    let is_time_out = attempt.verdict == Verdict::TimeLimit;
    let beyond = is_time_out.then(|| judge.run_beyond(outcome.passed, time_out::patience(outcome))).transpose()?;
    let Some(budget) = budget else {
        let (test, attempt) = beyond.and_then(|beyond| beyond.failure).unwrap_or((test, attempt));
        return Ok(Some(Explanation::of(test, attempt)));
    };
    let inquiry = Inquiry { judge, passed: outcome.passed, budget, sieve: None };
    let Some(beyond) = beyond else { return inquiry.explain(&test, &attempt).map(Some) };
    let Some((worse, its_attempt)) = beyond.failure else {
        return time_out::explain(judge, outcome, beyond.passed, Explanation::of(test, attempt), budget).map(Some);
    };
    let (mut explanation, name) = (inquiry.explain(&worse, &its_attempt)?, test.name);
    explanation.notes.push(text!(
        "The program also ran out of time, on the earlier test {name}.",
        "그보다 앞선 {name} 테스트에서는 시간도 초과되었습니다."
    ));
    Ok(Some(explanation))
}

fn debugging_note(is_answer_right: bool) -> Text {
    let finding = if is_answer_right {
        text!("The right answer is there, with other output around it.", "정답은 출력되지만 다른 출력이 섞여 있습니다.")
    } else {
        text!("The answer also has other output around it.", "답에 다른 출력도 섞여 있습니다.")
    };
    text!(
        "{finding} Remove debugging lines and prompts, or print them to standard error.",
        "{finding} 디버깅용 출력과 안내 문구는 지우거나 표준 오류로 출력하세요.",
        finding = finding
    )
}

/// Into any failure but a time-out.
#[derive(Clone, Copy)]
struct Inquiry<'a> {
    judge: &'a Judge<'a>,
    /// The tests of the plan that came before the failure.
    passed: usize,
    budget: Duration,
    /// Present if the judge already looks at the answer alone.
    sieve: Option<&'a Sieve>,
}

impl Inquiry<'_> {
    /// `attempt` is of a fresh run.
    fn explain(self, test: &Test, attempt: &Attempt) -> Result<Explanation> {
        let Self { judge, passed, budget, .. } = self;
        // Several runs that each fill the memory limit could stall a laptop.
        let judge = &Judge { jobs: if attempt.verdict == Verdict::MemoryLimit { 1 } else { judge.jobs }, ..*judge };
        let (lab, mut found) = (Lab::new(judge, Duration::MAX), Explanation::of(test.clone(), attempt.clone()));

        judge.progress.begin(text!("Looking for a known mistake", "자주 하는 실수인지 확인하는 중"), None);
        let mut unsteadiness = lab.unsteadiness(&found.failure, 4)?;
        if unsteadiness.is_none() {
            let mut probes = diagnosis::examine(&lab, passed, &found.failure)?;
            if lab.suspects().is_empty() {
                found.notes.extend(habits::recognise(judge, passed, &found.failure)?);
                if let Some(sieve) = self.sieve_for(&lab, &found)? {
                    match self.explain_answers(&sieve)? {
                        Ok(explanation) => return Ok(explanation),
                        Err(note) => found.notes.push(note),
                    }
                }
                found.is_accounted_for = !found.notes.is_empty();
                if self.may_blame(&found) {
                    probes = diagnosis::examine_pairs(&lab, passed, &found.failure, lab.survey(budget)?)?;
                }
            }
            judge.progress.begin(text!("Shrinking the input", "반례를 줄이는 중"), None);
            let is_finished = shrinker::shrink(&lab, &mut found.failure, &probes, budget)?;
            if !found.is_accounted_for {
                steps::find_first_wrong_step(&lab, &mut found, STEP_BUDGETS * budget)?;
                found.notes.extend(shrinker::size_note(&*found.failure.case, is_finished));
            }
            if !lab.confirm(&mut found.failure)? {
                judge.runner.stop_warm_runs();
                return self.explain(test, attempt);
            }
            unsteadiness = lab.unsteadiness(&found.failure, 2)?;
        }
        if let Some(note) = unsteadiness {
            (found.notes, found.first_wrong_step, found.is_accounted_for) = (vec![note], None, true);
        } else {
            found.name(&lab);
        }
        let Trial { case, attempt } = &mut found.failure;
        let is_blamed = attempt.verdict == Verdict::WrongAnswer && !found.is_accounted_for;
        if let Some(witness) = is_blamed.then(|| case.witness(&attempt.run.stdout)).flatten() {
            (found.witness, *case) = (Some(witness.sentence), witness.case);
        }
        if self.may_blame(&found) {
            self.look_inside(&lab, &mut found)?;
        }
        found.notes.splice(..0, crash::notes(judge, &found.failure)?);
        Ok(found)
    }

    fn may_blame(self, found: &Explanation) -> bool {
        let is_wrong = matches!(found.failure.attempt.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        is_wrong && !found.is_accounted_for && !self.budget.is_zero()
    }

    fn sieve_for(self, lab: &Lab, Explanation { failure, notes, .. }: &Explanation) -> Result<Option<Sieve>> {
        /// Debugging lines are worth telling of, however small the budget.
        const LEAST_TIME: Duration = Duration::from_secs(3);
        let (problem, run) = (self.judge.plan.problem, &failure.attempt.run);
        if self.sieve.is_some()
            || !notes.is_empty()
            || !run.succeeded()
            || !Sieve::all(problem)[0].has_more(&run.stdout)
        {
            return Ok(None);
        }
        Ok(Sieve::learn(problem, &[std::slice::from_ref(failure), lab.survey(self.budget.max(LEAST_TIME))?].concat()))
    }

    /// Judges a program that has debugging lines by its answers alone. If none is wrong, a note is all there is to say.
    fn explain_answers(self, sieve: &Sieve) -> Result<std::result::Result<Explanation, Text>> {
        let judge = &Judge { runner: &Sifted { runner: self.judge.runner, sieve }, ..*self.judge };
        let outcome = judge.run_tests()?;
        Ok(match outcome.failure {
            None => Err(debugging_note(true)),
            Some((test, attempt)) if attempt.verdict == Verdict::WrongAnswer => {
                let mut found =
                    Inquiry { judge, passed: outcome.passed, sieve: Some(sieve), ..self }.explain(&test, &attempt)?;
                found.notes.push(debugging_note(false));
                Ok(found)
            }
            Some(_) => Err(debugging_note(false)),
        })
    }

    /// Looks at the program's prints, and in Python at its variables and its lines.
    fn look_inside(self, lab: &Lab, found: &mut Explanation) -> Result<()> {
        let Some(program) = self.judge.runner.program() else { return Ok(()) };
        let (plan, has_prints) = (self.judge.plan, found.failure.has_prints());
        if !has_prints && !program.can_be_inspected() {
            return Ok(());
        }
        self.judge.progress.begin(text!("Looking into the program", "프로그램을 들여다보는 중"), None);
        let (survey, deadline, is_named) =
            (lab.survey(self.budget)?, Instant::now() + self.budget, found.model().is_some());
        let neighbours = survey::survey(self.judge, &survey::neighbours(&*found.failure.case), deadline)?;
        let trials = [std::slice::from_ref(&found.failure), survey, &neighbours].concat();
        let observe = || -> Result<Option<Observation>> {
            if plan.problem.is_search() || is_named && !has_prints {
                return Ok(None);
            }
            let (study, differs) = (Study::new(&trials, neighbours.len(), deadline), |seen: &Observation| {
                seen.first_difference().is_some()
            });
            let printed = study.of_prints();
            if is_named || printed.as_ref().is_some_and(differs) {
                return Ok(printed.filter(differs));
            }
            Ok(study.of_variables(program)?.or(printed))
        };
        let mend = || {
            let known = trials.iter().map(|trial| lines::example(&*trial.case)).chain(lab.failures()).collect();
            program.can_be_inspected().then(|| lines::search(plan, program, known, self.sieve, deadline)).transpose()
        };
        let (observation, mending) = thread::scope(|scope| {
            let mending = scope.spawn(mend);
            (observe(), mending.join().expect("it does not panic"))
        });
        (found.observation, found.mending) = (observation?, mending?.flatten());
        Ok(())
    }
}
