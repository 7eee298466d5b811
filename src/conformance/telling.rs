//! Statements, sentences, scenes and steps.

use std::collections::BTreeSet;

use super::inputs::light_inputs;
use crate::engine::{Block, Problem, Run, examples, statement};
use crate::text::{Lang, Text};

/// `show` tells every step of an example.
const MOST_EXAMPLE_STEPS: u64 = 10;

#[track_caller]
fn assert_in_both_languages(text: &Text) {
    let has_korean = |lang| text.get(lang).chars().any(|c| ('가'..='힣').contains(&c));
    assert!(has_korean(Lang::Korean) && !has_korean(Lang::English), "{text:?}");
}

pub fn the_statement_is_whole_in_both_languages(problem: &dyn Problem) {
    let facts = problem.facts();
    facts.statement.iter().for_each(assert_in_both_languages);
    // The Korean title is the original's, and that of 12100 has no Hangul.
    assert!(
        facts.title.get(Lang::English).is_ascii() && facts.title.get(Lang::Korean) != facts.title.get(Lang::English)
    );
    problem.fields().iter().for_each(|field| assert_in_both_languages(&field.meaning()));
    problem.mistakes().iter().flat_map(|slip| [slip.title, slip.says]).for_each(assert_in_both_languages);
    for lang in [Lang::English, Lang::Korean] {
        let blocks = statement(problem, Text::default(), lang);
        let prose = blocks.iter().filter(|block| matches!(block, Block::Prose(_))).count();
        assert_eq!(prose - 1, problem.figures().len(), "{}: each figure has one place", facts.id);
    }
    for case in examples(problem) {
        let mut run = case.run(&[]);
        run.seek(MOST_EXAMPLE_STEPS);
        assert!(!run.advance(), "{}: an example is too long to work through", facts.id);
    }
}

/// Under the right rules and under each mistake. The manual must have each field of the state, and no other.
pub fn every_run_can_be_told(problem: &dyn Problem) {
    const STEPS: u64 = 8;
    let (facts, mut fields) = (problem.facts(), BTreeSet::new());
    let mut tell = |mut run: Box<dyn Run + '_>| loop {
        for view in run.views() {
            assert_eq!(view.phase().is_some(), run.step() > 0);
            assert_in_both_languages(&view.caption());
            assert!(!view.scene().panels.is_empty() && !view.compact().contains('\n'));
            fields.extend(view.state().as_object().unwrap().keys().cloned());
        }
        if run.step() == STEPS || !run.advance() {
            break;
        }
    };
    let mut cases = light_inputs(problem, 24);
    cases.truncate(12);
    for case in cases.into_iter().chain(examples(problem)) {
        tell(case.run(&[]));
        problem.mistakes().into_iter().for_each(|slip| tell(case.run(&[slip])));
    }
    let documented = facts.state.iter().flat_map(|(names, _)| names.split(", ")).map(str::to_owned);
    assert_eq!(fields, documented.collect(), "{}", facts.id);
}

/// No pair may panic or run for ever, and some pair must differ from both of its halves.
pub fn any_two_mistakes_can_be_played_together(problem: &dyn Problem) {
    let mut slips = problem.mistakes();
    slips.dedup_by_key(|slip| slip.id);
    let mut is_some_pair_new = false;
    for (index, case) in light_inputs(problem, 24).into_iter().enumerate() {
        if is_some_pair_new && index >= 4 {
            return;
        }
        let alone: Vec<_> = slips.iter().map(|&slip| case.outcome(&[slip])).collect();
        for (one, other) in (0..slips.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let together = case.outcome(&[slips[one], slips[other]]);
            is_some_pair_new |= together != alone[one] && together != alone[other];
        }
    }
    assert!(is_some_pair_new, "{}", problem.facts().id);
}

pub fn seeking_and_stopping_match_stepping(problem: &dyn Problem) {
    for (index, case) in (0..).zip(light_inputs(problem, 75)) {
        let step = 1 + index * 7 % 59;
        let (mut sought, mut stepped) = (case.run(&[]), case.run(&[]));
        sought.seek(step);
        while stepped.step() < step && stepped.advance() {}
        assert_eq!(sought.record(Lang::English), stepped.record(Lang::English));
        if case.steps().is_some() {
            let stopped = case.stopped_after(stepped.step()).unwrap();
            let mut run = stopped.run(&[]);
            while run.advance() {}
            assert_eq!((run.step(), stopped.steps()), (stepped.step(), Some(stepped.step())));
            assert_eq!(run.now().state(), stepped.now().state());
        }
    }
}
