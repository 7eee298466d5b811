//! Hints and model solutions. Each opening is kept, so that a review knows what was solved only with help.

use base::error::{Error, Result};
use base::text::{Text, text};
use engine::Facts;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Service, Store};

#[derive(Clone, Serialize, Deserialize)]
pub struct Opening {
    pub problem: String,
    /// `hint` or `solution`.
    pub kind: String,
    /// In seconds since 1970.
    pub opened_at: i64,
}

pub const HINT_TITLES: [Text; 3] = [
    Text::new("What to store", "무엇을 저장할까"),
    Text::new("How to order the work", "어떤 순서로 처리할까"),
    Text::new("The commonest trap", "가장 흔한 함정"),
];

/// The first `count`.
pub fn hints(facts: &Facts, count: usize, store: &dyn Store) -> Result<Vec<Text>> {
    let (hints, most) = (facts.help.hints(), HINT_TITLES.len());
    if !(1..=most).contains(&count) {
        return Err(Error::usage(text!("a problem has hints 1 to {most}", "힌트는 1번부터 {most}번까지 있습니다")));
    }
    note(facts, "hint", store);
    Ok(hints[..count].to_vec())
}

pub fn solution(facts: &Facts, store: &dyn Store) -> &'static str {
    note(facts, "solution", store);
    facts.help.solution
}

/// Help is given even if the history cannot take it.
fn note(facts: &Facts, kind: &str, store: &dyn Store) {
    if store.is_on() {
        let opening =
            Opening { problem: facts.id.to_owned(), kind: kind.to_owned(), opened_at: store.now().as_second() };
        let _ = store.note_opening(&opening);
    }
}

impl Service {
    /// From 1.
    pub(crate) fn hint(&self, id: &str, number: usize) -> Result<Value> {
        let hints = hints(self.for_practice(id)?.facts(), number, &*self.store)?;
        Ok(json!({"title": HINT_TITLES[number - 1], "text": hints.last()}))
    }

    pub(crate) fn solution(&self, id: &str) -> Result<Value> {
        Ok(json!({"source": solution(self.for_practice(id)?.facts(), &*self.store)}))
    }
}
