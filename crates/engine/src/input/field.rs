//! A value of the input is declared once, and feeds the parser, the generators, the shrinker and the statement.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use base::text::{Text, text};

#[derive(Clone, Copy)]
pub struct Field {
    /// As the statement writes it, such as `N`. No two fields of a problem share one.
    pub name: &'static str,
    /// The same, unless that is an English word.
    korean_name: &'static str,
    meaning: (&'static str, &'static str),
    pub least: i64,
    pub most: i64,
    /// What `most` is before other fields lower it.
    declared_most: i64,
    /// What the shrinker moves a value towards. No test has a size below it.
    pub plainest: i64,
    /// Whether it says how large the input is. `gen --size` can set it, and lists can follow it.
    pub is_size: bool,
    pub counts_steps: bool,
    /// The size whose items it numbers.
    pub index_of: Option<&'static str>,
    /// How the statement writes `most`, if that depends on other fields.
    formula: Option<&'static str>,
    /// If there are any, the input has one of these, and the value is its index.
    words: &'static [&'static str],
    /// Whether a row of them is written without spaces.
    pub is_letter: bool,
}

impl Field {
    pub const fn new(name: &'static str, range: RangeInclusive<i64>, en: &'static str, ko: &'static str) -> Self {
        Self {
            name,
            korean_name: name,
            meaning: (en, ko),
            least: *range.start(),
            most: *range.end(),
            declared_most: *range.end(),
            plainest: *range.start(),
            is_size: false,
            counts_steps: false,
            index_of: None,
            formula: None,
            words: &[],
            is_letter: false,
        }
    }

    pub const fn size(name: &'static str, range: RangeInclusive<i64>, en: &'static str, ko: &'static str) -> Self {
        Self { is_size: true, ..Self::new(name, range, en, ko) }
    }

    /// A size that is the number of steps, so that an input can be stopped early.
    pub const fn steps(name: &'static str, range: RangeInclusive<i64>, en: &'static str, ko: &'static str) -> Self {
        Self { counts_steps: true, ..Self::size(name, range, en, ko) }
    }

    /// Numbers one of the `size` rows, columns or items, from `first`. It follows them when the shrinker cuts some.
    pub const fn index(name: &'static str, first: i64, size: Self, en: &'static str, ko: &'static str) -> Self {
        Self { index_of: Some(size.name), ..Self::new(name, first..=first + size.most - 1, en, ko) }
    }

    pub const fn word(name: &'static str, words: &'static [&'static str], en: &'static str, ko: &'static str) -> Self {
        Self { words, ..Self::new(name, 0..=words.len() as i64 - 1, en, ko) }
    }

    pub const fn letter(
        name: &'static str,
        letters: &'static [&'static str],
        en: &'static str,
        ko: &'static str,
    ) -> Self {
        Self { is_letter: true, ..Self::word(name, letters, en, ko) }
    }

    /// For a field whose name is a word, and not a letter that the statement uses.
    pub const fn in_korean(self, korean_name: &'static str) -> Self {
        Self { korean_name, ..self }
    }

    pub const fn widened_to(self, most: i64) -> Self {
        Self { most, declared_most: most, ..self }
    }

    pub const fn plainest_at(self, plainest: i64) -> Self {
        Self { plainest, ..self }
    }

    /// A bound that depends on what was read before, and how the statement writes it.
    pub fn at_most(self, most: usize, formula: &'static str) -> Self {
        Self { most: self.most.min(most as i64), formula: Some(formula), ..self }
    }

    /// Without the bounds that one input gave it.
    pub fn as_declared(self) -> Self {
        Self { most: self.declared_most, ..self }
    }

    pub fn meaning(&self) -> Text {
        Text::new(self.meaning.0, self.meaning.1)
    }

    fn written_name(&self) -> Text {
        Text::new(self.name, self.korean_name)
    }

    pub fn parse(&self, token: &str) -> Option<i64> {
        if self.words.is_empty() {
            return token.parse().ok().filter(|value| (self.least..=self.most).contains(value));
        }
        self.words.iter().position(|word| *word == token).map(|index| index as i64)
    }

    pub fn spelt(&self, value: i64) -> Cow<'static, str> {
        self.words.get(value as usize).map_or_else(|| value.to_string().into(), |&word| word.into())
    }

    /// What an error says was expected.
    pub fn describe(&self) -> Text {
        let (name, least, most, words) = (self.written_name(), self.least, self.most, self.words.join(" "));
        let meaning = self.meaning();
        if !words.is_empty() {
            return text!(
                "{name} ({meaning}), one of {words}",
                "{words} 가운데 하나인 {name}({meaning})",
                name = name,
                meaning = meaning
            );
        }
        text!(
            "{name} ({meaning}) from {least} to {most}",
            "{least} 이상 {most} 이하의 {name}({meaning})",
            name = name,
            meaning = meaning
        )
    }

    /// Its line in the table of limits.
    pub fn limit(&self) -> Text {
        let name = self.written_name();
        if !self.words.is_empty() {
            return Text::build(|lang| format!("{}: {}", name.get(lang), self.words.join(" ")));
        }
        let most = match (self.formula, self.index_of) {
            (Some(formula), _) => format!("<= {formula}"),
            (None, Some(size)) => format!("{} {size}", if self.least == 0 { "<" } else { "<=" }),
            (None, None) => format!("<= {}", self.most),
        };
        Text::build(|lang| format!("{} <= {} {most}", self.least, name.get(lang)))
    }
}
