use alloc::{boxed::Box, rc::Rc};

use halma_core::{Player, State, Targets, Turn, random::Random};

use crate::{
    choices::Choices,
    context::Context,
    level::Level,
    net::Net,
    plan::{PATIENCE, Plan},
    race::{Goal, Race},
    searcher::Searcher,
    style::{Heuristic, Style, turn_seed},
    weights::Weights,
};

/// The work of one call to `think`.
pub(crate) const SLICE: u64 = 20_000;
/// What the narrowest race costs, for each piece outside and each piece in all.
const RACE_WORK: u64 = 150;
/// A beginner counts moves only when so few pieces are left outside.
const LAST_PIECES: usize = 3;

/// The choice of one turn, made a slice at a time.
pub struct Thought {
    /// `None` if there is no move.
    pub(crate) searcher: Option<Box<Searcher>>,
    /// Runs first, if the state calls for it. The searcher takes over if it finds no way.
    pub(crate) race: Option<Box<Race>>,
    /// The work allowed to each of them.
    search_work: u64,
    race_work: u64,
    is_done: bool,
}

impl Thought {
    /// Begins to think for the player to move. The same state, level and seed always give the same turn.
    pub fn new(state: &State, level: Level, seed: u32) -> Thought {
        Thought::judging_by(state, level, seed, || Weights::built_in(state))
    }

    /// The same, with weights that the caller has read.
    pub fn with_weights(state: &State, level: Level, seed: u32, weights: &Weights) -> Thought {
        Thought::judging_by(state, level, seed, || weights.clone())
    }

    fn judging_by(
        state: &State,
        level: Level,
        seed: u32,
        weights: impl FnOnce() -> Weights,
    ) -> Thought {
        let style = Style::of(level, state, seed);
        Thought::styled(
            state,
            if style.is_trained {
                weights()
            } else {
                Weights::plain()
            }
            .0,
            style,
            seed,
        )
    }

    /// Begins to think at full strength, for as long as the caller goes on calling [`think`](Self::think).
    pub fn unlimited(state: &State) -> Thought {
        Thought::styled(state, Weights::built_in(state).0, Style::exact(u64::MAX), 0)
    }

    pub(crate) fn styled(state: &State, net: Rc<Net>, style: Style, seed: u32) -> Thought {
        let me = state.to_move().unwrap_or(Player::FIRST);
        let mut choices = Choices::new(state, me);
        if choices.is_block_near() && style.uses(Heuristic::MindBlocks) {
            choices.mind_blocks();
        }
        let mut context = Context::new(state, net.clone());
        context.is_learning = style.is_learning;
        let quiet = state.quiet_turns(me);
        let outside = state.outside(me).len();
        let can_afford = style.race_work >= RACE_WORK * (outside * state.pieces(me).len()) as u64;
        let counts_moves = if style.attention.is_some() {
            outside <= LAST_PIECES
        } else {
            can_afford
        };
        let plan = Plan::of(state, &context, me, style.is_wary);
        let race = match plan {
            Plan::Siege => Some((Context::plain(state), Goal::HeldUp(me))),
            Plan::Race if quiet >= PATIENCE => Some((Context::plain(state), Goal::Finish)),
            Plan::Race if counts_moves => Some((Context::new(state, net), Goal::Finish)),
            Plan::Race | Plan::Contact => None,
        };
        let race = race.map(|(context, goal)| Box::new(Race::new(context, goal, &choices.moves)));

        let mut random = Random::new(turn_seed(state, seed));
        if style.uses(Heuristic::KeepMoving) {
            choices.keep_moving();
        }
        let is_mixed = state.pieces(me).len() > 10 && state.rules().targets == Targets::Any;
        // In this game a home can fill with the rival's pieces before the search sees the danger.
        if is_mixed && context.players == 2 && style.uses(Heuristic::Escape) {
            choices.escape();
        }
        if let Some(attention) = style.attention {
            choices.overlook(attention, &context, &mut random);
        }
        // The network shows the danger of being walled in only to a full search. One that tells colours apart shows it only
        // for a piece in its own colour's home.
        let is_unwarned = style.attention.is_some() || (is_mixed && !context.is_colour_blind());
        if is_unwarned && !style.is_learning && style.uses(Heuristic::HurryOut) {
            context.hurry_out(state, me);
        }
        if style.noise > 0 {
            context.add_noise(style.noise, &mut random);
        }
        let table_size = if style.work == u64::MAX {
            1 << 20
        } else {
            1 << 16
        };
        let is_stuck = quiet >= PATIENCE || plan == Plan::Siege;
        let stuck_work = style.stuck_work * u64::from((quiet / PATIENCE).clamp(1, 4)).pow(2);
        Thought {
            searcher: Searcher::new(context, &choices.moves, table_size).map(Box::new),
            search_work: if choices.moves.len() > 1 {
                style.work
            } else {
                0
            },
            race_work: if is_stuck {
                style.race_work.max(stuck_work)
            } else {
                style.race_work
            },
            race,
            is_done: false,
        }
    }

    /// Thinks a little more, for about 0.1 ms. Returns whether the thought is over.
    pub fn think(&mut self) -> bool {
        match (&mut self.race, &mut self.searcher) {
            _ if self.is_done => {}
            (_, None) => self.is_done = true,
            (Some(race), _) => {
                if race.run(self.race_work.min(race.work + SLICE)) || race.work >= self.race_work {
                    self.is_done = race.first_move().is_some();
                    if !self.is_done {
                        self.search_work -= race.work.min(self.search_work / 2);
                        self.race = None;
                    }
                }
            }
            (None, Some(searcher)) => {
                let limit = self.search_work.min(searcher.progress().work + SLICE);
                self.is_done = searcher.run(limit) || searcher.progress().work >= self.search_work;
            }
        }
        self.is_done
    }

    /// The best turn so far: a legal move, or a pass if there is none or the game is over.
    pub fn best(&self) -> Turn {
        let raced = self.race.as_ref().and_then(|race| race.first_move());
        raced
            .or(self
                .searcher
                .as_ref()
                .map(|searcher| searcher.progress().best))
            .map_or(Turn::Pass, Turn::Move)
    }

    /// How much of the thought is done, from 0 to 1000. An unlimited one stays at 0 until it is over.
    pub fn progress(&self) -> u32 {
        let (done, all) = match (&self.race, &self.searcher) {
            _ if self.is_done => return 1000,
            (Some(race), _) => (race.work, self.race_work),
            (None, searcher) => (
                searcher
                    .as_ref()
                    .map_or(0, |searcher| searcher.progress().work),
                self.search_work,
            ),
        };
        (1000 * done / all.max(1)).min(999) as u32
    }

    /// How many positions have been judged.
    pub fn nodes(&self) -> u64 {
        self.searcher
            .as_ref()
            .map_or(0, |searcher| searcher.progress().nodes)
            + self.race.as_ref().map_or(0, |race| race.nodes)
    }
}
