//! What every host needs to build, run and copy a learner's program. It starts no process: a computer does that with
//! its compilers, and a browser with its workers.

pub mod c_family;
pub mod copies;
pub mod endings;
pub mod input_files;
pub mod python;
pub mod serving;
pub mod syntax;
pub mod warm;
