//! The form that says who plays in a game that is under way.

use halma_core::{Player, Players};

use crate::{
    game::Session,
    seat::{Seat, Seats},
    word::Word,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A person at this screen, or the computer.
    Here(Seat),
    ByLink,
}

impl Word for Place {
    const ALL: &'static [Place] = &[
        Place::Here(Seat::Human),
        Place::ByLink,
        Place::Here(Seat::Computer(1)),
        Place::Here(Seat::Computer(2)),
        Place::Here(Seat::Computer(3)),
        Place::Here(Seat::Computer(4)),
        Place::Here(Seat::Computer(5)),
    ];

    fn word(self) -> &'static str {
        match self {
            Place::Here(seat) => seat.word(),
            Place::ByLink => "link",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub players: Players,
    pub places: [Place; 6],
    pub names: [String; 6],
}

impl Seating {
    pub fn of(game: &Session) -> Seating {
        let place = |player| match game.seats().of(player) {
            Seat::Human if !game.humans().contains(player) => Place::ByLink,
            seat => Place::Here(seat),
        };
        let names = Player::ALL.map(|player| game.record().name(player).into());
        Seating { players: game.players(), places: Player::ALL.map(place), names }
    }

    pub(crate) fn seats(&self) -> Seats {
        Seats(self.places.map(|place| if let Place::Here(seat) = place { seat } else { Seat::Human }))
    }

    /// The people at this screen, if anybody plays by link.
    pub(crate) fn here(&self) -> Option<Players> {
        let with =
            |place| self.players.iter().filter(|player| self.places[player.index()] == place).collect::<Players>();
        (!with(Place::ByLink).is_empty()).then(|| with(Place::Here(Seat::Human)))
    }

    /// A game by link needs somebody at this screen.
    pub fn is_playable(&self) -> bool {
        self.here() != Some(Players::NONE)
    }
}
