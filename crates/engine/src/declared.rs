//! A problem, all of whose handling of input follows from one `read`.

use std::io::{self, Write};
use std::sync::{Arc, OnceLock};

use super::mistakes::patched;
use super::{
    Candidate, Case, Complexity, Facts, Feed, Halt, Log, Outcome, Oversized, Part, Playable, Playing, Problem, Ran,
    Rules, Run, Search, Simulation, Slip, Solver, Story, Witness, search, simulation, slips,
};
use crate::input::{Field, Filled, Form, Scanner, Tape};
use base::error::{Error, Result};
use base::scene::Panel;
use base::text::Text;

/// A mistaken run is called endless after this many times the right run's work, and a little more.
const FUEL_FACTOR: u64 = 20;
const SPARE_FUEL: u64 = 5000;

pub trait Format: Rules {
    fn read(form: &mut Form) -> Result<Self::Input>;

    /// The texts of simpler inputs that no cut of this one gives, such as the state after some of its steps.
    fn shortcuts(_input: &Self::Input) -> Vec<String> {
        Vec::new()
    }

    /// Roughly how long an input takes, where its values times its steps would say far too much. That is so if most of
    /// its values are the steps themselves.
    fn cost(_input: &Self::Input) -> Option<u64> {
        None
    }
}

pub struct Declared<R: Rules> {
    facts: &'static Facts,
    driver: Driver<R>,
    can_be_made: fn(&Slip) -> bool,
    oversized: Option<&'static dyn Oversized>,
}

/// How an input is read and played. A `usize` is the index of a goal.
struct Driver<R: Rules> {
    read: Reader<R>,
    play: fn(&R, &R::Input, &mut Log<R>) -> Ran<String>,
    fast: Option<Solver<R>>,
    actions: Actions<R>,
    witness: Option<Witnessing<R>>,
}

type Reader<R> = fn(&mut Form) -> Result<<R as Rules>::Input>;
type Witnessing<R> = fn(&<R as Rules>::Input, &str) -> Option<(usize, Text)>;
type Actions<R> = for<'a> fn(&R, &'a <R as Rules>::Input, &mut Log<R>, usize) -> Feed<'a, <R as Rules>::Action>;

impl<R: Rules> Declared<R> {
    const fn new(facts: &'static Facts, driver: Driver<R>) -> Self {
        Self { facts, driver, can_be_made: |_| true, oversized: None }
    }

    /// For one of two problems that share their rules, but not their form and not all their mistakes.
    pub const fn variant(mut self, read: Reader<R>, can_be_made: fn(&Slip) -> bool) -> Self {
        self.driver.read = read;
        Self { can_be_made, ..self }
    }

    pub const fn with_oversized(self, oversized: &'static dyn Oversized) -> Self {
        Self { oversized: Some(oversized), ..self }
    }
}

impl<R: Format + Simulation> Declared<R> {
    pub const fn simulation(facts: &'static Facts) -> Self {
        let actions: Actions<R> = |_, input, _, _| Box::new(R::actions(input));
        Self::new(facts, Driver { read: R::read, play: simulation::play, fast: R::FAST, actions, witness: None })
    }
}

impl<R: Format + Search> Declared<R> {
    pub const fn search(facts: &'static Facts) -> Self {
        let actions: Actions<R> =
            |rules, input, log, goal| Box::new(search::solution(rules, input, log, goal).into_iter());
        Self::new(
            facts,
            Driver { read: R::read, play: search::play, fast: R::FAST, actions, witness: Some(search::witness::<R>) },
        )
    }
}

