//! The page without a DOM and without sentences. A [`Table`] is all that one element holds: it takes a [`Command`] and
//! the time, and answers with [`Output`]s for the page to perform. A [`Session`] is the one game on its board.

mod attribute;
mod command;
mod draft;
pub mod game;
mod intent;
pub mod learning;
pub mod library;
mod message;
mod options;
mod output;
pub mod preferences;
mod rival;
mod seat;
mod seating;
mod setup;
pub mod study;
mod table;
mod time;
mod word;

pub use attribute::{Attribute, BadAttribute, Values};
pub use command::{Action, Command, Errand, QuickStart};
pub use draft::Draft;
pub use game::Session;
pub use halma_engine::Level;
pub use intent::Intent;
pub use message::{Message, Refusal, Tone};
pub use options::{Loading, Options, Start};
pub use output::{Cue, Dialog, Event, Output, Question, Speech};
pub use rival::Rival;
pub use seat::{Cast, Seat, Seats, Who};
pub use seating::{Place, Seating};
pub use setup::{Setup, minutes};
pub use table::{Abilities, Caption, Status, Table};
pub use time::{Millis, Now};
pub use word::Word;
