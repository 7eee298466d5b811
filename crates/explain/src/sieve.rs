//! Takes the answer out from among debugging lines, so that a program that has both can be diagnosed.

use regex_lite::Regex;

use base::text::pattern;
use engine::{Case, Problem, examples};
use judge::{Attempt, Verdict, same_tokens};

use crate::Trial;

/// Every answer has one of these on a line.
const NUMBER: &str = r"(-?\d+)";
const NUMBERS: &str = r"(-?\d+(?:[ \t]+-?\d+)*)";
const WORD: &str = "([a-z]+)";

#[derive(Clone)]
pub struct Sieve {
    /// Finds the lines that may be the answer's.
    lines: Regex,
    keep: Keep,
}

#[derive(Clone, Copy)]
enum Keep {
    Last(usize),
    First(usize),
    /// For an answer whose length varies.
    All,
}

impl Sieve {
    /// The likeliest first: lines that hold nothing else, and then those with a label.
    pub fn all(problem: &dyn Problem) -> Vec<Self> {
        let answers = examples(problem).map(|case| case.answer());
        let token = if answers[0].starts_with(char::is_alphabetic) {
            WORD
        } else if answers.iter().any(|answer| answer.contains(' ')) {
            NUMBERS
        } else {
            NUMBER
        };
        // Where the number of lines varies, the two examples show it.
        let [count, other] = answers.map(|answer| answer.lines().count());
        let keeps =
            if count == other && count <= 2 { vec![Keep::Last(count), Keep::First(count)] } else { vec![Keep::All] };
        let patterns = [r"^[ \t]*", r"(?:^|[ \t:=>])"].map(|start| pattern(&format!(r"(?m){start}{token}[ \t]*\r?$")));
        patterns.iter().flat_map(|lines| keeps.iter().map(|&keep| Self { lines: lines.clone(), keep })).collect()
    }

    /// Whether a run that ended well printed more than an answer.
    pub fn has_more(&self, output: &str) -> bool {
        !same_tokens(&self.answer_in(output), output)
    }

    /// The sieve that lets most answers pass, if the program has a habit of printing more than its answer.
    pub fn learn(problem: &dyn Problem, trials: &[Trial]) -> Option<Self> {
        let (sieves, ended_well) = (Self::all(problem), || trials.iter().filter(|trial| trial.attempt.run.succeeded()));
        let outputs = || ended_well().map(|trial| trial.attempt.run.stdout.as_str());
        let has_words = outputs().any(|output| output.split_whitespace().any(|token| !sieves[0].lines.is_match(token)));
        // A number too many, now and then, is more likely a wrong rule.
        if !has_words && !outputs().all(|output| sieves[0].has_more(output) || output.trim().is_empty()) {
            return None;
        }
        let passes = |sieve: &Self| {
            let told = ended_well()
                .map(|trial| (&trial.attempt.run.stdout, trial.case.answer()))
                .filter(|(_, answer)| !answer.is_empty());
            told.filter(|(output, answer)| sieve.has_more(output) && sieve.finds(answer, output)).count()
        };
        let best = sieves.iter().rev().max_by_key(|sieve| passes(sieve))?;
        // One that seldom finds the answer may be finding something else.
        let is_plain = has_words
            && outputs().filter(|output| !sieves[0].answer_in(output).is_empty()).count() * 2 > outputs().count();
        (4 * passes(best) > outputs().count()).then_some(best).or(is_plain.then(|| &sieves[0])).cloned()
    }

    pub fn answer_in(&self, output: &str) -> String {
        let tidy = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
        let lines: Vec<_> = self.lines.captures_iter(output).map(|found| tidy(&found[1])).collect();
        match self.keep {
            Keep::Last(count) => lines[lines.len().saturating_sub(count)..].concat(),
            Keep::First(count) => lines[..count.min(lines.len())].concat(),
            Keep::All => lines.concat(),
        }
    }

    /// A board of one column cannot be told from a long answer, so there the program has the benefit of the doubt.
    pub fn finds(&self, answer: &str, output: &str) -> bool {
        let found = self.answer_in(output);
        let mut lines = found.lines();
        let may_hide_rows = matches!(self.keep, Keep::All) && found.lines().count() > 2 * answer.lines().count();
        found == answer || may_hide_rows && answer.lines().all(|wanted| lines.any(|line| line == wanted))
    }

    /// Judges the answer alone.
    pub fn sift(&self, case: &dyn Case, mut attempt: Attempt) -> Attempt {
        if attempt.run.succeeded() {
            let (answer, output) = (case.answer(), std::mem::take(&mut attempt.run.stdout));
            attempt.run.stdout = if self.finds(&answer, &output) { answer } else { self.answer_in(&output) };
            (attempt.verdict, attempt.unsifted) = (Verdict::of(&attempt.run, &case.answer()), Some(output));
        }
        attempt
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_found_only_whole() {
        let is_found = |problem, answer, output| {
            Sieve::all(problems::lookup::find(problem).unwrap()).iter().any(|sieve| sieve.finds(answer, output))
        };
        assert!(is_found("gears", "13\n", "step one\nanswer=13\r\ndone\n"));
        assert!(is_found("dice-stamp", "1\n2\n", "1\n[0, 0]\n2\n"));
        for output in ["113\n", "-13\n", "0.13\n", "13 14\n"] {
            assert!(!is_found("gears", "13\n", output), "{output}");
        }
        assert!(!is_found("dice-stamp", "1\n2\n", "2\n1\n"));
        assert!(is_found("rudolph", "3 0 7\n", "0 1 0\n2 0 0\nscores: 3  0 7 \n"));
        assert!(!is_found("rudolph", "3 0 7\n", "1 3 0 7\n"));
    }

    #[test]
    fn a_right_answer_is_not_taken_for_debugging_lines() {
        for problem in problems::all() {
            let sieve = &Sieve::all(problem)[0];
            for answer in (0..12).map(|seed| engine::sample(problem, seed).answer()) {
                assert!(!sieve.has_more(&answer), "{}: {answer}", problem.facts().id);
            }
        }
    }
}
