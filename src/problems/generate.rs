//! Single inputs, the fixed suite, and the endless supply for stress tests.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Case, Problem, Shape, Sizes};
use crate::error::{Error, Result};
use crate::input::{Limit, Tier};
use crate::mechanics::random::Random;
use crate::text::{nearest, printable, text};

const LEAST_TESTS: usize = 60;
const MOST_EXTRA_SEEDS: u64 = 1000;

#[derive(Clone)]
pub struct Test {
    pub name: String,
    pub case: Arc<dyn Case>,
}

/// Makes one input. The seed chooses every size that `wanted` does not give by name.
pub fn generate(
    problem: &dyn Problem,
    shape: Option<&str>,
    seed: u64,
    wanted: &[(String, u64)],
) -> Result<Box<dyn Case>> {
    let shape = shape.map_or(Ok(&problem.facts().shapes[0]), |name| find_shape(problem, name))?;
    let mut random = Random::new(seed);
    let mut sizes = random_sizes(problem, &mut random);
    for (name, value) in wanted {
        set_size(&mut sizes, name, *value)?;
    }
    match problem.refuse_sizes(&sizes) {
        Some(reason) => Err(Error::usage(reason)),
        None => Ok((shape.make)(&mut random, &sizes)),
    }
}

/// The fixed tests: distinct, and shortest first.
pub fn suite(problem: &dyn Problem) -> Vec<Test> {
    let facts = problem.facts();
    let mut seen = HashSet::new();
    let mut tests = Vec::new();
    let mut add = |tests: &mut Vec<_>, shape: &Shape, case: Box<dyn Case>| {
        let text = case.text();
        let order = (text.len(), case.steps());
        if seen.insert(text) {
            tests.push((order, shape.name, Arc::from(case)));
        }
    };
    for (rung, values) in (0..).zip(facts.suite_sizes) {
        for (index, shape) in (0..).zip(facts.shapes) {
            let case = (shape.make)(&mut Random::new(rung * 100 + index), &Sizes::new(facts, values));
            add(&mut tests, shape, case);
        }
    }
    // A problem with few shapes and sizes is topped up.
    let mut seeds = 0..MOST_EXTRA_SEEDS;
    while let Some(seed) = seeds.next().filter(|_| tests.len() < LEAST_TESTS) {
        let (shape, case) = seeded(problem, seed);
        add(&mut tests, shape, case);
    }
    tests.sort_by_key(|&(order, ..)| order);
    (1..).zip(tests).map(|(number, (_, shape, case))| Test { name: format!("{number:03}-{shape}"), case }).collect()
}

/// The input that `gen --seed SEED` makes with the shape that the seed picks.
pub fn stress_test(problem: &dyn Problem, seed: u64) -> Test {
    let (shape, case) = seeded(problem, seed);
    Test { name: format!("{}-seed-{seed}", shape.name), case: case.into() }
}

fn seeded(problem: &dyn Problem, seed: u64) -> (&'static Shape, Box<dyn Case>) {
    let shapes = problem.facts().shapes;
    let shape = &shapes[(seed % shapes.len() as u64) as usize];
    let mut random = Random::new(seed);
    let sizes = random_sizes(problem, &mut random);
    (shape, (shape.make)(&mut random, &sizes))
}

/// Most faults show soonest on small inputs and the rest at a limit, so both are favoured.
fn random_sizes(problem: &dyn Problem, random: &mut Random) -> Sizes {
    let size = |limit: &Limit, random: &mut Random| {
        let span = (limit.official - limit.least) as usize;
        let most = random.pick(&[3, 6, 30, span]).min(span);
        if random.one_in(10) { limit.official } else { limit.least + random.below(most + 1) as u64 }
    };
    Sizes(problem.facts().sizes.iter().map(|&limit| (limit, size(limit, random))).collect())
}

fn find_shape(problem: &dyn Problem, name: &str) -> Result<&'static Shape> {
    let shapes = problem.facts().shapes;
    shapes.iter().find(|shape| shape.name == name).ok_or_else(|| {
        let names: Vec<_> = shapes.iter().map(|shape| shape.name).collect();
        let nearest = nearest(name, names.iter().copied()).unwrap_or_default();
        let (name, names) = (printable(name), names.join(", "));
        Error::usage(text!(
            "there is no shape \"{name}\". The nearest is \"{nearest}\"; the shapes are {names}",
            "\"{name}\" 모양은 없습니다. 가장 가까운 이름은 \"{nearest}\"입니다. 전체 모양: {names}"
        ))
    })
}

fn set_size(sizes: &mut Sizes, name: &str, value: u64) -> Result<()> {
    let names = sizes.0.iter().map(|(limit, _)| limit.name).collect::<Vec<_>>().join(", ");
    let Some((limit, size)) = sizes.0.iter_mut().find(|(limit, _)| limit.name.eq_ignore_ascii_case(name)) else {
        let name = printable(name);
        return Err(Error::usage(text!(
            "there is no size \"{name}\"; the sizes are {names}",
            "\"{name}\" 크기는 없습니다. 정할 수 있는 크기: {names}"
        )));
    };
    if !(limit.least..=limit.extended).contains(&value) {
        return Err(Error::usage(text!(
            "expected {expected}, but found {value}",
            "필요한 것: {expected}. 받은 값: {value}",
            expected = limit.describe(Tier::Extended)
        )));
    }
    *size = value;
    Ok(())
}
