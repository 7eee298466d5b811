//! Statements, sentences, scenes and steps.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::inputs::light_inputs;
use base::scene::Body;
use base::text::{Lang, Text, pattern};
use engine::{Block, Outcome, Problem, Run, examples, rule, statement};
use regex_lite::Regex;

/// `show` tells every step of an example.
const MOST_EXAMPLE_STEPS: u64 = 10;

#[track_caller]
fn assert_in_both_languages(text: &Text) {
    let has_korean = |lang| text.get(lang).chars().any(|c| ('가'..='힣').contains(&c));
    assert!(has_korean(Lang::Korean) && !has_korean(Lang::English), "{text:?}");
    assert_particles_fit(text.get(Lang::Korean));
}

/// A particle has one form after a vowel and another after a consonant, and a number is read as its last digit.
#[track_caller]
fn assert_particles_fit(korean: &str) {
    static MISFIT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"([2459](이|은|을|과|으로|이어야|이어서)|[013678](가|는|를|와|여야|여서)|[036]로|[178]으로)([ .,]|$)")
    });
    assert!(!MISFIT.is_match(korean), "{:?} in {korean}", MISFIT.find(korean).map(|found| found.as_str()));
}

pub fn the_statement_is_whole_in_both_languages(problem: &dyn Problem) {
    let facts = problem.facts();
    facts.statement.iter().for_each(assert_in_both_languages);
    // The Korean title is the original's, and that of 12100 has no Hangul.
    assert!(
        facts.title.get(Lang::English).is_ascii() && facts.title.get(Lang::Korean) != facts.title.get(Lang::English)
    );
    for field in problem.fields() {
        assert_in_both_languages(&field.meaning());
        let limit = field.limit().get(Lang::Korean).replace("min(", "").replace("floor(", "");
        assert!(!pattern("[a-z]{3}").is_match(&limit), "{}: {limit} needs `in_korean`", facts.id);
    }
    for panel in problem.figures().iter().flatten() {
        let Body::Grid(tiles) = &panel.body else { continue };
        assert!(panel.legend.iter().all(|&(key, _)| tiles.shows(key)), "{}: a legend has too much", facts.id);
    }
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

pub fn each_mistake_lists_the_rules_that_it_cites(problem: &dyn Problem) {
    let citation = pattern(r"[Rr]ules? (\d+)");
    for slip in problem.mistakes() {
        for &number in slip.rules {
            assert!(rule(problem, number).is_some(), "{}: the statement has no rule {number}", slip.id);
        }
        for cited in citation.captures_iter(slip.says.get(Lang::English)) {
            assert!(slip.rules.contains(&cited[1].parse().unwrap()), "{}: {}", slip.id, &cited[0]);
        }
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
    let documented = problem.state_fields();
    let documented = documented.iter().flat_map(|(names, _)| names.split(", ")).map(|name| name.replace('`', ""));
    assert_eq!(fields, documented.collect(), "{}", facts.id);
}

/// The sentence of a phase that was cut off would tell of what never happened.
pub fn a_step_that_crashes_says_so(problem: &dyn Problem) {
    for case in light_inputs(problem, 24).into_iter().take(12) {
        for slip in problem.mistakes() {
            let mut run = case.run(&[slip]);
            while run.advance() {}
            let says_so = run.now().caption().get(Lang::English).contains("crashes");
            assert_eq!(says_so, case.outcome(&[slip]) == Outcome::Crashes, "{}", slip.id);
        }
    }
}

/// Its replay has no step that could say so.
pub fn a_search_with_no_solution_says_so(problem: &dyn Problem) {
    for case in light_inputs(problem, 24) {
        let says_so = case.run(&[]).now().caption().get(Lang::English).ends_with("the answer is -1.");
        assert_eq!(says_so, problem.is_search() && case.answer() == "-1\n", "{}", case.text());
    }
}

/// No pair of forms may panic or run for ever, and some pair must differ from both of its halves.
pub fn any_two_mistakes_can_be_played_together(problem: &dyn Problem) {
    /// A family has too many forms to pair them all on every input, so its forms take turns.
    const FORMS_AT_ONCE: usize = 8;
    const LEAST_INPUTS: usize = 4;
    let all_slips = problem.mistakes();
    let mut is_some_pair_new = false;
    for (index, case) in light_inputs(problem, 24).into_iter().enumerate() {
        if is_some_pair_new && index >= LEAST_INPUTS {
            return;
        }
        let mut slips = Vec::new();
        for forms in all_slips.chunk_by(|one, other| one.id == other.id) {
            let stride = forms.len().div_ceil(FORMS_AT_ONCE);
            slips.extend(forms.iter().copied().skip(index % stride).step_by(stride));
        }
        let alone: Vec<_> = slips.iter().map(|&slip| case.outcome(&[slip])).collect();
        for later in 0..slips.len() {
            for earlier in (0..later).filter(|&earlier| slips[earlier].id != slips[later].id) {
                let together = case.outcome(&[slips[earlier], slips[later]]);
                is_some_pair_new |= together != alone[earlier] && together != alone[later];
            }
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
