//! One mock exam. Its clock is the wall's, so it runs on while the app is closed. Times are milliseconds since 1970.

use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Sitting {
    /// It is also the id, and is the same in every history that has this exam.
    pub began_at: i64,
    pub ends_at: i64,
    /// The paper that the candidate is working on, and since when.
    pub open: usize,
    pub opened_at: i64,
    pub papers: Vec<Paper>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Paper {
    pub problem: String,
    /// Without the time since it was last opened.
    pub spent: i64,
    pub last: Option<Handed>,
}

/// A submission that waits for the end.
#[derive(Clone, Serialize, Deserialize)]
pub struct Handed {
    pub handed_at: i64,
    pub language: String,
    pub source: String,
}

impl Sitting {
    pub fn begin(problems: &[&str], now: i64, minutes: i64) -> Self {
        let papers = problems.iter().map(|&id| Paper { problem: id.to_owned(), spent: 0, last: None }).collect();
        Self { began_at: now, ends_at: now + minutes * 60_000, open: 0, opened_at: now, papers }
    }

    pub fn is_running(&self, now: i64) -> bool {
        now < self.ends_at
    }

    pub fn index_of(&self, problem: &str) -> Option<usize> {
        self.papers.iter().position(|paper| paper.problem == problem)
    }

    pub fn spent_on(&self, paper: usize, now: i64) -> i64 {
        let since_opening = now.min(self.ends_at).saturating_sub(self.opened_at).max(0);
        self.papers[paper].spent.saturating_add(if paper == self.open { since_opening } else { 0 })
    }

    pub fn turn_to(&mut self, paper: usize, now: i64) {
        self.papers[self.open].spent = self.spent_on(self.open, now);
        (self.open, self.opened_at) = (paper, now);
    }

    /// Takes in another history's copy of this exam, and keeps the later of each thing.
    pub fn merge(&mut self, other: &Self) {
        self.ends_at = self.ends_at.min(other.ends_at);
        if other.opened_at > self.opened_at && other.open < self.papers.len() {
            (self.open, self.opened_at) = (other.open, other.opened_at);
        }
        for (own, theirs) in self.papers.iter_mut().zip(&other.papers) {
            own.spent = own.spent.max(theirs.spent);
            let handed_at = |paper: &Paper| paper.last.as_ref().map(|last| last.handed_at);
            if handed_at(theirs) > handed_at(own) {
                own.last.clone_from(&theirs.last);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_goes_to_the_open_problem_and_stops_at_the_end() {
        let mut sitting = Sitting::begin(&["gears", "taxi"], 1000, 1);
        sitting.turn_to(1, 11_000);
        sitting.turn_to(0, 16_000);
        assert_eq!([sitting.spent_on(0, 20_000), sitting.spent_on(1, 20_000)], [14_000, 5000]);
        assert_eq!([sitting.spent_on(0, 999_999), sitting.spent_on(1, 999_999)], [55_000, 5000]);
        assert!(sitting.is_running(60_999) && !sitting.is_running(61_000));
    }
}
