//! What there is to say about a game as it stands, the most pressing first.

use halma_core::Turn;

use super::{clock::Pause, session::Session, standing::Trail, taster};
use crate::{message::Message, seat::Seat};

impl Session {
    /// What stands in place of play: a look back or the result.
    pub(crate) fn outside_play(&self) -> Option<Message> {
        if self.is_looking_back() {
            Some(Message::LookingBack)
        } else {
            self.ending().map(Message::Result).or(self.is_closed().then_some(Message::TooLong))
        }
    }

    pub(crate) fn taster_advice(&self) -> Option<Message> {
        taster::advice(self.state(), self.hand().filter(|_| self.is_taster())?)
    }

    /// In a game by link, what to do next.
    pub(crate) fn next_by_link(&self) -> Option<Message> {
        self.by_link()?;
        if self.needs_sending() {
            Some(self.awaited_friend().filter(|_| self.players().len() > 2).map_or(Message::SendNow, Message::SendOn))
        } else if self.awaited_friend().is_some() {
            Some(Message::AwaitingReply)
        } else {
            (self.hand().is_some() && self.state().round() == 1).then_some(Message::MoveThenSend)
        }
    }

    /// What a player must answer or wait for before play goes on.
    pub(crate) fn interruptions(&self) -> Vec<Message> {
        let offer = self.draw_offer().filter(|_| self.computer_failure().is_none());
        let draw = offer.map(|(by, asked)| match self.seats().of(asked) {
            Seat::Human => Message::DrawOffered { by, asked },
            Seat::Computer(_) | Seat::Auto(_) => Message::DrawPondered(asked),
        });
        let pass = self.state().to_move().filter(|_| self.standing().must_pass).map(Message::MustPass);
        let pause = match self.clock().pause() {
            Some(Pause::Asked) => Some(Message::Paused),
            Some(Pause::Away) if self.hand().is_some() => Some(Message::Away),
            Some(Pause::Returned) if self.hand().is_some() => Some(Message::ClockWaits),
            _ => None,
        };
        [draw, pass, self.is_waiting_for_hint().then_some(Message::HintComing), pause, self.missed_turn()]
            .into_iter()
            .flatten()
            .collect()
    }

    /// A turn that was lost, until its player is to move again.
    fn missed_turn(&self) -> Option<Message> {
        let mut trails = self.standing().trails.iter().rev();
        let trail = trails.find(|trail| trail.path.is_none() && Some(trail.player) != self.state().to_move())?;
        match trail.turn {
            Turn::Pass => Some(Message::Passed(trail.player)),
            Turn::Timeout => Some(Message::TimedOut(trail.player)),
            _ => None,
        }
    }

    /// How the game is about to end, and what the rules are about to forbid.
    pub(crate) fn warnings(&self) -> Vec<Message> {
        let state = self.state();
        let standing = self.standing();
        let mut messages = Vec::new();
        if let Some(player) = state.to_move().filter(|_| state.is_last_round()) {
            messages.push(match state.places() {
                Some(places) if places.len() > 1 => Message::LastChance { player, place: places.len() },
                _ => Message::LastTurn { finishers: state.finishers(), player },
            });
        }
        messages.extend(standing.shut_out.map(|(player, out)| Message::ShutOut { player, out }));
        messages.extend(standing.blocks.iter().map(|&(player, turns)| Message::BlockSoon { player, turns }));
        if let Some(player) = self.hand() {
            let advance = u32::from(state.rules().advance);
            let idle_moves_left =
                state.idle_moves_left(player).filter(|&left| left <= 1 && left < state.rules().dawdle);
            let personal = [
                (!standing.intruders.is_empty()).then_some(Message::Intruders(standing.intruders)),
                (!standing.stragglers.is_empty()).then_some(Message::Stragglers(standing.stragglers)),
                (!standing.walled_in.is_empty()).then_some(Message::WalledIn(standing.walled_in)),
                (state.round() == advance).then_some(Message::AdvanceSoon),
                (advance > 0 && state.round() == advance + 1).then_some(Message::AdvanceNow),
                idle_moves_left.map(Message::IdleMovesLeft),
            ];
            messages.extend(personal.into_iter().flatten());
        }
        messages
            .extend(standing.stall.filter(|_| standing.shut_out.is_none()).map(|turns| Message::StallSoon { turns }));
        messages
    }

    /// A finish in a game for places, until everybody has had a turn since.
    fn latest_place(&self) -> Option<Message> {
        let placed = |trail: &Trail| Some((trail.player, self.state().place_of(trail.player)?));
        let (player, place) = self.standing().trails.iter().rev().find_map(placed)?;
        (!self.state().is_last_round()).then_some(Message::Placed { player, place })
    }

    pub(crate) fn help(&self) -> Vec<Message> {
        let waits_for_start = self.clock().pause() == Some(Pause::NotStarted) && self.hand().is_some();
        let begins_rematch = self.series().is_rematch() && self.state().round() == 1 && self.hand().is_some();
        let is_new_to_long_jumps = self.game().rules().long_jumps && self.state().round() <= 2 && self.hand().is_some();
        let help = [
            self.latest_place(),
            is_new_to_long_jumps.then_some(Message::LongJumps),
            begins_rematch.then_some(Message::NewColours),
            self.is_finishing_for_me().then_some(Message::Finishing),
            self.can_finish_for_me().then_some(Message::ClearRun),
            waits_for_start.then_some(Message::ClockNotStarted),
        ];
        help.into_iter().flatten().collect()
    }

    /// For when nothing is pressing: how to move, and later the best of the moves just made.
    pub(crate) fn small_talk(&self) -> Option<Message> {
        if self.hand().is_some() && self.state().round() == 1 {
            return Some(Message::HowToMove);
        }
        let trails = &self.standing().trails;
        let best = trails.iter().max_by_key(|trail| trail.jumps()).filter(|trail| trail.jumps() >= Message::LONG_CHAIN);
        let trail = best.or(trails.last())?;
        Some(Message::Moved { player: trail.player, mv: trail.turn.as_move()?, jumps: trail.jumps() })
    }
}
