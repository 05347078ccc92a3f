//! Saved games: their format, where they lie, and which of them is on the board.

mod keeper;
mod page;
mod save;
mod shelf;
mod tally;

pub(crate) use keeper::{Keeper, NewGame};
pub use page::Page;
pub use save::{Label, Origin, Save, Unreadable, file_name};
pub use shelf::{Entry, Shelf, Storage};
pub use tally::{Tally, tally};
