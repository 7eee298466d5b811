//! Judges with the user's history. A verdict is kept as soon as it is known, and its cause as that is found.

use std::cell::RefCell;

use base::error::{Error, Result};
use base::text::{Text, text};
use judge::{Host, Progress};
use report::{Judgement, Request};

use crate::{Origin, Store, Submission};

/// So many of a problem's latest counterexamples run before its tests.
const COUNTEREXAMPLES: usize = 5;

#[derive(Clone)]
pub enum Kept {
    As(i64),
    Off,
    /// A store that cannot be used never stops a verdict. It gives this warning.
    Not(Text),
}

impl From<Error> for Kept {
    fn from(error: Error) -> Self {
        Self::Not(text!(
            "The verdict was not kept: {cause}",
            "채점 기록을 남기지 못했습니다: {cause}",
            cause = error.text()
        ))
    }
}

enum Keeper<'a> {
    Waiting(&'a dyn Store),
    Recorded { store: &'a dyn Store, id: i64 },
    Idle(Kept),
}

impl Keeper<'_> {
    fn keep(&mut self, judgement: &Judgement, origin: Origin) -> Kept {
        match self {
            Self::Idle(kept) => kept.clone(),
            Self::Waiting(store) => match store.record(&Submission::of(judgement, origin, store.now())) {
                Ok(id) => {
                    *self = Self::Recorded { store: *store, id };
                    Kept::As(id)
                }
                Err(error) => {
                    *self = Self::Idle(error.into());
                    self.keep(judgement, origin)
                }
            },
            Self::Recorded { store, id } => {
                // If this fails, the verdict is still there with a larger input that shows it.
                let _ = store.update_cause(*id, &Submission::of(judgement, origin, store.now()));
                Kept::As(*id)
            }
        }
    }
}

/// `tell` hears of a failure once it has been kept, and again each time that more of its cause is known.
/// Without a store, or with one that is off, nothing is kept.
pub fn judge(
    mut request: Request,
    origin: Origin,
    store: Option<&dyn Store>,
    host: &dyn Host,
    progress: &dyn Progress,
    tell: &dyn Fn(&Judgement, &Kept),
) -> Result<(Judgement, Kept)> {
    let keeper = RefCell::new(match store.filter(|store| store.is_on()) {
        None => Keeper::Idle(Kept::Off),
        Some(store) => match store.counterexamples(request.problem.facts().id, COUNTEREXAMPLES) {
            Ok(earlier) => {
                request.counterexamples = earlier.inputs;
                request.follows_a_failure = earlier.is_from_the_last;
                Keeper::Waiting(store)
            }
            Err(error) => Keeper::Idle(error.into()),
        },
    });
    let keep = |judgement: &Judgement| keeper.borrow_mut().keep(judgement, origin);
    let judgement = report::judge(&request, host, progress, &|so_far| tell(so_far, &keep(so_far)))?;
    let kept = keep(&judgement);
    Ok((judgement, kept))
}
