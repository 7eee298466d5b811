//! turrets: the weakest turret fires at the strongest, by laser if it finds a route and by shell if not.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::Turrets;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Turrets>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "turrets",
    number: 2023111,
    title: Text::new("Turrets under fire", "포탑 부수기"),
    known_as: &["destroy-the-turret"],
    level: League::Gold.rank(1),
    topics: &[Topic::Bfs, Topic::Ordering],
    sibling: None,
    milliseconds: 1000,
    megabytes: 256,
    statement: &[statement!()],
    examples: [
        "4 4 2\n0 30 12 0\n0 0 0 0\n0 0 0 0\n25 9 0 3\n",
        "4 5 3\n7 0 0 0 40\n0 0 0 6 0\n0 7 0 0 0\n0 0 0 0 0\n",
    ],
    help: help!("turrets"),
    tests: shapes::TESTS,
};
