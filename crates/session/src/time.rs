pub use halma_library::Millis;

/// A moment, by two clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// From any start, on a clock that nobody can set. Every wait is measured by it.
    pub steady: Millis,
    /// Since 1970, for dates.
    pub wall: Millis,
}
