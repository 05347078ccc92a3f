use core::ops::{BitAnd, BitOr, Sub};

/// A player, known by their place in the order of turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// The player who begins each round.
    pub const FIRST: Player = Player(0);
    /// As many players as a game can have, in order.
    pub const ALL: [Player; 6] = [
        Player(0),
        Player(1),
        Player(2),
        Player(3),
        Player(4),
        Player(5),
    ];

    /// Player 1 to 6.
    pub fn from_number(number: usize) -> Option<Player> {
        Player::ALL.get(number.wrapping_sub(1)).copied()
    }

    /// From 1, as records and people count.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// From 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Players(u8);

impl Players {
    /// Nobody.
    pub const NONE: Players = Players(0);

    /// This set and `player`.
    #[must_use]
    pub const fn with(self, player: Player) -> Players {
        Players(self.0 | 1 << player.0)
    }

    /// This set but for `player`.
    #[must_use]
    pub const fn without(self, player: Player) -> Players {
        Players(self.0 & !(1 << player.0))
    }

    /// Whether `player` is in the set.
    pub const fn contains(self, player: Player) -> bool {
        self.0 >> player.0 & 1 != 0
    }

    /// How many players are in the set.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether nobody is in the set.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The players, in the order of turns.
    pub fn iter(self) -> impl Iterator<Item = Player> + Clone {
        (0..6)
            .map(Player)
            .filter(move |&player| self.contains(player))
    }
}

impl BitOr for Players {
    type Output = Players;

    fn bitor(self, other: Players) -> Players {
        Players(self.0 | other.0)
    }
}

impl BitAnd for Players {
    type Output = Players;

    fn bitand(self, other: Players) -> Players {
        Players(self.0 & other.0)
    }
}

impl Sub for Players {
    type Output = Players;

    fn sub(self, other: Players) -> Players {
        Players(self.0 & !other.0)
    }
}

impl FromIterator<Player> for Players {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Players {
        players.into_iter().fold(Players::NONE, Players::with)
    }
}
