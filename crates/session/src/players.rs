//! Who plays for whom: people at this screen, friends by link, and the computer at its levels.

mod by_link;
mod lineup;
mod rating;
mod rival;
mod seat;
mod series;

pub use by_link::ByLink;
pub(crate) use by_link::{ID_TAG, id_of};
pub use lineup::Lineup;
pub use rating::Rating;
pub use rival::Rival;
pub(crate) use rival::level;
pub use seat::{Cast, Seat, Seats, Who};
pub use series::Series;
