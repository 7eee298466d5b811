//! What many problems need: a board, headings, a die, and seeded randomness.

pub mod board;
pub mod die;
pub mod heading;
pub mod lanes;
pub mod pictures;
pub mod random;
pub mod shrink;
