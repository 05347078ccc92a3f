//! Seeded numbers (SplitMix64), the same on every platform. The rules do not use them; the computer and the tests do.

/// Scrambles a number.
#[inline]
pub const fn mix(mut x: u64) -> u64 {
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// A sequence of well-mixed numbers.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The sequence for `seed`.
    pub const fn new(seed: u64) -> Random {
        Random(mix(seed))
    }

    /// The sequence that the reference SplitMix64 gives from this state.
    pub const fn from_state(state: u64) -> Random {
        Random(state)
    }

    /// The next number.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    /// The upper half of the next number.
    #[inline]
    pub const fn next_u32(&mut self) -> u32 {
        (self.next_u64() >> 32) as u32
    }

    /// A number from 0 up to, but not including, `limit`.
    #[inline]
    pub const fn below(&mut self, limit: usize) -> usize {
        ((self.next_u32() as u64 * limit as u64) >> 32) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn the_sequence_is_splitmix64() {
        let mut random = Random::from_state(0);
        assert_eq!(
            [random.next_u64(), random.next_u64()],
            [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]
        );
    }
}
