//! All that stays the same during one thought.

use alloc::{boxed::Box, rc::Rc, vec::Vec};
use core::ops::Range;

use halma_core::{Colour, Hole, Holes, Player, State, Targets, random::Random};

use crate::{
    geometry::{FRAMES, Frame},
    net::{BANK_ROWS, INPUTS, Lanes, Net, TURN},
    sorting::sort_into_colours,
};

/// The most views that a position keeps sums for.
pub const MAX_VIEWS: usize = 6;

/// What a step deeper into a home costs, for each step by which a rival has neared it.
const HURRY: i32 = TURN / 32;

/// One bank of the network, looking at the board as one colour does.
pub struct View {
    pub player: usize,
    frame: &'static Frame,
    /// The bank's first row.
    bank: usize,
    /// By colour: the first of the rows for its pieces.
    inputs: [usize; 6],
}

/// The players, their pieces and the weights by which they are judged.
pub struct Context {
    pub players: usize,
    /// Every piece with the hole where it starts: those of each player in turn, then those that nobody owns.
    pub pieces: Vec<(Colour, Hole)>,
    /// By player: their part of `pieces`.
    pub armies: [Range<usize>; 6],
    pub views: Vec<View>,
    /// By player: how many colours they have.
    colours: [i32; 6],
    /// By colour and place in its frame.
    table: [[i16; Hole::COUNT]; 6],
    /// While moves must advance: the distances by which the rules measure that, by colour and slot.
    pub must_advance: Option<Box<[[u8; 256]; 6]>>,
    /// Whether scores are to be learned from, and so must be the weights' own with nothing added.
    pub is_learning: bool,
    net: Rc<Net>,
}

impl Context {
    pub fn new(state: &State, net: Rc<Net>) -> Context {
        let (rules, sides) = (state.rules(), state.rules().sides());
        let of_colour = |colour| state.board().pieces(colour).iter().map(move |hole| (colour, hole));
        let mut context = Context {
            players: sides.count(),
            pieces: Vec::with_capacity(60),
            armies: Default::default(),
            views: Vec::new(),
            colours: [0; 6],
            table: [core::array::from_fn(|place| net.head[place]); 6],
            must_advance: state.advance_in_force().then(|| Box::new([[0; 256]; 6])),
            is_learning: false,
            net,
        };
        for player in sides.players().iter() {
            let first = context.pieces.len();
            for colour in sides.colours(player) {
                context.pieces.extend(of_colour(colour));
                context.colours[player.index()] += 1;
                let kind = |other| usize::from(other != colour) + usize::from(sides.owner(other) != Some(player));
                context.views.extend((0..context.net.rows.len()).step_by(BANK_ROWS).map(|bank| View {
                    player: player.index(),
                    frame: &FRAMES[colour.index()],
                    bank,
                    inputs: Colour::ALL.map(|other| bank + kind(other) * Hole::COUNT),
                }));
                if let Some(distances) = &mut context.must_advance {
                    Hole::all().for_each(|hole| distances[colour.index()][hole.slot()] = rules.distance(colour, hole));
                }
            }
            context.armies[player.index()] = first..context.pieces.len();
            if rules.targets == Targets::Any {
                sort_into_colours(&mut context.pieces[first..]);
            }
        }
        context.pieces.extend(Colour::ALL.into_iter().filter(|&c| sides.owner(c).is_none()).flat_map(of_colour));
        context
    }

    /// Makes each hole seem better or worse by up to `noise`, so that games vary.
    pub fn add_noise(&mut self, noise: i32, random: &mut Random) {
        for cost in self.table.as_flattened_mut() {
            *cost += (random.below(2 * noise as usize + 1) as i32 - noise) as i16;
        }
    }

    /// Makes it the more urgent to leave a home corner, the more of the rivals who need it have come near.
    pub fn hurry_out(&mut self, state: &State, player: Player) {
        let (sides, own) = (state.rules().sides(), &self.armies[player.index()]);
        for home in sides.colours(player).map(Colour::home) {
            let pieces = self.pieces.iter().enumerate().filter(|(index, _)| !own.contains(index));
            let arriving = pieces.filter(|(_, (colour, _))| colour.home().opposite() == home);
            let nearness: i32 =
                arriving.map(|(_, (_, hole))| (9 - i32::from(hole.steps_to(home.tip()))).clamp(0, 4)).sum();
            for (colour, hole) in sides.colours(player).flat_map(|colour| home.holes().iter().map(move |h| (colour, h)))
            {
                let depth = 4 - i32::from(hole.steps_to(home.tip()));
                self.table[colour.index()][FRAMES[colour.index()].place(hole)] += (HURRY * nearness * depth) as i16;
            }
        }
    }

    /// Makes it urgent to leave the corners that are no target, where a piece does not count as held up.
    pub fn shun_corners(&mut self) {
        for hole in Hole::all().filter(|&hole| FRAMES[0].is_outside(hole)) {
            let extra = if Holes::HEXAGON.contains(hole) { TURN } else { 3 * TURN };
            self.table.iter_mut().for_each(|table| table[hole.index()] += extra as i16);
        }
    }

    /// Who moves after `player`.
    #[inline]
    pub fn after(&self, player: usize) -> usize {
        if player + 1 == self.players { 0 } else { player + 1 }
    }

    #[inline]
    pub fn cost(&self, colour: Colour, hole: Hole) -> i32 {
        self.table[colour.index()][FRAMES[colour.index()].place(hole)].into()
    }

    /// What is added to the estimate for `player` while `mover` is to move.
    #[inline]
    pub fn offset(&self, player: usize, mover: usize) -> i32 {
        let learned = self.net.head[Hole::COUNT + usize::from(player != mover)];
        self.colours[player] * i32::from(learned)
    }

    #[inline]
    pub fn input(&self, view: &View, colour: Colour, hole: Hole) -> &Lanes {
        &self.net.rows[view.inputs[colour.index()] + view.frame.place(hole)]
    }

    pub fn biases(&self, view: &View) -> &Lanes {
        &self.net.rows[view.bank + INPUTS]
    }

    #[inline]
    pub fn outputs(&self, view: &View, mover: usize) -> &Lanes {
        &self.net.rows[view.bank + INPUTS + 1 + usize::from(view.player != mover)]
    }
}
