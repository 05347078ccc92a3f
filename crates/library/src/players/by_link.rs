//! A game whose players are at different screens, and send each other links.

use halma_core::{Game, Player, Players, Record};

use super::seat::Seats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByLink {
    /// The people who play at this screen.
    pub here: Players,
    /// Whether that is only a guess, until somebody moves or says who they are.
    pub is_guess: bool,
    /// How many of the turns a link has held, whichever way it went. `None` before the first.
    pub known: Option<usize>,
}

impl ByLink {
    pub fn starting_with(here: Players) -> ByLink {
        ByLink {
            here,
            is_guess: false,
            known: None,
        }
    }

    /// For somebody who has opened a link to `record`, and goes by `own_name`. Unless the names tell who they are, the
    /// guess is the person who moves next.
    pub fn receiving(record: &Record, seats: Seats, own_name: &str) -> ByLink {
        let (game, sides) = (record.game(), record.game().rules().sides());
        let people = seats.humans(sides.players());
        let called = |name: &str| {
            people
                .iter()
                .filter(|&person| record.name(person) == name)
                .collect::<Players>()
        };
        let by_name = [own_name, ""]
            .map(called)
            .into_iter()
            .find(|players| !players.is_empty());
        let by_name = by_name.filter(|players| !own_name.is_empty() && players.len() == 1);

        let after_last = game.turns().last().map(|last| sides.after(last.player()));
        let next = game
            .state()
            .to_move()
            .or(after_last)
            .unwrap_or(Player::FIRST);
        let in_turn = std::iter::successors(Some(next), |&player| Some(sides.after(player)))
            .take(sides.count());
        let guess = in_turn
            .filter(|&player| people.contains(player))
            .take(1)
            .collect();
        ByLink {
            here: by_name.unwrap_or(guess),
            is_guess: by_name.is_none(),
            known: Some(game.turns().len()),
        }
    }

    /// Whether the others know all of `game`.
    pub fn is_shared(self, game: &Game) -> bool {
        self.known == Some(game.turns().len())
    }
}
