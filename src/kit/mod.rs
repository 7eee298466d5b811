//! What problems share. `use crate::kit::*` brings in all that a usual problem needs.

mod bits;
pub mod board;
pub mod commands;
pub mod die;
mod flood;
pub mod lanes;
mod nearest;
pub mod pictures;
pub mod prose;
pub mod slips;
pub mod spiral;

pub use serde_json::{Value, json};

pub use crate::engine::{
    Declared, Draft, Facts, Family, Feed, Format, Goal, Halt, League, Log, Mistake, Moment, Phase, Problem, Ran, Rules,
    Search, Shape, Simulation, Solver, Story, Tests, Topic,
};
pub use crate::error::Result;
pub use crate::input::{Field, Form};
pub use crate::plane::{Area, Grid, Pos, Way4, Way8};
pub use crate::random::Random;
pub use crate::scene::{Cell, Cube, Key, Layout, Paint, Panel, Piece, Role, Scene, Stroke, Tiles, Variable};
pub use crate::text::Text;
pub(crate) use crate::text::text;
pub use bits::members;
pub use flood::flood;
pub use nearest::{Found, find_nearest};
pub use prose::{counted, spaced, the_first_few};

/// The statement in the files `statement.en.txt` and `statement.ko.txt` beside the caller.
macro_rules! statement {
    () => {
        $crate::text::Text::new(include_str!("statement.en.txt"), include_str!("statement.ko.txt"))
    };
}
pub(crate) use statement;
