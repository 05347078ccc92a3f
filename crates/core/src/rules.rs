use crate::{Colour, Corner, Hole, Holes, Layout, Player, Sides};

/// Which corners a piece may finish in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Targets {
    /// The corner opposite its own colour's home.
    #[default]
    Own,
    /// Any of its player's target corners.
    Any,
}

/// What happens when a player is held up by rivals alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BlockRule {
    /// The player who is held up wins.
    #[default]
    Blocked,
    /// The rivals with a piece in that player's target corners win, as the leaflet has it.
    Blocker,
    /// Play goes on.
    Off,
}

/// What a player loses when the clock runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum OnTimeout {
    /// The turn.
    #[default]
    Skip,
    /// The game. Only for two players.
    Lose,
}

/// Everything that the players choose before a game. A number that is 0 turns its rule off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Who plays which colours.
    pub layout: Layout,
    /// Which corners a piece may finish in.
    pub targets: Targets,
    /// Whether later players of the round who are one move short still get that move.
    pub last_turn: bool,
    /// What a block decides.
    pub block: BlockRule,
    /// Rounds without progress that make a draw.
    pub stall: u16,
    /// Seconds for a turn, from 5 to 3600.
    pub clock: u16,
    /// What a timeout costs.
    pub on_timeout: OnTimeout,
    /// The last round in which a move need not advance.
    pub advance: u16,
    /// How many idle moves a player may make in a row.
    pub dawdle: u16,
    /// Whether a jump may pass over a piece at any distance, and land as far behind it.
    pub long_jumps: bool,
    /// Whether a move may end in a corner only if that is the piece's home or target.
    pub closed_corners: bool,
    /// Whether the others play on for the next places once somebody has finished.
    pub all_places: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::new(Layout::Leaflet2)
    }
}

impl Rules {
    /// The default rules for a layout.
    pub const fn new(layout: Layout) -> Rules {
        Rules {
            layout,
            targets: Targets::Own,
            last_turn: true,
            block: BlockRule::Blocked,
            stall: 30,
            clock: 0,
            on_timeout: OnTimeout::Skip,
            advance: 0,
            dawdle: 0,
            long_jumps: false,
            closed_corners: false,
            all_places: false,
        }
    }

    /// The players and their colours.
    #[inline]
    pub const fn sides(&self) -> Sides {
        self.layout.sides()
    }

    /// The corners in which a piece of `colour` may finish.
    pub fn target_corners(&self, colour: Colour) -> impl Iterator<Item = Corner> + use<> {
        let sides = self.sides();
        let shared_by = sides.owner(colour).filter(|_| self.targets == Targets::Any);
        let alike = move |other: &Colour| {
            *other == colour || (shared_by.is_some() && sides.owner(*other) == shared_by)
        };
        Colour::ALL
            .into_iter()
            .filter(alike)
            .map(|colour| colour.home().opposite())
    }

    /// The holes in which a piece of `colour` may finish.
    pub fn target(&self, colour: Colour) -> Holes {
        self.target_corners(colour).map(Corner::holes).collect()
    }

    /// The holes in which a piece of `colour` may end a move: all of them, unless corners are closed.
    pub fn open_to(&self, colour: Colour) -> Holes {
        if !self.closed_corners {
            return Holes::ALL;
        }
        let with_home = |target: Corner| target.holes() | target.opposite().holes();
        Holes::HEXAGON | self.target_corners(colour).map(with_home).collect()
    }

    /// The steps, on an empty grid, from `hole` to the nearest tip of the target of `colour`.
    pub fn distance(&self, colour: Colour, hole: Hole) -> u8 {
        self.target_corners(colour)
            .map(|corner| hole.steps_to(corner.tip()))
            .fold(u8::MAX, u8::min)
    }

    /// The holes of all the home corners of `player`.
    pub fn homes(&self, player: Player) -> Holes {
        self.sides()
            .colours(player)
            .map(|colour| colour.home().holes())
            .collect()
    }

    /// The holes of all the target corners of `player`.
    pub fn targets_of(&self, player: Player) -> Holes {
        self.sides()
            .colours(player)
            .map(|colour| self.target(colour))
            .collect()
    }
}
