//! What a history says: the kinds of mistake that recur, what to try again, and what to try next.

use std::collections::{BTreeMap, HashMap, HashSet};

use base::error::Result;
use base::text::{Text, text};
use engine::{Facts, Pitfall, Problem};
use explain::STATE_NOT_RESET;
use judge::Verdict;
use problems::in_order_of_study;
use serde::Serialize;

use crate::{Entry, Opening, Standing, Store};

/// Help is taken to be remembered for so long.
const DAY_SECONDS: i64 = 24 * 60 * 60;
/// The user's level is the middle one of so many of the hardest that they have solved.
const TELLING_SOLVES: usize = 3;

#[derive(Serialize)]
pub struct Review {
    /// Those in the most problems first.
    pub kinds: Vec<Kind>,
    pub again: Vec<Again>,
    pub next: Option<Named>,
}

#[derive(Serialize)]
pub struct Named {
    pub id: &'static str,
    pub title: Text,
}

#[derive(Serialize)]
pub struct Kind {
    pub name: Text,
    pub advice: Text,
    pub problems: usize,
    /// The last time that each mistake was made in each problem, the latest first.
    pub cases: Vec<OwnCase>,
}

#[derive(Serialize)]
pub struct OwnCase {
    pub problem: Named,
    pub submission: i64,
    pub mistake: Text,
}

#[derive(Serialize)]
pub struct Again {
    pub problem: Named,
    pub reason: Text,
}

impl Named {
    fn of(facts: &Facts) -> Self {
        Self { id: facts.id, title: facts.title.clone() }
    }
}

pub fn review(store: &dyn Store) -> Result<Review> {
    let (entries, openings, standings) = (store.entries(None)?, store.openings()?, store.standings()?);
    let mut again = Vec::new();
    for facts in in_order_of_study().into_iter().map(Problem::facts) {
        let reason = match standings.get(facts.id) {
            Some(Standing::Tried) => text!("not solved yet", "아직 풀지 못함"),
            Some(Standing::Solved) if !was_solved_unaided(facts.id, &entries, &openings) => {
                text!("solved only with help", "도움을 받고 풂")
            }
            _ => continue,
        };
        again.push(Again { problem: Named::of(facts), reason });
    }
    Ok(Review { kinds: kinds(&entries), again, next: next_problem(&standings).map(Named::of) })
}

fn kinds(entries: &[Entry]) -> Vec<Kind> {
    let mut found = BTreeMap::<Pitfall, Vec<OwnCase>>::new();
    let mut seen = HashSet::new();
    let problems: HashMap<_, _> = problems::all().map(|problem| (problem.facts().id, problem)).collect();
    for entry in entries.iter().rev() {
        let Some(&problem) = problems.get(entry.problem.as_str()) else { continue };
        for (pitfall, mistake) in pitfalls(problem, entry) {
            if seen.insert((&entry.problem, mistake.clone())) {
                let case = OwnCase { problem: Named::of(problem.facts()), submission: entry.id, mistake };
                found.entry(pitfall).or_default().push(case);
            }
        }
    }
    let mut kinds = Vec::new();
    for (pitfall, cases) in found {
        let problems = cases.iter().map(|case| case.problem.id).collect::<HashSet<_>>().len();
        kinds.push(Kind { name: pitfall.name(), advice: pitfall.advice(), problems, cases });
    }
    kinds.sort_by_key(|kind| std::cmp::Reverse((kind.problems, kind.cases.len())));
    kinds
}

/// A mistake's kind and title.
pub fn described(problem: &dyn Problem, id: &str) -> Option<(Pitfall, Text)> {
    if id == STATE_NOT_RESET {
        return Some((
            Pitfall::Leftover,
            text!("Does not reset between cases", "테스트 케이스 사이에 초기화하지 않음"),
        ));
    }
    problem.mistakes().iter().find(|slip| slip.id == id).map(|slip| (slip.pitfall, slip.title.clone()))
}

/// Only what is sure: where any of several mistakes may be the one, they must be of one kind.
fn pitfalls(problem: &dyn Problem, entry: &Entry) -> Vec<(Pitfall, Text)> {
    if entry.mistakes.is_empty() && entry.combined_mistakes.is_empty() {
        let has_timed_out = entry.verdict == Verdict::TimeLimit.code();
        return has_timed_out.then(|| (Pitfall::Time, Verdict::TimeLimit.name())).into_iter().collect();
    }
    let described = |id: &String| described(problem, id);
    let mut pitfalls: Vec<_> = entry.combined_mistakes.iter().filter_map(described).collect();
    let (kinds, titles): (Vec<_>, Vec<_>) = entry.mistakes.iter().filter_map(described).unzip();
    if let Some(&kind) = kinds.first().filter(|first| kinds.iter().all(|kind| kind == *first)) {
        pitfalls.push((kind, Text::join(&titles, " / ")));
    }
    pitfalls
}

