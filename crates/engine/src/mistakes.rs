//! Known mistakes. Each puts a wrong version in the place of one rule, so any two can be made together.

use std::hash::{Hash, Hasher};

use super::{Pitfall, Story};
use base::text::Text;

pub struct Mistake<R: 'static> {
    /// Part of the JSON output, so it never changes.
    pub id: &'static str,
    pub pitfall: Pitfall,
    /// A few words that finish "The program".
    pub title: Text,
    /// Says what the program does and points at the rule. It gives no solution away.
    pub says: Text,
    /// The numbers of the statement's rules that it breaks. A report quotes them.
    pub rules: &'static [u8],
    /// The slightly different ways in which people make it.
    pub forms: &'static [fn(&mut R)],
}

/// A mistake with too many forms to list, such as any one wrong entry in a table.
pub struct Family<R> {
    pub id: &'static str,
    pub pitfall: Pitfall,
    pub title: Text,
    pub says: Text,
    pub rules: &'static [u8],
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
    pub pitfall: Pitfall,
    pub title: &'static Text,
    pub says: &'static Text,
    pub rules: &'static [u8],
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
    let mut slips = Vec::new();
    for (mistake, Mistake { id, pitfall, title, says, rules, forms }) in R::MISTAKES.iter().enumerate() {
        slips.extend((0..forms.len()).map(|form| Slip { mistake, form, id, pitfall: *pitfall, title, says, rules }));
    }
    for (mistake, Family { id, pitfall, title, says, rules, count, .. }) in (R::MISTAKES.len()..).zip(R::FAMILIES) {
        slips.extend((0..*count).map(|form| Slip { mistake, form, id, pitfall: *pitfall, title, says, rules }));
    }
    slips
}

/// Where two slips replace the same function, the later wins.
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
