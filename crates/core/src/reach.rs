//! Steps and jumps, as shifts of the four words of a [`Holes`].

mod long;

use alloc::{vec, vec::Vec};

pub(crate) use self::long::Lines;
use crate::{Direction, Hole, Holes, Move, Rules};

/// The three lines through a hole, each with the shift that a jump along it makes within a class.
const AXES: [(Direction, u32); 3] = [
    (Direction::Right, 1),
    (Direction::UpRight, 7),
    (Direction::UpLeft, 6),
];

/// The jumps along one axis within one class.
#[derive(Clone, Copy)]
struct Line {
    /// The holes from which such a jump stays on the board.
    starts: u64,
    /// The class of the holes jumped over, and how far right to rotate its word to lay them on the starts.
    over: (usize, u32),
}

const LINES: [[Line; 3]; 4] = {
    let mut lines = [[Line {
        starts: 0,
        over: (0, 0),
    }; 3]; 4];
    let mut pair = 0;
    while let Some(start) = Hole::from_index(pair / 3) {
        let (direction, shift) = AXES[pair % 3];
        if let Some(over) = start.neighbour(direction)
            && let Some(landing) = over.neighbour(direction)
        {
            assert!(landing.slot() == start.slot() + shift as usize);
            let line = &mut lines[start.slot() / 64][pair % 3];
            line.starts |= 1 << (start.slot() % 64);
            line.over = (
                over.slot() / 64,
                (over.slot().wrapping_sub(start.slot()) % 64) as u32,
            );
        }
        pair += 1;
    }
    lines
};

static NEIGHBOURS: [Holes; Hole::COUNT] = {
    let mut table = [Holes::NONE; Hole::COUNT];
    let mut pair = 0;
    while let Some(hole) = Hole::from_index(pair / 6) {
        if let Some(next) = hole.neighbour(Direction::ALL[pair % 6]) {
            table[pair / 6].insert(next);
        }
        pair += 1;
    }
    table
};

impl Hole {
    /// The holes next to this one.
    #[inline]
    pub fn neighbours(self) -> Holes {
        NEIGHBOURS[self.index()]
    }
}

/// The move generator: where a piece can go while a given set of holes is occupied.
///
/// One `Reach` serves every piece. A chain of short jumps never passes over the hole where it began, which is of another
/// class; for long ones the piece is lifted first.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    empty: Holes,
    /// For each class and axis, the holes that have a piece to jump over and a hole behind it.
    bridges: [[u64; 3]; 4],
    /// Only if jumps are long.
    lines: Option<Lines>,
}

impl Reach {
    /// Prepares for a board with pieces on `occupied`, and short jumps.
    #[inline]
    pub fn new(occupied: Holes) -> Reach {
        let bridges = LINES.map(|lines| {
            lines.map(|line| line.starts & occupied.0[line.over.0].rotate_right(line.over.1))
        });
        Reach {
            empty: Holes::ALL - occupied,
            bridges,
            lines: None,
        }
    }

    /// Prepares for a board with pieces on `occupied`, and the jumps of `rules`.
    #[inline]
    pub fn under(rules: &Rules, occupied: Holes) -> Reach {
        Reach {
            lines: rules.long_jumps.then(|| Lines::new(occupied)),
            ..Reach::new(occupied)
        }
    }

    /// The empty holes one jump from any of `starts`, within a class.
    #[inline]
    fn hop(&self, class: usize, starts: u64) -> u64 {
        let mut landings = 0;
        for (bridges, (_, shift)) in self.bridges[class].into_iter().zip(AXES) {
            landings |= (starts & bridges) << shift | (starts >> shift) & bridges;
        }
        landings & self.empty.0[class]
    }

    /// Where one step from `from` leads.
    #[inline]
    pub fn steps(&self, from: Hole) -> Holes {
        from.neighbours() & self.empty
    }

    /// Where exactly one jump from `from` leads.
    #[inline]
    pub fn single_jumps(&self, from: Hole) -> Holes {
        let landings = match &self.lines {
            None => self.hop(from.slot() / 64, 1 << (from.slot() % 64)),
            Some(lines) => lines.hop(from),
        };
        Holes::in_class_of(from, landings)
    }

    /// Where a chain of one jump or more from `from` can end.
    #[inline]
    pub fn jumps(&self, from: Hole) -> Holes {
        Holes::in_class_of(from, self.landings(from))
    }

