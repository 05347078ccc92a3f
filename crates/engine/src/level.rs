use crate::net::TURN;

/// The work that even a beginner spends on the last pieces.
const LEAST_RACE_WORK: u64 = 60_000;

/// How well the computer plays: from 1, which a child can beat, to 5. A level is a fixed amount of work, so it plays
/// the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// A way of thinking.
#[derive(Clone, Copy)]
pub struct Style {
    /// The work after which it answers.
    pub work: u64,
    /// The same, once only speed counts.
    pub race_work: u64,
    /// By how much it misjudges each hole, differently on each turn.
    pub noise: i32,
    /// For a beginner, who only looks forwards: the chance in a hundred of seeing each further jump of a chain.
    pub chain_chance: Option<usize>,
    /// Whether it goes by the weights alone, with no added haste to leave home. Training learns from its scores.
    pub unaided: bool,
}

impl Style {
    /// Full strength, for as long as it is left to think.
    pub const UNLIMITED: Style =
        Style { work: u64::MAX, race_work: u64::MAX, noise: 0, chain_chance: None, unaided: false };

    /// The weights alone, for so much work.
    pub fn exact(work: u64) -> Style {
        Style { work, race_work: work.max(LEAST_RACE_WORK), noise: 0, chain_chance: None, unaided: true }
    }
}

impl Level {
    /// All five, weakest first.
    pub const ALL: [Level; 5] = [Level(1), Level(2), Level(3), Level(4), Level(5)];

    /// Level 1 to 5.
    pub fn from_number(number: usize) -> Option<Level> {
        Level::ALL.get(number.wrapping_sub(1)).copied()
    }

    /// From 1 to 5.
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// How it thinks with an army of so many pieces.
    pub(crate) fn style(self, pieces: usize) -> Style {
        let (work, noise, chain_chance) = match self.0 {
            1 => (0, TURN / 6, Some(78)),
            // Ten pieces that keep together, as the network has them, are far ahead of level 1 even so.
            2 if pieces <= 10 => (0, TURN / 6, Some(60)),
            2 => (0, TURN / 6, Some(78)),
            3 => (3_000, TURN / 10, Some(95)),
            4 => (200_000, TURN / 24, None),
            _ => (80_000_000, TURN / 64, None),
        };
        Style { noise, chain_chance, unaided: false, ..Style::exact(work) }
    }
}
