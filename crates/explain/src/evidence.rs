//! What the stages have learnt so far, and the findings that add to it.

use std::sync::Arc;
use std::time::Duration;

use base::text::Text;
use engine::{Case, Slip, Test, Witness};
use judge::{Attempt, TestResults, Verdict};

use crate::sieve::Sieve;
use crate::states::{Observation, Observations, Parting};
use crate::{Explanation, Leftover, Mended, OwnRun, Pointer, StoredBest, Trial};

/// A larger input is too slow to watch, and shows nothing that small ones do not.
const MOST_WATCHED_VALUES: usize = 700;

#[derive(Clone)]
pub struct Evidence {
    pub found: Explanation,
    /// The tests of the plan that came before the failure, and the most time that one of them took.
    pub passed: usize,
    pub passing_time: Duration,
    /// Those that passed after a time-out.
    pub passed_later: usize,
    pub naming: Naming,
    pub is_unsteady: bool,
    pub has_no_answer: bool,
    /// Present if the program is judged by its answers alone.
    pub sieve: Option<Sieve>,
    pub survey: Option<Vec<Trial>>,
    /// Inputs that are just too simple to fail.
    pub neighbours: Vec<Trial>,
    /// What the variables show, whether it is told or not.
    pub watched: Observations,
    /// They follow all other notes.
    pub last_notes: Vec<Text>,
}

#[derive(Clone)]
pub enum Naming {
    Open,
    NoSingleMistake,
    NoMistake,
    /// The lab's suspects have predicted the program on these inputs, which were made to test them.
    Proven(Vec<Arc<dyn Case>>),
}

/// What a stage gives.
pub enum Answer {
    Found(Box<Finding>),
    Nothing,
    /// Why the program could not be looked into.
    Declined(Text),
    /// The runs so far cannot be trusted, and the stages begin again.
    Repeat,
    /// The stages begin again, on another failure.
    StartOver(Box<Evidence>),
}

pub enum Finding {
    /// The note says that the program answers differently from run to run.
    Unsteady(Text),
    Naming(Naming),
    /// The note says that the output has no answer in it.
    NoAnswer(Text),
    /// The note gives a cause that is no wrong rule.
    Habit(Text),
    /// Each case passes alone, and something is carried from one to the next.
    NotReset,
    Leftovers(Vec<Leftover>),
    Survey(Vec<Trial>),
    Neighbours(Vec<Trial>),
    /// A smaller input or a surer run takes the failure's place.
    Failure(Trial),
    FirstWrongStep(u64, Trial),
    Mistakes {
        single: Vec<Slip>,
        combined: Vec<Slip>,
        parting: Option<Parting>,
    },
    Witness(Witness),
    Note(Text),
    /// They come before all other notes.
    FirstNotes(Vec<Pointer>),
    Warnings(Vec<Pointer>),
    States {
        told: Option<Observation>,
        watched: Box<Observations>,
        /// It takes the failure's place, since that shows no difference and this does.
        clearer: Option<Trial>,
    },
    Best(StoredBest),
    Line {
        mended: Mended,
        /// Whether it shows that the variable is only held in another way than the rules have it.
        refutes_the_variable: bool,
    },
    OwnRun(OwnRun),
}

impl From<Finding> for Answer {
    fn from(finding: Finding) -> Self {
        Self::Found(Box::new(finding))
    }
}

impl From<Option<Finding>> for Answer {
    fn from(finding: Option<Finding>) -> Self {
        finding.map_or(Self::Nothing, Self::from)
    }
}

impl Evidence {
    pub fn new(test: Test, attempt: Attempt, results: &TestResults) -> Self {
        Self {
            found: Explanation::of(test, results.passed, attempt),
            passed: results.passed,
            passing_time: results.passing_time,
            passed_later: 0,
            naming: Naming::Open,
            is_unsteady: false,
            has_no_answer: false,
            sieve: None,
            survey: None,
            neighbours: Vec::new(),
            watched: Observations::default(),
            last_notes: Vec::new(),
        }
    }