    /// Where the chains from `from` can end, within its class.
    #[inline]
    fn landings(&self, from: Hole) -> u64 {
        match &self.lines {
            None => self.chains(from.slot() / 64, 1 << (from.slot() % 64)),
            Some(lines) => self.long_chains(lines, from),
        }
    }

    /// Kept out of line, so that the short jumps' code stays small.
    #[inline(never)]
    fn long_chains(&self, lines: &Lines, from: Hole) -> u64 {
        let mut lifted = *lines;
        if !self.empty.contains(from) {
            lifted.toggle(from);
        }
        lifted.chains(from)
    }

    /// Where the chains of short jumps from the one hole in `start` can end, within its class.
    #[inline]
    fn chains(&self, class: usize, start: u64) -> u64 {
        // Most chains are short: two jumps without a test spare the processor a branch that it cannot predict.
        let mut seen = self.hop(class, start);
        let mut fresh = self.hop(class, seen);
        while fresh != 0 {
            seen |= fresh;
            fresh = self.hop(class, fresh) & !seen;
        }
        seen & !start
    }

    /// How many moves by short jumps the pieces on `pieces` have.
    #[inline]
    pub(crate) fn count_jumps(&self, pieces: Holes) -> u64 {
        let in_class = |class: usize| {
            let mut can_jump = 0;
            for (bridges, (_, shift)) in self.bridges[class].into_iter().zip(AXES) {
                can_jump |= self.empty.0[class] >> shift & bridges
                    | (self.empty.0[class] & bridges) << shift;
            }
            let (mut jumpers, mut count) = (pieces.0[class] & can_jump, 0);
            while jumpers != 0 {
                count += u64::from(
                    self.chains(class, jumpers & jumpers.wrapping_neg())
                        .count_ones(),
                );
                jumpers &= jumpers - 1;
            }
            count
        };
        in_class(0) + in_class(1) + in_class(2) + in_class(3)
    }

    /// Calls `visit` with each of the [`destinations`](Self::destinations) that is among `wanted`.
    /// This is faster than a loop over that set.
    #[inline]
    pub fn each_destination(&self, from: Hole, wanted: Holes, mut visit: impl FnMut(Hole)) {
        let class = from.slot() / 64;
        let mut words = (self.steps(from) & wanted).0;
        words[class] = self.landings(from) & wanted.0[class];
        for (class, mut word) in words.into_iter().enumerate() {
            while word != 0 {
                visit(Hole::from_slot(64 * class + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
    }

    /// Where one move from `from` can end.
    #[inline]
    pub fn destinations(&self, from: Hole) -> Holes {
        self.steps(from) | self.jumps(from)
    }

    /// `starts`, and every hole to which any number of moves could bring a piece from one of them.
    pub fn region(&self, starts: Holes) -> Holes {
        let (mut seen, mut fresh) = (starts, starts);
        while !fresh.is_empty() {
            fresh = fresh
                .iter()
                .map(|hole| self.steps(hole) | self.single_jumps(hole))
                .collect::<Holes>()
                - seen;
            seen |= fresh;
        }
        seen
    }

    /// The holes that a move touches, first to last, by its shortest way; `None` if it is neither a step nor a chain.
    /// The piece must have been lifted from its first hole.
    pub(crate) fn path(&self, Move { from, to }: Move) -> Option<Vec<Hole>> {
        if self.steps(from).contains(to) {
            return Some(vec![from, to]);
        }
        if !self.jumps(from).contains(to) {
            return None;
        }
        // Rings of holes one, two, … jumps short of the end; the path then walks inwards through them.
        let (mut rings, mut ring) = (Vec::new(), Holes::from(to));
        let mut seen = ring;
        loop {
            rings.push(ring);
            if !(self.single_jumps(from) & ring).is_empty() {
                break;
            }
            ring = ring
                .iter()
                .map(|hole| self.single_jumps(hole))
                .collect::<Holes>()
                - seen;
            seen |= ring;
        }
        let mut path = vec![from];
        for &ring in rings.iter().rev() {
            path.push((self.single_jumps(*path.last()?) & ring).iter().min()?);
        }
        Some(path)
    }
}

/// The holes that a move touches, first to last, by its shortest way; `None` if it is neither a step nor a chain of short
/// jumps. Among equally short chains the choice is always the same. [`State::path`](crate::State::path) knows long ones.
pub fn shortest_path(occupied: Holes, mv: Move) -> Option<Vec<Hole>> {
    Reach::new(occupied - mv.from.into()).path(mv)
}
