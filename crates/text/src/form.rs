//! The new-game form, the settings and the other small sheets.

use halma_art::{Look, Symbols};
use halma_core::{BadValue, Player};
use halma_session::{
    Rival, Seat, Word,
    preferences::{Lang, Theme},
};

use crate::{
    fault,
    phrase::{Phrase, phrase},
    players, rules,
    scene::Scene,
};

pub fn pieces_each(pieces: usize) -> Phrase {
    phrase("pieces-each").with("pieces", pieces)
}

pub fn piece_count(pieces: usize) -> Phrase {
    phrase("piece-count").with("pieces", pieces)
}

/// How long a game takes.
pub fn minutes(minutes: usize) -> Phrase {
    phrase("about-minutes").with("minutes", minutes)
}

/// The label of a player's field for a name.
pub fn name_of(player: Player) -> Phrase {
    phrase("name-of").with("number", player.number())
}

/// The label of a player's list of seats.
pub fn seat_of(player: Player) -> Phrase {
    phrase("seat-of").with("number", player.number())
}

/// The label of a player's list of piece counts.
pub fn pieces_of(player: Player) -> Phrase {
    phrase("pieces-of").with("number", player.number())
}

pub fn seat(seat: Seat) -> Phrase {
    match seat {
        Seat::Human => phrase("seat-person"),
        Seat::Auto(_) => phrase("seat-auto"),
        Seat::Computer(level) => players::with_level(phrase("seat-computer"), level)
            .with("animal", players::animal(Rival::at(level).animal)),
    }
}

/// With the rule's name on the screen, and not its tag.
pub fn bad_value(bad: BadValue) -> Phrase {
    fault::value(bad, rules::name(bad.0))
}

pub fn theme(theme: Theme) -> Phrase {
    phrase("theme").attribute(theme.word())
}

pub fn look(look: Look) -> Phrase {
    phrase("look").attribute(look.word())
}

pub fn symbols(symbols: Symbols) -> Phrase {
    phrase("symbols").attribute(symbols.word())
}

pub fn language_not_loaded(lang: Lang) -> Phrase {
    phrase("language-not-loaded").with("language", lang.own_name())
}

/// The list of keys: what is pressed, and what that does.
pub fn keys() -> impl Iterator<Item = (Phrase, Phrase)> {
    let lines = [
        phrase("key-walk"),
        phrase("key-next"),
        phrase("key-select"),
        phrase("key-cancel"),
        phrase("key-type"),
        phrase("key-read-pieces"),
        phrase("key-read-moves"),
        phrase("key-read-standing"),
        phrase("key-read-last-moves"),
        phrase("key-step"),
        phrase("key-list"),
    ];
    lines
        .into_iter()
        .map(|does| (does.clone().attribute("keys"), does))
}

impl Scene {
    /// The button by which this player offers a draw.
    pub fn offers_draw(&self, player: Player) -> Phrase {
        self.about(player, phrase("offers-draw"))
    }

    /// The button by which this player resigns.
    pub fn resigns(&self, player: Player) -> Phrase {
        self.about(player, phrase("resigns"))
    }
}
