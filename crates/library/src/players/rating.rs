//! The player's own level, which the seat `auto` plays at.

use std::{cmp::Ordering, fmt};

use halma_engine::Level;

use super::rival::level;

/// A step in tenths, by how often the level has turned from rising to falling or back. Long steps find a newcomer's level
/// in a few games, and short ones then stay near it.
const STEPS: [u8; 4] = [5, 3, 2, 1];
/// So many moves in one direction mean that the level is still far off, and the step is doubled.
const STREAK: usize = 3;
const MOST_GAMES: usize = 100;

/// The level after each game that moved it, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rating(Vec<Level>);

impl Rating {
    /// A newcomer's.
    pub const FIRST: Level = level(2);

    pub fn level(&self) -> Level {
        self.0.last().copied().unwrap_or(Rating::FIRST)
    }

    /// Empty until a game has counted.
    pub fn history(&self) -> &[Level] {
        &self.0
    }

    /// Takes how the player did against a `rival`. Beating a weaker one, or losing to a stronger, tells nothing new.
    pub fn count(&mut self, result: Ordering, rival: Level) {
        if result.is_eq() || rival.cmp(&self.level()) == result.reverse() {
            return;
        }
        let (mut before, mut was_rising) = (Rating::FIRST, None);
        let (mut turns, mut streak) = (0, 0);
        let mut go = |is_rising: bool| {
            let has_turned = was_rising == Some(!is_rising);
            turns += usize::from(has_turned);
            streak = if has_turned { 1 } else { streak + 1 };
            was_rising = Some(is_rising);
        };
        for &after in &self.0 {
            go(after > before || after == Level::MAX);
            before = after;
        }
        go(result.is_gt());
        let step = STEPS[turns.min(STEPS.len() - 1)];
        let step = if streak > STREAK {
            (2 * step).min(STEPS[0])
        } else {
            step
        };
        let tenths = if result.is_gt() {
            before.tenths() + step
        } else {
            before.tenths().saturating_sub(step)
        };
        if self.0.len() >= MOST_GAMES {
            self.0.remove(0);
        }
        self.0
            .push(Level::from_tenths(tenths).unwrap_or(Level::MAX));
    }

    pub(crate) fn from_history(history: Vec<Level>) -> Rating {
        Rating(history)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self
                .0
                .iter()
                .map(Level::to_string)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}
