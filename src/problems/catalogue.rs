//! Known mistakes. Each is a small override of its family's `Rules`.

use crate::text::Text;

pub struct Mistake {
    /// Part of the JSON output, so it never changes.
    pub id: &'static str,
    /// Says what the program does and points at the rule. It gives no solution away.
    pub explanation: Text,
}

/// A mistake, and the slightly different forms in which people make it.
pub struct Entry<R: ?Sized + 'static> {
    pub mistake: Mistake,
    pub forms: &'static [&'static R],
}

/// One form of one mistake.
#[derive(Clone, Copy)]
pub struct Variant {
    pub mistake: &'static Mistake,
    form: usize,
}

impl<R: ?Sized> Entry<R> {
    pub const fn new(id: &'static str, forms: &'static [&'static R], explanation: Text) -> Self {
        Self { mistake: Mistake { id, explanation }, forms }
    }

    pub fn variants(&'static self) -> impl Iterator<Item = Variant> {
        (0..self.forms.len()).map(|form| Variant { mistake: &self.mistake, form })
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        (self.mistake.id, self.form) == (other.mistake.id, other.form)
    }
}

impl Variant {
    pub fn rules<R: ?Sized>(self, catalogue: impl IntoIterator<Item = &'static Entry<R>>) -> &'static R {
        let entry = catalogue.into_iter().find(|entry| entry.mistake.id == self.mistake.id);
        entry.expect("the variant comes from this catalogue").forms[self.form]
    }
}

/// Each row is a mistake's id, an input with `/` for a line break, and the last line that some form of it prints.
#[cfg(test)]
pub fn assert_wrong_answers(problem: &str, rows: &[(&str, &str, &str)]) {
    let problem = super::find(problem).unwrap();
    for &(id, input, wrong) in rows {
        let case = super::parse(problem, input.replace('/', "\n").as_bytes(), crate::input::Tier::Official).unwrap();
        let ends_wrongly = |rules| case.output(rules).lines().last().unwrap_or_default() == wrong;
        let mut forms = problem.mistakes().into_iter().filter(|variant| variant.mistake.id == id);
        assert!(!ends_wrongly(None) && forms.any(|form| ends_wrongly(Some(form))), "{id}");
    }
}
