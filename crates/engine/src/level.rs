use core::{fmt, str::FromStr};

/// How well the computer plays: from 0, which a child can beat, to 5, in tenths. A level is a fixed amount of work, so
/// it plays the same on every device.
///
/// ```
/// use halma_engine::Level;
///
/// let level: Level = "2.3".parse()?;
/// assert_eq!((level.tenths(), level.to_string()), (23, "2.3".into()));
/// assert_eq!(Level::from_tenths(20), Level::from_number(2));
/// # Ok::<(), halma_engine::NotALevel>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The whole levels from 1 to 5, weakest first.
    pub const ALL: [Level; 5] = [Level(10), Level(20), Level(30), Level(40), Level(50)];
    /// Level 0.
    pub const MIN: Level = Level(0);
    /// Level 5.
    pub const MAX: Level = Level(50);

    /// Level 1 to 5.
    pub fn from_number(number: usize) -> Option<Level> {
        Level::ALL.get(number.wrapping_sub(1)).copied()
    }

    /// The whole part: 2 for level 2.9.
    pub const fn number(self) -> usize {
        self.0 as usize / 10
    }

    /// The level of 0 to 50 tenths.
    pub const fn from_tenths(tenths: u8) -> Option<Level> {
        if tenths <= Level::MAX.0 {
            Some(Level(tenths))
        } else {
            None
        }
    }

    /// From 0 to 50.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

/// The text is not a number from 0 to 5 with at most one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotALevel;

impl FromStr for Level {
    type Err = NotALevel;

    /// Reads `2`, `2.0` or `2.3`.
    fn from_str(text: &str) -> Result<Level, NotALevel> {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        let (Ok(whole @ ..=5), &[tenth @ b'0'..=b'9']) = (whole.parse::<u8>(), tenth.as_bytes())
        else {
            return Err(NotALevel);
        };
        Level::from_tenths(10 * whole + (tenth - b'0')).ok_or(NotALevel)
    }
}

impl fmt::Display for Level {
    /// Writes `2` or `2.3`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 % 10 {
            0 => write!(f, "{}", self.number()),
            tenth => write!(f, "{}.{tenth}", self.number()),
        }
    }
}

impl fmt::Display for NotALevel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the level must be 0 to 5, with at most one decimal")
    }
}

impl core::error::Error for NotALevel {}
