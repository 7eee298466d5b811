//! A whole judgement, and what is told of it: as findings for a person, as JSON, and as a page.

mod causes;
mod comparison;
pub mod excerpt;
mod film;
mod findings;
mod formats;
pub mod json;
mod judgement;
mod own_run;
mod request;
mod running;

pub use film::film;
pub use findings::{Finding, findings, headline};
pub use formats::warning_of_sys;
pub use judgement::{Conclusion, FailedOn, Judgement, judge};
pub use request::Request;
pub use running::{ShownRun, Tried, film_of_a_run, run, run_as_in_the_room};
