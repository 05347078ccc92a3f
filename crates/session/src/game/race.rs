//! Who is ahead.

use halma_core::{Game, Player};

/// How far one player has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Racer {
    pub player: Player,
    /// Thousandths of the way from their start.
    pub done: usize,
    pub steps_left: usize,
    pub pieces_in: usize,
    pub pieces: usize,
}

pub fn race(game: &Game) -> Vec<Racer> {
    let state = game.state();
    let racer = |player| {
        let steps_left = usize::from(state.steps_left(player));
        let whole_way = usize::from(game.start().steps_left(player)).max(1);
        let pieces = state.pieces(player).len();
        let pieces_in = pieces - state.outside(player).len();
        Racer { player, done: 1000 * whole_way.saturating_sub(steps_left) / whole_way, steps_left, pieces_in, pieces }
    };
    state.rules().sides().players().iter().map(racer).collect()
}

/// The one player who is nearer to finishing than all others, and by how many steps.
pub fn leader(race: &[Racer]) -> Option<(Player, usize)> {
    let first = race.iter().min_by_key(|racer| racer.steps_left)?;
    let second = race.iter().filter(|racer| racer.player != first.player).map(|racer| racer.steps_left).min()?;
    (second > first.steps_left).then_some((first.player, second - first.steps_left))
}