impl<R: Format + Story> Problem for Declared<R> {
    fn facts(&self) -> &'static Facts {
        self.facts
    }

    /// Those met in reading the examples.
    fn fields(&self) -> Vec<Field> {
        let mut fields: Vec<Field> = Vec::new();
        for example in self.facts.examples {
            for field in self.driver.tape_of(example, Tape::default()).fields() {
                if fields.iter().all(|known| known.name != field.name) {
                    fields.push(field);
                }
            }
        }
        fields
    }

    fn mistakes(&self) -> Vec<Slip> {
        slips::<R>().into_iter().filter(self.can_be_made).collect()
    }

    fn state_fields(&self) -> Vec<(String, String)> {
        R::STATE.iter().map(Part::manual_row).collect()
    }

    fn compact_columns(&self) -> Text {
        let names: Vec<_> = R::COMPACT.iter().map(|part| part.label.name()).collect();
        Text::join(&names, ", ")
    }

    fn figures(&self) -> Vec<Vec<Panel>> {
        R::figures().into_iter().map(|panels| panels.into_iter().map(Panel::without_unused_keys).collect()).collect()
    }

    fn read(&self, scanner: &mut Scanner) -> Result<Arc<dyn Case>> {
        let (input, filled) = Form::from_text(scanner).fill(self.driver.read)?;
        self.driver.admit(input, filled).map_err(|halt| scanner.error(broken(halt)))
    }

    fn fill(&self, form: Form) -> Result<Arc<dyn Case>> {
        self.driver.fill(form)
    }

    fn oversized(&self) -> Option<&'static dyn Oversized> {
        self.oversized
    }

    fn is_search(&self) -> bool {
        self.driver.witness.is_some()
    }

    fn solve(&self, scanner: &mut Scanner, out: &mut dyn Write) -> Result<()> {
        let input = (self.driver.read)(&mut Form::from_text(scanner))?;
        let answer = self.driver.solve(&input, &mut Log::unwatched()).map_err(|halt| scanner.error(broken(halt)))?;
        scanner.finish()?;
        Ok(out.write_all(answer.as_bytes())?)
    }
}

fn broken(halt: Halt) -> Text {
    let Halt::Broken(fault) = halt else { unreachable!("the right rules end well") };
    *fault
}

impl<R: Rules> Clone for Driver<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Rules> Copy for Driver<R> {}

impl<R: Format + Story> Driver<R> {
    fn solve(self, input: &R::Input, log: &mut Log<R>) -> Ran<String> {
        self.fast.map_or_else(|| (self.play)(&R::RIGHT, input, log), |fast| fast(input))
    }

    fn tape_of(self, text: &str, mut tape: Tape) -> Tape {
        (self.read)(&mut Form::from_text(&mut Scanner::new(text.as_bytes())).recording(&mut tape))
            .expect("the input is valid");
        tape
    }

    fn fill(self, form: Form) -> Result<Arc<dyn Case>> {
        let (input, filled) = form.fill(self.read)?;
        self.admit(input, filled).map_err(|halt| Error::usage(broken(halt)))
    }

    /// The one gate that parsed, generated and shrunk inputs all pass: the right run must keep its promises.
    fn admit(self, input: R::Input, filled: Filled) -> Ran<Arc<dyn Case>> {
        let mut log = Log::unwatched();
        let answer = self.solve(&input, &mut log)?;
        let effort = if self.fast.is_some() { OnceLock::new() } else { OnceLock::from((log.steps, log.work)) };
        Ok(Arc::new(Admitted { driver: self, solved: Arc::new(Solved { input, filled, answer, effort }), goal: 0 }))
    }
}

struct Admitted<R: Rules> {
    driver: Driver<R>,
    solved: Arc<Solved<R>>,
    /// The goal whose solution a run shows.
    goal: usize,
}

struct Solved<R: Rules> {
    input: R::Input,
    filled: Filled,
    answer: String,
    /// The right run's steps and work.
    effort: OnceLock<(u64, u64)>,
}

impl<R: Format + Story> Admitted<R> {
    fn effort(&self) -> (u64, u64) {
        *self.solved.effort.get_or_init(|| {
            let mut log = Log::unwatched();
            (self.driver.play)(&R::RIGHT, &self.solved.input, &mut log).expect("the input was admitted");
            (log.steps, log.work)
        })
    }

