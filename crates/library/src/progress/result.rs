use std::cmp::Ordering;

use halma_core::{Game, Pieces, Player, State};
use halma_engine::Level;
use serde::{Deserialize, Serialize};

use crate::{Millis, digest::Digest, players::Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Score {
    Loss,
    Draw,
    Win,
}

impl Score {
    fn of(ordering: Ordering) -> Score {
        match ordering {
            Ordering::Less => Score::Loss,
            Ordering::Equal => Score::Draw,
            Ordering::Greater => Score::Win,
        }
    }
}

/// How one person's game against the computer ended. They sort by date.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameResult {
    pub(super) at: Millis,
    /// The id of its save.
    pub(super) game: String,
    pub(super) turns: Digest,
    /// The strongest rival's level, in tenths.
    rival: u8,
    pub(super) score: Score,
    /// How the person did among the rivals, if the game counts towards their level.
    pub(super) rated: Option<Score>,
}

/// A win or a loss. Among three or more, one who has not won is compared with each rival by the way that is left.
fn standing(state: &State, person: Player) -> Option<Ordering> {
    let (outcome, players) = (state.outcome()?, state.rules().sides().players());
    let rank = |player| {
        (
            !outcome.players.contains(player),
            state.place_of(player),
            state.steps_left(player),
        )
    };
    let rivals = players
        .without(person)
        .iter()
        .filter(|&rival| !outcome.players.contains(rival) || !outcome.players.contains(person));
    Some(
        rivals
            .map(|rival| rank(rival).cmp(&rank(person)) as i32)
            .sum::<i32>()
            .cmp(&0),
    )
}

impl GameResult {
    /// `None` unless the game is over, one person played it against computers, and it began with the pieces at home.
    /// A head start is made to be won, and so does not count towards the level.
    pub fn of(id: &str, game: &Game, seats: Seats, at: Millis) -> Option<GameResult> {
        let (players, outcome) = (game.rules().sides().players(), game.state().outcome()?);
        let (person, rival) = seats.sole_human(players).zip(seats.strongest(players))?;
        let (_, pieces) = Pieces::of_start(game.start())?;
        let score = match (outcome.players.contains(person), outcome.is_draw()) {
            (true, false) => Score::Win,
            (true, true) => Score::Draw,
            (false, _) => Score::Loss,
        };
        let rated = standing(game.state(), person)
            .filter(|_| pieces == Pieces::FULL)
            .map(Score::of);
        Some(GameResult {
            at,
            game: id.into(),
            turns: Digest::of_game(game),
            rival: rival.tenths(),
            score,
            rated,
        })
    }

    /// The same, counted in the tallies alone.
    #[must_use]
    pub fn unrated(self) -> GameResult {
        GameResult {
            rated: None,
            ..self
        }
    }

    pub(super) fn rival(&self) -> Level {
        Level::from_tenths(self.rival).unwrap_or(Level::MAX)
    }
}
