//! One game on the board. Its parts each keep one thing, and know nothing of each other; [`Session`] joins them.

mod by_link;
mod clock;
mod computer;
mod draw;
mod ending;
mod hand;
mod history;
mod messages;
mod race;
mod series;
mod session;
mod standing;
pub(crate) mod taster;
mod typed;

pub use by_link::ByLink;
pub(crate) use by_link::{ID_TAG, id_of};
pub use clock::{Clock, Pause};
pub use computer::Failure;
pub(crate) use computer::Job;
pub use ending::{Ending, Mood};
pub(crate) use history::cut;
pub use race::{Racer, leader, race};
pub use series::Series;
pub(crate) use session::Purpose;
pub use session::{HOP, Session};
pub use standing::{Standing, Trail};
pub use typed::begins_a_move;
