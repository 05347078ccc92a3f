//! The messages by the board, and the marks on it that they speak of.

use halma_art::{Arrow, Mark, paint};
use halma_core::{Holes, Players};

use super::Table;
use crate::{
    learning::{Activity, Verdict, threat_of},
    message::Message,
    setup::minutes,
};

/// In minutes.
const LONG_GAME: usize = 25;

impl Table {
    /// Whether this is the first screen: the page's own offer of a game, which nobody has touched.
    pub fn is_welcoming(&self) -> bool {
        let is_offer = self.keeper.is_untouched() && !self.game.is_taster();
        is_offer && self.activity().is_none() && !self.learning.is_awaiting_puzzle()
    }

    /// The most pressing first.
    pub fn messages(&self) -> Vec<Message> {
        let session = self.session();
        let mut messages: Vec<Message> = session.notice().cloned().into_iter().collect();
        messages.extend(session.computer_failure().map(Message::ComputerFailed));
        // Once the game is over there is little left to save, and nothing may stand in front of its result.
        let matters = |alert: &&Message| **alert != Message::NotSaving || !session.is_over();
        messages.extend(self.outbox.alerts.iter().rev().filter(matters).cloned());
        if self.learning.is_awaiting_puzzle() {
            messages.push(Message::Loading);
        }
        if let Some(activity) = self.activity() {
            messages.extend(self.task_message(activity));
        } else if let Some(message) = session.outside_play() {
            messages.push(message);
        } else {
            // Until a link is sent, nothing else is to be done.
            if !session.needs_sending() {
                messages.extend(session.interruptions());
            }
            messages.extend(self.invitation());
            messages.extend(session.warnings());
            if let Some(advice) = session.taster_advice() {
                messages.push(advice);
            } else if !self.is_welcoming() {
                messages.extend(session.help());
            }
        }
        if messages.is_empty() && !self.is_studying() {
            messages.extend(self.long_game().or_else(|| session.small_talk()));
        }
        messages
    }

    /// Once, for a person who has just moved on the first screen's board, and may not know what they have begun.
    fn long_game(&self) -> Option<Message> {
        let game = self.session();
        let length = minutes(game.game().start().board());
        let is_newcomer = self.activity().is_none() && self.preferences.setup.is_none() && !game.series().is_rematch();
        let is_second_move = game.sole_human().is_some()
            && game.by_link().is_none()
            && game.hand().is_some()
            && game.state().round() == 2;
        (is_newcomer && is_second_move && length >= LONG_GAME).then_some(Message::LongGame(length))
    }

    fn invitation(&self) -> Option<Message> {
        if self.is_welcoming() {
            return Some(Message::Welcome);
        }
        self.game.next_by_link()
    }

    fn task_message(&self, activity: Activity) -> Option<Message> {
        let is_solved = self.session().verdict() == Some(Verdict::Solved);
        let best = self.preferences.solitaire;
        Some(match activity {
            Activity::Replay => match self.session().outside_play() {
                None | Some(Message::LookingBack | Message::TooLong) => Message::Replaying,
                Some(message) => message,
            },
            Activity::Review | Activity::Explore => return None,
            Activity::SolitaireSolution => Message::SolitaireSolution,
            _ if self.session().is_looking_back() => Message::LookingBack,
            Activity::Lesson(lesson) if is_solved => Message::LessonDone(lesson),
            Activity::Lesson(lesson) => Message::LessonTask(lesson),
            Activity::Puzzle(_) | Activity::DailyPuzzle if is_solved => self.praise(),
            Activity::Puzzle(_) | Activity::DailyPuzzle => {
                let puzzle = self.puzzle()?;
                Message::PuzzleTask { kind: puzzle.kind, goal: puzzle.goal.into(), threat: threat_of(puzzle) }
            }
            Activity::Solitaire if is_solved => {
                Message::SolitaireDone { moves: self.session().game().turns().len(), best: best? }
            }
            Activity::Solitaire => Message::SolitaireTask { best },
        })
    }

    /// The places of a game that was played for them, while the board shows its end. Where nobody has finished, the board
    /// has a block to show instead.
    pub fn podium(&self) -> Option<Vec<Players>> {
        let state = self.session().shown().state();
        state.places().filter(|places| state.outcome().is_some() && places.len() > 1 && !state.finishers().is_empty())
    }

    /// Every move since the player to move last moved.
    pub fn trails(&self) -> Vec<Mark> {
        let session = self.session();
        let paths = session.standing().trails.iter().filter_map(|trail| trail.path.clone());
        paths.map(|(colour, path)| Mark::Trail(paint(session.game().rules(), colour), path)).collect()
    }

    /// The trails, and whatever the messages point at.
    pub fn marks(&self) -> Vec<Mark> {
        let session = self.session();
        let arrow = |kind, mv| session.shown().state().path(mv).map(|path| Mark::Arrow(kind, path));
        let mut marks = self.trails();
        for message in self.messages() {
            match message {
                Message::Hint(mv) => marks.extend(arrow(Arrow::Good, mv)),
                Message::TasterChain(mv) => {
                    marks.push(Mark::Rings(Holes::from_iter([mv.from])));
                    marks.extend(arrow(Arrow::Good, mv));
                }
                Message::PuzzleTask { threat, .. } if session.game().turns().is_empty() => {
                    marks.extend(threat.and_then(|mv| arrow(Arrow::Bad, mv)));
                }
                Message::Unspoilt { reply, .. } => marks.extend(arrow(Arrow::Bad, reply)),
                _ => marks.extend(message.ringed().map(Mark::Rings)),
            }
        }
        marks.extend(session.task().and_then(|task| task.flag()).map(Mark::Flag));
        marks.extend(session.standing().shut.iter().copied().map(Mark::Shut));
        marks
    }
}
