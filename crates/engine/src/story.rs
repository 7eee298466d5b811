//! How a problem is told: its sentences, its scenes, and the mistakes that people make in it.

use serde_json::Value;

use super::{Family, Mistake, Part, PartState, Rules, View, notation};
use base::scene::{Panel, Scene, Variable};
use base::text::{Text, text};

pub trait Story: Rules {
    const MISTAKES: &'static [Mistake<Self>];
    const FAMILIES: &'static [Family<Self>] = &[];
    /// The fields of `state` in `trace --json`. None is ever removed or renamed.
    const STATE: &'static [Part<Self>];
    /// The columns of `trace --compact`, which never change.
    const COMPACT: &'static [Part<Self>];

    /// The sentence of step 0.
    fn opening(moment: &Moment<Self>) -> Text;

    fn scene(moment: &Moment<Self>) -> Scene;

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
    /// Present if the run crashed in this phase, which then has no end to tell of.
    pub(super) crash: Option<&'static Text>,
    /// Whether it is the start of a search in which no choices succeed.
    pub(super) is_in_vain: bool,
}

impl<R: Rules> Moment<'_, R> {
    pub fn is_in(&self, phase: &Phase<R>) -> bool {
        self.phase.is_some_and(|own| own.id == phase.id)
    }

    /// Some single values, for a scene.
    pub fn variables(&self, parts: &[Part<R>]) -> Vec<Variable> {
        parts.iter().map(|part| part.variable(self)).collect()
    }

    fn read(&self, parts: &[Part<R>]) -> Vec<PartState> {
        parts.iter().map(|part| part.read(self)).collect()
    }
}

impl<R: Story> View for Moment<'_, R> {
    fn phase(&self) -> Option<(&'static str, &'static Text)> {
        self.phase.map(|phase| (phase.id, &phase.name))
    }

    fn caption(&self) -> Text {
        match (self.crash, self.phase) {
            (Some(crash), _) => crash.clone(),
            (None, Some(phase)) => (phase.tell)(self),
            (None, None) if self.is_in_vain => text!(
                "{opening} No choices succeed, so the answer is -1.",
                "{opening} 어떻게 골라도 성공할 수 없으므로 답은 -1입니다.",
                opening = R::opening(self)
            ),
            (None, None) => R::opening(self),
        }
    }

    fn scene(&self) -> Scene {
        R::scene(self)
    }

    fn parts(&self) -> Vec<PartState> {
        self.read(R::STATE)
    }

    fn state(&self) -> Value {
        notation::object(&self.parts()).into()
    }

    fn compact(&self) -> String {
        let mut words = Vec::new();
        for part in self.read(R::COMPACT) {
            part.content.add_words(&mut words);
        }
        words.join(" ")
    }
}
