//! The small inputs that follow the fixed suite. They take turns with every shape, and are the same on every run.
//!
//! A rare fault needs many inputs rather than large ones, and a small input costs next to nothing to run.

use std::collections::HashSet;
use std::sync::Arc;

use super::generate::{draw, random_size};
use super::{Case, Problem, Shape, Sizes, Test};
use crate::input::Field;
use base::random::Random;

/// Far from the seeds of `--stress`, and from those of the search for a cause.
const FIRST_SEED: u64 = 1 << 42;
/// A shape loses its turn if so many of its inputs in a row are heavy or known.
const DRAWS_A_TURN: usize = 4;
/// A shape whose inputs were too heavy so often in a row makes no small ones, and each costs much to draw.
const MOST_HEAVY_IN_A_ROW: usize = 16;
/// No problem needs as many, so this only keeps a mistake in a new one from looping for ever.
const MOST_TURNS: usize = 10_000;

/// Draws them in order, and only as far as they are wanted.
pub struct FurtherInputs {
    problem: &'static dyn Problem,
    /// The problem's sizes, each with a lower limit than its own.
    small_sizes: Vec<Field>,
    most_cost: u64,
    known: HashSet<String>,
    drawn: Vec<Test>,
    /// For each shape.
    heavy_in_a_row: Vec<usize>,
    turn: usize,
    seed: u64,
}

impl FurtherInputs {
    pub const COUNT: usize = 300;

    /// Small means no larger than the lighter three quarters of the suite.
    pub fn after(problem: &'static dyn Problem, suite: &[Test]) -> Self {
        let rungs = problem.facts().tests.sizes;
        let lower_rungs = &rungs[..(3 * rungs.len()).div_ceil(4)];
        let mut small_sizes = problem.sizes();
        for (index, field) in small_sizes.iter_mut().enumerate() {
            field.most = lower_rungs.iter().map(|rung| rung[index] as i64).max().unwrap_or(field.most);
        }
        let most_cost = suite[suite.len() * 3 / 4].case.cost();
        let known = suite.iter().filter(|test| test.case.cost() <= most_cost).map(|test| test.case.text()).collect();
        let heavy_in_a_row = vec![0; problem.facts().tests.shapes.len()];
        Self { problem, heavy_in_a_row, small_sizes, most_cost, known, drawn: Vec::new(), turn: 0, seed: FIRST_SEED }
    }

    pub fn get(&mut self, index: usize) -> Test {
        let shapes = self.problem.facts().tests.shapes;
        while self.drawn.len() <= index {
            assert!(self.turn < MOST_TURNS, "{} has too few small inputs", self.problem.facts().id);
            let number = self.turn % shapes.len();
            let shape = &shapes[number];
            self.turn += 1;
            if let Some(case) = self.new_small_input(shape, number) {
                let name = format!("further-{:03}-{}", self.drawn.len() + 1, shape.name);
                self.drawn.push(Test { name, case });
            }
        }
        self.drawn[index].clone()
    }

    fn new_small_input(&mut self, shape: &Shape, number: usize) -> Option<Arc<dyn Case>> {
        let is_first_turn = self.turn <= self.problem.facts().tests.shapes.len();
        for draws in 1..=DRAWS_A_TURN {
            self.seed += 1;
            if self.heavy_in_a_row[number] >= MOST_HEAVY_IN_A_ROW {
                continue;
            }
            let sizes = |random: &mut Random| {
                Sizes(self.small_sizes.iter().map(|field| (*field, random_size(field, random))).collect())
            };
            let Ok(case) = draw(self.problem, shape, self.seed, &Sizes(Vec::new()), sizes) else { continue };
            let is_small = case.cost() <= self.most_cost;
            self.heavy_in_a_row[number] = if is_small { 0 } else { self.heavy_in_a_row[number] + 1 };
            // A shape that makes no small input still gives one.
            let is_last_chance = is_first_turn && draws == DRAWS_A_TURN;
            if (is_small || is_last_chance) && self.known.insert(case.text()) {
                return Some(case);
            }
        }
        None
    }
}
