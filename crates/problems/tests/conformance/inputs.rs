//! Reading, generating and shrinking.

use std::collections::HashSet;
use std::iter::successors;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::invariants::{check_reading, solved};
use engine::{Case, FurtherInputs, Outcome, Problem, sample, stress_test, suite, validate};

const SEEDS: u64 = 75;
const DAMAGED_INPUTS: u32 = 250;
/// Inputs that cost more are left to the suite.
const LIGHT: u64 = 200_000;

/// Generated inputs that are quick to solve many times.
pub fn light_inputs(problem: &dyn Problem, count: u64) -> Vec<Arc<dyn Case>> {
    let mut cases: Vec<_> = (1000..1000 + count).map(|seed| sample(problem, seed)).collect();
    cases.sort_by_key(|case| case.cost());
    let light = cases.iter().filter(|case| case.cost() <= LIGHT).count();
    cases.truncate(light.max(cases.len() / 4));
    cases
}

#[track_caller]
fn assert_valid(problem: &dyn Problem, text: &str) {
    validate(problem, engine::CaseFormat::Plain, text.as_bytes())
        .unwrap_or_else(|error| panic!("{}: {error}\n{text}", problem.facts().id));
}

pub fn the_suite_is_large_distinct_valid_and_lightest_first(problem: &dyn Problem) {
    let (id, tests) = (problem.facts().id, suite(problem));
    let texts: HashSet<_> = tests.iter().map(|test| test.case.text()).collect();
    assert!(texts.len() >= 60 && texts.len() == tests.len(), "{id}");
    assert!(tests.is_sorted_by_key(|test| test.case.cost()), "{id}");
    texts.iter().map(String::as_str).chain(problem.facts().examples).for_each(|text| assert_valid(problem, text));
    let sizes: HashSet<_> = tests.iter().flat_map(|test| test.case.sizes()).collect();
    for field in problem.sizes() {
        for end in [field.plainest, field.most] {
            assert!(sizes.contains(&(field.name, end as u64)), "{id}: {} = {end}", field.name);
        }
    }
}

pub fn the_further_inputs_are_new_valid_and_of_every_shape(problem: &'static dyn Problem) {
    let (id, fixed) = (problem.facts().id, suite(problem));
    let mut inputs = FurtherInputs::after(problem, &fixed);
    let further: Vec<_> = (0..300).map(|index| inputs.get(index)).collect();
    let texts: HashSet<_> = fixed.iter().chain(&further).map(|test| test.case.text()).collect();
    assert_eq!(texts.len(), fixed.len() + 300, "{id}");
    further.iter().for_each(|test| assert_valid(problem, &test.case.text()));
    for shape in problem.facts().tests.shapes {
        assert!(further.iter().any(|test| test.name["further-001-".len()..] == *shape.name), "{id}: {}", shape.name);
    }
}

/// The answer of a generated input is that of its text. If a fast solver gave it, it is also that of the rules.
/// What holds the rules themselves to the statement is the Python solution, in `tests/programs`.
pub fn every_way_to_an_answer_agrees(problem: &dyn Problem) {
    let stressed =
        (0..SEEDS).map(|seed| stress_test(problem, seed)).inspect(|test| assert_valid(problem, &test.case.text()));
    for test in suite(problem).into_iter().chain(stressed) {
        let (name, answer) = (test.name, test.case.answer());
        assert_eq!(solved(problem, test.case.text().as_bytes()), Ok(answer.clone().into_bytes()), "{name}");
        assert_eq!(test.case.outcome(&[]), Outcome::Prints(answer), "{name}");
    }
}

pub fn any_bytes_give_an_answer_or_an_error_with_a_line(problem: &dyn Problem) {
    let check = |bytes: Vec<u8>| {
        check_reading(problem, &bytes, 3);
        Ok(())
    };
    TestRunner::new(crate::seeded(DAMAGED_INPUTS)).run(&any::<Vec<u8>>(), check).unwrap();
}

/// The inputs are valid ones with some pieces put in or swapped in, so that parsing gets far before it may fail.
pub fn the_result_does_not_depend_on_where_reads_are_split(problem: &dyn Problem) {
    let texts: Vec<_> = light_inputs(problem, SEEDS).iter().map(|case| case.text().into_bytes()).collect();
    let telling = "[-0-9 \t\r\n\u{a0}\u{200b}\u{2212}\u{feff}]{0,3}".prop_map(String::into_bytes);
    let piece = prop_oneof![4 => telling, 1 => prop::collection::vec(any::<u8>(), 0..3)];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, piece), 0..3);
    let damaged = (prop::sample::select(texts), edits).prop_map(|(mut bytes, edits)| {
        for (at, removed, piece) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), piece);
        }
        bytes
    });
    let check = |(bytes, read_size): (Vec<u8>, usize)| {
        check_reading(problem, &bytes, read_size);
        Ok(())
    };
    TestRunner::new(crate::seeded(DAMAGED_INPUTS)).run(&(damaged, 1..40usize), check).unwrap();
}

/// A program that is wrong on everything must be shown an input as small as any in the suite.
pub fn simpler_inputs_are_valid_and_lead_down_to_the_smallest(problem: &dyn Problem) {
    const CHECKED_OF_EACH: usize = 25;
    let id = problem.facts().id;
    let fewest_values = suite(problem).iter().map(|test| test.case.complexity().values).min().unwrap();
    let simpler = |case: &Arc<dyn Case>| {
        let own = case.complexity();
        case.simpler().iter().filter_map(|make| make()).find(|other| other.complexity() < own)
    };
    let mut shrunk = 0;
    for (index, case) in light_inputs(problem, SEEDS / 2).into_iter().enumerate() {
        let candidates = case.simpler();
        let stride = candidates.len().div_ceil(CHECKED_OF_EACH).max(1);
        let sample = candidates.iter().skip(index % stride).step_by(stride);
        sample.filter_map(|make| make()).for_each(|other| assert_valid(problem, &other.text()));
        let smallest = successors(Some(Arc::clone(&case)), simpler).last().unwrap();
        assert_valid(problem, &smallest.text());
        assert!(smallest.complexity().values <= fewest_values, "{id} is stuck at\n{}", smallest.text());
        shrunk += usize::from(smallest.complexity() < case.complexity());
    }
    assert!(shrunk >= 5, "{id}");
}
