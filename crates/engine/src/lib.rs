//! Makes a whole problem out of its input's form, its rules and its story.
//!
//! ```text
//! a problem writes                      the engine makes            all else uses
//!
//! Format (read)        --------------\
//! Rules + Simulation, or + Search  ---+-->  Declared, Playing  -->  Problem, Case, Run, View
//! Story (words, scenes, mistakes)  --/
//! ```

mod batch;
mod declared;
mod draft;
mod exam;
mod facts;
mod further;
mod generate;
pub mod input;
mod mistakes;
mod model;
mod notation;
mod oversized;
mod paragraphs;
mod parts;
mod pitfall;
mod plain;
mod playing;
mod reading;
mod rules;
mod search;
mod simulation;
mod statement;
mod stills;
mod story;
mod study;

pub use batch::{Batch, CaseFormat};
pub use declared::{Declared, Format};
pub use draft::Draft;
pub use exam::Exam;
pub use facts::{Facts, Help, Shape, Sizes, Tests};
pub use further::FurtherInputs;
pub use generate::{Test, generate, generate_any, sample, stress_test, suite};
pub use mistakes::{Family, Mistake, Slip, slips};
pub use model::{Candidate, Case, Complexity, Outcome, Playable, Problem, Run, View, Visitor, Witness};
pub use oversized::Oversized;
pub use paragraphs::{paragraphs, rule};
pub use parts::{Content, Label, Part, PartState};
pub use pitfall::Pitfall;
pub use plain::{Placed, Plain, Rows, listed};
pub use playing::Playing;
pub use reading::{follow, open, parse, parse_as, parse_either, solve, validate};
pub use rules::{Feed, Halt, Log, Ran, Rules};
pub use search::{Goal, Search};
pub use simulation::{Simulation, Solver};
pub use statement::{Block, examples, statement};
pub use stills::Stills;
pub use story::{Moment, Phase, Story};
pub use study::{League, Level, Topic};
