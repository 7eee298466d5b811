//! Known mistakes. Each is a small patch of its problem's rules, so any two can be made together.

use std::hash::{Hash, Hasher};

use super::Story;
use crate::text::Text;

pub struct Mistake<R: 'static> {
    /// Part of the JSON output, so it never changes.
    pub id: &'static str,
    /// A few words that finish "The program".
    pub title: Text,
    /// Says what the program does and points at the rule. It gives no solution away.
    pub says: Text,
    /// The slightly different ways in which people make it.
    pub forms: &'static [fn(&mut R)],
}

/// A mistake with too many forms to list, such as any one wrong entry in a table.
pub struct Family<R> {
    pub id: &'static str,
    pub title: Text,
    pub says: Text,
    pub count: usize,
    /// Is told which of the forms to make.
    pub form: fn(&mut R, usize),
}

/// One form of one mistake.
#[derive(Clone, Copy)]
pub struct Slip {
    /// The families count on from the mistakes.
    mistake: usize,
    form: usize,
    pub id: &'static str,
    pub title: &'static Text,
    pub says: &'static Text,
}

impl PartialEq for Slip {
    fn eq(&self, other: &Self) -> bool {
        (self.mistake, self.form) == (other.mistake, other.form)
    }
}

impl Eq for Slip {}

impl Hash for Slip {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.mistake, self.form).hash(state);
    }
}

pub fn slips<R: Story>() -> Vec<Slip> {
    let listed = R::MISTAKES.iter().map(|Mistake { id, title, says, forms }| (*id, title, says, forms.len()));
    let families = R::FAMILIES.iter().map(|Family { id, title, says, count, .. }| (*id, title, says, *count));
    let forms =
        |(mistake, (id, title, says, count))| (0..count).map(move |form| Slip { mistake, form, id, title, says });
    listed.chain(families).enumerate().flat_map(forms).collect()
}

/// Where two slips patch the same clause, the later wins.
pub fn patched<R: Story>(slips: &[Slip]) -> R {
    let mut rules = R::RIGHT;
    for slip in slips {
        match R::MISTAKES.get(slip.mistake) {
            Some(mistake) => mistake.forms[slip.form](&mut rules),
            None => (R::FAMILIES[slip.mistake - R::MISTAKES.len()].form)(&mut rules, slip.form),
        }
    }
    rules
}
