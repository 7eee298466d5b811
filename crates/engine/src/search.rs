//! A problem whose answer is the best that any choices give. A choice is a step, so a solution replays as a run.

use super::{Halt, Log, Ran, Rules, Solver};
use base::text::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Most,
    Least,
}

impl Goal {
    pub fn prefers(self, score: i64, other: i64) -> bool {
        if self == Self::Most { score > other } else { score < other }
    }
}

pub trait Search: Rules {
    /// The answer has a line for each. A replay shows the first.
    const GOALS: &'static [Goal];
    /// As [`Simulation::FAST`](super::Simulation::FAST).
    const FAST: Option<Solver<Self>> = None;

    /// In the order in which a plain program would try them. Choices that cannot differ may be left out.
    fn choices(&self, input: &Self::Input, state: &Self::State) -> impl Iterator<Item = Self::Action>;

    /// Present if the choices so far are a solution.
    fn score(&self, input: &Self::Input, state: &Self::State) -> Option<i64>;

    /// Whether `score` takes the place of the best so far.
    fn improves(&self, goal: Goal, score: i64, best: Option<i64>) -> bool {
        best.is_none_or(|best| goal.prefers(score, best))
    }

    /// A score that no solution from here can beat. It lets the search turn back early.
    fn bound(&self, _input: &Self::Input, _state: &Self::State, _goal: Goal) -> Option<i64> {
        None
    }

    /// The output, from the best score for each goal. One that has no solution prints -1.
    fn answer(&self, bests: &[Option<i64>]) -> String {
        bests.iter().map(|best| format!("{}\n", best.unwrap_or(-1))).collect()
    }

    /// For shapes that look ahead: the best score for the first goal.
    fn best(&self, input: &Self::Input) -> Option<i64> {
        explore(self, input, &mut Log::unwatched()).ok()?[0].score
    }

    /// A whole solution in a few words, for a witness.
    fn recount(input: &Self::Input, choices: &[Self::Action]) -> Text;
}

struct Best<Choice> {
    score: Option<i64>,
    choices: Vec<Choice>,
}

struct Explorer<'a, R: Search> {
    rules: &'a R,
    input: &'a R::Input,
    log: &'a mut Log<R>,
    path: Vec<R::Action>,
    bests: Vec<Best<R::Action>>,
}

impl<'a, R: Search> Explorer<'a, R> {
    fn new(rules: &'a R, input: &'a R::Input, log: &'a mut Log<R>) -> Self {
        let bests = R::GOALS.iter().map(|_| Best { score: None, choices: Vec::new() }).collect();
        Self { rules, input, log, path: Vec::new(), bests }
    }

    fn visit(&mut self, state: &R::State) -> Ran {
        let (rules, input) = (self.rules, self.input);
        if let Some(score) = rules.score(input, state) {
            for (&goal, best) in R::GOALS.iter().zip(&mut self.bests) {
                if rules.improves(goal, score, best.score) {
                    best.score = Some(score);
                    best.choices.clone_from(&self.path);
                }
            }
        }
        let is_hopeless = |(&goal, best): (&Goal, &Best<_>)| {
            rules.bound(input, state, goal).is_some_and(|bound| !rules.improves(goal, bound, best.score))
        };
        if rules.is_over(input, state) || R::GOALS.iter().zip(&self.bests).all(is_hopeless) {
            return Ok(());
        }
        for choice in rules.choices(input, state) {
            let mut next = state.clone();
            self.log.tick()?;
            self.path.push(choice);
            rules.step(input, &mut next, choice, self.log)?;
            self.visit(&next)?;
            self.path.pop();
        }
        Ok(())
    }
}

fn explore<R: Search>(rules: &R, input: &R::Input, log: &mut Log<R>) -> Ran<Vec<Best<R::Action>>> {
    let mut explorer = Explorer::new(rules, input, log);
    explorer.visit(&rules.start(input))?;
    Ok(explorer.bests)
}

/// All that a program with these rules prints.
pub fn play<R: Search>(rules: &R, input: &R::Input, log: &mut Log<R>) -> Ran<String> {
    let bests = explore(rules, input, log)?;
    Ok(rules.answer(&bests.iter().map(|best| best.score).collect::<Vec<_>>()))
}

/// The choices of one best solution for a goal. A search that crashes gives those that led there, and one that never
/// ends has none.
pub fn solution<R: Search>(rules: &R, input: &R::Input, log: &mut Log<R>, goal: usize) -> Vec<R::Action> {
    let mut explorer = Explorer::new(rules, input, log);
    match explorer.visit(&rules.start(input)) {
        Ok(()) => explorer.bests.swap_remove(goal).choices,
        Err(Halt::Crash(_)) => explorer.path,
        Err(_) => Vec::new(),
    }
}

/// The first goal that `output` misses, and a sentence that shows it. Silent unless the output is a number a goal.
pub fn witness<R: Search>(input: &R::Input, output: &str) -> Option<(usize, Text)> {
    let claims: Vec<i64> = output.split_whitespace().map(|token| token.parse().ok()).collect::<Option<_>>()?;
    let bests = explore(&R::RIGHT, input, &mut Log::unwatched()).ok().filter(|bests| bests.len() == claims.len())?;
    let index = (0..bests.len()).find(|&index| bests[index].score.unwrap_or(-1) != claims[index])?;
    let (goal, claim, Best { score, choices }) = (R::GOALS[index], claims[index], &bests[index]);
    let Some(score) = *score else {
        return Some((
            index,
            text!(
                "No choices succeed, so none gives {claim}.",
                "어떻게 골라도 성공할 수 없으므로, 내 답({claim})은 나올 수 없는 값입니다."
            ),
        ));
    };
    let choices = R::recount(input, choices);
    let sentence = if claim == -1 && R::GOALS.len() == 1 {
        text!(
            "The answer is not -1, because these choices succeed and give {score}: {choices}",
            "다음과 같이 고르면 성공하고 결과가 {score}이므로, 답은 -1이 아닙니다: {choices}",
            choices = choices
        )
    } else if goal.prefers(score, claim) {
        text!(
            "These choices give {score}, which beats your {claim}: {choices}",
            "다음과 같이 고르면 내 답({claim})보다 좋은 결과({score})가 나옵니다: {choices}",
            choices = choices
        )
    } else {
        text!(
            "No choices give {claim}, which is better than the rules allow. The best give {score}: {choices}",
            "규칙대로는 어떻게 골라도 내 답({claim})이 나올 수 없습니다. 최적의 결과는 {score}입니다: {choices}",
            choices = choices
        )
    };
    let sought = match goal {
        _ if R::GOALS.len() == 1 => return Some((index, sentence)),
        Goal::Most => text!("The largest value is wrong.", "최댓값이 틀렸습니다."),
        Goal::Least => text!("The smallest value is wrong.", "최솟값이 틀렸습니다."),
    };
    Some((index, Text::join(&[sought, sentence], " ")))
}
