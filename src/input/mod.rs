//! Turns bytes as people bring them into numbers, or into an error that names the line.

mod decode;
pub mod layout;
mod limit;
mod recorder;
mod scanner;
mod values;

pub use limit::{Limit, Tier};
pub use recorder::Recorder;
pub use scanner::{Gap, Scanner, Taken};
pub use values::Place;
