//! This computer, as the other crates need it: its compilers, processes, threads, files, SQLite and HTTP.

pub mod cache;
mod compile;
mod computer;
mod environment;
mod fairness;
pub mod files;
pub mod folder;
pub mod health;
pub mod history;
pub mod interrupt;
pub mod languages;
mod pace;
pub mod process;
mod program;
pub mod server;
mod warm;
mod workshop;

pub use computer::Computer;
#[cfg(fuzzing)]
pub use languages::any_source::check_inspection;
