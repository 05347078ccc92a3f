use core::{
    fmt,
    ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub},
};

use crate::Hole;

/// A set of holes: one word for each class of [`Hole::slot`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Holes(pub(crate) [u64; 4]);

impl Holes {
    /// No hole.
    pub const NONE: Holes = Holes([0; 4]);
    /// The whole star.
    pub const ALL: Holes = Holes::around(Hole::at(0, 0).unwrap(), 8);
    /// The 61 holes that belong to no corner.
    pub const HEXAGON: Holes = Holes::around(Hole::at(0, 0).unwrap(), 4);

    /// The holes at most `steps` from `centre`.
    pub const fn around(centre: Hole, steps: u8) -> Holes {
        let (mut set, mut index) = (Holes::NONE, 0);
        while let Some(hole) = Hole::from_index(index) {
            if hole.steps_to(centre) <= steps {
                set.insert(hole);
            }
            index += 1;
        }
        set
    }

    /// The holes of `word` in the class of `hole`.
    #[inline]
    pub(crate) const fn in_class_of(hole: Hole, word: u64) -> Holes {
        let mut set = Holes::NONE;
        set.0[hole.slot() / 64] = word;
        set
    }

    /// Whether `hole` is in the set.
    #[inline]
    pub const fn contains(self, hole: Hole) -> bool {
        self.0[hole.slot() / 64] >> (hole.slot() % 64) & 1 != 0
    }

    /// Adds `hole`.
    #[inline]
    pub const fn insert(&mut self, hole: Hole) {
        self.0[hole.slot() / 64] |= 1 << (hole.slot() % 64);
    }

    /// Adds `hole` if it is missing, and removes it if it is there.
    #[inline]
    pub const fn toggle(&mut self, hole: Hole) {
        self.0[hole.slot() / 64] ^= 1 << (hole.slot() % 64);
    }

    /// How many holes are in the set.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no hole.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// The holes, in no promised order.
    #[inline]
    pub fn iter(self) -> HoleIter {
        HoleIter {
            words: self.0,
            class: 0,
        }
    }

    /// The holes that pass a test.
    pub fn filter(self, mut keep: impl FnMut(Hole) -> bool) -> Holes {
        self.iter().filter(|&hole| keep(hole)).collect()
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $trait for Holes {
            type Output = Holes;

            #[inline]
            fn $method(self, other: Holes) -> Holes {
                let word = |$a: u64, $b: u64| $word;
                let (a, b) = (self.0, other.0);
                Holes([
                    word(a[0], b[0]),
                    word(a[1], b[1]),
                    word(a[2], b[2]),
                    word(a[3], b[3]),
                ])
            }
        }
    };
}

operator!(BitOr, bitor, |a, b| a | b);
operator!(BitAnd, bitand, |a, b| a & b);
operator!(BitXor, bitxor, |a, b| a ^ b);
operator!(Sub, sub, |a, b| a & !b);

impl BitOrAssign for Holes {
    #[inline]
    fn bitor_assign(&mut self, other: Holes) {
        *self = *self | other;
    }
}

impl From<Hole> for Holes {
    #[inline]
    fn from(hole: Hole) -> Holes {
        let mut set = Holes::NONE;
        set.insert(hole);
        set
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Holes {
        let mut set = Holes::NONE;
        holes.into_iter().for_each(|hole| set.insert(hole));
        set
    }
}

impl FromIterator<Holes> for Holes {
    /// The union.
    fn from_iter<I: IntoIterator<Item = Holes>>(sets: I) -> Holes {
        sets.into_iter().fold(Holes::NONE, BitOr::bitor)
    }
}

impl IntoIterator for Holes {
    type Item = Hole;
    type IntoIter = HoleIter;

    #[inline]
    fn into_iter(self) -> HoleIter {
        self.iter()
    }
}

impl fmt::Debug for Holes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set()
            .entries(Hole::all().filter(|&hole| self.contains(hole)))
            .finish()
    }
}

/// The holes of a [`Holes`].
#[derive(Clone, Debug)]
pub struct HoleIter {
    words: [u64; 4],
    class: usize,
}

impl Iterator for HoleIter {
    type Item = Hole;

    #[inline]
    fn next(&mut self) -> Option<Hole> {
        while let Some(word) = self.words.get_mut(self.class) {
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(Hole::from_slot(64 * self.class + bit));
            }
            self.class += 1;
        }
        None
    }
}
