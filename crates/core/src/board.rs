use core::fmt::{self, Write};

use crate::{Colour, Hole, Holes, Move, Sides};

/// Which colour stands on which hole.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board([Holes; 6]);

impl Board {
    /// A board with no pieces.
    pub const EMPTY: Board = Board([Holes::NONE; 6]);

    /// Ten pieces of each colour in play, at home.
    pub fn start(sides: Sides) -> Board {
        Board(Colour::ALL.map(|colour| {
            sides
                .owner(colour)
                .map_or(Holes::NONE, |_| colour.home().holes())
        }))
    }

    /// Reads the 17 rows from the top, joined by `/`, with `.` for an empty hole and a digit for a colour.
    ///
    /// # Errors
    /// The number, from the top, of the first row that is missing, surplus, of the wrong length or has another sign.
    pub fn parse(text: &str) -> Result<Board, usize> {
        let (mut board, mut rows) = (Board::EMPTY, text.split('/'));
        for row in 1..=17 {
            let mut signs = rows.next().ok_or(row)?.chars();
            for hole in Hole::all().filter(|hole| hole.y() == 9 - row as i8) {
                match signs.next().ok_or(row)? {
                    '.' => {}
                    digit => board.set(hole, Some(Colour::from_digit(digit).ok_or(row)?)),
                }
            }
            if signs.next().is_some() {
                return Err(row);
            }
        }
        rows.next().map_or(Ok(board), |_| Err(18))
    }

    /// The colour that stands on `hole`.
    pub fn get(&self, hole: Hole) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|&colour| self.pieces(colour).contains(hole))
    }

    /// Puts a piece on `hole`, or empties it.
    pub fn set(&mut self, hole: Hole, piece: Option<Colour>) {
        if let Some(old) = self.get(hole) {
            self.0[old.index()].toggle(hole);
        }
        if let Some(new) = piece {
            self.0[new.index()].insert(hole);
        }
    }

    /// The holes on which `colour` stands.
    #[inline]
    pub fn pieces(&self, colour: Colour) -> Holes {
        self.0[colour.index()]
    }

    /// The holes on which any piece stands.
    pub fn occupied(&self) -> Holes {
        self.0.into_iter().collect()
    }

    pub(crate) fn shift(&mut self, Move { from, to }: Move) {
        self.set(to, self.get(from));
        self.set(from, None);
    }
}

impl fmt::Display for Board {
    /// Writes what [`Board::parse`] reads.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut row = 8;
        for hole in Hole::all() {
            if hole.y() != row {
                row = hole.y();
                f.write_char('/')?;
            }
            f.write_char(self.get(hole).map_or('.', Colour::digit))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
