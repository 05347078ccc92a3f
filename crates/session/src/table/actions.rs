//! What can be done about each message, and doing it.

use halma_core::{Record, Turn};

use super::Table;
use crate::{
    command::{Action, Errand, QuickStart},
    intent::Intent,
    learning::{Activity, Lesson},
    message::Message,
    output::{Dialog, Output},
    seat::{Seat, Seats},
    study::Study,
};

fn begun(record: &Option<Box<Record>>) -> Option<Box<Record>> {
    record.clone().filter(|record| !record.game().turns().is_empty())
}

impl Table {
    /// The first is the one to press.
    pub fn actions(&self, message: &Message) -> Vec<Action> {
        let session = self.session();
        let is_unnamed = session.sole_human().is_some_and(|player| session.record().name(player).is_empty());
        let mut actions = match message {
            Message::TakenBack => vec![Action::Redo],
            Message::BadRecord(error) => begun(&error.sound_part).map(Action::OpenSoundPart).into_iter().collect(),
            Message::BadSave(save) => begun(&save.rescued).map(Action::OpenRescued).into_iter().collect(),
            Message::NotSaving => vec![Action::CopyLink],
            Message::PuzzlesNotLoaded => vec![Action::RetryPuzzles],
            Message::ComputerFailed(_) => vec![Action::RetryComputer],
            Message::Replaying => vec![Action::PlayOn, Action::Explore],
            Message::LookingBack if self.activity().is_some() => vec![Action::BackToLastMove],
            Message::LookingBack => vec![Action::BackToGame, Action::PlayOn],
            Message::DrawOffered { .. } => vec![Action::Accept, Action::Decline],
            Message::MustPass(_) => vec![Action::Pass],
            Message::Paused => vec![Action::Resume],
            Message::Welcome => QuickStart::ALL.map(Action::Quick).into(),
            Message::ClearRun => vec![Action::FinishForMe],
            Message::Finishing => vec![Action::StopFinishing],
            Message::SendNow | Message::SendOn(_) if is_unnamed && session.state().round() <= 2 => {
                vec![Action::SendLink, Action::GiveName]
            }
            Message::SendNow | Message::SendOn(_) => vec![Action::SendLink],
            Message::AwaitingReply => vec![Action::OpenReply, Action::SendAgain],
            Message::Result(_) if self.activity() == Some(Activity::Replay) => vec![Action::Review],
            Message::Result(_) if session.needs_sending() && self.has_places_left() => {
                vec![Action::SendLink, Action::PlayForPlaces]
            }
            Message::Result(_) if session.needs_sending() => vec![Action::SendLink, Action::Review],
            Message::Result(_) if self.game.is_taster() => vec![Action::WholeGame, Action::TasterAgain],
            Message::Result(_) if self.has_places_left() => {
                vec![Action::PlayForPlaces, Action::Rematch, Action::Review]
            }
            Message::Result(_) => match self.easier_rival() {
                // Any rematch with it would be easier.
                Some(auto @ Seat::Auto(_)) => vec![Action::Easier(auto), Action::Review],
                Some(rival) => vec![Action::Rematch, Action::Easier(rival), Action::Review],
                None => vec![Action::Rematch, Action::Review],
            },
            Message::LessonDone(lesson) if lesson.next().is_some() => vec![Action::NextLesson],
            Message::LessonDone(Lesson::LongJump) if self.game.game().rules().long_jumps && !self.game.is_over() => {
                vec![Action::BackFromLesson]
            }
            Message::LessonDone(Lesson::LongJump) => vec![Action::LongJumpGame],
            Message::LessonDone(_) => vec![Action::FirstGame, Action::LongJumpLesson],
            Message::LongGame(_) => vec![Action::FirstGame],
            Message::LongJumps => vec![Action::LongJumpLesson],
            Message::PuzzleSolved | Message::DailySolved(_) | Message::PuzzleCopied => vec![Action::NextPuzzle],
            Message::SolitaireTask { .. }
                if session.game().turns().is_empty() && !self.preferences.attempt.is_empty() =>
            {
                vec![Action::ResumeAttempt]
            }
            Message::SolitaireTask { .. } => vec![Action::WatchSolution],
            Message::SolitaireDone { .. } => vec![Action::StartOver, Action::WatchSolution],
            Message::SolitaireSolution => vec![Action::TryYourself],
            _ => Vec::new(),
        };
        if self.outbox.alerts.contains(message) {
            actions.push(Action::Dismiss(Box::new(message.clone())));
        }
        actions
    }

    pub(super) fn take(&mut self, action: Action) {
        match action {
            Action::Dismiss(message) => self.outbox.alerts.retain(|alert| *alert != *message),
            Action::OpenSoundPart(record) | Action::OpenRescued(record) => self.start_record(*record, Seats::HUMANS),
            Action::RetryComputer => self.play(Intent::RetryComputer),
            Action::RetryPuzzles => self.need_puzzles(),
            Action::Quick(way) => self.quick_start(way),
            Action::CopyLink | Action::SendLink | Action::SendAgain => self.share(),
            Action::GiveName => self.outbox.outputs.push(Output::Show(Dialog::Seating)),
            Action::OpenReply => self.outbox.outputs.push(Output::Show(Dialog::Import)),
            Action::Accept => self.play(Intent::AnswerDraw(true)),
            Action::Decline => self.play(Intent::AnswerDraw(false)),
            Action::Pass => self.play(Intent::Turn(Turn::Pass)),
            Action::Redo => self.play(Intent::Redo),
            Action::Resume => self.play(Intent::Resume),
            Action::FinishForMe => self.play(Intent::FinishForMe(true)),
            Action::StopFinishing => self.play(Intent::FinishForMe(false)),
            Action::BackToGame | Action::BackToLastMove => self.play(Intent::View(usize::MAX)),
            Action::PlayOn => self.ask_for(Errand::PlayOn),
            Action::PlayForPlaces => self.ask_for(Errand::PlayForPlaces),
            Action::Rematch => self.ask_for(Errand::Rematch(self.game.seats())),
            Action::Easier(rival) => {
                let seats = self.game.seats().0.map(|seat| if seat == Seat::Human { seat } else { rival });
                self.ask_for(Errand::Rematch(Seats(seats)));
            }
            Action::WholeGame => self.new_game(),
            Action::TasterAgain => self.start_taster(),
            Action::Review => self.ask_for(Errand::Study(Study::Review)),
            Action::Explore => self.ask_for(Errand::Study(Study::Explore)),
            Action::NextLesson => match self.activity() {
                Some(Activity::Lesson(lesson)) if lesson != Lesson::LongJump => match lesson.next() {
                    Some(next) => self.open_activity(Activity::Lesson(next)),
                    None => self.take(Action::FirstGame),
                },
                _ => self.leave(),
            },
            Action::FirstGame => self.quick_start(QuickStart::Computer),
            Action::LongJumpLesson => self.open_activity(Activity::Lesson(Lesson::LongJump)),
            Action::LongJumpGame => {
                let mut setup = self.options.setup.short(Seats::against(Seat::AUTO));
                setup.rules.long_jumps = true;
                self.start_named(setup);
            }
            Action::BackFromLesson => self.leave(),
            Action::NextPuzzle => self.next_puzzle(),
            Action::StartOver => self.start_over(),
            Action::WatchSolution => self.open_activity(Activity::SolitaireSolution),
            Action::TryYourself | Action::ResumeAttempt => self.open_activity(Activity::Solitaire),
        }
    }
}
