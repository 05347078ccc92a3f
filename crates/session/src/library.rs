//! Saved games: their format, where they lie, and which of them is on the board.

mod backup;
mod file;
mod keeper;
mod kinship;
mod page;
mod save;
mod shelf;
mod tally;

pub(crate) use backup::is_backup;
pub(crate) use file::take_seats;
pub use file::{file_name, file_text};
pub(crate) use keeper::{Keeper, NewGame};
pub use page::Page;
pub use save::{Label, Origin, Save, Unreadable};
pub use shelf::{Entry, Shelf, Storage, Stored};
pub use tally::{Tally, tally};