    fn fuel(&self, slips: &[Slip]) -> Option<u64> {
        (!slips.is_empty()).then(|| self.effort().1 * FUEL_FACTOR + SPARE_FUEL)
    }

    fn prints_minus_one(&self, slips: &[Slip]) -> bool {
        let minus_one = "-1\n".to_owned();
        if slips.is_empty() {
            self.solved.answer == minus_one
        } else {
            self.outcome(slips) == Outcome::Prints(minus_one)
        }
    }

    fn replayed(&self, tape: Tape) -> Option<Arc<dyn Case>> {
        self.driver.fill(Form::from_proposals(&mut tape.replay())).ok()
    }
}

impl<R: Format + Story> Playable for Admitted<R> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.solved.filled.text.as_bytes())
    }

    fn sizes(&self) -> Vec<(&'static str, u64)> {
        self.solved.filled.sizes.clone()
    }

    fn answer(&self) -> String {
        self.solved.answer.clone()
    }

    fn right_run(&self) -> Box<dyn Run + '_> {
        self.run(&[])
    }
}

impl<R: Format + Story> Case for Admitted<R> {
    fn outcome(&self, slips: &[Slip]) -> Outcome {
        (self.driver.play)(&patched(slips), &self.solved.input, &mut Log::new(self.fuel(slips))).into()
    }

    fn run(&self, slips: &[Slip]) -> Box<dyn Run + '_> {
        let (rules, fuel, input) = (patched(slips), self.fuel(slips), &self.solved.input);
        let mut actions = (self.driver.actions)(&rules, input, &mut Log::new(fuel), self.goal).peekable();
        let is_a_search_in_vain =
            self.driver.witness.is_some() && actions.peek().is_none() && self.prints_minus_one(slips);
        Box::new(Playing::new(rules, fuel, input, Box::new(actions)).in_vain(is_a_search_in_vain))
    }

    fn steps(&self) -> Option<u64> {
        self.solved.filled.steps
    }

    fn stopped_after(&self, steps: u64) -> Option<Arc<dyn Case>> {
        self.replayed(self.driver.tape_of(&self.solved.filled.text, Tape::default()).stopped_after(steps)?)
    }

    fn simpler(&self) -> Vec<Candidate<'_>> {
        let tape = Arc::new(self.driver.tape_of(&self.solved.filled.text, Tape::for_shrinking()));
        let candidate = |edit| {
            let tape = Arc::clone(&tape);
            Box::new(move || self.replayed(tape.edited(&edit))) as Candidate
        };
        let shortcut = |text: String| {
            let fill = move || self.driver.fill(Form::from_text(&mut Scanner::new(text.as_bytes())).for_a_test()).ok();
            Box::new(fill) as Candidate
        };
        R::shortcuts(&self.solved.input)
            .into_iter()
            .map(shortcut)
            .chain(tape.edits().into_iter().map(candidate))
            .collect()
    }

    fn complexity(&self) -> Complexity {
        let Filled { values, weight, steps, .. } = self.solved.filled;
        Complexity { values, steps: steps.unwrap_or_else(|| self.effort().0), weight }
    }

    fn cost(&self) -> u64 {
        let Filled { values, steps, .. } = self.solved.filled;
        R::cost(&self.solved.input).unwrap_or_else(|| values as u64 * (1 + steps.unwrap_or_else(|| self.effort().1)))
    }

    fn shared(&self) -> Arc<dyn Case> {
        Arc::new(Self { driver: self.driver, solved: Arc::clone(&self.solved), goal: self.goal })
    }

    fn witness(&self, output: &str) -> Option<Witness> {
        let (goal, sentence) = self.driver.witness?(&self.solved.input, output)?;
        Some(Witness { sentence, case: Arc::new(Self { driver: self.driver, solved: Arc::clone(&self.solved), goal }) })
    }
}
