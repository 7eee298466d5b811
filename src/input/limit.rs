//! A limit is declared once, and feeds the parser, the validator, the generators and the statement.

use crate::text::{Text, text};

/// Which upper bounds an input is held to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    Official,
    Extended,
}

pub struct Limit {
    /// As the statement writes it, such as `N`.
    pub name: &'static str,
    pub meaning: Text,
    pub least: u64,
    pub official: u64,
    pub extended: u64,
}

impl Limit {
    pub fn most(&self, tier: Tier) -> u64 {
        match tier {
            Tier::Official => self.official,
            Tier::Extended => self.extended,
        }
    }

    pub fn describe(&self, tier: Tier) -> Text {
        let (name, least, most) = (self.name, self.least, self.most(tier));
        text!(
            "{name} ({meaning}) from {least} to {most}",
            "{least} 이상 {most} 이하의 {name}({meaning})",
            meaning = self.meaning
        )
    }
}
