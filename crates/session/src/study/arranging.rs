//! Setting pieces up freely. The board is a position that could be played after every change.

use halma_art::paint;
use halma_core::{Board, Colour, Game, Layout, Move, Player, Record, Rules, State};

use crate::{
    game::{Purpose, Session},
    intent::Intent,
};

/// As many as a corner has holes.
const MOST_OF_A_COLOUR: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Begin,
    /// A tap on an empty hole adds a piece of this colour.
    Choose(Colour),
    /// Takes the selected piece off.
    Remove,
    /// Gives the first move to the next player.
    PassMove,
    /// Puts ten of each colour in their homes.
    Reset,
    Cancel,
    Done,
}

/// Why a change was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    TooMany,
    /// A player would have no piece left to bring in.
    Finished,
}

pub struct Arranging {
    pub colour: Colour,
    pub misfit: Option<Misfit>,
    /// The line that was on the board, how many of its turns were shown, and the position that was made of that.
    line: Record,
    shown: usize,
    first: State,
}

/// A game from this position, in a named layout if the pieces are one's.
fn game_from(rules: &Rules, board: Board, to_move: Player) -> Option<Game> {
    let named = Layout::ALL.into_iter().filter(|layout| layout.sides() == rules.sides());
    named.chain([Layout::Free(rules.sides())]).find_map(|layout| {
        let mut rules = *rules;
        rules.layout = layout;
        Game::from_position(rules, board, to_move).ok()
    })
}

impl Arranging {
    /// Begins with the position shown, or with the last before it in which nobody has finished.
    pub(super) fn begin(session: &mut Session) -> Arranging {
        let (line, mut shown) = (session.record().clone(), session.shown().clone());
        let turns = shown.turns().len();
        while !shown.state().finishers().is_empty() {
            shown.undo();
        }
        let state = *shown.state();
        let to_move = state.to_move().unwrap_or(Player::FIRST);
        let colour = state.rules().sides().colours(to_move).next().unwrap_or(Colour::ALL[0]);
        let mut arranging = Arranging { colour, misfit: None, line, shown: turns, first: state };
        arranging.put(session, *state.board(), to_move);
        arranging.first = *session.state();
        arranging
    }

    /// With nothing changed, the line that was on the board comes back.
    pub(super) fn end(&self, session: &mut Session, keeps: bool) {
        if keeps && *session.state() != self.first {
            session.show(session.record().clone(), 0, Purpose::Study);
        } else {
            session.show(self.line.clone(), self.shown, Purpose::Study);
        }
    }

    pub(super) fn play(&mut self, session: &mut Session, intent: &Intent) {
        let mut board = *session.state().board();
        match *intent {
            Intent::Pick(hole) if board.get(hole).is_some() => session.hold(Some(hole)),
            Intent::Deselect => session.hold(None),
            Intent::Pick(hole) => match self.spare(session.state()) {
                Some(colour) => board.set(hole, Some(colour)),
                None => self.misfit = Some(Misfit::TooMany),
            },
            // A piece that is dropped on another changes places with it.
            Intent::Move { mv: Move { from, to }, .. } => {
                let (moved, other) = (board.get(from), board.get(to));
                board.set(from, other);
                board.set(to, moved);
            }
            _ => {}
        }
        if board != *session.state().board() {
            self.put(session, board, to_move(session));
        }
    }

    /// The chosen colour or one that is painted like it, if a piece of that is left to add.
    fn spare(&self, state: &State) -> Option<Colour> {
        let rules = state.rules();
        let alike = |&colour: &Colour| {
            rules.sides().owner(colour).is_some() && paint(rules, colour) == paint(rules, self.colour)
        };
        Colour::ALL.into_iter().filter(alike).find(|&colour| state.board().pieces(colour).len() < MOST_OF_A_COLOUR)
    }

    pub(super) fn edit(&mut self, session: &mut Session, edit: Edit) {
        let (mut board, sides) = (*session.state().board(), session.game().rules().sides());
        let mut to_move = to_move(session);
        match (edit, session.selected()) {
            (Edit::Choose(colour), _) => self.colour = colour,
            (Edit::Remove, Some(piece)) => {
                self.colour = board.get(piece).unwrap_or(self.colour);
                board.set(piece, None);
            }
            (Edit::PassMove, _) => to_move = sides.after(to_move),
            (Edit::Reset, _) => (board, to_move) = (Board::start(sides), Player::FIRST),
            _ => {}
        }
        self.put(session, board, to_move);
    }

    fn put(&mut self, session: &mut Session, board: Board, to_move: Player) {
        let game = game_from(session.game().rules(), board, to_move);
        self.misfit = game.is_none().then_some(Misfit::Finished);
        let Some(mut record) = game.map(Record::new) else { return };
        for player in session.players().iter() {
            _ = record.set_name(player, self.line.name(player));
        }
        session.show(record, 0, Purpose::Arranging);
    }
}

fn to_move(session: &Session) -> Player {
    session.state().to_move().unwrap_or(Player::FIRST)
}
