//! What each turn of a game gave away.

use alloc::{boxed::Box, rc::Rc, vec::Vec};

use halma_core::{BlockRule, Game, Move, Played, State, Turn};

use crate::{
    context::Context,
    net::{Net, TURN},
    plan::{Plan, is_barred},
    race::{Goal, Race},
    search::Search,
    thought::SLICE,
};

/// The work for one turn, and for a whole game if that leaves each turn less.
const TURN_WORK: u64 = 10_000_000;
const GAME_WORK: u64 = 100 * TURN_WORK;
/// With so few pieces left to bring in, moves are counted rather than estimated.
const COUNTABLE: usize = 5;
/// What a turn gains on average between good players.
const STEPS_IN_A_TURN: i32 = 3;

/// The review of one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// What was played.
    pub played: Turn,
    /// The best that was found; `played` itself if nothing was lost.
    pub best: Turn,
    /// What was given away, in steps of distance, to one decimal. A whole turn is three steps.
    pub loss: f64,
}

/// How one move is being judged.
#[expect(clippy::large_enum_variant, reason = "a review has one, in a box")]
enum Inquiry {
    Search(Search),
    /// The shortest way to finish, and the shortest that begins with the move.
    Races([Race; 2]),
}

impl Inquiry {
    /// Works a slice. Once `work` is spent, gives the best move and by how much the one under review is worse.
    fn run(&mut self, work: u64) -> Option<Option<(Move, i32)>> {
        match self {
            Inquiry::Search(search) => {
                let is_over = search.run(search.work + SLICE) || search.work >= work;
                search.comparison.filter(|_| is_over).map(|comparison| Some((comparison.best, comparison.loss)))
            }
            Inquiry::Races(races) => {
                races.iter_mut().all(|race| race.work >= work / 2 || race.run(race.work + SLICE)).then(|| {
                    let (best, played) = races[0].best.zip(races[1].best)?;
                    Some((best.first, TURN * played.length.saturating_sub(best.length) as i32))
                })
            }
        }
    }
}

/// The review of a game, made a slice at a time. The same game always gets the same verdicts.
pub struct Review {
    turns: Vec<Turn>,
    /// The state before the first turn without a verdict.
    state: State,
    net: Rc<Net>,
    work: u64,
    inquiry: Option<Box<Inquiry>>,
    verdicts: Vec<Verdict>,
}

impl Review {
    /// Begins to review every turn of `game`.
    pub fn new(game: &Game) -> Review {
        Review {
            turns: game.turns().iter().map(Played::turn).collect(),
            state: *game.start(),
            net: Rc::new(Net::of(game.start())),
            work: TURN_WORK.min(GAME_WORK / game.turns().len().max(1) as u64),
            inquiry: None,
            verdicts: Vec::new(),
        }
    }

    /// Reviews a little more, for about 0.1 ms. Returns whether every turn has its verdict.
    pub fn think(&mut self) -> bool {
        let Some(&played) = self.turns.get(self.verdicts.len()) else { return true };
        let Some(inquiry) = &mut self.inquiry else {
            self.inquiry = played.as_move().and_then(|mv| self.begin(mv)).map(Box::new);
            if self.inquiry.is_none() {
                self.conclude(played, played, 0);
            }
            return false;
        };
        if let Some(finding) = inquiry.run(self.work) {
            let (best, loss) = finding.map_or((played, 0), |(best, loss)| (best.into(), loss));
            self.conclude(played, best, loss);
        }
        false
    }

    /// The inquiry into `mv`, unless it is beyond reproach.
    fn begin(&self, mv: Move) -> Option<Inquiry> {
        let (state, me, moves) = (&self.state, self.state.to_move()?, self.state.legal_moves());
        let mut next = *state;
        next.play(mv.into()).ok()?;
        let waits_to_win = state.rules().block == BlockRule::Blocked
            && (next.is_at_shut_door(me) || (state.quiet_turns(me) > 0 && next.is_shut_out(me)));
        if moves.len() == 1 || state.finishes(mv) || waits_to_win {
            return None;
        }
        let context = || Context::new(state, self.net.clone());
        if state.outside(me).len() <= COUNTABLE
            && Plan::of(state, &context(), me, false) == Plan::Race
            && !is_barred(state, me)
        {
            return Some(Inquiry::Races([&moves[..], &[mv]].map(|moves| Race::new(context(), Goal::Finish, moves))));
        }
        let mut search = Search::new(context(), &moves, 1 << 15)?;
        search.review(mv);
        Some(Inquiry::Search(search))
    }

    fn conclude(&mut self, played: Turn, best: Turn, loss: i32) {
        let tenths = (10 * STEPS_IN_A_TURN * loss + TURN / 2) / TURN;
        let best = if tenths > 0 { best } else { played };
        self.verdicts.push(Verdict { played, best, loss: f64::from(tenths.max(0)) / 10.0 });
        self.inquiry = None;
        self.state.play(played).expect("the turns of a game are legal");
    }

    /// How much of the review is done, from 0 to 1000.
    pub fn progress(&self) -> u32 {
        (1000 * self.verdicts.len()).checked_div(self.turns.len()).map_or(1000, |progress| progress as u32)
    }

    /// The verdicts so far, one for each turn from the first.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }
}
