//! What the session asks of the computer, and what it does with the replies.

use halma_core::{Player, Turn};
use halma_engine::Level;
use halma_protocol::{Reply, Request};

use super::{Purpose, Session};
use crate::{
    game::computer::{Computer, Failure, Job},
    message::Message,
    output::Output,
    seat::Seat,
    time::Millis,
};

impl Session {
    /// The level that moves for `player`, unless a person does.
    pub(super) fn level_of(&self, player: Player) -> Option<Level> {
        self.seats.of(player).level().or(self.computer.finishing.contains(player).then_some(Computer::FINISHING_LEVEL))
    }

    pub fn is_computers_turn(&self) -> bool {
        self.state().to_move().is_some_and(|player| self.level_of(player).is_some())
    }

    /// What the computer should be working on now.
    pub(crate) fn job(&self) -> Option<Job> {
        if self.computer.failure.is_some() {
            return None;
        }
        if self.purpose != Purpose::Play {
            return self.computer.inquiry.as_ref().map(|_| Job::Study);
        }
        if self.is_closed() {
            return None;
        }
        if let Some(offer) = self.offer {
            return (self.seats.of(offer.asked) != Seat::Human).then_some(Job::Draw(offer.asked));
        }
        let player = self.state().to_move().filter(|_| self.computer.ready.is_none() && !self.state().must_pass())?;
        let most = if self.is_left_to_computers() { Computer::QUICK_LEVEL } else { Level::MAX };
        self.level_of(player)
            .map(|level| Job::Move { level: level.min(most) })
            .or(self.computer.wants_hint.then_some(Job::Hint))
    }

    pub(crate) fn request(&self, job: Job) -> Option<Request> {
        let record = self.record.clone();
        let seed = self.seed.wrapping_add(self.game().turns().len() as u32);
        Some(match job {
            Job::Move { level } => Request::Move { record, tenths: level.tenths(), seed },
            Job::Hint => Request::Move { record, tenths: Computer::HINT_LEVEL.tenths(), seed },
            Job::Draw(player) => Request::Draw { record, player },
            Job::Study => self.computer.inquiry.clone()?,
        })
    }

    /// Takes the reply to the present [job](Self::job).
    pub(crate) fn take_reply(&mut self, reply: Reply, now: Millis) {
        self.pass_time(now);
        self.computer.is_awake = true;
        let is_legal = |turn| matches!(turn, Turn::Move(_) | Turn::Pass) && self.state().check(turn).is_ok();
        match (self.job(), reply) {
            // The clock has run out meanwhile.
            (None, _) => {}
            (Some(Job::Move { .. }), Reply::Move(turn)) if is_legal(turn) => self.computer.ready = Some(turn),
            (Some(Job::Hint), Reply::Move(Turn::Move(mv))) if is_legal(mv.into()) => {
                self.computer.wants_hint = false;
                self.tell(Message::Hint(mv));
            }
            (Some(Job::Draw(_)), Reply::Draw { accepted }) => self.answer_draw(accepted),
            _ => {
                self.computer.fail(Failure::Broken);
                self.outputs.push(Output::Report(Message::ComputerFailed(Failure::Broken)));
            }
        }
        self.do_what_is_due();
    }

    pub(crate) fn take_sign_of_life(&mut self) {
        self.computer.is_awake = true;
    }

    pub(crate) fn take_failure(&mut self, failure: Failure) {
        if self.job().is_some() {
            self.computer.fail(failure);
        }
    }

    /// In a game the computer is asked. A task shows the next move of its solution, from the start if need be.
    pub(super) fn ask_for_hint(&mut self) {
        let Some(solution) = self.task.as_ref().map(|task| task.solution.clone()) else {
            self.computer.wants_hint = self.hand().is_some();
            self.computer.failure = None;
            return;
        };
        let played: Option<Vec<_>> = self.game().turns().iter().map(|played| played.turn().as_move()).collect();
        if !solution.is_empty() && !played.is_some_and(|played| solution.starts_with(&played)) {
            self.restart();
        }
        if let Some(&mv) = solution.get(self.game().turns().len()) {
            self.tell(Message::Hint(mv));
        }
    }

    pub fn is_waiting_for_hint(&self) -> bool {
        self.job() == Some(Job::Hint)
    }

    pub fn can_finish_for_me(&self) -> bool {
        self.task.is_none() && self.by_link.is_none() && self.hand().is_some() && self.standing.clear_run
    }

    pub fn is_finishing_for_me(&self) -> bool {
        !self.computer.finishing.is_empty() && !self.is_over()
    }

    pub(super) fn finish_for_me(&mut self, on: bool) {
        if !on {
            self.computer.stop_finishing();
        } else if let Some(player) = self.hand().filter(|_| self.can_finish_for_me()) {
            self.computer.finishing = self.computer.finishing.with(player);
            self.selection = None;
            self.notice = None;
        }
    }
}
