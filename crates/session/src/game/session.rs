//! The session's state and what can be read of it. Its children change it, each for one kind of intent.

mod asking;
mod playing;
mod rewinding;
mod seating;
mod studying;
mod timing;

use halma_core::{Game, Hole, Holes, Player, Players, Record, State, record::MAX_TURNS};

use super::{
    by_link::ByLink,
    clock::{Clock, Pause},
    computer::{Computer, Failure},
    draw::DrawOffer,
    ending::Ending,
    hand::Selection,
    history::History,
    series::Series,
    standing::Standing,
    taster,
};
use crate::{
    intent::Intent,
    learning::{Task, Verdict},
    message::Message,
    output::Output,
    seat::Seats,
    time::Millis,
};

/// How long a piece takes for one hop on the screen.
pub const HOP: Millis = 150;

/// What a session is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Play,
    /// It is only looked at.
    Replay,
    /// Every side is moved by hand, from whichever position is shown.
    Study,
    /// Any piece can be picked up, and no turn is made.
    Arranging,
}

/// A game, or a lesson or puzzle that is played like one.
#[derive(Clone, Debug)]
pub struct Session {
    record: Record,
    seats: Seats,
    by_link: Option<ByLink>,
    series: Series,
    /// Makes the computer's games differ.
    seed: u32,
    task: Option<Task>,
    is_taster: bool,
    purpose: Purpose,
    /// Whether the record has reached its limits.
    is_full: bool,
    selection: Option<Selection>,
    history: History,
    clock: Clock,
    offer: Option<DrawOffer>,
    computer: Computer,
    /// The answer to the player's last action.
    notice: Option<Message>,
    /// About the position shown.
    standing: Standing,
    time: timing::Time,
    /// Counts the changes of the record.
    revision: u32,
    outputs: Vec<Output>,
}

impl Session {
    pub fn new(record: Record, seats: Seats, series: Series, seed: u32, now: Millis) -> Session {
        let mut session = Session {
            clock: Clock::new(record.game().rules().clock > 0),
            is_taster: taster::is_taster(record.game(), seats),
            record,
            seats,
            series,
            seed,
            by_link: None,
            purpose: Purpose::Play,
            is_full: false,
            task: None,
            selection: None,
            history: History::default(),
            offer: None,
            computer: Computer::default(),
            notice: None,
            standing: Standing::default(),
            time: timing::Time::new(now),
            revision: 0,
            outputs: Vec::new(),
        };
        session.record_changed();
        session
    }

    /// A session whose goal is a task. Whoever is to move is the one who solves it.
    pub(crate) fn with_task(game: Game, task: Task, now: Millis) -> Session {
        Session { task: Some(task), ..Session::new(Record::new(game), Seats::HUMANS, Series::default(), 0, now) }
    }

    /// Takes up a game that was left with so much time on its clock.
    pub(crate) fn come_back_with(&mut self, left: Millis) {
        self.clock.come_back_with(left);
    }

    pub fn handle(&mut self, intent: Intent, now: Millis) {
        self.pass_time(now);
        match intent {
            Intent::Pick(hole) => self.pick(hole),
            Intent::Deselect => self.deselect(),
            Intent::Move { mv, dragged } => self.move_by_hand(mv, dragged),
            Intent::Type(text) => self.type_move(&text),
            Intent::Turn(turn) => self.attempt(turn, false),
            Intent::OfferDraw(by) => self.offer_draw(by),
            Intent::AnswerDraw(accepted) => self.answer_draw(accepted),
            Intent::Undo => self.undo(),
            Intent::Redo => self.redo(),
            Intent::View(turns) => self.look_at(turns),
            Intent::Step(by) => self.look_at(self.shown().turns().len().saturating_add_signed(by)),
            Intent::Autoplay(on) => self.autoplay(on),
            Intent::Pause => self.clock.stop(Pause::Asked),
            Intent::Resume => self.clock.go(),
            Intent::Tick => {}
            Intent::Hint => self.ask_for_hint(),
            Intent::FinishForMe(on) => self.finish_for_me(on),
            Intent::RetryComputer => self.computer.failure = None,
        }
        self.do_what_is_due();
    }

    fn record_changed(&mut self) {
        self.revision += 1;
        self.is_full = !self.is_over() && self.game().turns().len() >= MAX_TURNS;
        self.time.settled = self.time.now;
        self.offer = None;
        self.computer.position_changed();
        let is_timed = self.purpose == Purpose::Play && !self.is_over() && !self.is_full;
        self.clock.wind(if is_timed { self.game().rules().clock } else { 0 });
        self.shown_changed();
    }

    fn shown_changed(&mut self) {
        self.selection = None;
        self.notice = None;
        self.standing = Standing::of(self.shown());
    }

    pub fn is_taster(&self) -> bool {
        self.is_taster
    }

    /// What has happened since this was last asked.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game itself, wherever the board is looking.
    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub fn state(&self) -> &State {
        self.game().state()
    }

    /// The game as the board shows it.
    pub fn shown(&self) -> &Game {
        self.history.viewed.as_ref().unwrap_or(self.game())
    }

    /// The state in which a turn would be made.
    pub(crate) fn in_play(&self) -> &State {
        if self.purpose == Purpose::Study { self.shown().state() } else { self.state() }
    }

    pub fn is_over(&self) -> bool {
        self.state().outcome().is_some()
    }

    pub fn ending(&self) -> Option<Ending> {
        Ending::of(self.game(), self.humans())
    }

    pub fn players(&self) -> Players {
        self.game().rules().sides().players()
    }

    pub fn series(&self) -> Series {
        self.series
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.task.as_ref()?.judge(self.game())
    }

    pub fn selected(&self) -> Option<Hole> {
        self.selection.map(|selection| selection.piece)
    }

    /// Where the selected piece may go.
    pub fn reachable(&self) -> Holes {
        self.selection.map_or(Holes::NONE, |selection| selection.reachable)
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Who has offered a draw, and who is being asked.
    pub fn draw_offer(&self) -> Option<(Player, Player)> {
        self.offer.map(|offer| (offer.by, offer.asked))
    }

    pub fn notice(&self) -> Option<&Message> {
        self.notice.as_ref()
    }

    /// About the position [shown](Self::shown).
    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn computer_failure(&self) -> Option<Failure> {
        self.computer.failure
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }
}
