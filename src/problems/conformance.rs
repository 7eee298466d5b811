//! What every problem must do. A new problem gets these tests by being in the registry.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;

use super::invariants::{check_reading, solved};
use super::*;
use crate::text::Lang;

fn any_problem() -> impl Strategy<Value = &'static str> {
    prop::sample::select(all().map(|problem| problem.facts().id).collect::<Vec<_>>())
}

/// A file in the problem's own folder, found by its name.
fn beside_the_problem(name: &str) -> Option<PathBuf> {
    let families = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/problems")).unwrap();
    families.map(|family| family.unwrap().path().join(name)).find(|path| path.exists())
}

#[test]
fn names_are_unique_and_find_their_problem() {
    for problem in all() {
        let facts = problem.facts();
        for name in [facts.id.to_owned(), facts.number.to_string()] {
            assert!(std::ptr::eq(find(&name).unwrap().facts(), facts), "{name}");
        }
        assert_eq!(sibling(problem).map(|sibling| sibling.facts().id), facts.sibling);
    }
}

#[test]
fn the_suite_is_large_distinct_valid_and_smallest_first() {
    for problem in all() {
        let (id, tests) = (problem.facts().id, suite(problem));
        let texts: Vec<_> = tests.iter().map(|test| test.case.text()).collect();
        assert!(texts.iter().collect::<HashSet<_>>().len() >= 60, "{id}");
        assert!(texts.is_sorted_by_key(String::len), "{id}");
        for text in texts.iter().map(String::as_str).chain(problem.facts().examples) {
            validate(problem, text.as_bytes()).unwrap_or_else(|error| panic!("{id}: {error}\n{text}"));
        }
        for (index, limit) in problem.facts().sizes.iter().enumerate() {
            for end in [limit.least, limit.official] {
                assert!(tests.iter().any(|test| test.case.sizes()[index] == end), "{id}: {} = {end}", limit.name);
            }
        }
    }
}

#[test]
fn the_fast_solver_agrees_with_the_rules_on_the_suite() {
    for problem in all() {
        for Test { name, case } in suite(problem) {
            let by_the_rules = case.output(None);
            assert_eq!(case.answer(), by_the_rules, "{name}");
            assert_eq!(solved(problem, case.text().as_bytes()), Ok(by_the_rules.into_bytes()), "{name}");
        }
    }
}

#[test]
fn the_suite_catches_every_mistake_and_tells_each_from_the_others() {
    for problem in all() {
        let tests = suite(problem);
        let outputs = |rules| tests.iter().map(|test| test.case.output(rules)).collect::<Vec<_>>();
        let mut seen = BTreeMap::from([(outputs(None), "the right rules")]);
        for variant in problem.mistakes() {
            let id = variant.mistake.id;
            assert_eq!(*seen.entry(outputs(Some(variant))).or_insert(id), id, "{}", problem.facts().id);
        }
    }
}

#[test]
fn what_is_pinned_has_not_changed() {
    for problem in all() {
        let name = format!("{}.pins", problem.facts().id);
        let path = beside_the_problem(&name).unwrap_or_else(|| panic!("make an empty {name} in the problem's folder"));
        pins::check(problem, &path);
    }
}

#[test]
fn statements_and_captions_come_in_both_languages() {
    let has_korean = |text: &str| text.chars().any(|c| ('가'..='힣').contains(&c));
    for problem in all() {
        let mut texts = vec![statement(problem)];
        texts.extend(problem.facts().statement.iter().cloned());
        for case in examples(problem) {
            let mut run = case.run(None);
            texts.push(run.scene().caption);
            while run.advance() {
                texts.push(run.scene().caption);
            }
        }
        for text in texts {
            assert!(has_korean(text.get(Lang::Korean)) && !has_korean(text.get(Lang::English)), "{text:?}");
        }
    }
}

/// A valid input with some pieces put in or swapped in, so that parsing gets far before it may fail.
fn damaged(problem: &dyn Problem, seed: u64, edits: &[(prop::sample::Index, usize, Vec<u8>)]) -> Vec<u8> {
    let mut bytes = stress_test(problem, seed).case.text().into_bytes();
    for (at, removed, piece) in edits {
        let at = at.index(bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + removed), piece.iter().copied());
    }
    bytes
}

fn piece() -> impl Strategy<Value = Vec<u8>> {
    let telling = "[-0-9 \t\r\n\u{a0}\u{200b}\u{2212}\u{feff}]{0,3}".prop_map(String::into_bytes);
    prop_oneof![4 => telling, 1 => prop::collection::vec(any::<u8>(), 0..3)]
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn any_bytes_give_an_answer_or_an_error_with_a_line(id in any_problem(), bytes: Vec<u8>) {
        check_reading(find(id).unwrap(), &bytes, 3);
    }

    #[test]
    fn the_result_does_not_depend_on_where_reads_are_split(
        id in any_problem(),
        seed: u64,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, piece()), 0..3),
        read_size in 1..40usize,
    ) {
        let problem = find(id).unwrap();
        check_reading(problem, &damaged(problem, seed, &edits), read_size);
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn generated_inputs_are_valid_and_solved_by_the_rules(id in any_problem(), seed: u64) {
        let problem = find(id).unwrap();
        let case = stress_test(problem, seed).case;
        prop_assert!(validate(problem, case.text().as_bytes()).is_ok());
        prop_assert_eq!(case.answer(), case.output(None));
    }

    #[test]
    fn every_simpler_input_is_valid(id in any_problem(), seed: u64) {
        let problem = find(id).unwrap();
        for simpler in stress_test(problem, seed).case.simpler() {
            prop_assert!(validate(problem, simpler.text().as_bytes()).is_ok(), "{}", simpler.text());
        }
    }

    #[test]
    fn seeking_and_stopping_match_stepping(id in any_problem(), seed: u64, step in 1..60u64) {
        let case = stress_test(find(id).unwrap(), seed).case;
        let (mut sought, mut stepped) = (case.run(None), case.run(None));
        sought.seek(step);
        while stepped.step() < step && stepped.advance() {}
        prop_assert_eq!(sought.record(Lang::English), stepped.record(Lang::English));
        if let Some(stopped) = case.stopped_after(stepped.step()) {
            let mut run = stopped.run(None);
            while run.advance() {}
            prop_assert_eq!(run.state(), stepped.state());
        }
    }
}
