//! What problems share. `use crate::kit::*` brings in all that a usual problem needs.

mod bits;
pub mod board;
pub mod commands;
pub mod crashes;
pub mod die;
mod flood;
pub mod lanes;
mod nearest;
pub mod pictures;
pub mod prose;
mod quota;
pub mod slips;
pub mod spiral;

pub use base::error::Result;
pub use base::plane::{Area, Grid, Pos, Way4, Way8};
pub use base::random::Random;
pub use base::scene::{Cell, Cube, Key, Layout, Paint, Panel, Piece, Role, Scene, Stroke, Tiles, Variable};
pub use base::text::Text;
pub use base::text::text;
pub use bits::members;
pub use engine::input::{Field, Form};
pub use engine::{
    Declared, Draft, Facts, Family, Feed, Format, Goal, Halt, Help, Label, League, Log, Mistake, Moment, Part, Phase,
    Pitfall, Placed, Plain, Problem, Ran, Rows, Rules, Search, Shape, Simulation, Solver, Stills, Story, Tests, Topic,
    listed,
};
pub use flood::{flood, groups};
pub use nearest::{Found, find_nearest, find_nearest_by, shortest_route};
pub use prose::{cells_counted, counted, rows_of, spaced, the_first_few};
pub use quota::Quota;

/// The statement in the files `statement.en.txt` and `statement.ko.txt` beside the caller.
macro_rules! statement {
    () => {
        Text::new(include_str!("statement.en.txt"), include_str!("statement.ko.txt"))
    };
}
pub(crate) use statement;

/// The files `NAME.hints` and `NAME.py` beside the caller.
macro_rules! help {
    ($name:literal) => {
        Help { hints: include_str!(concat!($name, ".hints")), solution: include_str!(concat!($name, ".py")) }
    };
}
pub(crate) use help;
