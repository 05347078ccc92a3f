//! The two lines above the board.

use halma_core::{Outcome, Player};
use halma_protocol::Grade;

use super::Table;
use crate::{
    game::{Pause, Session, leader, race},
    learning::{Activity, Lesson},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Player),
    Thinking(Player),
    /// In a game by link: the move is made, and its link is not sent yet; or it is, and this player is to answer.
    Unsent,
    Awaiting(Player),
    Paused,
    Over(Outcome),
    Lesson(Lesson),
    DailyPuzzle,
    /// By its number, from 1.
    Puzzle(usize),
    Solitaire,
    Replay,
    Review,
    Explore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Round(u32),
    /// This player is so many steps ahead.
    Lead(Player, usize),
    /// Those who have not finished are playing for this place.
    ForPlace(usize),
    /// Mandatory advance is in force.
    ForwardOnly,
    /// The board shows the position after so many turns, of so many.
    Turn(usize, usize),
    LessonOf(usize, usize),
    /// A lesson that is not one of the course.
    HouseRule,
    Grade(Grade),
    Moves(usize),
}

impl Status {
    /// Of a game that nobody is playing now.
    pub fn of(game: &Session) -> Status {
        match (game.state().outcome(), game.awaited_friend()) {
            (Some(outcome), _) => Status::Over(outcome),
            (None, Some(_)) if game.needs_sending() => Status::Unsent,
            (None, Some(friend)) => Status::Awaiting(friend),
            (None, None) => Status::ToMove(game.state().to_move().unwrap_or(Player::FIRST)),
        }
    }
}

impl Table {
    pub fn status(&self) -> Status {
        let game = &self.game;
        match (self.activity(), Status::of(self.session())) {
            (Some(Activity::Lesson(lesson)), _) => Status::Lesson(lesson),
            (Some(Activity::Puzzle(place)), _) if place != self.daily_puzzle() => Status::Puzzle(place + 1),
            (Some(Activity::Puzzle(_) | Activity::DailyPuzzle), _) => Status::DailyPuzzle,
            (Some(Activity::Solitaire | Activity::SolitaireSolution), _) => Status::Solitaire,
            (None, Status::ToMove(_)) if game.is_computers_turn() && game.clock().pause() == Some(Pause::Asked) => {
                Status::Paused
            }
            (None, Status::ToMove(player))
                if !game.humans().contains(player) && game.computer_failure().is_none() && !game.is_closed() =>
            {
                Status::Thinking(player)
            }
            (Some(Activity::Replay), Status::Over(outcome)) if !self.session().is_looking_back() => {
                Status::Over(outcome)
            }
            (Some(Activity::Replay), _) => Status::Replay,
            (Some(Activity::Review), _) => Status::Review,
            (Some(Activity::Explore), _) => Status::Explore,
            (None, status) => status,
        }
    }

    /// None once the game is over: the status then has the reason under it.
    pub fn caption(&self) -> Option<Caption> {
        let session = self.session();
        let shown = session.shown().turns().len();
        let taken = session.state().places().map_or(0, |places| places.len());
        match self.activity() {
            Some(Activity::Lesson(Lesson::LongJump)) => Some(Caption::HouseRule),
            Some(Activity::Lesson(lesson)) => Some(Caption::LessonOf(lesson.number(), Lesson::COURSE)),
            Some(Activity::Puzzle(_) | Activity::DailyPuzzle) => {
                self.puzzle().map(|puzzle| Caption::Grade(puzzle.grade))
            }
            Some(Activity::Solitaire | Activity::SolitaireSolution) => Some(Caption::Moves(shown)),
            Some(Activity::Replay) => Some(Caption::Turn(shown, session.game().turns().len())),
            Some(Activity::Review | Activity::Explore) => Some(Caption::Round(session.shown().state().round())),
            None if session.is_looking_back() => Some(Caption::Turn(shown, session.game().turns().len())),
            None if session.is_over() => None,
            None if taken > 0 && !session.state().is_last_round() => Some(Caption::ForPlace(taken + 1)),
            None if session.state().advance_in_force() => Some(Caption::ForwardOnly),
            None => Some(match leader(&race(session.game())) {
                Some((player, steps)) => Caption::Lead(player, steps),
                None => Caption::Round(session.state().round()),
            }),
        }
    }
}
