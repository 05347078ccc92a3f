//! What the coach shows after a game.

use halma_core::{Game, Move, Player, Players, State};
use halma_protocol::Verdict;

const MISTAKES_SHOWN: usize = 3;
/// In tenths of a step. Good moves differ by less, and so may a hint from the coach's own choice.
const LEAST_LOSS: u32 = 20;

/// The coach's work on the game on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    /// So many thousandths are done.
    Working(u32),
    /// The moves that lost most, worst first.
    Done(Vec<Mistake>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many turns came before it.
    pub turn: usize,
    pub round: u32,
    pub player: Player,
    pub played: Move,
    pub better: Move,
    /// Tenths of a step given away.
    pub loss: u32,
}

impl Mistake {
    /// To the nearest whole step.
    pub fn steps_lost(&self) -> usize {
        (self.loss as usize + 5) / 10
    }
}

impl Review {
    /// The worst moves of the players who are coached.
    pub(super) fn of(game: &Game, verdicts: &[Verdict], coached: Players) -> Review {
        let mut worst: Vec<Mistake> = Vec::new();
        for (turn, (entry, &Verdict { best, loss })) in game.turns().iter().zip(verdicts).enumerate() {
            let Some((played, better)) = entry.turn().as_move().zip(best.as_move()) else { continue };
            if loss >= LEAST_LOSS && coached.contains(entry.player()) {
                let mistake = Mistake { turn, round: entry.round(), player: entry.player(), played, better, loss };
                worst.insert(worst.partition_point(|known| known.loss >= loss), mistake);
                worst.truncate(MISTAKES_SHOWN);
            }
        }
        Review::Done(worst)
    }
}

/// The state before each turn, and the last one.
fn states(game: &Game) -> impl Iterator<Item = State> {
    let mut turns = game.turns().iter();
    std::iter::successors(Some(*game.start()), move |state| {
        let mut next = *state;
        next.play(turns.next()?.turn()).ok()?;
        Some(next)
    })
}

/// For each turn from the start, how far each player is ahead of the players' average, in sixtieths of a step.
pub fn leads(game: &Game) -> Vec<[i32; 6]> {
    let players = game.rules().sides().players();
    let leads = |state: State| {
        let totals = Player::ALL.map(|player| 60 * i32::from(state.steps_left(player)));
        let average = totals.iter().sum::<i32>() / players.len() as i32;
        totals.map(|total| average - total)
    };
    states(game).map(leads).collect()
}

/// The most jumps that `player` made in one move, and the index of the first such turn.
pub fn longest_chain(game: &Game, player: Player) -> Option<(usize, usize)> {
    let mut longest = None;
    for (index, (played, before)) in game.turns().iter().zip(states(game)).enumerate() {
        let chain = played.turn().as_move().filter(|mv| played.player() == player && !mv.is_step());
        let jumps = chain.and_then(|mv| before.path(mv)).map_or(0, |path| path.len() - 1);
        if jumps > longest.map_or(0, |(most, _)| most) {
            longest = Some((jumps, index));
        }
    }
    longest
}
