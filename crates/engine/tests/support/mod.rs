#![allow(dead_code, reason = "each test file uses some of these")]

use halma_core::{Game, Player, Record, State, Turn};
use halma_engine::{Level, Thought};

pub fn level(number: usize, state: &State, seed: u32) -> Turn {
    tenths(10 * number as u8, state, seed)
}

pub fn tenths(tenths: u8, state: &State, seed: u32) -> Turn {
    let mut thought = Thought::new(state, Level::from_tenths(tenths).unwrap(), seed);
    while !thought.think() {}
    thought.best()
}

/// Plays to the end; an illegal move fails the test.
pub fn play(mut state: State, mut choose: impl FnMut(&State, Player) -> Turn) -> State {
    while let Some(player) = state.to_move() {
        assert!(state.round() < 400, "no end in sight: {state:?}");
        state.play(choose(&state, player)).unwrap();
    }
    state
}

pub fn game(record: &str) -> Game {
    record.parse::<Record>().unwrap().game().clone()
}

pub fn wins(end: &State, player: Player) -> bool {
    end.outcome()
        .is_some_and(|outcome| !outcome.is_draw() && outcome.players.contains(player))
}

/// Full strength, for so many slices.
pub fn full(slices: usize, state: &State) -> Turn {
    let mut thought = Thought::unlimited(state);
    (0..slices).any(|_| thought.think());
    thought.best()
}
