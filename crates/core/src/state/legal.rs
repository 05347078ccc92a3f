//! Which turns the player to move may take.

use alloc::vec::Vec;

use super::State;
use crate::{Hole, Holes, IllegalMove, Move, Player, Reach, Turn, WrittenTurn};

/// What `Advance` and `Dawdle` forbid on one turn, once their exceptions are applied.
struct Limits<'a> {
    state: &'a State,
    must_advance: bool,
    /// While an idle move is illegal: the home holes, and the gain that a move among them must exceed.
    no_idling: Option<(Holes, i32)>,
}

impl Limits<'_> {
    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.must_advance && self.state.gain(mv) <= 0 {
            return Err(IllegalMove::MustAdvance);
        }
        match self.no_idling {
            Some((homes, behind))
                if homes.contains(mv.from)
                    && homes.contains(mv.to)
                    && i32::from(self.state.gain(mv)) <= behind =>
            {
                Err(IllegalMove::Dawdling)
            }
            _ => Ok(()),
        }
    }
}

impl State {
    /// The move generator for this board. It knows how long jumps are, but nothing of whose turn it is, of closed
    /// corners or of the rules by agreement.
    pub fn reach(&self) -> Reach {
        Reach::under(&self.rules, self.board.occupied())
    }

    /// The same, while the piece from `from` is in the air: a chain may pass through its first hole again.
    pub fn reach_without(&self, from: Hole) -> Reach {
        Reach::under(&self.rules, self.board.occupied() - from.into())
    }

    /// Every move of the pieces on `pieces`, whoever's turn it is and whatever the rules by agreement say.
    pub fn moves_from(&self, pieces: Holes) -> impl Iterator<Item = Move> {
        let reach = self.reach();
        pieces.iter().flat_map(move |from| {
            (reach.destinations(from) & self.open_to(from))
                .iter()
                .map(move |to| Move { from, to })
        })
    }

    /// The holes in which the piece on `from` may end a move.
    fn open_to(&self, from: Hole) -> Holes {
        self.board
            .get(from)
            .map_or(Holes::NONE, |colour| self.rules.open_to(colour))
    }

    /// Whether the round has come from which moves must advance.
    pub fn advance_in_force(&self) -> bool {
        self.rules.advance != 0 && self.round() > self.rules.advance.into()
    }

    fn limits(&self, player: Player) -> Limits<'_> {
        let mut limits = Limits {
            state: self,
            must_advance: self.advance_in_force(),
            no_idling: None,
        };
        let leave_a_move = |limits: &Limits| {
            self.moves_from(self.pieces(player))
                .any(|mv| limits.check(mv).is_ok())
        };
        limits.must_advance = limits.must_advance && leave_a_move(&limits);
        let run = self.memory.runs[player.index()];
        if self.rules.dawdle != 0 && run.idle >= self.rules.dawdle {
            limits.no_idling = Some((
                self.rules.homes(player),
                i32::from(self.total(player) - run.lowest),
            ));
            limits.no_idling = limits.no_idling.filter(|_| leave_a_move(&limits));
        }
        limits
    }

    fn legal_from(&self, pieces: Holes) -> Vec<Move> {
        let Some(player) = self.to_move() else {
            return Vec::new();
        };
        let limits = self.limits(player);
        self.moves_from(pieces & self.pieces(player))
            .filter(|&mv| limits.check(mv).is_ok())
            .collect()
    }

    /// The legal moves, in no promised order. None after the end, or when the player must pass.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.legal_from(Holes::ALL)
    }

    /// Where the piece on `from` may legally go on this turn.
    pub fn destinations(&self, from: Hole) -> Holes {
        self.legal_from(from.into())
            .iter()
            .map(|mv| mv.to)
            .collect()
    }

    /// Whether the player to move has no move at all.
    pub fn must_pass(&self) -> bool {
        self.to_move()
            .is_some_and(|player| self.moves_from(self.pieces(player)).next().is_none())
    }

    /// The holes that `mv` touches on this board, as [`shortest_path`](crate::shortest_path) gives them.
    pub fn path(&self, mv: Move) -> Option<Vec<Hole>> {
        self.reach_without(mv.from).path(mv)
    }

    /// Whether `turn` may be played now.
    ///
    /// # Errors
    /// Why not.
    pub fn check(&self, turn: Turn) -> Result<(), IllegalMove> {
        let player = self.to_move().ok_or(IllegalMove::GameOver)?;
        let refusal = match turn {
            Turn::Move(Move { from, .. }) if self.board.get(from).is_none() => IllegalMove::NoPiece,
            Turn::Move(Move { from, .. }) if !self.pieces(player).contains(from) => {
                IllegalMove::NotYourPiece
            }
            Turn::Move(Move { from, to }) if from == to => IllegalMove::SameHole,
            Turn::Move(Move { to, .. }) if self.board.get(to).is_some() => IllegalMove::Occupied,
            Turn::Move(Move { from, to }) if !self.reach().destinations(from).contains(to) => {
                IllegalMove::OutOfReach
            }
            Turn::Move(Move { from, to }) if !self.open_to(from).contains(to) => {
                IllegalMove::ClosedCorner
            }
            Turn::Move(mv) => return self.limits(player).check(mv),
            Turn::Pass if !self.must_pass() => IllegalMove::MustMove,
            Turn::Timeout if self.rules.clock == 0 => IllegalMove::NoClock,
            Turn::Resign(loser) if self.rules.sides().count() != 2 || loser.number() > 2 => {
                IllegalMove::CannotResign
            }
            _ => return Ok(()),
        };
        Err(refusal)
    }

    /// Like [`check`](Self::check), and a path that is spelled out must be a real chain of jumps.
    ///
    /// # Errors
    /// Why the turn may not be played.
    pub fn check_written(&self, written: &WrittenTurn) -> Result<Turn, IllegalMove> {
        self.check(written.turn)?;
        if let (Turn::Move(Move { from, to }), false) = (written.turn, written.via.is_empty()) {
            let reach = self.reach_without(from);
            let hop = |at, &next| reach.single_jumps(at).contains(next).then_some(next);
            written
                .via
                .iter()
                .chain([&to])
                .try_fold(from, hop)
                .ok_or(IllegalMove::BrokenChain)?;
        }
        Ok(written.turn)
    }
}
