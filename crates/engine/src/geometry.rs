//! The board as each colour sees it: home at the bottom, target at the top.

use halma_core::{Corner, Hole, Holes};

/// The greatest distance to a tip.
pub const FARTHEST: usize = 16;
/// The greatest distance of a hole in the target.
pub const TARGET_EDGE: u8 = 3;

/// One colour's tables.
pub struct Frame {
    /// By slot: the index that the hole has once this colour's home is turned to the bottom.
    place: [u8; 256],
    /// By slot: the steps to the tip of the target.
    distance: [u8; 256],
    /// The holes up to each distance.
    within: [Holes; FARTHEST + 1],
}

/// By colour.
pub static FRAMES: [Frame; 6] = [frame(0), frame(1), frame(2), frame(3), frame(4), frame(5)];

const fn frame(colour: usize) -> Frame {
    let tip = Corner::ALL[colour].opposite().tip();
    let mut frame = Frame {
        place: [0; 256],
        distance: [0; 256],
        within: [Holes::NONE; FARTHEST + 1],
    };
    let mut index = 0;
    while let Some(hole) = Hole::from_index(index) {
        frame.place[hole.slot()] = hole.turned(6 - colour).index() as u8;
        frame.distance[hole.slot()] = hole.steps_to(tip);
        if index <= FARTHEST {
            frame.within[index] = Holes::around(tip, index as u8);
        }
        index += 1;
    }
    frame
}

impl Frame {
    #[inline]
    pub fn place(&self, hole: Hole) -> usize {
        self.place[hole.slot()].into()
    }

    #[inline]
    pub fn distance(&self, hole: Hole) -> u8 {
        self.distance[hole.slot()]
    }

    #[inline]
    pub fn is_outside(&self, hole: Hole) -> bool {
        self.distance(hole) > TARGET_EDGE
    }

    /// The holes that are at least `gain` nearer to the tip than `from`.
    #[inline]
    pub fn gaining(&self, from: Hole, gain: i32) -> Holes {
        usize::try_from(i32::from(self.distance(from)) - gain)
            .map_or(Holes::NONE, |d| self.within[d.min(FARTHEST)])
    }
}