    pub fn add(&mut self, finding: Finding) {
        let found = &mut self.found;
        match finding {
            Finding::Unsteady(note) => {
                self.is_unsteady = true;
                self.naming = Naming::Open;
                found.notes = vec![note];
                found.first_wrong_step = None;
                found.is_accounted_for = true;
            }
            Finding::Naming(naming) => {
                found.has_tested_mistakes = matches!(naming, Naming::NoMistake | Naming::Proven(_));
                self.naming = naming;
            }
            Finding::Habit(note) => {
                found.notes.push(note);
                found.is_accounted_for = true;
            }
            Finding::NoAnswer(note) => {
                found.notes.push(note);
                found.has_a_note_of_the_cause |= self.survey.iter().flatten().all(|trial| !trial.attempt.passed());
                self.has_no_answer = true;
            }
            Finding::NotReset => {
                found.is_not_reset = true;
                found.is_accounted_for = true;
            }
            Finding::Leftovers(leftovers) => found.leftovers = leftovers,
            Finding::Survey(trials) => self.survey = Some(trials),
            Finding::Neighbours(trials) => self.neighbours = trials,
            Finding::Failure(trial) => found.failure = trial,
            Finding::FirstWrongStep(step, trial) => {
                found.first_wrong_step = Some(step);
                found.failure = trial;
            }
            Finding::Mistakes { single, combined, parting } => {
                found.mistakes = single;
                found.combined = combined;
                found.parting = parting;
            }
            Finding::Witness(Witness { sentence, case }) => {
                found.witness = Some(sentence);
                found.failure.case = case;
            }
            Finding::Note(note) => found.notes.push(note),
            Finding::FirstNotes(pointers) => {
                found.marked_lines.extend(pointers.iter().filter_map(|pointer| pointer.line));
                found.notes.splice(..0, pointers.into_iter().map(|pointer| pointer.note));
                found.has_a_note_of_the_cause = true;
            }
            Finding::Warnings(pointers) => {
                found.marked_lines.extend(pointers.iter().filter_map(|pointer| pointer.line));
                found.notes.extend(pointers.into_iter().map(|pointer| pointer.note));
                found.has_a_note_of_the_cause = true;
            }
            Finding::States { told, watched, clearer } => {
                if let Some(trial) = clearer {
                    (found.failure, found.first_wrong_step) = (trial, None);
                }
                found.observation = told;
                found.right_to_the_end.clone_from(&watched.right_to_the_end);
                self.watched = *watched;
            }
            Finding::Best(best) => found.best = Some(best),
            Finding::Line { mended, refutes_the_variable } => {
                found.marked_lines.extend(&mended.lines);
                found.mending = Some(mended);
                if refutes_the_variable {
                    found.observation = None;
                    self.watched.main = None;
                }
            }
            Finding::OwnRun(run) => found.own_run = Some(Arc::new(run)),
        }
    }

    pub fn told(&self) -> Explanation {
        let mut explanation = self.found.clone();
        explanation.notes.extend_from_slice(&self.last_notes);
        explanation
    }

    pub fn failure(&self) -> &Trial {
        &self.found.failure
    }

    pub fn verdict(&self) -> Verdict {
        self.failure().attempt.verdict
    }

    pub fn is_proven(&self) -> bool {
        matches!(self.naming, Naming::Proven(_))
    }

    pub fn is_wholly_explained(&self) -> bool {
        self.found.model().is_some() || self.found.mending.as_ref().is_some_and(|line| line.mended == line.failing)
    }

    /// Whether a wrong rule may be the cause.
    pub fn may_blame_a_rule(&self) -> bool {
        matches!(self.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) && !self.found.is_accounted_for
    }

    /// The failure, the survey, and last the neighbours.
    pub fn trials(&self) -> Vec<Trial> {
        [std::slice::from_ref(self.failure()), self.survey.as_deref().unwrap_or_default(), &self.neighbours].concat()
    }

    /// The same without the large ones, and how many of them are neighbours.
    pub fn small_trials(&self) -> (Vec<Trial>, usize) {
        let is_small = |trial: &&Trial| trial.case.complexity().values <= MOST_WATCHED_VALUES;
        let neighbours: Vec<_> = self.neighbours.iter().filter(is_small).collect();
        let surveyed = self.survey.iter().flatten().filter(is_small);
        ([self.failure()].into_iter().chain(surveyed).chain(neighbours.clone()).cloned().collect(), neighbours.len())
    }
}
