//! The public items of `halma-engine` 0.1.0.

use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use halma_core::{Game, Player, State, Turn};
use halma_engine::{Level, Review, Thought, Verdict};

use crate::Auto;

const _: fn(&State, Player) -> bool = halma_engine::accepts_draw;

mod level {
    use super::*;

    implements!(Level: Auto + Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd);
    const _: [Level; 5] = Level::ALL;
    const _: fn(usize) -> Option<Level> = Level::from_number;
    const_fn!(Level::number, fn(this: Level) -> usize);
}

mod review {
    use super::*;

    implements!(Review: Unpin + UnwindSafe + RefUnwindSafe);
    const _: fn(&Game) -> Review = Review::new;
    const _: fn(&mut Review) -> bool = Review::think;
    const _: fn(&Review) -> u32 = Review::progress;
    const _: fn(&Review) -> &[Verdict] = Review::verdicts;
}

mod thought {
    use super::*;

    implements!(Thought: Unpin + UnwindSafe + RefUnwindSafe);
    const _: fn(&State, Level, u32) -> Thought = Thought::new;
    const _: fn(&State) -> Thought = Thought::unlimited;
    const _: fn(&mut Thought) -> bool = Thought::think;
    const _: fn(&Thought) -> Turn = Thought::best;
    const _: fn(&Thought) -> u32 = Thought::progress;
    const _: fn(&Thought) -> u64 = Thought::nodes;
}

mod verdict {
    use super::*;

    implements!(Verdict: Auto + Clone + Copy + Debug + PartialEq);
    field!(Verdict.played: Turn);
    field!(Verdict.best: Turn);
    field!(Verdict.loss: f64);
}
