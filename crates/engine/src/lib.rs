#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod choices;
mod field;
mod fight;
mod geometry;
mod judge;
#[cfg(feature = "unstable-lab")]
#[doc(hidden)]
pub mod lab;
mod level;
mod net;
mod plan;
mod position;
mod race;
mod review;
mod sampling;
mod search;
mod sorting;
mod thought;

pub use judge::accepts_draw;
pub use level::Level;
pub use review::{Review, Verdict};
pub use thought::Thought;
