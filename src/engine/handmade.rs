//! A simulation that goes far past its official limits. It streams its input, so it reads, writes and cuts
//! that by hand. Its rules, mistakes and story are like any other's.

use std::io::{self, Write};
use std::sync::Arc;

use super::mistakes::patched;
use super::{Candidate, Case, Complexity, Log, Outcome, Playing, Run, Simulation, Slip, Story, simulation};

/// What a form would have derived.
pub trait ByHand: Sized + Send + Sync + 'static {
    type Rules: Simulation<Input = Self> + Story;

    fn write(&self, out: &mut dyn Write) -> io::Result<()>;

    fn sizes(&self) -> Vec<(&'static str, u64)>;

    fn steps(&self) -> u64;

    fn stopped_after(&self, steps: u64) -> Self;

    /// Within the official limits, boldest first.
    fn simpler(&self) -> Vec<Self>;

    fn into_case(self) -> Arc<dyn Case> {
        Arc::new(Handmade(self))
    }
}

pub struct Handmade<I>(I);

impl<I: ByHand> Handmade<I> {
    fn fuel(&self, slips: &[Slip]) -> Option<u64> {
        (!slips.is_empty()).then(|| self.0.steps())
    }
}

impl<I: ByHand> Case for Handmade<I> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.0.write(out)
    }

    fn sizes(&self) -> Vec<(&'static str, u64)> {
        self.0.sizes()
    }

    fn answer(&self) -> String {
        let fast = I::Rules::FAST.expect("only a fast solver can pass the official limits");
        fast(&self.0).expect("it promises nothing")
    }

    fn outcome(&self, slips: &[Slip]) -> Outcome {
        simulation::play::<I::Rules>(&patched(slips), &self.0, &mut Log::new(self.fuel(slips))).into()
    }

    fn run(&self, slips: &[Slip]) -> Box<dyn Run + '_> {
        let actions = Box::new(I::Rules::actions(&self.0));
        Box::new(Playing::<I::Rules>::new(patched(slips), self.fuel(slips), &self.0, actions))
    }

    fn steps(&self) -> Option<u64> {
        Some(self.0.steps())
    }

    fn stopped_after(&self, steps: u64) -> Option<Arc<dyn Case>> {
        Some(self.0.stopped_after(steps).into_case())
    }

    fn simpler(&self) -> Vec<Candidate<'_>> {
        let cases = self.0.simpler().into_iter().map(I::into_case);
        cases.map(|case| Box::new(move || Some(Arc::clone(&case))) as Candidate).collect()
    }

    fn complexity(&self) -> Complexity {
        let text = self.text();
        let weight = text.chars().filter_map(|digit| digit.to_digit(10)).map(u64::from).sum();
        Complexity { values: text.split_whitespace().count(), steps: self.0.steps(), weight }
    }

    fn cost(&self) -> u64 {
        self.0.sizes().iter().map(|size| size.1).product()
    }
}
