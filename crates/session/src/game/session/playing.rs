//! Selecting a piece, making a turn, and agreeing a draw.

use halma_core::{Hole, Holes, IllegalMove, Move, Player, Players, Turn};

use super::{HOP, Purpose, Session};
use crate::{
    game::{
        draw::DrawOffer,
        hand::{self, Selection},
        history::cut,
        standing::Trail,
        typed,
    },
    learning::Verdict,
    message::{Message, Refusal},
    output::{Cue, Event, Output, Speech},
    time::Millis,
};

impl Session {
    /// The person who may move a piece now.
    pub fn hand(&self) -> Option<Player> {
        if self.purpose == Purpose::Study {
            return self.in_play().to_move();
        }
        let is_open = !self.is_looking_back() && self.verdict().is_none() && !self.is_closed();
        self.state()
            .to_move()
            .filter(|&player| is_open && self.humans().contains(player) && self.level_of(player).is_none())
    }

    /// The pieces that a press would pick up.
    pub fn in_hand(&self) -> Holes {
        match self.hand() {
            Some(player) => self.in_play().pieces(player),
            None if self.purpose == Purpose::Arranging => self.state().board().occupied(),
            None => Holes::NONE,
        }
    }

    /// Whether a person may move now. If not, they are told why, unless the board already says so.
    fn has_hand(&mut self) -> bool {
        if self.verdict() == Some(Verdict::Wrong) {
            self.try_again();
        }
        if self.purpose == Purpose::Study {
            return self.hand().is_some();
        }
        if self.is_looking_back() {
            self.outputs.push(Output::Say(Speech::Message(Message::LookingBack)));
        } else if self.awaited_friend().is_some() && !self.is_closed() {
            // The message about the link must stay in front, and so is only said again.
            let message = self.next_by_link().unwrap_or(Message::AwaitingReply);
            self.outputs.extend([Output::Sound(Cue::Refused), Output::Say(Speech::Message(message))]);
        } else if self.is_computers_turn() && !self.is_closed() {
            self.refuse(Refusal::ComputersTurn);
        }
        self.hand().is_some()
    }

    pub(super) fn tell(&mut self, message: Message) {
        self.outputs.push(Output::Say(Speech::Message(message.clone())));
        self.notice = Some(message);
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.outputs.push(Output::Sound(Cue::Refused));
        self.tell(Message::Refused(refusal));
    }

    pub(super) fn pick(&mut self, piece: Hole) {
        if !self.has_hand() {
            return;
        }
        if !self.in_hand().contains(piece) {
            return self.attempt(Move { from: piece, to: piece }.into(), false);
        }
        let reachable = self.in_play().destinations(piece);
        self.selection = Some(Selection { piece, reachable });
        self.notice
            .take_if(|notice| !matches!(notice, Message::Hint(_) | Message::WrongTry(_) | Message::StoppedShort));
        self.outputs.push(Output::Say(Speech::Selected { hole: piece, moves: reachable.len() }));
        if reachable.is_empty() {
            self.refuse(hand::why_stuck(self.in_play(), piece));
        } else {
            self.outputs.push(Output::Sound(Cue::PickUp));
        }
    }

    pub(super) fn deselect(&mut self) {
        if self.selection.take().is_some() {
            self.outputs.push(Output::Say(Speech::Deselected));
        }
        self.notice = None;
    }

    pub(super) fn move_by_hand(&mut self, mv: Move, dragged: bool) {
        if self.has_hand() {
            self.attempt(mv.into(), dragged);
        }
    }

    pub(super) fn type_move(&mut self, text: &str) {
        if !self.has_hand() {
            return;
        }
        match typed::read(text, self.in_play()) {
            Err(why) => self.refuse(Refusal::NotAMove(why)),
            Ok(written) => match self.in_play().check_written(&written) {
                Ok(turn) => self.attempt(turn, false),
                Err(why) => self.explain(written.turn, why),
            },
        }
    }

    fn explain(&mut self, turn: Turn, why: IllegalMove) {
        self.refuse(hand::explain(self.in_play(), turn, why, self.task.is_some()));
    }