/// Whether some AC had no help since the AC before it, nor in the day before it.
fn was_solved_unaided(problem: &str, entries: &[Entry], openings: &[Opening]) -> bool {
    let mut last_solved = i64::MIN;
    for entry in entries.iter().filter(|entry| entry.problem == problem && entry.verdict == Verdict::Accepted.code()) {
        let solved = entry.judged_at.as_second();
        let span = last_solved.min(solved - DAY_SECONDS)..=solved;
        if !openings.iter().any(|opening| opening.problem == problem && span.contains(&opening.opened_at)) {
            return true;
        }
        last_solved = solved;
    }
    false
}

/// At the user's level or above: one that was tried, or else the easiest. Failing those, the hardest that is left.
pub fn next_problem(standings: &HashMap<String, Standing>) -> Option<&'static Facts> {
    let all = in_order_of_study().into_iter().map(Problem::facts);
    let (solved, unsolved): (Vec<_>, Vec<_>) =
        all.partition(|facts| standings.get(facts.id) == Some(&Standing::Solved));
    let hardest = &solved[solved.len().saturating_sub(TELLING_SOLVES)..];
    let level = hardest.get(hardest.len().saturating_sub(1) / 2).map(|facts| facts.level);
    let mut fitting = unsolved.iter().filter(|facts| Some(facts.level) >= level);
    let tried = fitting.clone().find(|facts| standings.get(facts.id) == Some(&Standing::Tried));
    tried.or(fitting.next()).or(unsolved.last()).copied()
}

#[cfg(test)]
mod tests {
    use engine::League;
    use jiff::Timestamp;

    use super::*;

    fn entry(problem: &str, verdict: &str, hour: i64, mistakes: &[&str]) -> Entry {
        Entry {
            id: hour,
            judged_at: Timestamp::from_second(hour * 3600).unwrap(),
            problem: problem.into(),
            verdict: verdict.into(),
            mistakes: mistakes.iter().map(|id| id.to_string()).collect(),
            ..Entry::default()
        }
    }

    #[test]
    fn the_next_problem_is_at_the_level_of_what_was_solved() {
        let next = |solved: &[&str], tried: &[&str]| {
            let solved = solved.iter().map(|id| (id.to_string(), Standing::Solved));
            next_problem(&solved.chain(tried.iter().map(|id| (id.to_string(), Standing::Tried))).collect()).unwrap()
        };
        assert_eq!(next(&[], &[]).id, "proctors");
        assert_eq!(next(&["proctors", "heaters"], &[]).id, "consultations");
        let gold = ["baby-shark", "fine-dust", "taxi"];
        assert!(next(&gold, &["proctors"]).level == League::Gold.rank(3));
        assert_eq!(next(&gold, &["heaters"]).id, "heaters");
    }

    #[test]
    fn a_solve_counts_as_unaided_a_day_after_the_help_and_only_the_second_time() {
        let help = [Opening { problem: "gears".into(), kind: "hint".into(), opened_at: 10 * 3600 }];
        for (hours, is_unaided) in
            [(&[9][..], true), (&[11], false), (&[99], false), (&[11, 12], false), (&[11, 40], true)]
        {
            let entries: Vec<_> = hours.iter().map(|&hour| entry("gears", "AC", hour, &[])).collect();
            assert_eq!(was_solved_unaided("gears", &entries, &help), is_unaided, "{hours:?}");
        }
    }

    #[test]
    fn a_kind_is_counted_by_problems_and_only_where_it_is_sure() {
        let kinds = kinds(&[
            entry("gears", "WA", 1, &["compares-after-turning"]),
            entry("gears", "WA", 2, &["compares-after-turning"]),
            entry("store-walk", "WA", 3, &["wrong-camp-tie"]),
            entry("baby-shark", "WA", 4, &["first-found"]),
            entry("store-walk", "WA", 5, &["first-found", "closes-on-arrival"]),
        ]);
        let told = |kind: &Kind| (kind.name.clone(), kind.cases.iter().map(|case| case.submission).collect::<Vec<_>>());
        let expected = [(Pitfall::TieBreak.name(), vec![4, 3]), (Pitfall::AtOnce.name(), vec![2])];
        assert_eq!(kinds.iter().map(told).collect::<Vec<_>>(), expected);
    }
}
