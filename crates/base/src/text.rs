//! Messages for people. A [`Text`] cannot be made without both of its languages.

use std::borrow::Cow;
use std::fmt::Arguments;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

/// A language that messages come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    English,
    /// Korean.
    Korean,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Text {
    en: Cow<'static, str>,
    ko: Cow<'static, str>,
}

impl Text {
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en: Cow::Borrowed(en), ko: Cow::Borrowed(ko) }
    }

    /// There are thousands of messages, and a copy of this in each would slow the build.
    #[inline(never)]
    pub fn formatted(en: Arguments, ko: Arguments) -> Self {
        Self { en: en.to_string().into(), ko: ko.to_string().into() }
    }

    pub fn build(write: impl Fn(Lang) -> String) -> Self {
        Self { en: write(Lang::English).into(), ko: write(Lang::Korean).into() }
    }

    /// For numbers and names, which need no translation.
    pub fn neutral(value: impl ToString) -> Self {
        let text = value.to_string();
        Self { en: text.clone().into(), ko: text.into() }
    }

    pub fn join(parts: &[Text], separator: &str) -> Self {
        Self::build(|lang| parts.iter().map(|part| part.get(lang)).collect::<Vec<_>>().join(separator))
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::English => &self.en,
            Lang::Korean => &self.ko,
        }
    }
}

/// `format!` in English and Korean. Plain values are captured by name; a nested [`Text`] is passed as `name = text`.
#[macro_export]
macro_rules! format_in_both_languages {
    ($en:literal, $ko:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        $(let $name: &$crate::text::Text = &$value;)*
        $crate::text::Text::formatted(
            format_args!($en $(, $name = $name.get($crate::text::Lang::English))*),
            format_args!($ko $(, $name = $name.get($crate::text::Lang::Korean))*),
        )
    }};
}
pub use format_in_both_languages as text;

/// For a regular expression that is written in the code.
pub fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("the pattern is valid")
}

/// Escapes the characters that would steer a terminal, so that users' text stays text.
pub fn printable(raw: &str) -> String {
    let mut shown = String::with_capacity(raw.len());
    for c in raw.chars() {
        match c {
            '\n' | '\t' => shown.push(c),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => shown.extend(c.escape_unicode()),
            _ if c.is_control() => shown.extend(c.escape_debug()),
            _ => shown.push(c),
        }
    }
    shown
}

/// [`printable`], for a name that must keep to its line and its column.
pub fn one_line(raw: &str) -> String {
    printable(raw).replace('\n', "\\n").replace('\t', "\\t")
}

/// Whether `typed` is a part of the name, or the name with a few slips.
pub fn may_be_meant(typed: &str, name: &str) -> bool {
    !typed.is_empty() && name.contains(typed) || strsim::normalized_damerau_levenshtein(typed, name) >= 0.6
}

/// The candidate that is closest in spelling to `typed`.
pub fn nearest<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let likeness = |name: &str| strsim::jaro_winkler(typed, name) + strsim::normalized_damerau_levenshtein(typed, name);
    candidates.min_by(|a, b| likeness(b).total_cmp(&likeness(a)))
}
