use core::fmt::{self, Write};

use crate::{Colour, Player, Players, typed};

/// Who plays which colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layout {
    /// `2x30`: two players with three colours each.
    #[default]
    Leaflet2,
    /// `3x20`: three players with two colours each.
    Leaflet3,
    /// `6x10`: six players.
    Leaflet6,
    /// `2x10`: the classic short game.
    Classic2,
    /// `3x10`: three players with one colour each.
    Classic3,
    /// `4x10`: four players with one colour each.
    Classic4,
    /// Any sides with any number of pieces, as a lesson or solitaire needs. Written `free 1` or `free 12/4`.
    Free(Sides),
}

const NAMED: [(&str, Sides); 6] = [
    ("2x30", Sides::parse("612/345").unwrap()),
    ("3x20", Sides::parse("12/34/56").unwrap()),
    ("6x10", Sides::parse("1/2/3/4/5/6").unwrap()),
    ("2x10", Sides::parse("1/4").unwrap()),
    ("3x10", Sides::parse("1/3/5").unwrap()),
    ("4x10", Sides::parse("2/3/5/6").unwrap()),
];

impl Layout {
    /// The six named layouts, the leaflet's three first.
    pub const ALL: [Layout; 6] = [
        Self::Leaflet2,
        Self::Leaflet3,
        Self::Leaflet6,
        Self::Classic2,
        Self::Classic3,
        Self::Classic4,
    ];

    pub(crate) const NAMES: [&str; 6] = [
        NAMED[0].0, NAMED[1].0, NAMED[2].0, NAMED[3].0, NAMED[4].0, NAMED[5].0,
    ];

    /// The layout that is written so.
    pub fn parse(text: &str) -> Option<Layout> {
        match text.split_once(' ') {
            Some((word, sides)) if typed::reads_as(word, "free") => {
                Sides::parse(sides).map(Layout::Free)
            }
            _ => Self::NAMES
                .iter()
                .position(|name| typed::reads_as(text, name))
                .map(|index| Self::ALL[index]),
        }
    }

    #[inline]
    const fn entry(self) -> (&'static str, Sides) {
        match self {
            Self::Leaflet2 => NAMED[0],
            Self::Leaflet3 => NAMED[1],
            Self::Leaflet6 => NAMED[2],
            Self::Classic2 => NAMED[3],
            Self::Classic3 => NAMED[4],
            Self::Classic4 => NAMED[5],
            Self::Free(sides) => ("free", sides),
        }
    }

    /// The players and their colours.
    #[inline]
    pub const fn sides(self) -> Sides {
        self.entry().1
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.entry().0)?;
        if let Layout::Free(sides) = self {
            for player in sides.players().iter() {
                f.write_char(if player == Player::FIRST { ' ' } else { '/' })?;
                sides
                    .colours(player)
                    .try_for_each(|colour| f.write_char(colour.digit()))?;
            }
        }
        Ok(())
    }
}

/// One to six players, each with at least one colour. Pieces of a colour that nobody has never move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sides {
    /// For each colour its player's number, or 0.
    owners: [u8; 6],
    count: u8,
}

impl Sides {
    /// Reads each player's colours, joined by `/`: `612/345`.
    pub const fn parse(text: &str) -> Option<Sides> {
        let mut sides = Sides {
            owners: [0; 6],
            count: 1,
        };
        let (mut rest, mut has_colour) = (text.as_bytes(), false);
        while let [byte, tail @ ..] = rest {
            match *byte {
                b'/' if has_colour => sides.count += 1,
                digit @ b'1'..=b'6' if sides.owners[(digit - b'1') as usize] == 0 => {
                    sides.owners[(digit - b'1') as usize] = sides.count;
                }
                _ => return None,
            }
            (rest, has_colour) = (tail, *byte != b'/');
        }
        if has_colour { Some(sides) } else { None }
    }

    /// How many players there are.
    #[inline]
    pub const fn count(self) -> usize {
        self.count as usize
    }

    /// All the players.
    pub fn players(self) -> Players {
        Player::ALL.into_iter().take(self.count()).collect()
    }

    /// Who moves after `player`.
    #[inline]
    pub const fn after(self, player: Player) -> Player {
        Player::ALL[player.number() % self.count()]
    }

    /// Who plays `colour`.
    #[inline]
    pub fn owner(self, colour: Colour) -> Option<Player> {
        Player::from_number(self.owners[colour.index()].into())
    }

    /// The colours of `player`, by number.
    pub fn colours(self, player: Player) -> impl Iterator<Item = Colour> + Clone {
        Colour::ALL
            .into_iter()
            .filter(move |&colour| self.owner(colour) == Some(player))
    }
}
