//! The rules of a problem, and the log through which they tell what they do.

use std::fmt::{Display, Write};

use super::{Outcome, Phase};
use base::text::Text;

pub type Feed<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// Implemented by a struct with a field for each function or value that a mistake replaces.
pub trait Rules: Sized + 'static {
    /// What was read. It never changes.
    type Input: Send + Sync;
    type State: Clone;
    /// What drives one step: a command, a search's choice, or `()` for a round.
    type Action: Copy;
    /// What the story must know of a phase, beyond the state that it leaves.
    type Event;

    const RIGHT: Self;

    fn start(&self, input: &Self::Input) -> Self::State;

    /// It begins with [`Log::phase`].
    fn step(&self, input: &Self::Input, state: &mut Self::State, action: Self::Action, log: &mut Log<Self>) -> Ran;

    /// Whether the run ends here, even if actions are left.
    fn is_over(&self, _input: &Self::Input, _state: &Self::State) -> bool {
        false
    }
}

pub type Ran<T = ()> = Result<T, Halt>;

/// Why a run did not reach its end.
#[derive(Debug)]
pub enum Halt {
    /// Its fuel is gone.
    Endless,
    /// A mistake did what would end a real program, such as using a negative index. The sentence says what.
    Crash(&'static Text),
    /// A mistake led to a state that the input's guarantees rule out. Real programs go on from there in any way.
    Stranded,
    /// The input breaks this guarantee.
    Broken(Box<Text>),
}

/// It costs next to nothing unless someone is watching.
pub struct Log<R: Rules> {
    /// Present for a mistaken run. The right rules end by the input's limits and guarantees.
    fuel: Option<u64>,
    pub(super) work: u64,
    pub(super) steps: u64,
    pub(super) output: String,
    /// Present if someone is watching.
    pub(super) phases: Option<Vec<Logged<R>>>,
}

pub(super) struct Logged<R: Rules> {
    pub phase: &'static Phase<R>,
    pub events: Vec<R::Event>,
    /// Absent for the latest phase, so that a step of one phase copies nothing.
    pub state: Option<R::State>,
}

impl<R: Rules> Log<R> {
    pub(super) fn new(fuel: Option<u64>) -> Self {
        Self { fuel, work: 0, steps: 0, output: String::new(), phases: None }
    }

    /// For a run whose log nobody reads.
    pub fn unwatched() -> Self {
        Self::new(None)
    }

    /// Begins a phase. `state` is how the one before it ended.
    #[inline]
    pub fn phase(&mut self, phase: &'static Phase<R>, state: &R::State) {
        if let Some(phases) = &mut self.phases {
            if let Some(ended) = phases.last_mut() {
                ended.state = Some(state.clone());
            }
            phases.push(Logged { phase, events: Vec::new(), state: None });
        }
    }

    #[inline]
    pub fn event(&mut self, event: impl FnOnce() -> R::Event) {
        if let Some(phases) = &mut self.phases {
            phases.last_mut().expect("a phase has begun").events.push(event());
        }
    }

    /// Prints a line before the run's end.
    pub fn print(&mut self, line: impl Display) {
        writeln!(self.output, "{line}").expect("writing to memory succeeds");
    }

    /// Spends fuel. Every step does; call it also in any loop that a mistake could keep from ending.
    #[inline]
    pub fn tick(&mut self) -> Ran {
        self.work += 1;
        if self.fuel.is_some_and(|fuel| self.work > fuel) { Err(Halt::Endless) } else { Ok(()) }
    }

    /// A guarantee that only a run can check. It binds the input, and so not a mistaken run.
    #[inline]
    pub fn promise(&self, holds: bool, fault: impl FnOnce() -> Text) -> Ran {
        if holds || self.fuel.is_some() { Ok(()) } else { Err(Halt::Broken(Box::new(fault()))) }
    }
}

impl From<Ran<String>> for Outcome {
    fn from(ran: Ran<String>) -> Self {
        match ran {
            Ok(output) => Self::Prints(output),
            Err(Halt::Endless) => Self::Endless,
            Err(Halt::Crash(_)) => Self::Crashes,
            Err(Halt::Stranded) => Self::Unforeseeable,
            Err(Halt::Broken(fault)) => unreachable!("the input was admitted, but: {fault:?}"),
        }
    }
}
