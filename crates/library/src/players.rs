//! Who plays for whom: people at this screen, friends by link, and the computer at its levels.

mod by_link;
mod lineup;
mod rating;
mod rival;
mod seat;
mod series;

pub use by_link::ByLink;
pub use lineup::Lineup;
pub use rating::Rating;
pub use rival::{Rival, level};
pub use seat::{Cast, Seat, Seats, Who};
pub use series::Series;
