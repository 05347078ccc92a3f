//! Rematches. The rules have player 1 begin every round, so the first move is passed round by moving the people: each
//! takes the seat before their last one, as chess players change colours.

use halma_core::{Game, Pieces, Player, Record};
use serde::{Deserialize, Serialize};

use super::seat::Seats;

/// The games that these people have played before this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    games: usize,
    /// By the seat that each had in the first game.
    wins: [usize; 6],
}

impl Series {
    pub fn is_rematch(self) -> bool {
        self.games > 0
    }

    /// The index of the seat that whoever now plays for `player` had in the first game.
    pub(super) fn first_seat(self, game: &Game, player: Player) -> usize {
        let count = game.rules().sides().count();
        (player.index() + self.games % count) % count
    }

    /// The wins of whoever plays for `player`, this game's included.
    pub fn score(self, game: &Game, player: Player) -> usize {
        let has_won = game
            .state()
            .outcome()
            .is_some_and(|outcome| outcome.winner() == Some(player));
        self.wins[self.first_seat(game, player)].saturating_add(has_won.into())
    }

    /// The next game: the same start and the same people, of whom the second now moves first.
    pub fn rematch(self, old: &Record, old_seats: Seats) -> (Record, Seats, Series) {
        let sides = old.game().rules().sides();
        let mut record = Record::new(next_start(old.game()));
        let mut seats = old_seats;
        let mut series = Series {
            games: self.games.saturating_add(1),
            ..self
        };
        for player in sides.players().iter() {
            record
                .set_name(player, old.name(sides.after(player)))
                .expect("the name was in a record");
            seats.0[player.index()] = old_seats.of(sides.after(player));
            series.wins[self.first_seat(old.game(), player)] = self.score(old.game(), player);
        }
        (record, seats, series)
    }

    /// Reads the line of a released save: the games, and then the six counts of wins.
    pub(crate) fn parse(text: &str) -> Option<Series> {
        let numbers: Vec<usize> = text
            .split(' ')
            .map(|number| number.parse().ok())
            .collect::<Option<_>>()?;
        let (&games, wins) = numbers.split_first()?;
        Some(Series {
            games,
            wins: wins.try_into().ok()?,
        })
    }
}

/// The same start; but whoever had fewer pieces has them again, in their next seat.
fn next_start(old: &Game) -> Game {
    let passed_round = Pieces::of_start(old.start()).and_then(|(rules, pieces)| {
        let pass = |next: Pieces, player| next.with(player, pieces.of(rules.sides().after(player)));
        rules
            .sides()
            .players()
            .iter()
            .try_fold(pieces, pass)?
            .game(rules)
            .ok()
    });
    passed_round.unwrap_or_else(|| old.restarted())
}
