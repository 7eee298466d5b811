//! A shape's plan for an input. It only proposes values: the problem's form keeps them legal.

use std::ops::RangeInclusive;

use base::plane::{Grid, Pos};

use super::{Format, Search, Simulation, Sizes};
use crate::input::{Field, Form, Scanner, Slot, Tape};
use base::random::Random;

/// On average, in [`Draft::near`].
const CHANGED_VALUES: usize = 2;

type Plan = Box<dyn FnMut(&mut Random, &[usize]) -> i64>;
type Replay = Box<dyn FnMut(&Slot) -> i64>;

/// A value that has no plan is drawn evenly from its range.
pub struct Draft {
    pub random: Random,
    sizes: Sizes,
    /// The sizes that were asked for by name, which no plan changes.
    pinned: Vec<&'static str>,
    plans: Vec<(&'static str, Plan)>,
    /// The input that was kept.
    chosen: Option<Replay>,
}

impl Draft {
    pub(super) fn new(random: Random, sizes: Sizes, pinned: Vec<&'static str>) -> Self {
        Self { random, sizes, pinned, plans: Vec::new(), chosen: None }
    }

    /// What is asked for. The form lowers it if another size leaves no room.
    pub fn size(&self, field: Field) -> i64 {
        self.sizes.of(&field) as i64
    }

    /// `plan` is told the value's index in each list around it, from 0. A later plan replaces an earlier one.
    pub fn draw(mut self, field: Field, plan: impl FnMut(&mut Random, &[usize]) -> i64 + 'static) -> Self {
        if !self.pinned.contains(&field.name) {
            self.plans.insert(0, (field.name, Box::new(plan)));
        }
        self
    }

    /// For the values of a list. `plan` is told the item's index, from 0.
    pub fn draw_items(self, field: Field, mut plan: impl FnMut(&mut Random, usize) -> i64 + 'static) -> Self {
        self.draw(field, move |random, path| plan(random, path[0]))
    }

    /// For the values of a grid. `plan` is told the cell, counted from (0, 0).
    pub fn draw_cells(self, field: Field, mut plan: impl FnMut(&mut Random, Pos) -> i64 + 'static) -> Self {
        self.draw(field, move |random, path| plan(random, Pos::from_indices(path[0], path[1])))
    }

    /// Gives a list these values. If it is longer, the rest are the plainest.
    pub fn set_items(self, field: Field, values: Vec<i64>) -> Self {
        self.draw_items(field, move |_, index| values.get(index).copied().unwrap_or(field.plainest))
    }

    /// Gives a grid these values, wherever their own numbering begins.
    pub fn set_cells<T: Copy + Into<i64> + 'static>(self, field: Field, values: Grid<T>) -> Self {
        self.draw_cells(field, move |_, at| values[values.first.shifted((at.row, at.column))].into())
    }

    /// Gives a list's rows and columns these cells.
    pub fn set_places(self, [row, column]: [Field; 2], cells: &[Pos]) -> Self {
        let rows = cells.iter().map(|at| at.row).collect();
        let columns = cells.iter().map(|at| at.column).collect();
        self.set_items(row, rows).set_items(column, columns)
    }

    pub fn set(self, field: Field, value: i64) -> Self {
        self.draw(field, move |_, _| value)
    }

    /// A choice that stands twice is twice as likely.
    pub fn pick(self, field: Field, choices: &[i64]) -> Self {
        let choices = choices.to_vec();
        self.draw(field, move |random, _| random.pick(&choices))
    }

    /// A size is moved into the range, and any other value is drawn from it.
    pub fn narrow(mut self, field: Field, range: RangeInclusive<i64>) -> Self {
        let Some((_, size)) = self.sizes.0.iter_mut().find(|(known, _)| known.name == field.name) else {
            return self.draw(field, move |random, _| random.within(range.clone()));
        };
        if !self.pinned.contains(&field.name) {
            *size = (*size as i64).clamp(*range.start(), *range.end()) as u64;
        }
        self
    }

    /// Draws some inputs by the plans so far, and keeps the first with the most merit, which it also returns.
    /// Later plans change that input. So a shape can aim at what only a run shows.
    pub fn best_of<R: Format, M: Ord>(mut self, tries: usize, merit: impl Fn(&R::Input) -> M) -> (Self, Option<M>) {
        let mut best: Option<(M, Tape)> = None;
        for (input, tape) in (0..tries).filter_map(|_| self.sketch::<R>()) {
            let merit = merit(&input);
            if best.as_ref().is_none_or(|best| merit > best.0) {
                best = Some((merit, tape));
            }
        }
        match best {
            Some((merit, tape)) => (self.keep(tape), Some(merit)),
            None => (self, None),
        }
    }

    /// Keeps the first of some inputs that is `wanted`. If none is, any will do.
    pub fn first_that<R: Format>(mut self, tries: usize, wanted: impl Fn(&R::Input) -> bool) -> Self {
        match (0..tries).filter_map(|_| self.sketch::<R>()).find(|(input, _)| wanted(input)) {
            Some((_, tape)) => self.keep(tape),
            None => self,
        }
    }

    /// Looks for an input on which other rules give another answer.
    pub fn until_answers_differ<R: Format + Simulation>(self, tries: usize, other: &R) -> Self {
        self.first_that::<R>(tries, |input| other.output(input) != R::RIGHT.output(input))
    }

    /// The same for a search.
    pub fn until_bests_differ<R: Format + Search>(self, tries: usize, other: &R) -> Self {
        self.first_that::<R>(tries, |input| other.best(input) != R::RIGHT.best(input))
    }

    /// One of these inputs, with a value or two drawn anew. What makes it rare often survives that, and to search for such
    /// an input would take far longer.
    pub fn near<R: Format>(mut self, inputs: &[&str]) -> Self {
        let text = self.random.pick(inputs);
        let mut tape = Tape::default();
        R::read(&mut Form::from_text(&mut Scanner::new(text.as_bytes())).recording(&mut tape)).expect("it is valid");
        let mut replay = tape.replay();
        let values = text.split_whitespace().count();
        let mut random = Random::new(self.random.below(1 << 31) as u64);
        let pinned: Vec<_> = self.sizes.0.iter().copied().filter(|size| self.pinned.contains(&size.0.name)).collect();
        let changed = move |slot: &Slot| {
            let Field { name, least, most, is_size, .. } = *slot.field;
            match pinned.iter().find(|size| size.0.name == name) {
                Some(&(_, size)) => size as i64,
                None if !is_size && random.below(values) < CHANGED_VALUES => random.within(least..=most),
                None => replay(slot),
            }
        };
        Self { plans: Vec::new(), chosen: Some(Box::new(changed)), ..self }
    }

    fn sketch<R: Format>(&mut self) -> Option<(R::Input, Tape)> {
        let mut tape = Tape::default();
        let input = R::read(&mut Form::from_proposals(&mut |slot| self.propose(slot)).recording(&mut tape));
        Some((input.ok()?, tape))
    }

    fn keep(self, tape: Tape) -> Self {
        Self { plans: Vec::new(), chosen: Some(Box::new(tape.replay())), ..self }
    }

    pub(super) fn propose(&mut self, slot: &Slot) -> i64 {
        let field = slot.field;
        if let Some((_, plan)) = self.plans.iter_mut().find(|(name, _)| *name == field.name) {
            return plan(&mut self.random, slot.path);
        }
        match (&mut self.chosen, self.sizes.get(field)) {
            (Some(replay), _) => replay(slot),
            (None, Some(size)) => size as i64,
            (None, None) => self.random.within(field.least..=field.most),
        }
    }
}
