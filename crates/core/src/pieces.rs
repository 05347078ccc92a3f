use core::fmt;

use crate::{BadStart, Board, Game, Hole, Layout, Player, Rules, State, typed};

/// How many pieces of each colour every player starts with: 10, 6 or 3, in the rows nearest the tip.
///
/// A game with fewer than ten is a [free](Layout::Free) one from a position, and so needs no tag of its own.
///
/// ```
/// use halma_core::{Layout, Pieces, Player, Rules};
///
/// let (rules, pieces) = (Rules::new(Layout::Classic2), Pieces::parse("6,10").unwrap());
/// let game = pieces.game(rules)?;
/// assert_eq!(game.state().pieces(Player::FIRST).len(), 6);
/// assert_eq!(Pieces::of_start(game.start()), Some((rules, pieces)));
/// # Ok::<(), halma_core::BadStart>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pieces([u8; 6]);

impl Default for Pieces {
    fn default() -> Pieces {
        Pieces::FULL
    }
}

impl Pieces {
    /// The numbers that fill whole rows of a corner.
    pub const COUNTS: [usize; 3] = [10, 6, 3];
    /// The same, as they are written.
    pub const WORDS: [&str; 3] = ["10", "6", "3"];
    /// Ten for everybody.
    pub const FULL: Pieces = Pieces([10; 6]);

    /// Reads a number for each player, with commas between: `10,6`. The last stands for the players that follow.
    pub fn parse(text: &str) -> Option<Pieces> {
        let (mut pieces, mut entries) = (Pieces::FULL, text.split(','));
        let mut count = 0;
        for player in Player::ALL {
            if let Some(entry) = entries.next() {
                count = typed::number(typed::trim(entry))?.into();
            }
            pieces = pieces.with(player, count)?;
        }
        entries.next().is_none().then_some(pieces)
    }

    /// How many of each colour `player` has.
    pub const fn of(self, player: Player) -> usize {
        self.0[player.index()] as usize
    }

    /// The same but for `player`, if `count` is one of the [`COUNTS`](Self::COUNTS).
    pub fn with(mut self, player: Player, count: usize) -> Option<Pieces> {
        self.0[player.index()] = *Pieces::COUNTS.iter().find(|&&known| known == count)? as u8;
        Some(self)
    }

    /// The same for the players of `layout`, and ten for the seats that it lacks.
    #[must_use]
    pub fn within(mut self, layout: Layout) -> Pieces {
        self.0[layout.sides().count()..].fill(10);
        self
    }

    /// The pieces at home.
    pub fn board(self, layout: Layout) -> Board {
        let (sides, mut board) = (layout.sides(), Board::EMPTY);
        for player in sides.players().iter() {
            for colour in sides.colours(player) {
                // The rows up to this one hold 1, 3, 6 or 10 pieces.
                let last_row = match self.of(player) {
                    3 => 1,
                    6 => 2,
                    _ => 3,
                };
                let is_taken = |hole: Hole| hole.steps_to(colour.home().tip()) <= last_row;
                colour
                    .home()
                    .holes()
                    .filter(is_taken)
                    .iter()
                    .for_each(|hole| board.set(hole, Some(colour)));
            }
        }
        board
    }

    /// A new game with these pieces.
    ///
    /// # Errors
    /// As [`Game::new`].
    pub fn game(self, mut rules: Rules) -> Result<Game, BadStart> {
        if self.within(rules.layout) != Pieces::FULL {
            rules.layout = Layout::Free(rules.sides());
        }
        Game::from_position(rules, self.board(rules.layout), Player::FIRST)
    }

    /// The rules, with a named layout, and the pieces from which [`game`](Self::game) makes this start; if any do.
    pub fn of_start(start: &State) -> Option<(Rules, Pieces)> {
        let (mut rules, mut pieces) = (*start.rules(), Pieces::FULL);
        rules.layout = Layout::ALL
            .into_iter()
            .find(|named| named.sides() == rules.sides())?;
        for player in rules.sides().players().iter() {
            let colour = rules.sides().colours(player).next()?;
            pieces = pieces.with(player, start.board().pieces(colour).len())?;
        }
        (pieces.board(rules.layout) == *start.board() && start.to_move() == Some(Player::FIRST))
            .then_some((rules, pieces))
    }
}

impl fmt::Display for Pieces {
    /// Writes what [`Pieces::parse`] reads, with no more numbers than that needs.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.of(Player::FIRST))?;
        let last_change = self
            .0
            .windows(2)
            .rposition(|pair| pair[0] != pair[1])
            .map_or(0, |before| before + 1);
        self.0
            .iter()
            .take(last_change + 1)
            .skip(1)
            .try_for_each(|&count| write!(f, ",{}", usize::from(count)))
    }
}
