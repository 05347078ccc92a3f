//! The computer's rivals: names and faces along the scale of levels.

use halma_art::Animal;
use halma_engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub animal: Animal,
    /// The lowest level at which it plays, and the one that a form gives it.
    pub level: Level,
}

/// The level of so many tenths, which must be 50 at most.
pub const fn level(tenths: u8) -> Level {
    Level::from_tenths(tenths).expect("a level")
}

const fn rival(animal: Animal, tenths: u8) -> Rival {
    Rival {
        animal,
        level: level(tenths),
    }
}

impl Rival {
    /// Weakest first.
    pub const ALL: [Rival; 9] = [
        rival(Animal::Chick, 0),
        rival(Animal::Mouse, 5),
        rival(Animal::Hare, 10),
        rival(Animal::Frog, 15),
        rival(Animal::Cat, 20),
        rival(Animal::Fox, 25),
        rival(Animal::Wolf, 30),
        rival(Animal::Bear, 40),
        rival(Animal::Owl, 50),
    ];

    /// Who plays at `level`.
    pub fn at(level: Level) -> Rival {
        Rival::ALL
            .into_iter()
            .rfind(|rival| rival.level <= level)
            .unwrap_or(Rival::ALL[0])
    }

    /// The next who is weaker than `level`.
    pub fn below(level: Level) -> Option<Rival> {
        Rival::ALL.into_iter().rfind(|rival| rival.level < level)
    }
}
