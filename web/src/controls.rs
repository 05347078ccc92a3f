//! The small components that the panel and the sheets are made of.

mod button;
mod face;
mod fields;
mod icon;
mod language_failure;
mod later;
mod marbles;
mod shield;

pub use button::{Button, Kind};
pub use face::Face;
pub use fields::{Checkbox, Choice, Select, WordSelect};
pub use icon::{Glyph, Icon};
pub use language_failure::LanguageFailure;
pub use later::{Later, NotLoaded};
pub use marbles::Marbles;
pub use shield::Shield;
