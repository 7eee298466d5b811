//! array-sorting: the rows or the columns of an array are replaced by their tallies, until a cell holds a value.

mod fast;
mod input;
mod mistakes;
mod rules;
mod shapes;
mod state;
mod story;

use crate::kit::*;
use rules::ArraySorting;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<ArraySorting>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "array-sorting",
    number: 17140,
    title: Text::new("Sorting an array by counts", "이차원 배열과 연산"),
    known_as: &[],
    level: League::Gold.rank(4),
    topics: &[Topic::Ordering],
    sibling: None,
    milliseconds: 500,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["2 4 2\n4 4 4\n7 5 7\n6 9 8\n", "4 1 2\n4 4 4\n7 5 7\n5 9 8\n"],
    help: help!("array_sorting"),
    tests: shapes::TESTS,
};
