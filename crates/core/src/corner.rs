use crate::{Hole, Holes};

/// One of the six corners, numbered 1 to 6 clockwise from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Corner(u8);

static CORNERS: [(Hole, Holes); 6] = {
    let mut corners = [(Hole::at(0, -8).unwrap(), Holes::NONE); 6];
    let mut index = 0;
    while index < 6 {
        let tip = corners[index].0.turned(index);
        corners[index] = (tip, Holes::around(tip, 3));
        index += 1;
    }
    corners
};

impl Corner {
    /// All six, in order.
    pub const ALL: [Corner; 6] = [
        Corner(0),
        Corner(1),
        Corner(2),
        Corner(3),
        Corner(4),
        Corner(5),
    ];

    /// The corner that `hole` is in, unless it is in the hexagon.
    pub fn of(hole: Hole) -> Option<Corner> {
        Corner::ALL
            .into_iter()
            .find(|corner| corner.holes().contains(hole))
    }

    /// From 0 to 5.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The hole at the point of the star.
    #[inline]
    pub const fn tip(self) -> Hole {
        CORNERS[self.index()].0
    }

    /// Its ten holes.
    #[inline]
    pub const fn holes(self) -> Holes {
        CORNERS[self.index()].1
    }

    /// The corner across the board.
    #[inline]
    pub const fn opposite(self) -> Corner {
        Corner((self.0 + 3) % 6)
    }

    /// The colour whose home this is.
    #[inline]
    pub const fn colour(self) -> Colour {
        Colour(self.0)
    }
}

/// One of the six colours of pieces. Colour N starts in corner N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(u8);

impl Colour {
    /// All six, in order.
    pub const ALL: [Colour; 6] = [
        Colour(0),
        Colour(1),
        Colour(2),
        Colour(3),
        Colour(4),
        Colour(5),
    ];

    /// The colour written `1` to `6`.
    pub fn from_digit(digit: char) -> Option<Colour> {
        matches!(digit, '1'..='6').then(|| Colour(digit as u8 - b'1'))
    }

    /// `1` to `6`.
    pub const fn digit(self) -> char {
        (b'1' + self.0) as char
    }

    /// From 0 to 5.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The corner where this colour starts.
    #[inline]
    pub const fn home(self) -> Corner {
        Corner(self.0)
    }
}
