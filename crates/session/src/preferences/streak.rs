//! The days in a row on which the puzzle of the day was solved.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Streak {
    /// Counted from 1970.
    last_day: u64,
    days: usize,
}

impl Streak {
    /// Whether that day's puzzle is solved. One who has flown west finds that of an earlier day solved too.
    pub fn includes(self, day: u64) -> bool {
        day <= self.last_day && self.last_day - day < self.days as u64
    }

    /// Its length on a day. It is not broken until a whole day has gone by.
    pub fn on(self, day: u64) -> usize {
        if day <= self.last_day.saturating_add(1) { self.days } else { 0 }
    }

    /// Once that day's puzzle is solved.
    #[must_use]
    pub(crate) fn with(self, day: u64) -> Streak {
        if self.includes(day) {
            return self;
        }
        Streak { last_day: day, days: if day > self.last_day { self.on(day).saturating_add(1) } else { 1 } }
    }

    pub(super) fn parse(text: &str) -> Option<Streak> {
        let (last_day, days) = text.split_once(' ')?;
        Some(Streak { last_day: last_day.parse().ok()?, days: days.parse().ok()? })
    }

    /// What [`parse`](Self::parse) reads, unless it has not begun.
    pub(super) fn write(self) -> Option<String> {
        (self.days > 0).then(|| format!("{} {}", self.last_day, self.days))
    }
}
