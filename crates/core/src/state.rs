mod ending;
mod legal;
mod places;
mod start;

pub use start::BadStart;

use self::places::Podium;
use crate::{Board, Holes, IllegalMove, Move, Outcome, Player, Players, Reason, Rules, Turn};

/// A game at one moment, with all that the rules remember of its past. [`Game`](crate::Game) adds the list of turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    rules: Rules,
    board: Board,
    pub(crate) memory: Memory,
}

/// What a state holds beside its pieces: small, so that a game keeps one for each turn and undoes in constant time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Memory {
    pub to_move: Player,
    pub round: u32,
    runs: [Run; 6],
    /// Turns in a row in which nobody made progress.
    quiet: u32,
    podium: Podium,
    /// What ended the game, and whom that names.
    ending: Option<Outcome>,
}

/// One player's progress: bringing their total below its lowest so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Run {
    lowest: u16,
    /// Own turns since the last progress.
    quiet: u16,
    /// Idle moves in a row.
    idle: u16,
}

impl State {
    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The pieces.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Player> {
        self.memory.ending.is_none().then_some(self.memory.to_move)
    }

    /// The round, from 1. A new one begins whenever the turn comes round to player 1, or passes over them.
    pub fn round(&self) -> u32 {
        self.memory.round
    }

    /// How the game ended, if it has. Of a game for places it tells who came first.
    pub fn outcome(&self) -> Option<Outcome> {
        let (ending, first) = (self.memory.ending?, self.memory.podium.first());
        Some(if self.rules.all_places && !first.is_empty() {
            Outcome::of_finish(first)
        } else {
            ending
        })
    }

    /// What ended the game, and whom that names. It is the [outcome](Self::outcome), unless the game went on for places:
    /// a block or a stall may then end it after a finish.
    pub fn ending(&self) -> Option<Outcome> {
        self.memory.ending
    }

    /// Who has finished.
    pub fn finishers(&self) -> Players {
        self.memory.podium.finishers()
    }

    /// Whether so many have finished that the game ends with this round, or has ended.
    pub fn is_last_round(&self) -> bool {
        !self.finishers().is_empty() && (!self.rules.all_places || self.still_playing().len() <= 1)
    }

    /// The holes on which the pieces of `player` stand.
    pub fn pieces(&self, player: Player) -> Holes {
        self.rules
            .sides()
            .colours(player)
            .map(|colour| self.board.pieces(colour))
            .collect()
    }

    /// The pieces of `player` that are not on their target.
    pub fn outside(&self, player: Player) -> Holes {
        self.rules
            .sides()
            .colours(player)
            .map(|colour| self.board.pieces(colour) - self.rules.target(colour))
            .collect()
    }

    /// The sum of the distances of the pieces of `player`.
    pub fn total(&self, player: Player) -> u16 {
        let of_colour = |colour| -> u16 {
            self.board
                .pieces(colour)
                .iter()
                .map(|hole| u16::from(self.rules.distance(colour, hole)))
                .sum()
        };
        self.rules.sides().colours(player).map(of_colour).sum()
    }

    /// The lowest total that `player` has had.
    pub fn lowest_total(&self, player: Player) -> u16 {
        self.memory.runs[player.index()].lowest
    }

    /// How many turns `player` has had since they last lowered their lowest total, or since the start.
    pub fn quiet_turns(&self, player: Player) -> u16 {
        self.memory.runs[player.index()].quiet
    }

    /// How many more idle moves in a row `player` may make; `None` if dawdling is allowed.
    pub fn idle_moves_left(&self, player: Player) -> Option<u16> {
        (self.rules.dawdle != 0).then(|| {
            self.rules
                .dawdle
                .saturating_sub(self.memory.runs[player.index()].idle)
        })
    }

    /// By how much `mv` lowers the distance of the piece on its first hole; 0 if none stands there.
    pub fn gain(&self, mv: Move) -> i8 {
        let distance = |colour, hole| self.rules.distance(colour, hole) as i8;
        self.board.get(mv.from).map_or(0, |colour| {
            distance(colour, mv.from) - distance(colour, mv.to)
        })
    }

    /// Plays `turn`, or leaves the state as it was.
    ///
    /// # Errors
    /// Why the rules refuse the turn.
    pub fn play(&mut self, turn: Turn) -> Result<(), IllegalMove> {
        self.check(turn)?;
        let (player, all) = (self.memory.to_move, self.rules.sides().players());
        let end = |reason, players| Some(Outcome { reason, players });
        self.memory.ending = match turn {
            Turn::Agreement => end(Reason::Agreement, all),
            Turn::Resign(loser) => end(Reason::Resignation, all.without(loser)),
            Turn::Timeout if self.rules.on_timeout == crate::OnTimeout::Lose => {
                end(Reason::Time, all.without(player))
            }
            Turn::Move(_) | Turn::Pass | Turn::Timeout => {
                self.apply(player, turn.as_move());
                self.end_turn(player)
            }
        };
        Ok(())
    }

    fn apply(&mut self, player: Player, mv: Option<Move>) {
        mv.inspect(|&mv| self.board.shift(mv));
        let (total, homes) = (self.total(player), self.rules.homes(player));
        let run = &mut self.memory.runs[player.index()];
        if total < run.lowest {
            *run = Run {
                lowest: total,
                quiet: 0,
                idle: 0,
            };
            self.memory.quiet = 0;
            return;
        }
        run.quiet = run.quiet.saturating_add(1);
        self.memory.quiet = self.memory.quiet.saturating_add(1);
        if let Some(Move { from, to }) = mv {
            run.idle = if homes.contains(from) && homes.contains(to) {
                run.idle.saturating_add(1)
            } else {
                0
            };
        }
    }

    /// Takes back `turn`, given what was remembered before it.
    pub(crate) fn take_back(&mut self, turn: Turn, before: Memory) {
        if let Turn::Move(mv) = turn {
            self.board.shift(mv.reversed());
        }
        self.memory = before;
    }
}
