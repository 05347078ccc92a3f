use core::{cmp::Ordering, fmt, str::FromStr};

use crate::typed;

/// One of the 121 holes.
///
/// Holes are ordered as a page is read: by rows from the top, then from the left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hole(u8);

/// One of the six directions of a step or a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the documentation")]
pub enum Direction {
    Right,
    UpRight,
    UpLeft,
    Left,
    DownLeft,
    DownRight,
}

impl Direction {
    /// All six, anticlockwise from the right.
    pub const ALL: [Direction; 6] = [
        Self::Right,
        Self::UpRight,
        Self::UpLeft,
        Self::Left,
        Self::DownLeft,
        Self::DownRight,
    ];

    /// What a step adds to [`Hole::x`] and [`Hole::y`].
    pub const fn offset(self) -> (i8, i8) {
        [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)][self as usize]
    }
}

struct Tables {
    by_index: [Hole; Hole::COUNT],
    index: [u8; 256],
    place: [(i8, i8); 256],
}

static TABLES: Tables = {
    let mut tables = Tables {
        by_index: [Hole(0); Hole::COUNT],
        index: [u8::MAX; 256],
        place: [(0, 0); 256],
    };
    let (mut cell, mut count) = (0, 0);
    while cell < 17 * 25 {
        let (x, y) = ((cell % 25) as i8 - 12, 8 - (cell / 25) as i8);
        if let Some(hole) = Hole::at(x, y) {
            assert!(
                tables.index[hole.slot()] == u8::MAX,
                "two holes share a slot"
            );
            tables.by_index[count] = hole;
            tables.index[hole.slot()] = count as u8;
            tables.place[hole.slot()] = (x, y);
            count += 1;
        }
        cell += 1;
    }
    tables
};

impl Hole {
    /// How many holes there are.
    pub const COUNT: usize = 121;

    /// Every hole, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Hole> + Clone {
        TABLES.by_index.iter().copied()
    }

    /// The hole `x` columns right of the centre and `y` rows above it, if there is one.
    pub const fn at(x: i8, y: i8) -> Option<Hole> {
        let (x, r) = (x as i32, y as i32);
        let (q, s) = ((x - r) / 2, -(x + r) / 2);
        let in_a_triangle = (q <= 4 && r <= 4 && s <= 4) || (q >= -4 && r >= -4 && s >= -4);
        if (x + r) % 2 != 0 || !in_a_triangle {
            return None;
        }
        let class = (q & 1) + 2 * (r & 1);
        Some(Hole((64 * class + 32 + (q >> 1) + 7 * (r >> 1)) as u8))
    }

    /// The hole with this place in reading order.
    pub const fn from_index(index: usize) -> Option<Hole> {
        if index < Self::COUNT {
            Some(TABLES.by_index[index])
        } else {
            None
        }
    }

    /// This hole's place in reading order, from 0 for `m17` to 120 for `m1`.
    #[inline]
    pub const fn index(self) -> usize {
        TABLES.index[self.slot()] as usize
    }

    /// A number below 256 that no other hole has, and that costs nothing to get: an index for tables on hot paths.
    /// Unlike [`index`](Self::index) it may differ between releases, so it must not be stored.
    ///
    /// A jump keeps the parity of both axial coordinates, so for jumps the holes fall into four classes. The slot is 64
    /// times the class plus a bit number, laid out so that every jump adds or subtracts 1, 6 or 7.
    #[inline]
    pub const fn slot(self) -> usize {
        self.0 as usize
    }

    /// The caller got `slot` from a hole.
    #[inline]
    pub(crate) const fn from_slot(slot: usize) -> Hole {
        Hole(slot as u8)
    }

    /// Columns right of the centre, from -12 to 12. Neighbours in a row are two columns apart.
    #[inline]
    pub const fn x(self) -> i8 {
        TABLES.place[self.slot()].0
    }

    /// Rows above the centre, from -8 to 8.
    #[inline]
    pub const fn y(self) -> i8 {
        TABLES.place[self.slot()].1
    }

    /// The next hole in a direction, unless the board ends there.
    pub const fn neighbour(self, direction: Direction) -> Option<Hole> {
        let (dx, dy) = direction.offset();
        Hole::at(self.x() + dx, self.y() + dy)
    }

    /// The number of steps to `other` on an empty grid.
    pub const fn steps_to(self, other: Hole) -> u8 {
        let (dx, dy) = (self.x().abs_diff(other.x()), self.y().abs_diff(other.y()));
        dy + dx.saturating_sub(dy) / 2
    }

    /// Where this hole comes to when the board is turned clockwise by so many sixths of a circle.
    pub const fn turned(self, sixths: usize) -> Hole {
        let (mut x, mut y, mut left) = (self.x(), self.y(), sixths % 6);
        while left > 0 {
            (x, y, left) = ((x + 3 * y) / 2, (y - x) / 2, left - 1);
        }
        Hole::at(x, y).unwrap()
    }

    /// This hole's reflection in the column `m`.
    pub const fn mirrored(self) -> Hole {
        Hole::at(-self.x(), self.y()).unwrap()
    }
}

impl Ord for Hole {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Hole {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}",
            char::from(b'm'.wrapping_add_signed(self.x())),
            (self.y() + 9) as usize
        )
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text names no hole of the star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAHole;

impl fmt::Display for NotAHole {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the board has no such hole")
    }
}

impl core::error::Error for NotAHole {}

impl FromStr for Hole {
    type Err = NotAHole;

    /// Reads a name such as `m9`, in either case, with a Latin letter or a Cyrillic one that looks like it.
    fn from_str(name: &str) -> Result<Hole, NotAHole> {
        let mut chars = name.chars();
        let column = chars
            .next()
            .map(typed::latin)
            .filter(char::is_ascii_lowercase)
            .ok_or(NotAHole)?;
        let row = typed::number(chars.as_str())
            .filter(|&row| row <= 17)
            .ok_or(NotAHole)?;
        Hole::at(column as i8 - b'm' as i8, row as i8 - 9).ok_or(NotAHole)
    }
}
