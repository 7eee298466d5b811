//! dragon-curves: curves double by turning a copy of themselves, and the squares whose corners they touch are counted.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Dragons;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Dragons>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "dragon-curves",
    number: 15685,
    title: Text::new("Dragon curves", "드래곤 커브"),
    known_as: &[],
    level: League::Gold.rank(3),
    topics: &[Topic::Walking, Topic::Rotation],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["1\n5 4 1 3\n", "3\n99 100 0 1\n98 99 0 0\n98 100 1 2\n"],
    help: help!("dragon_curves"),
    tests: shapes::TESTS,
};
