//! What happens by itself as time passes.

use halma_core::{Players, Turn};

use super::Session;
use crate::{
    game::clock::Pause,
    learning::Verdict,
    message::Message,
    output::{Cue, Output, Speech},
    time::Millis,
};

/// To read why a pass is forced, or to see why a try was wrong.
const READING: Millis = 1500;
/// To follow a chain that is drawn on the board.
const TRACING: Millis = 4000;
/// Between a piece's landing and the computer's move, so that a person can follow several in a row.
const PACE: Millis = 450;
/// With so little on the clock, the computer plays the best that it has.
const SHORT_OF_TIME: Millis = 2000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Time {
    /// Of the last intent.
    pub now: Millis,
    /// When the last turn's animation ends.
    pub settled: Millis,
    in_sight: bool,
}

impl Time {
    pub fn new(now: Millis) -> Time {
        Time { now, settled: now, in_sight: true }
    }
}

enum Due {
    Play(Turn),
    TryAgain,
    AutoplayStep,
}

impl Session {
    /// The steady time of the last intent, at which the clock was read.
    pub fn now(&self) -> Millis {
        self.time.now
    }

    /// The computer never loses its turn on time: it is hurried instead, and waited for.
    pub(super) fn pass_time(&mut self, now: Millis) {
        self.clock.spend(now.saturating_sub(self.time.now));
        self.time.now = now;
        if self.clock.has_run_out() && !self.is_computers_turn() {
            self.commit(Turn::Timeout, false);
            if self.is_everyone_away() {
                self.clock.stop(Pause::Away);
            }
        }
    }

    /// Whether the last round holds nothing but timeouts and passes from people.
    fn is_everyone_away(&self) -> bool {
        let playing = self.state().still_playing();
        let round = self.game().turns().iter().rev().take(playing.len());
        let silent: Players = round.filter(|played| played.turn().as_move().is_none()).map(|p| p.player()).collect();
        ((self.humans() & playing) - silent).is_empty()
    }

    /// Whether the player to move can see the position and act on it.
    fn is_time_usable(&self) -> bool {
        let is_interrupted = self.is_looking_back() || self.offer.is_some() || self.standing.must_pass;
        let is_present =
            if self.is_computers_turn() { self.computer.is_awake } else { self.awaited_friend().is_none() };
        self.time.in_sight && !is_interrupted && is_present
    }

    pub(crate) fn set_in_sight(&mut self, in_sight: bool, now: Millis) {
        self.pass_time(now);
        self.time.in_sight = in_sight;
        self.clock.hold(!self.is_time_usable());
    }

    /// Stops the clock, to put the game aside.
    pub(crate) fn put_aside(&mut self, now: Millis) {
        self.pass_time(now);
        self.clock.stop(Pause::Returned);
        self.selection = None;
    }

    fn next_due(&self) -> Option<(Millis, Due)> {
        if let Some(at) = self.history.next_step {
            return Some((at, Due::AutoplayStep));
        }
        if self.verdict() == Some(Verdict::Wrong) {
            let shows_reply = matches!(self.notice, Some(Message::Unspoilt { .. }));
            return Some((self.time.settled + if shows_reply { TRACING } else { READING }, Due::TryAgain));
        }
        if self.clock.pause() == Some(Pause::Asked) || self.offer.is_some() || self.is_closed() {
            return None;
        }
        let after = |pause| self.time.settled + if self.is_left_to_computers() { 0 } else { pause };
        // Where nobody at all can move, passing would never end.
        let passes = self.game().turns().iter().rev().take_while(|played| played.turn() == Turn::Pass);
        if passes.count() <= self.players().len() && self.state().must_pass() {
            return Some((after(READING), Due::Play(Turn::Pass)));
        }
        self.computer.ready.map(|turn| (after(PACE), Due::Play(turn)))
    }

    /// Runs after every change.
    pub(super) fn do_what_is_due(&mut self) {
        match self.next_due().filter(|(at, _)| *at <= self.time.now) {
            Some((_, Due::Play(turn))) => self.commit(turn, false),
            Some((_, Due::TryAgain)) => self.try_again(),
            Some((_, Due::AutoplayStep)) => self.autoplay_step(),
            None => {}
        }
        self.clock.hold(!self.is_time_usable());
        if self.hand().is_some()
            && let Some(seconds) = self.clock.take_warning()
        {
            self.outputs.extend([Output::Sound(Cue::Hurry), Output::Say(Speech::SecondsLeft(seconds))]);
        }
    }

    /// When the session next needs a tick; an idle one needs none.
    pub fn wake_at(&self) -> Option<Millis> {
        let for_clock = self.clock.patience(SHORT_OF_TIME).map(|wait| self.time.now + wait);
        [for_clock, self.next_due().map(|(at, _)| at)].into_iter().flatten().min()
    }

    /// Whether the computer should answer at once.
    pub(crate) fn is_short_of_time(&self) -> bool {
        self.clock.is_running() && self.clock.left() <= Some(SHORT_OF_TIME)
    }
}