    /// A turn that a person asked for: it starts the clock, and is explained if it is refused.
    pub(super) fn attempt(&mut self, turn: Turn, dragged: bool) {
        if let Err(why) = self.in_play().check(turn) {
            return self.explain(turn, why);
        }
        if self.purpose == Purpose::Study {
            self.record = cut(&self.record, self.shown().turns().len());
            self.is_full = false;
        } else if self.is_looking_back() {
            self.outputs.push(Output::Rearranged);
        }
        self.history.stop_viewing();
        self.clock.go();
        self.commit(turn, dragged);
    }

    /// Plays a legal turn that is new to the game.
    pub(super) fn commit(&mut self, turn: Turn, dragged: bool) {
        if self.is_closed() || self.record.play(turn).is_err() {
            return;
        }
        if !self.record.fits() {
            self.record.undo();
            self.record_changed();
            self.is_full = true;
            return self.clock.wind(0);
        }
        self.history.future = None;
        self.record_changed();
        self.report_turn(dragged);
    }

    /// Whether it is a game, and neither an exercise nor a study.
    fn is_real(&self) -> bool {
        self.task.is_none() && self.purpose == Purpose::Play
    }

    /// Tells all who listen of the game's last turn, and of the end if it brought one.
    pub(super) fn report_turn(&mut self, dragged: bool) {
        let Some(trail) = Trail::last(self.game()) else { return };
        let is_seen = !self.is_left_to_computers() || self.humans().contains(trail.player);
        if !is_seen {
            self.outputs.push(Output::Rearranged);
        } else if !self.is_looking_back() {
            self.show_move(&trail, dragged);
        }
        if is_seen && !dragged {
            self.time.settled = self.time.now + trail.hops() as Millis * HOP;
        }
        if self.is_real() {
            self.outputs.push(Output::Emit(Event::Move { player: trail.player, turn: trail.turn }));
        }
        if is_seen {
            self.outputs.push(Output::Say(Speech::Turn(trail)));
        }
        match (self.verdict(), self.ending().filter(|_| self.is_real())) {
            (Some(Verdict::Solved), _) => self.outputs.push(Output::Sound(Cue::Solved)),
            (Some(Verdict::Wrong), _) => {
                self.outputs.push(Output::Sound(Cue::Refused));
                self.tell(self.wrong_try());
            }
            (None, Some(ending)) => {
                let end = Event::End { outcome: ending.outcome, places: self.state().places() };
                self.outputs.extend([Output::Sound(Cue::End(ending.mood)), Output::Emit(end)]);
            }
            (None, None) => {}
        }
    }

    pub(super) fn show_move(&mut self, trail: &Trail, dragged: bool) {
        if let Some((_, path)) = &trail.path {
            self.outputs.push(Output::Fly { path: path.clone(), dragged });
            self.outputs.push(Output::Sound(Cue::Move { hops: trail.hops(), dragged }));
        }
    }

    pub(super) fn wrong_try(&self) -> Message {
        self.task.as_ref().map_or(Message::WrongTry(None), |task| task.miss(self.game()))
    }

    /// The players whose result is open. One who has a place keeps it, whatever the others agree.
    fn contenders(&self) -> Players {
        if self.game().rules().all_places { self.state().still_playing() } else { self.players() }
    }

    /// The people who could offer a draw or resign.
    pub fn negotiators(&self) -> Players {
        let is_open = self.is_real() && !self.is_over() && !self.is_closed() && self.contenders().len() > 1;
        if is_open { self.humans() & self.contenders() } else { Players::NONE }
    }

    pub(super) fn offer_draw(&mut self, by: Player) {
        if self.by_link.is_none() && self.negotiators().contains(by) {
            self.look_at(usize::MAX);
            self.offer = DrawOffer::new(by, self.contenders());
            self.notice = None;
        }
    }

    pub(super) fn answer_draw(&mut self, accepts: bool) {
        let Some(offer) = self.offer.take() else { return };
        if !accepts {
            return self.tell(Message::DrawDeclined(offer.asked));
        }
        self.offer = offer.accepted();
        if self.offer.is_none() {
            self.attempt(Turn::Agreement, false);
        }
    }
}
