use halma_core::{Game, Layout, Player, Record, Rules, Setting};

use crate::{
    seat::{Seat, Seats},
    word::Word,
};

/// The settings in a signature, in their order. Saves hold signatures, so this list never changes.
const SIGNED: [Setting; 9] = [
    Setting::Layout,
    Setting::Targets,
    Setting::LastTurn,
    Setting::Block,
    Setting::Stall,
    Setting::Clock,
    Setting::OnTimeout,
    Setting::Advance,
    Setting::Dawdle,
];

/// The rules and seats of a game that has not begun. The rules always go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub seats: Seats,
}

impl Setup {
    pub fn short(seats: Seats) -> Setup {
        Setup { rules: Rules::new(Layout::Classic2), seats }
    }

    pub fn record(&self) -> Record {
        Record::new(Game::new(self.rules).expect("a set-up's rules go together"))
    }

    /// With these names, one for each seat. A name that is too long is left out.
    pub fn named_record(&self, names: &[String; 6]) -> Record {
        let mut record = self.record();
        for player in self.rules.sides().players().iter() {
            _ = record.set_name(player, names[player.index()].trim());
        }
        record
    }

    /// A text that is the same exactly for the same set-up.
    pub fn signature(&self) -> String {
        let seats = self.seats.0.map(Seat::word);
        let rules = SIGNED.map(|setting| self.rules.get(setting));
        format!("{} {}", rules.join(" "), seats[..self.rules.sides().count()].join(","))
    }

    pub fn from_signature(signature: &str) -> Option<Setup> {
        let mut words = signature.split(' ');
        let mut rules = Rules::default();
        for setting in SIGNED {
            rules.set(setting, words.next()?).ok()?;
        }
        Game::new(rules).ok()?;
        Some(Setup { rules, seats: Seats::parse(words.next()?)? })
    }
}

/// About how long a game takes: the turns that beginners need for each colour, at seven seconds each.
pub fn minutes(layout: Layout) -> usize {
    const TURNS_FOR_A_COLOUR: usize = 43;
    let colours: usize = Player::ALL.map(|player| layout.sides().colours(player).count()).iter().sum();
    colours * TURNS_FOR_A_COLOUR * 7 / 60
}
