//! The practice app, with no transport in it. A host gives a [`Service`] somewhere to keep things and the user's
//! files, and carries its answers to the page in `web/`.

mod archive;
pub mod assets;
mod drafts;
mod exams;
mod help;
mod history;
mod keeping;
mod problems;
mod review;
mod routes;
mod service;
mod sitting;
mod store;
mod submissions;
pub mod templates;

pub use archive::{Added, Archive, ArchivedDraft, MOST_ARCHIVE_BYTES};
pub use drafts::{Draft, DraftKind, Latest, Version};
pub use help::{HINT_TITLES, Opening, hints, solution};
pub use history::{Cause, Counterexamples, Entry, Origin, Standing, Submission};
pub use keeping::{Kept, judge};
pub use review::{Review, review};
pub use routes::{Asking, BUSY};
use service::Code;
pub use service::Service;
pub use sitting::Sitting;
pub use store::{Folder, Store};
