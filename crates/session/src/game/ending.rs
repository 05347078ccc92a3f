use halma_core::{Game, Holes, Outcome, Player, Players, Reason, Shut};

/// How the people at the board feel about a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// A person has won by play.
    Triumph,
    /// The computer has.
    Defeat,
    Even,
}

/// A result, with the facts that explain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    /// If the game went on for places after a finish: what ended it.
    pub after_finish: Option<Reason>,
    /// In a game for places: the best that a person has taken.
    pub best_place: Option<usize>,
    pub mood: Mood,
    /// The loser to speak of: a person if any lost, and the nearest to finishing.
    pub runner_up: Player,
    /// How many steps they still had to go.
    pub steps_short: usize,
    /// After a block: who was held up, and the pieces that shut them out.
    pub held_up: Players,
    pub blocking: Holes,
}

impl Ending {
    pub(crate) fn of(game: &Game, humans: Players) -> Option<Ending> {
        let state = game.state();
        let outcome = state.outcome()?;
        let players = state.rules().sides().players();
        let losers = players
            .iter()
            .filter(|&player| !outcome.players.contains(player));
        let runner_up =
            losers.min_by_key(|&loser| (!humans.contains(loser), state.steps_left(loser)));
        let runner_up = runner_up.unwrap_or(Player::FIRST);
        let best_place = humans
            .iter()
            .filter_map(|human| state.place_of(human))
            .min();
        let last_place = state.places().map(|places| places.len());
        let mood = match (
            humans.iter().any(|human| outcome.players.contains(human)),
            outcome.is_draw(),
        ) {
            (true, false) if outcome.reason != Reason::Resignation => Mood::Triumph,
            (false, _) if !humans.is_empty() && best_place == last_place => Mood::Defeat,
            _ => Mood::Even,
        };
        let held_up = state.held_up();
        let blocking = held_up
            .iter()
            .flat_map(|player| state.shut_holes(player))
            .map(|Shut { by, .. }| by)
            .collect();
        let after_finish = state
            .ending()
            .filter(|_| last_place.is_some() && !state.finishers().is_empty());
        Some(Ending {
            outcome,
            after_finish: after_finish.map(|ending| ending.reason),
            best_place,
            mood,
            runner_up,
            steps_short: state.steps_left(runner_up).into(),
            held_up,
            blocking,
        })
    }
}
