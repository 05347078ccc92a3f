#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod analysis;
mod choices;
mod context;
mod draw;
mod eval;
mod geometry;
mod history;
#[cfg(feature = "unstable-lab")]
#[doc(hidden)]
pub mod lab;
mod level;
mod net;
mod outlook;
mod plan;
mod position;
mod race;
mod review;
mod search;
mod searcher;
mod siege;
mod sorting;
mod style;
mod thought;
mod tree;
mod weights;

pub use analysis::Analysis;
pub use draw::{accepts_draw, accepts_draw_with};
pub use level::{Level, NotALevel};
pub use review::{Review, Verdict};
pub use thought::Thought;
pub use weights::Weights;
