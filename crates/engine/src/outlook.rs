//! Who is likely to finish first.

use halma_core::{Player, Turn};

use crate::{context::Context, eval::estimates, net::TURN, position::Position};

/// The lead that doubles a player's odds, in hundredths of the square root of the turns that are left. It is fitted to
/// games between equal players of level 1, and `tests/analysis.rs` checks it against them.
const SPREAD: i32 = 20;
const LEAST_SPREAD: i32 = TURN / 2;
/// The odds of whoever leads.
const EVEN: i32 = 1 << 16;

/// When each player is expected to finish, from the start of this round. One who has a place has no time.
#[derive(Clone, Copy)]
pub struct Outlook(pub [Option<i32>; 6]);

impl Outlook {
    /// As the network sees it after these turns from the start of `context`.
    pub fn after(context: &Context, line: &[Turn]) -> Outlook {
        let mut position = Position::new(context);
        for turn in line {
            match turn.as_move().and_then(|mv| position.action(context, mv)) {
                Some(action) => position.apply(context, action),
                None => position.turns[position.mover] += 1,
            }
            position.mover = position.next_mover(context);
        }
        let estimates = estimates(context, &position);
        Outlook(Player::ALL.map(|player| context.index_of(player).map(|index| estimates[index])))
    }

    /// By how much `player` finishes before the quickest rival.
    pub fn lead(&self, player: Player) -> Option<i32> {
        let rivals = Player::ALL.into_iter().filter(|&rival| rival != player);
        Some(rivals.filter_map(|rival| self.0[rival.index()]).min()? - self.0[player.index()]?)
    }

    /// The same outlook, with `player` finishing so much later.
    pub fn delayed(mut self, player: Player, delay: i32) -> Outlook {
        self.0[player.index()] = self.0[player.index()].map(|time| time + delay);
        self
    }

    /// The chance that `player` finishes before all the others, in thousandths.
    pub fn chance(&self, player: Player) -> i32 {
        let soonest = self.0.into_iter().flatten().min().unwrap_or(0);
        let spread = (SPREAD * (soonest.max(0) * TURN).isqrt() / 100).max(LEAST_SPREAD);
        let odds = |time: i32| {
            let (halvings, rest) = ((time - soonest) / spread, (time - soonest) % spread);
            (EVEN - EVEN * rest / (2 * spread)) >> halvings.min(30)
        };
        let all: i32 = self.0.into_iter().flatten().map(odds).sum();
        self.0[player.index()].map_or(0, |time| 1000 * odds(time) / all)
    }

    /// The same, to the nearest percent.
    pub fn percent(&self, player: Player) -> u8 {
        ((self.chance(player) + 5) / 10) as u8
    }
}

/// A time in tenths of a turn, to the nearest.
pub fn tenths(time: i32) -> i32 {
    (10 * time + TURN / 2) / TURN
}
