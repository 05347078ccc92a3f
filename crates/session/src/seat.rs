//! Who plays, and what they are called.

use std::fmt;

use halma_core::{Player, Players};

use crate::{game::ByLink, word::Word};

/// Who plays for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    /// The computer at a level from 1 to 5.
    Computer(u8),
}

impl Word for Seat {
    const ALL: &'static [Seat] =
        &[Seat::Human, Seat::Computer(1), Seat::Computer(2), Seat::Computer(3), Seat::Computer(4), Seat::Computer(5)];

    fn word(self) -> &'static str {
        match self {
            Seat::Human => "human",
            Seat::Computer(1) => "1",
            Seat::Computer(2) => "2",
            Seat::Computer(3) => "3",
            Seat::Computer(4) => "4",
            Seat::Computer(_) => "5",
        }
    }
}

/// A seat for each player that a game can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats(pub [Seat; 6]);

impl Default for Seats {
    fn default() -> Seats {
        Seats::against(2)
    }
}

impl Seats {
    pub const HUMANS: Seats = Seats([Seat::Human; 6]);

    /// A person against computers of one level.
    pub const fn against(level: u8) -> Seats {
        let mut seats = [Seat::Computer(level); 6];
        seats[0] = Seat::Human;
        Seats(seats)
    }

    /// Reads `human,2`: the last entry fills the remaining seats.
    pub fn parse(text: &str) -> Option<Seats> {
        let mut seats = Seats::HUMANS;
        for (index, word) in text.split(',').enumerate() {
            seats.0.get_mut(index..).filter(|rest| !rest.is_empty())?.fill(Seat::parse(word)?);
        }
        Some(seats)
    }

    pub fn of(self, player: Player) -> Seat {
        self.0[player.index()]
    }

    /// Those of `players` who are people.
    pub fn humans(self, players: Players) -> Players {
        players.iter().filter(|&player| self.of(player) == Seat::Human).collect()
    }

    /// The same, less those who play by link.
    pub fn at_screen(self, players: Players, by_link: Option<ByLink>) -> Players {
        self.humans(players)
            .iter()
            .filter(|&player| by_link.is_none_or(|by_link| by_link.here.contains(player)))
            .collect()
    }

    /// The one person among `players`, if there is just one.
    pub fn sole_human(self, players: Players) -> Option<Player> {
        let humans = self.humans(players);
        humans.iter().next().filter(|_| humans.len() == 1)
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map(Seat::word).join(","))
    }
}

/// What a sentence calls a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who<'a> {
    /// The one person at this screen.
    You,
    /// The other of two, who plays by link.
    Friend,
    Named(&'a str),
    Player(usize),
    /// With a number, if there are several.
    Computer(Option<usize>),
}

/// The players of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    pub players: Players,
    /// The people at this screen.
    pub here: Players,
    pub seats: Seats,
    pub names: [String; 6],
    /// Each one's number, which stays theirs when a rematch passes the seats round.
    pub numbers: [usize; 6],
}

impl Cast {
    pub fn who(&self, player: Player) -> Who<'_> {
        if self.here == Players::NONE.with(player) { Who::You } else { self.title(player) }
    }

    /// As [`who`](Self::who), but the one person too goes by their name, if they have given it.
    pub fn title(&self, player: Player) -> Who<'_> {
        let humans = self.seats.humans(self.players).len();
        let number = self.numbers[player.index()];
        match (self.names[player.index()].as_str(), self.seats.of(player)) {
            ("", Seat::Human) if self.here == Players::NONE.with(player) => Who::You,
            ("", Seat::Human) if !self.here.contains(player) && humans == 2 => Who::Friend,
            ("", Seat::Human) => Who::Player(number),
            ("", Seat::Computer(_)) => Who::Computer((self.players.len() - humans > 1).then_some(number)),
            (name, _) => Who::Named(name),
        }
    }
}
