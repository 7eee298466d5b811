//! How a problem is told: its sentences, its scenes, and the mistakes that people make in it.

use serde_json::Value;

use super::{Family, Mistake, Rules, View};
use crate::scene::{Panel, Scene};
use crate::text::Text;

pub trait Story: Rules {
    const MISTAKES: &'static [Mistake<Self>];
    const FAMILIES: &'static [Family<Self>] = &[];

    /// The sentence of step 0.
    fn opening(moment: &Moment<Self>) -> Text;

    fn scene(moment: &Moment<Self>) -> Scene;

    /// The object for `trace --json`. No field of it is ever removed or renamed.
    fn state(moment: &Moment<Self>) -> Value;

    /// The state on one line, as [`Facts::compact`](super::Facts::compact) describes it.
    fn compact(moment: &Moment<Self>) -> String;

    /// What stands for each `[figure]` in the statement.
    fn figures() -> Vec<Vec<Panel>> {
        Vec::new()
    }
}

/// A named part of a step.
pub struct Phase<R: Rules> {
    /// Part of the JSON output, so it never changes.
    pub id: &'static str,
    pub name: Text,
    /// Says what happened and why. It must be true of a mistaken run too, so it tells events and does not recite rules.
    pub tell: fn(&Moment<R>) -> Text,
}

/// The end of a phase, or the start of the run.
pub struct Moment<'a, R: Rules> {
    pub rules: &'a R,
    pub input: &'a R::Input,
    pub state: &'a R::State,
    /// Those of this phase.
    pub events: &'a [R::Event],
    /// What drove this step.
    pub action: Option<R::Action>,
    pub(super) phase: Option<&'static Phase<R>>,
}

impl<R: Rules> Moment<'_, R> {
    pub fn is_in(&self, phase: &Phase<R>) -> bool {
        self.phase.is_some_and(|own| own.id == phase.id)
    }
}

impl<R: Story> View for Moment<'_, R> {
    fn phase(&self) -> Option<(&'static str, &'static Text)> {
        self.phase.map(|phase| (phase.id, &phase.name))
    }

    fn caption(&self) -> Text {
        self.phase.map_or_else(|| R::opening(self), |phase| (phase.tell)(self))
    }

    fn scene(&self) -> Scene {
        R::scene(self)
    }

    fn state(&self) -> Value {
        R::state(self)
    }

    fn compact(&self) -> String {
        R::compact(self)
    }
}
