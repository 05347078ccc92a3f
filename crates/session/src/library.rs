//! Saved games: their format, and where they lie in storage.

mod backup;
mod file;
pub(crate) mod kinship;
mod page;
mod save;
mod saves;
mod tally;

pub(crate) use backup::is_backup;
pub(crate) use file::take_seats;
pub use file::{file_name, file_text};
pub use page::Page;
pub(crate) use save::record_part;
pub use save::{Label, Origin, Save, Unreadable};
pub use saves::{Entry, Saves, Storage, Stored};
pub use tally::{Tally, tally};
