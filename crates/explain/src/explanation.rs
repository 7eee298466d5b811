//! All that has been found out about a failure.

use std::sync::Arc;

use base::text::{Text, text};
use engine::{Batch, Case, Slip, Test};
use judge::Attempt;

use crate::states::{Observation, Parting};
use crate::{Leftover, Mended, OwnRun, STATE_NOT_RESET, StoredBest};

/// An input, and how the program did on it.
#[derive(Clone)]
pub struct Trial {
    pub case: Arc<dyn Case>,
    pub attempt: Attempt,
}

impl Trial {
    /// With the input and the output as the program had them, if they were in the exam's format.
    pub fn as_it_ran(&self) -> Self {
        let mut trial = self.clone();
        let Some(numbered) = trial.attempt.run.numbered.take() else { return trial };
        trial.case = Batch::of(vec![trial.case]);
        match &mut trial.attempt.unsifted {
            Some(whole) => {
                *whole = numbered;
                trial.attempt.run.stdout.insert_str(0, "#1 ");
            }
            None => trial.attempt.run.stdout = numbered,
        }
        trial
    }

    /// From 0.
    pub fn first_wrong_line(&self) -> Option<usize> {
        let answer = self.case.answer();
        let (mut expected, mut actual) = (answer.lines(), self.attempt.run.stdout.trim_end().lines().map(str::trim));
        let pairs = std::iter::from_fn(|| Some((expected.next(), actual.next())).filter(|pair| *pair != (None, None)));
        pairs.enumerate().find(|(_, (one, other))| one != other).map(|(line, _)| line)
    }

    /// Whether the program printed anything besides its answer.
    pub(crate) fn has_prints(&self) -> bool {
        self.has_more_than_an_answer() || !self.attempt.run.stderr.is_empty()
    }

    /// On standard output.
    pub(crate) fn has_more_than_an_answer(&self) -> bool {
        let count = |text: &str| text.split_whitespace().count();
        count(self.attempt.whole_output()) > count(&self.case.answer())
    }
}

/// A note on the cause, with the line that it quotes.
pub struct Pointer {
    pub note: Text,
    pub line: Option<usize>,
}

impl From<Text> for Pointer {
    fn from(note: Text) -> Self {
        Self { note, line: None }
    }
}

#[derive(Clone)]
pub struct Explanation {
    /// The test whose failure matters most, before shrinking.
    pub test: Test,
    /// Its place in the plan.
    pub test_index: usize,
    pub failure: Trial,
    pub first_wrong_step: Option<u64>,
    /// For a search, the choices that show the answer to be wrong.
    pub witness: Option<Text>,
    /// One form of each mistake that predicts every output seen.
    pub mistakes: Vec<Slip>,
    /// Two mistakes that do so only together.
    pub combined: Vec<Slip>,
    /// The mistake of the exam's format, with the variables that show it.
    pub is_not_reset: bool,
    pub leftovers: Vec<Leftover>,
    /// Whether the known mistakes have all been tested, alone and in pairs.
    pub has_tested_mistakes: bool,
    /// Where the named mistakes first change the state.
    pub parting: Option<Parting>,
    /// What the program's prints or variables show.
    pub observation: Option<Observation>,
    /// The names of the variables that follow the rules to the end.
    pub right_to_the_end: Vec<String>,
    pub best: Option<StoredBest>,
    pub mending: Option<Mended>,
    /// All the lines that some finding points at.
    pub marked_lines: Vec<usize>,
    pub own_run: Option<Arc<OwnRun>>,
    /// Whether a note tells of a crash, an endless loop or a warning.
    pub has_a_note_of_the_cause: bool,
    /// Whether it had a budget, and whether its variables can then be watched.
    pub was_looked_into: bool,
    pub can_be_watched: bool,
    /// Whether every search has ended. Until then, what is missing may still be found.
    pub is_finished: bool,
    /// Whether a note gives the cause, so that no rule is to blame.
    pub is_accounted_for: bool,
    pub notes: Vec<Text>,
    /// The names of the stages that the budget left out or cut short.
    pub unaffordable: Vec<Text>,
    /// A sentence for each look that was declined or failed.
    pub declined: Vec<Text>,
}

impl Explanation {
    /// Of those that fit, any one of them.
    pub fn mistake_ids(&self) -> Vec<&'static str> {
        self.mistakes.iter().map(|slip| slip.id).chain(self.is_not_reset.then_some(STATE_NOT_RESET)).collect()
    }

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

    /// A sentence for each look that was declined, failed or cut short.
    pub fn not_tried(&self) -> Vec<Text> {
        let sentence = |stage: &Text| {
            text!("The budget ran out for {stage}.", "예산이 부족해 마치지 못했습니다: {stage}.", stage = stage)
        };
        self.unaffordable.iter().map(sentence).chain(self.declined.iter().cloned()).collect()
    }

    /// Whether anything points at the cause. A witness and a first wrong step only show that there is one.
    pub fn has_a_lead(&self) -> bool {
        let is_in_the_code = self.mending.is_some() || self.observation.is_some() || self.has_a_note_of_the_cause;
        self.model().is_some() || is_in_the_code || self.is_accounted_for
    }

    pub(crate) fn of(test: Test, test_index: usize, attempt: Attempt) -> Self {
        Self {
            failure: Trial { case: Arc::clone(&test.case), attempt },
            test,
            test_index,
            first_wrong_step: None,
            witness: None,
            mistakes: Vec::new(),
            combined: Vec::new(),
            is_not_reset: false,
            leftovers: Vec::new(),
            has_tested_mistakes: false,
            parting: None,
            observation: None,
            right_to_the_end: Vec::new(),
            best: None,
            mending: None,
            marked_lines: Vec::new(),
            own_run: None,
            has_a_note_of_the_cause: false,
            was_looked_into: false,
            can_be_watched: false,
            is_finished: false,
            is_accounted_for: false,
            notes: Vec::new(),
            unaffordable: Vec::new(),
            declined: Vec::new(),
        }
    }
}
