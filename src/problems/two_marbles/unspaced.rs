//! A form keeps spaces between its values, but this input has none between its cells.
//! So they are put in on the way to the form, and taken out on the way back.

use std::io::{self, Write};
use std::iter::repeat_n;
use std::sync::Arc;

use super::TwoMarbles;
use super::input::{CELL, M, N};
use crate::engine::{Candidate, Case, Complexity, Outcome, Run, Slip, Witness};
use crate::input::{Place, Scanner};
use crate::kit::*;

pub struct Unspaced<T>(pub T);

fn unspaced(case: Arc<dyn Case>) -> Arc<dyn Case> {
    Arc::new(Unspaced(case))
}

/// Everything stays on its line, so that the form's errors name the right one.
fn read_with_spaces(scanner: &mut Scanner) -> Result<String> {
    let (mut text, mut line) = (String::new(), 1);
    let mut add = |values: String, scanner: &Scanner| {
        text.extend(repeat_n('\n', (scanner.token_line() - line) as usize));
        text += &(values + " ");
        line = scanner.token_line();
    };
    let (rows, columns) = (scanner.field(Place::Anywhere, &N)?, scanner.field(Place::SameLine, &M)?);
    add(spaced([rows, columns]), scanner);
    for _ in 0..rows {
        let expected = || text!("a row of {columns} characters without spaces", "공백 없이 {columns}글자로 된 행");
        let cells = |row: &str| (row.chars().count() as i64 == columns).then(|| spaced(row.chars()));
        add(scanner.value(Place::Anywhere, expected, cells)?, scanner);
    }
    Ok(text)
}

impl Problem for Unspaced<Declared<TwoMarbles>> {
    fn facts(&self) -> &'static Facts {
        self.0.facts()
    }

    fn fields(&self) -> Vec<Field> {
        vec![N, M, CELL]
    }

    fn mistakes(&self) -> Vec<Slip> {
        self.0.mistakes()
    }

    fn figures(&self) -> Vec<Vec<Panel>> {
        self.0.figures()
    }

    fn read(&self, scanner: &mut Scanner) -> Result<Arc<dyn Case>> {
        let text = read_with_spaces(scanner)?;
        self.0.read(&mut Scanner::new(text.as_bytes(), scanner.tier)?).map(unspaced)
    }

    fn fill(&self, form: Form) -> Result<Arc<dyn Case>> {
        self.0.fill(form).map(unspaced)
    }

    fn is_search(&self) -> bool {
        true
    }
}

impl Case for Unspaced<Arc<dyn Case>> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let text = self.0.text();
        let (sizes, rows) = text.split_once('\n').expect("the sizes have their own line");
        write!(out, "{sizes}\n{}", rows.replace(' ', ""))
    }

    fn sizes(&self) -> Vec<(&'static str, u64)> {
        self.0.sizes()
    }

    fn answer(&self) -> String {
        self.0.answer()
    }

    fn outcome(&self, slips: &[Slip]) -> Outcome {
        self.0.outcome(slips)
    }

    fn run(&self, slips: &[Slip]) -> Box<dyn Run + '_> {
        self.0.run(slips)
    }

    fn steps(&self) -> Option<u64> {
        self.0.steps()
    }

    fn stopped_after(&self, steps: u64) -> Option<Arc<dyn Case>> {
        self.0.stopped_after(steps).map(unspaced)
    }

    fn simpler(&self) -> Vec<Candidate<'_>> {
        self.0.simpler().into_iter().map(|make| Box::new(move || make().map(unspaced)) as Candidate).collect()
    }

    fn complexity(&self) -> Complexity {
        self.0.complexity()
    }

    fn cost(&self) -> u64 {
        self.0.cost()
    }

    fn witness(&self, output: &str) -> Option<Witness> {
        self.0.witness(output).map(|witness| Witness { case: unspaced(witness.case), ..witness })
    }
}
